"""Catch up: what has happened since someone last acted, and then what is wanted of them."""

from itertools import groupby
from typing import NamedTuple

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
LINE_SIZE = STORY_SIZE - 50
"""Any one line fits, under the link to its thread."""
MOST_WANTED = MAX_ROWS - 1
"""Each has a row of buttons."""


class _Line(NamedTuple):
    place: int
    """The channel or the thread in which it was told."""
    text: str


def _lines_of(views: TableViews, records: list[Record]) -> list[_Line]:
    """A move's lines, each of a length that can be shown."""
    places = views.once(places_view)
    lines = []
    for place, there in groupby(records, key=lambda record: places.get(record.room or 0, views.channel)):
        lines += [_Line(place, text) for page in paged(views.lines(there), LINE_SIZE) for text in page]
    return lines


def _by_place(views: TableViews, lines: list[_Line]) -> list[str]:
    """The lines, with a link wherever the story moves to another thread, or back to the channel."""
    told = []
    place = views.channel
    for line in lines:
        if line.place != place:
            place = line.place
            told.append(f"-# In <#{place}>")
        told.append(line.text)
    return told


def _fits(told: list[str]) -> bool:
    return len(paged(told, STORY_SIZE)) == 1


async def _story(call: TableCall, views: TableViews) -> list[str]:
    """What has happened since the caller last acted, oldest first. If it does not all fit, the latest of it."""
    lines: list[_Line] = []
    async for entry in call.history.log(since_own_move=True):
        if entry.undone:
            continue
        told = [record for record in entry.events if record.type.told and not record.type.receipt]
        for line in reversed(_lines_of(views, worth_reading(views, told))):
            if not _fits(_by_place(views, [line, *lines])):
                return ["*The log has what came before.*", *_by_place(views, lines)]
            lines.insert(0, line)
    return _by_place(views, lines) or ["Nothing has happened since you last acted."]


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
            text = f"{look.subject} is waiting for **you**. {look.how_to_answer}"
            wanted.append(_in_scene(there, text, look.answers))
    if table.gm:
        for asked in views.get(requests_view).values():
            wanted.append((f"❗ {offers.headline(views, asked)}", offers.answers(asked)))
    for there in scenes:
        wanted += [_in_scene(there, chance.text, [chance.step]) for chance in own_chances(there)]
    return wanted


@CATCH_UP.handles
async def catch_up(call: TableCall) -> None:
    views = await call.views()
    table = views.get(table_view)
    wanted = _wanted(views, table)
    shown = wanted[:MOST_WANTED]
    asked = [text for text, _ in shown] or ["The table is not waiting for you."]
    if len(wanted) > MOST_WANTED:
        asked.append(f"*… and {len(wanted) - MOST_WANTED} more, once you have answered these.*")
    rows = [*(row for _, row in shown), [GM_STEP if table.gm else FOR_YOU_STEP, LOG]]
    await call.show(Message("Since you last acted", [*await _story(call, views), "", *asked], rows))
