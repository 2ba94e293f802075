"""The public events of one move that belong to no waiting card."""

from bot.games.views import TableViews
from bot.interactions.places import FOR_YOU_STEP, GM_STEP, HELP_STEP, JOIN_STEP
from bot.table.characters.files import accept
from bot.table.learning.tutorial import TUTORIAL
from bot.ui import Message, Step
from rules.core.events import Record, events_of
from rules.core.table_events import Began, Offered


def _buttons(told: list[Record], onward: list[Step]) -> list[Step]:
    if offers := events_of(told, Offered):
        return [Step("GM: accept", accept.route(offers[0].draft), "success")]
    if events_of(told, Began):
        return [JOIN_STEP, TUTORIAL, HELP_STEP]
    return [*onward, FOR_YOU_STEP, GM_STEP]


def news(views: TableViews, public: list[Record], onward: list[Step]) -> Message | None:
    told = [record for record in public if not record.card and record.type.told]
    lines = views.lines(told)
    if not lines:
        return None
    presenter = views.presenter
    return Message(
        lines=lines + presenter.after_news(told), rows=[_buttons(told, onward)], colour=presenter.colour(told)
    )
