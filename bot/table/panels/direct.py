"""The answer to a plain direct message that no game could take."""

from dataclasses import replace

from bot.games.views import TableViews
from bot.interactions.call import TableCall
from bot.interactions.places import FOR_YOU, HELP_STEP
from bot.interactions.slash import Cog
from bot.table.cards.story import look_of
from bot.table.learning.tutorial import TUTORIAL
from bot.ui import Menu, Message, Row, Step
from bot.ui.controls import ROW_WIDTH
from rules.campaign.views import status_view, table_view


def _awaited(views: TableViews) -> list[Step]:
    """The first answer to each card that is waiting for the caller."""
    table = views.get(table_view)
    answers = [answer for card in table.yours for answer in look_of(views, card).answers[:1]]
    return [replace(answer, label=f"{answer.label}: {table.title}", game=views.game) for answer in answers]


class OtherDirectMessages(Cog):
    async def read_direct(self, call: TableCall, text: str, edited: bool) -> bool:
        games = await call.games()
        awaited = [step for views in games for step in _awaited(views)]
        hints = [hint for presenter in call.presenters.values() if (hint := presenter.vocabulary.direct_hint)]
        lines = [
            "Nothing was sealed. The table is waiting for you." if awaited else "Nothing is waiting for you.",
            *hints,
        ]
        opening = [Step(views.get(status_view).title, FOR_YOU.route(), game=views.game) for views in games]
        rows: list[Row] = [awaited[:ROW_WIDTH], Menu("Open one of your games", opening), [TUTORIAL, HELP_STEP]]
        await call.show(Message(lines=lines, rows=rows))
        return True
