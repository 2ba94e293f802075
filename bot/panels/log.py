"""The log, page by page, and a session's recap."""

from collections.abc import AsyncIterator

from bot import history, wording
from bot.actions import action
from bot.call import Call
from bot.cards.recap import recap_file, recap_message
from bot.ui import Message, step
from bot.ui.message import paged
from bot.ui.text import relative
from rules import Refusal
from rules.campaign.archive import Entry
from rules.campaign.history import log_view, recap_view

MOVES_A_PAGE = 12
SCREENFUL = 1500
"""Characters on a page, unless one move takes more."""


def _told(entry: Entry) -> list[str]:
    events = [event for event in entry.events if event.kind != "sealed"]
    lines = [f"{'' if event.public else '🤫 '}{text}" for event in events if (text := wording.line(event))]
    return [f"{relative(entry.at)}{' · ↩️ **undone**' * entry.undone}", *lines] if lines else []


async def _pages(call: Call, session: int | None) -> AsyncIterator[list[str]]:
    """Newest first. Pages count only what the viewer may know, so that their numbers betray nothing."""
    viewer, moves = await call.look(), list[list[str]]()
    assert call.saved
    async for batch in history.backwards(call.bot.store, call.saved):
        for told in filter(None, (_told(e) for e in log_view(viewer, batch) if session in (None, e.session))):
            for part in reversed(paged(told)):
                size = sum(len(line) for move in [*moves, part] for line in move)
                if moves and (len(moves) == MOVES_A_PAGE or size > SCREENFUL):
                    yield [line for move in reversed(moves) for line in move]
                    moves = []
                moves.append(part)
    yield [line for move in reversed(moves) for line in move]


@action("log")
async def show_log(call: Call, page: int = 0, session: int | None = None) -> None:
    read: list[list[str]] = []
    async for lines in _pages(call, session):
        read.append(lines)
        if len(read) > page + 1:
            break
    page = min(page, len(read) - 1)
    turns = [
        *([step("Earlier", "log", page + 1, session)] * (len(read) > page + 1)),
        *([step("Later", "log", page - 1, session)] * (page > 0)),
        step("Back", "you"),
    ]
    title = f"Log of session {session}" if session else "Log"
    await call.show(
        Message(
            title, read[page] or ["Nothing yet."], [turns], footer=f"Page {page + 1} · 🤫 is not for the whole table"
        )
    )


@action("recap")
async def show_recap(call: Call, session: int | None = None) -> None:
    viewer = await call.look()
    session = session or viewer.state.session
    if session > viewer.state.session:
        raise Refusal(f"This game has reached only session {viewer.state.session}.")
    recap = recap_view(viewer, session, history.entries(await call.bot.store.journal.session(call.game or 0, session)))
    await call.share(recap_message(recap), (f"session-{session}.md", recap_file(recap).encode()))
