"""The one path for a move: lock the game, load, apply, save, unlock. Speaking comes after, and is not done here."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Generic, Literal, Never, TypeVar

from bot.delivery import names
from bot.delivery.bodies import as_body, from_body
from bot.delivery.trackers import LEASE
from bot.games.catalogue import Catalogue, waits_of
from bot.games.packs import blob_of, pack_name
from bot.games.views import TableViews
from bot.moves import allowance, endings, rows, timers
from bot.moves.outcome import Announcer, Listener, outcome_of
from bot.moves.pictures import with_picture
from bot.moves.retelling import retold
from bot.moves.rooms import Telling, Thread
from bot.runtime.clock import now
from bot.runtime.tasks import Locks
from bot.ui import Message, Step
from rules.campaign.game import Played, TableGame
from rules.campaign.views import all_waiting_view
from rules.core.play.move import TableMove
from rules.core.saved.events import EVERYONE, Record, events_of
from rules.core.saved.format import FORMAT
from rules.core.saved.state import Figure, State
from rules.core.saved.story_events import PackLoaded
from rules.core.words.refusals import Refusal
from storage import Conflict, Store
from storage.blobs import Blob
from storage.journal import Line, Saved, Write
from storage.outbox import TRACKER, Post
from storage.store import DEFAULT_NOTIFY

R = TypeVar("R")
R_co = TypeVar("R_co", covariant=True)

ATTEMPTS = 25
OCCUPIED = "This channel already has a game. Start yours in a thread, or use /game end first."

Notify = Literal["always", "never", "by-post"]
"""When a person wants direct messages. By post means wherever a deadline is set."""


class NoGame(Refusal):
    """Raised when there is no game in this channel, or the one on a button has been deleted."""


class Repeated(Refusal):
    """Raised when a move with this cause is already in the journal."""


@dataclass(frozen=True)
class Where:
    """Where to find a game: by its id, which a button knows, or by its channel, which is all that a command knows."""

    game: int | None = None
    channel: int | None = None
    thread: Thread | None = None
    """Set if that channel is one."""


@dataclass(frozen=True)
class Attempt(Generic[R]):
    """A move that has been applied and not yet saved, with whatever it changes in history."""

    played: Played[State[Figure], Figure, Never, R]
    undoes: Sequence[int] = ()
    erased: int | None = None
    """For an erasure, the seat."""
    edits: Mapping[str, Message] = field(default_factory=dict)
    """Earlier posts as they must now read, by name."""
    rewritten: Mapping[int, list[Record]] = field(default_factory=dict)
    """Earlier moves as the log must now tell them, by number."""
    picture: bytes | None = None
    """One that the mover has supplied."""


@dataclass(frozen=True)
class SavedMove(Generic[R_co]):
    result: R_co
    move: TableMove
    saved: Saved
    views: TableViews
    """Those of the whole table."""
    posts: list[Post]
    in_channel: Mapping[str, Message]
    """What those of its posts that go to the channel say, by name."""
    onward: list[Step]
    """The next steps that its cards offer."""


def unplayed(id: int, guild: int, channel: int, game: TableGame) -> Saved:
    """A game as it stands before its first move."""
    return Saved(
        id=id,
        guild=guild,
        channel=channel,
        open=True,
        seq=0,
        format=FORMAT,
        due=None,
        timers="{}",
        seating=game.seating,
        snapshot=game.snapshot,
    )


class _Posts:
    """One move's posts, in order."""

    def __init__(self, seq: int, leased_until: float) -> None:
        self.all: list[Post] = []
        self._seq = seq
        self._leased_until = leased_until

    def add(self, name: str, message: Message | None, person: int | None = None) -> None:
        body = as_body(message) if message else ""
        self.all.append(Post(name, self._seq, len(self.all), body, self._leased_until, person))


class Moves:
    def __init__(self, store: Store, catalogue: Catalogue, announcer: Announcer) -> None:
        self._store = store
        self._catalogue = catalogue
        self._announcer = announcer
        self._locks = Locks()
        self.count = 0
        """Of the moves that this process has saved."""

    async def load(self, where: Where) -> Saved:
        return await self.with_pack(await self._find(where))

    async def with_pack(self, saved: Saved) -> Saved:
        return await self._catalogue.packs.supply(self._store.blobs, saved)

    async def _find(self, where: Where) -> Saved:
        if where.game:
            saved = await self._store.journal.load(where.game)
            if saved is None:
                raise NoGame("That game has been deleted.")
            return saved
        games = await self._store.journal.in_channel(where.channel or 0)
        if not games and where.thread:
            games = await self._store.journal.in_channel(where.thread.parent)
        if not games:
            raise NoGame(
                "There is no game in this channel. Start one with /game start, or learn to play with /tutorial."
            )
        return games[0]

    async def make(
        self, where: Where, cause: str, attempt: Callable[[Saved], Awaitable[Attempt[R]]], loaded: Saved | None = None
    ) -> SavedMove[R]:
        """Lock, load, apply and save a move. The database decides a race, whose loser retries; locking spares that."""
        lock = self._locks[where.channel or where.game or 0]
        if lock.locked():
            loaded = None
        async with lock:
            lost = None
            for _ in range(ATTEMPTS):
                saved = loaded or await self.load(where)
                loaded = None
                if saved == lost:
                    raise Refusal("Another game is running in that channel. End it first, with /game end.")
                thread = where.thread if where.thread and where.thread.is_under(saved) else None
                write, moved = await self._prepare(saved, cause, await attempt(saved), thread)
                try:
                    await self._store.journal.save(write)
                except Conflict:
                    if await self._store.journal.has_acted(saved.id, cause):
                        raise Repeated("That has already been done.") from None
                    lost = saved
                else:
                    self.count += 1
                    return moved
        raise Refusal("The table is very busy, and nothing was changed. Please try again.")

    async def found(self, saved: Saved, first: Attempt[None]) -> SavedMove[None]:
        """Save a new or an imported game with its first move here."""
        write, moved = await self._prepare(saved, str(saved.id), first)
        try:
            await self._store.journal.create(write)
        except Conflict:
            raise Refusal(OCCUPIED) from None
        self.count += 1
        return moved

    async def _prepare(
        self, before: Saved, cause: str, attempt: Attempt[R], thread: Thread | None = None
    ) -> tuple[Write, SavedMove[R]]:
        """Work out everything that a move's one transaction is to write, and what the move gives once saved."""
        time = now()
        played = attempt.played
        move = played.move
        anyone = move.anyone().at(EVERYONE)
        waiting = all_waiting_view(move.anyone(*move.table.rooms))
        waits_before = waits_of(before)
        timing = timers.update(waits_before, move, waiting, time)
        views = self._catalogue.views_with(anyone, before, timing.waits)
        outcome = outcome_of(move, before.seq + 1, views, waiting, waits_before, timing)
        said = Telling(self._announcer, outcome, move, thread)
        after = replace(
            before,
            open=not move.table.ended,
            seq=outcome.seq,
            format=FORMAT,
            due=timing.waits.due,
            timers=timing.waits.model_dump_json(),
            seating=played.game.seating,
            snapshot=played.game.snapshot,
        )

        posts = _Posts(after.seq, leased_until=time + LEASE)
        if attempt.erased is not None:
            async for name, message, person in retold(self._store, move, views, attempt.erased):
                posts.add(name, message, person)
        in_channel = await self._in_channel(after.id, said, attempt)
        for name, message in in_channel.items():
            posts.add(name, message)
        # At a table in a direct message, the cards are there already.
        readers = [] if after.is_direct else await self._willing_readers(said, outcome.by_post)
        for reader in readers:
            name = names.direct(after.seq, reader.seat, reader.room)
            posts.add(name, said.direct(reader), reader.person)
        if outcome.touches_tracker:
            posts.add(TRACKER, None)

        members = timing.waits.members if timing.waits.members != waits_before.members else None
        write = Write(
            after,
            _line(played, after.seq, cause, time),
            posts.all,
            members,
            attempt.undoes,
            attempt.erased,
            played.demoted,
            endings=endings.reached(move),
            rewritten={seq: rows.stored(records) for seq, records in attempt.rewritten.items()},
        )
        write = _with_pack(write, before, move)
        if attempt.picture:
            write = await with_picture(write, Blob(move.seated().id, attempt.picture), self._store.blobs)
        if write.blobs and move.person:
            write = await allowance.charged(self._store, write, move.person.id)
        return write, SavedMove(played.result, move, write.game, views, posts.all, in_channel, said.onward)

    async def _in_channel(self, game: int, said: Telling, attempt: Attempt[R]) -> dict[str, Message]:
        """A move's posts to the channel, in order: earlier ones that Discord has yet to take, new ones, then edits."""
        overdue: dict[str, Message] = {}
        edited: dict[str, Message] = {}
        for name, edit in said.edits.items():
            # An erasure blanks what was posted, and an edit must not write it back.
            post = await self._store.outbox.get(game, name) if attempt.erased is None else None
            posted = from_body(post.body) if post and post.body else None
            if message := edit(posted):
                if posted and posted.thread:
                    message.thread = posted.thread
                group = overdue if post and not post.message else edited
                group[name] = message
        return {**overdue, **said.messages, **edited, **attempt.edits}

    async def _willing_readers(self, said: Telling, by_post: bool) -> list[Listener]:
        readers = said.readers()
        chosen = await self._store.notify([reader.person for reader in readers])
        wanted: list[Notify] = ["always", "by-post"] if by_post else ["always"]
        return [reader for reader in readers if chosen.get(reader.person, DEFAULT_NOTIFY) in wanted]


def _with_pack(write: Write, before: Saved, move: TableMove) -> Write:
    """Store a pack that the move loads, and drop one that the game no longer has.

    An erasure deletes what its seat stored, so a pack that outlasts one is stored again under the seat that has it now.
    """
    earlier = pack_name(before)
    if earlier and earlier != move.table.pack:
        write = replace(write, game=replace(write.game, pack=None), dropped=[earlier])
    if events_of(move.records, PackLoaded) or move.table.pack not in (None, earlier):
        assert move.written_pack
        blob = blob_of(move.written_pack, move.table.pack_by)
        return replace(write, game=replace(write.game, pack=blob.data), blobs=[blob])
    if write.erased is not None and write.game.pack:
        return replace(write, blobs=[Blob(move.table.pack_by, write.game.pack)])
    return write


def _line(played: Played[State[Figure], Figure, Never, R], seq: int, cause: str, time: float) -> Line:
    move = played.move
    return Line(
        seq=seq,
        cause=cause,
        seat=move.seat.id if move.seat else None,
        at=int(time),
        session=move.state.session,
        weight=played.weight,
        undone=False,
        format=FORMAT,
        events=rows.stored(move.records),
    )
