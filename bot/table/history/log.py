"""The log, page by page."""

from collections.abc import AsyncIterator
from itertools import chain

from discord.app_commands import Range

from bot.games.views import TableViews
from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.interactions.places import BACK
from bot.interactions.slash import Cog, slash
from bot.ui import Message, Step
from bot.ui.cutting import paged
from bot.ui.text import QUOTE, relative
from rules.campaign.scenes import places_view
from rules.core.saved.events import Record
from rules.core.saved.story_events import Prompted
from rules.story.history import LogEntry

MOVES_A_PAGE = 12
SCREENFUL = 1500
"""Characters on a page, unless one move takes more."""

Lines = list[str]


def _is_routine_prompt(record: Record) -> bool:
    """Whether a record is one of the story's own prompts, and not the one that tells a player's reason."""
    return isinstance(record.event, Prompted) and record.event.purpose != "allow"


def _worth_telling(entry: LogEntry) -> list[Record]:
    """The records of a move that the log tells. An adventure's "What now?" is told only if it did nothing else."""
    told = [record for record in entry.events if record.type.told]
    return [record for record in told if not _is_routine_prompt(record)] or told


def _marked_private(text: str) -> str:
    between = "\n" if text.startswith(QUOTE) else " "
    return f"🤫{between}{text}"


def _told(views: TableViews, entry: LogEntry) -> Lines:
    lines = []
    for record in _worth_telling(entry):
        if text := views.presenter.line(record.event):
            lines.append(text if record.public else _marked_private(text))
    if not lines:
        return []
    places = views.once(places_view)
    threads = dict.fromkeys(places[record.room] for record in entry.events if record.room in places)
    when = " · ".join([relative(entry.at), *(f"<#{thread}>" for thread in threads)])
    return [f"{when} · ↩️ **undone**" if entry.undone else when, *lines]


async def _moves(call: TableCall, session: int | None) -> AsyncIterator[Lines]:
    """The lines of each move, newest first. One that is too long for a message comes in parts."""
    views = await call.views()
    async for entry in call.history.log():
        if session in (None, entry.session) and (told := _told(views, entry)):
            for part in reversed(paged(told)):
                yield part


async def _pages(call: TableCall, session: int | None) -> AsyncIterator[Lines]:
    """The log's pages, newest first. They count only what the viewer may know, so their numbers betray nothing."""
    page: list[Lines] = []
    async for move in _moves(call, session):
        size = sum(map(len, chain(move, *page)))
        if page and (len(page) == MOVES_A_PAGE or size > SCREENFUL):
            yield list(chain(*page))
            page = []
        page.insert(0, move)
    yield list(chain(*page))


@action("log")
async def show_log(call: TableCall, page: int = 0, session: int | None = None) -> None:
    read: list[Lines] = []
    async for lines in _pages(call, session):
        read.append(lines)
        if len(read) > page + 1:
            break
    page = min(page, len(read) - 1)
    turns = []
    if len(read) > page + 1:
        turns.append(Step("Earlier", show_log.route(page + 1, session)))
    if page > 0:
        turns.append(Step("Later", show_log.route(page - 1, session)))
    title = f"Log of session {session}" if session else "Log"
    footer = f"Page {page + 1} · 🤫 is not for the whole table"
    await call.show(Message(title, read[page] or ["Nothing yet."], [[*turns, BACK]], footer=footer))


LOG = Step("Log", show_log.route())


class Log(Cog):
    @slash(dm=True, session="Only this session")
    async def log(self, call: TableCall, session: Range[int, 1] | None = None) -> None:
        """Page through what has happened, as far as you may know it"""
        await show_log(call, 0, session)
