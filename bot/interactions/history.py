"""What a handler can do with a game's past."""

from collections.abc import AsyncIterator
from itertools import takewhile

from bot.interactions.exchange import Exchange
from bot.moves import exporting, revising, rows
from bot.moves.saving import Attempt
from bot.moves.undoing import UndoRequest, undoing
from rules.campaign.files import archive
from rules.core.saved.seats import Person
from rules.story import posts, telling
from rules.story.history import LogEntry, log_view
from storage.journal import BATCH, Line, Saved


class History:
    def __init__(self, exchange: Exchange) -> None:
        self._exchange = exchange
        self._visit = exchange.visit
        self._store = exchange.services.store
        self._catalogue = exchange.services.catalogue

    async def log(self, since_own_move: bool = False) -> AsyncIterator[LogEntry]:
        """The game's log, as far as the caller may know it, newest first."""
        saved, viewer = await self._visit.look()

        def is_wanted(line: Line) -> bool:
            """Whether to read on. An aside, such as coming back after days away, is not the caller's last move."""
            own = viewer.seat is not None and line.seat == viewer.seat.id and line.weight != "aside"
            return not (since_own_move and own)

        before = saved.seq + 1
        while lines := await self._store.journal.before(saved.id, before, BATCH):
            wanted = list(takewhile(is_wanted, lines))
            for entry in log_view(viewer, rows.entries_of(wanted)):
                yield entry
            if len(wanted) < len(lines):
                return
            before = lines[-1].seq

    async def session(self, session: int) -> AsyncIterator[LogEntry]:
        """One session's log, as far as all who will see the answer may know it, oldest first."""
        saved, viewer = await self._visit.look()
        self._visit.queue.end()
        if self._exchange.public:
            here = self._visit.table_thread
            viewer = viewer.anyone(*(room for room, thread in viewer.table.rooms.items() if here and thread == here))
        async for entry in rows.entries(self._store.journal.session(saved.id, session)):
            for heard in log_view(viewer, [entry]):
                yield heard

    async def picture(self, name: str) -> bytes | None:
        """The bytes of a picture that a view has named, or None if the game no longer has it."""
        saved, _ = await self._visit.look()
        return await self._store.blobs.get(saved.id, name)

    async def undo(self, asked: UndoRequest) -> None:
        exchange = self._exchange

        async def attempt(saved: Saved) -> Attempt[list[int]]:
            game = self._catalogue.game(saved)
            return await undoing(self._store, saved, game, self._visit.mover(saved), asked)

        await exchange.visit.make(attempt)

    # Posts, each known by the id of its message

    async def own_post(self, message: int) -> str:
        """The text of the caller's post."""
        saved, viewer = await self._visit.look()
        line = await revising.line_behind(self._store, saved.id, message)
        return posts.own_post_view(viewer, rows.records_of(line))

    async def edit_post(self, message: int, text: str | None) -> None:
        person = self._exchange.origin.person
        await self._revise(message, lambda game, records: game.play(person, posts.edit, records, text))

    async def take_back_post(self, message: int) -> None:
        person = self._exchange.origin.person
        await self._revise(message, lambda game, records: game.play(person, posts.take_back, records))

    async def _revise(self, message: int, revise: revising.Reviser) -> None:
        async def attempt(saved: Saved) -> Attempt[posts.Revision]:
            return await revising.revising(self._store, saved.id, self._catalogue.game(saved), message, revise)

        await self._visit.look()
        await self._visit.make(attempt)

    async def adopt(self, message: int, author: Person, text: str) -> str | None:
        """Add an ordinary message to the story. Gives the name of its speaker, or None for narration."""
        saved, _ = await self._visit.look()
        self._visit.act_once(await revising.cause_for_adopting(self._store, saved.id, message))
        return await self._visit.play(telling.adopt, author, text)

    # Files

    async def export(self) -> AsyncIterator[exporting.ExportPart]:
        """Export the whole game as files, once the rules have allowed it and the table has been told."""
        await self._visit.play(archive.announce_export)
        saved, viewer = await self._visit.look()
        self._visit.queue.end()
        async for part in exporting.parts(self._store, saved, archive.opening_of(self._catalogue.systems, viewer)):
            yield part
