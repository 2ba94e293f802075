"""Catch up: what has happened since someone last acted, and then what is wanted of them."""

from bot.games.views import TableViews, own_chances
from bot.interactions.call import TableCall
from bot.interactions.places import CATCH_UP, FOR_YOU_STEP, GM_STEP
from bot.table.cards import offers
from bot.table.cards.news import worth_reading
from bot.table.cards.story import look_of
from bot.table.history.log import LOG
from bot.ui import Message, Row
from bot.ui.controls import MAX_ROWS
from bot.ui.message import paged
from rules.campaign.views import TableView, requests_view, table_view

STORY_SIZE = 3000
"""Characters. It leaves room for what is wanted."""


async def _story(call: TableCall, views: TableViews) -> list[str]:
    """What has happened since the caller last acted, oldest first. If it does not all fit, the latest of it."""
    lines: list[str] = []
    async for entry in call.history.log(since_own_move=True):
        if not entry.undone:
            told = [record for record in entry.events if record.type.told and not record.type.receipt]
            lines[:0] = views.lines(worth_reading(views, told))
        latest, *earlier = paged(lines[::-1], STORY_SIZE)
        if earlier:
            return ["*The log has what came before.*", *reversed(latest)]
    return lines or ["Nothing has happened since you last acted."]


def _wanted(views: TableViews, table: TableView) -> list[tuple[str, Row]]:
    wanted: list[tuple[str, Row]] = []
    for card in table.yours:
        look = look_of(views, card)
        text = f"❗ {look.title} is waiting for **you**. {look.how_to_answer}"
        wanted.append((text, look.answers))
    if table.gm:
        for asked in views.get(requests_view).values():
            wanted.append((f"❗ {offers.headline(views, asked)}", offers.answers(asked)))
    wanted += [(f"❗ {chance.text}", [chance.step]) for chance in own_chances(views)]
    return wanted[: MAX_ROWS - 1]


@CATCH_UP.handles
async def catch_up(call: TableCall) -> None:
    views = await call.views()
    table = views.get(table_view)
    wanted = _wanted(views, table)
    asked = [text for text, _ in wanted] or ["The table is not waiting for you."]
    rows = [*(row for _, row in wanted), [GM_STEP if table.gm else FOR_YOU_STEP, LOG]]
    await call.show(Message("Since you last acted", [*await _story(call, views), "", *asked], rows))
