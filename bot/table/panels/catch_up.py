"""Catch up: what has happened since someone last acted, and then what is wanted of them."""

from itertools import groupby

from bot.games.views import TableViews, own_chances
from bot.interactions.call import TableCall
from bot.interactions.places import CATCH_UP, FOR_YOU_STEP, GM_STEP
from bot.table.cards import offers
from bot.table.cards.news import worth_reading
from bot.table.cards.story import look_of
from bot.table.history.log import LOG
from bot.ui import Message, Row, bold
from bot.ui.controls import MAX_ROWS, row_in_scene
from bot.ui.cutting import paged
from rules.campaign.scenes import places_view, split_view
from rules.campaign.views import TableView, requests_view, table_view
from rules.core.saved.events import Record

STORY_SIZE = 3000
"""Characters. It leaves room for what is wanted."""


def _by_place(views: TableViews, records: list[Record]) -> list[str]:
    """A move's lines. Those that were told in a thread with a room of its own stand under a link to it."""
    places = views.once(places_view)
    lines = []
    for thread, there in groupby(records, key=lambda record: places.get(record.room or 0)):
        told = views.lines(there)
        if thread and told:
            lines.append(f"-# In <#{thread}>")
        lines += told
    return lines


async def _story(call: TableCall, views: TableViews) -> list[str]:
    """What has happened since the caller last acted, oldest first. If it does not all fit, the latest of it."""
    lines: list[str] = []
    async for entry in call.history.log(since_own_move=True):
        if not entry.undone:
            told = [record for record in entry.events if record.type.told and not record.type.receipt]
            pages = paged(_by_place(views, worth_reading(views, told)), STORY_SIZE)
            lines[:0] = [line for page in pages for line in page]
        latest, *earlier = paged(lines[::-1], STORY_SIZE)
        if earlier:
            return ["*The log has what came before.*", *reversed(latest)]
    return lines or ["Nothing has happened since you last acted."]


def _in_scene(views: TableViews, text: str, steps: Row) -> tuple[str, Row]:
    """Something that is wanted, with its buttons. If the party is split, it says in which scene."""
    for scene in views.once(split_view).known:
        if scene.at_hand:
            return f"❗ {bold(scene.title)}: {text}", row_in_scene(steps, scene.room)
    return f"❗ {text}", steps


def _wanted(views: TableViews, table: TableView) -> list[tuple[str, Row]]:
    scenes = views.in_own_scenes()
    wanted = []
    for there in scenes:
        for card in there.get(table_view).yours:
            look = look_of(there, card)
            wanted.append(_in_scene(there, f"{look.title} is waiting for **you**. {look.how_to_answer}", look.answers))
    if table.gm:
        for asked in views.get(requests_view).values():
            wanted.append((f"❗ {offers.headline(views, asked)}", offers.answers(asked)))
    for there in scenes:
        wanted += [_in_scene(there, chance.text, [chance.step]) for chance in own_chances(there)]
    return wanted[: MAX_ROWS - 1]


@CATCH_UP.handles
async def catch_up(call: TableCall) -> None:
    views = await call.views()
    table = views.get(table_view)
    wanted = _wanted(views, table)
    asked = [text for text, _ in wanted] or ["The table is not waiting for you."]
    rows = [*(row for _, row in wanted), [GM_STEP if table.gm else FOR_YOU_STEP, LOG]]
    await call.show(Message("Since you last acted", [*await _story(call, views), "", *asked], rows))
