"""Games and their moves. One transaction writes everything that a move changes."""

import asyncio
import zlib
from base64 import b64decode, b64encode
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from storage.blobs import Blob
from storage.charges import NO_SERVER
from storage.database import Database, DatabaseRow, Statement
from storage.endings import FoundEnding
from storage.outbox import Post, queue, trim, withdraw

UNDO_DEPTH = 200
TRIM_EVERY = 50
"""Moves between trims of the outbox."""
LONG_EVENTS = 1000
PACKED = "~"
"""No JSON starts so."""
BATCH = 50
"""Moves read or written at a time, by whatever goes through a whole history."""
BATCH_SIZE = 2**19
"""Characters. Long moves are written before there are `BATCH` of them."""
DELETE_BATCH = 500
LARGE_DELETE_BATCH = 10
"""For blobs and snapshots."""
NOWHERE = -1
"""The channel of a game that is being imported or deleted. Nobody can reach it."""


@dataclass(frozen=True)
class Saved:
    """A game as it is stored, after its latest move."""

    id: int
    guild: int
    channel: int
    open: bool
    seq: int
    format: int
    due: float | None
    timers: str
    seating: bytes
    snapshot: bytes
    pack: bytes | None = field(default=None, compare=False, repr=False)
    """The blob that it is played with. The journal neither reads nor writes this."""

    @property
    def is_direct(self) -> bool:
        """Whether it is played in one person's direct messages."""
        return self.guild == NO_SERVER


@dataclass(frozen=True)
class Line:
    """One move's row."""

    seq: int
    cause: str
    seat: int | None
    at: int
    session: int
    weight: str
    undone: bool
    format: int
    events: str


@dataclass(frozen=True)
class Restorable:
    seq: int
    secret: bool
    format: int
    snapshot: bytes


@dataclass(frozen=True)
class Write:
    game: Saved
    line: Line
    posts: Sequence[Post] = ()
    members: Mapping[int, bool] | None = None
    """Everyone seated and whether they are awaited, if that has changed."""
    undoes: Sequence[int] = ()
    """The moves taken back."""
    erased: int | None = None
    """For an erasure, the seat. It is listed by `Journal.erasures` until earlier moves have been rewritten."""
    demoted: Sequence[int] = ()
    """People who may no longer hear what their unsent direct messages say."""
    blobs: Sequence[Blob] = ()
    dropped: Sequence[str] = ()
    """The names of blobs that the game no longer needs."""
    payer: int | None = None
    """The person whose allowance its blobs count against."""
    endings: Sequence[FoundEnding] = ()
    rewritten: Mapping[int, str] = field(default_factory=dict)
    """New events for earlier moves, by number."""


@dataclass(frozen=True)
class Erasure:
    game: int
    seq: int
    seat: int


_GAME = "SELECT id, guild, channel, open, seq, format, due, timers, seating, snapshot FROM games"
_IDS_IN_CHANNEL = "SELECT id FROM games WHERE channel = $1 ORDER BY open DESC, id DESC LIMIT $2"
_LINE = "SELECT seq, cause, seat, at, session, weight, undone, format, events FROM moves"


def _saved(row: DatabaseRow) -> Saved:
    id, guild, channel, open, seq, format, due, timers, seating, snapshot = row
    return Saved(
        id=id,
        guild=guild,
        channel=channel,
        open=bool(open),
        seq=seq,
        format=format,
        due=due,
        timers=timers,
        seating=seating,
        snapshot=zlib.decompress(snapshot),
    )


def _packed(events: str) -> str:
    """A move's events as stored: compressed if long, as a large fight's are, since they are kept for ever."""
    if len(events) < LONG_EVENTS:
        return events
    compressed = zlib.compress(events.encode())
    return PACKED + b64encode(compressed).decode()


def _unpacked(stored: str) -> str:
    if not stored.startswith(PACKED):
        return stored
    compressed = b64decode(stored.removeprefix(PACKED))
    return zlib.decompress(compressed).decode()


def _line(row: DatabaseRow) -> Line:
    seq, cause, seat, at, session, weight, undone, format, events = row
    return Line(
        seq=seq,
        cause=cause,
        seat=seat,
        at=at,
        session=session,
        weight=weight,
        undone=bool(undone),
        format=format,
        events=_unpacked(events),
    )


def append(game: int, line: Line) -> Statement:
    return (
        "INSERT INTO moves VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)",
        (
            game,
            line.seq,
            line.cause,
            line.seat,
            line.at,
            line.session,
            line.weight,
            int(line.undone),
            line.format,
            _packed(line.events),
        ),
    )


def _compressed(snapshot: bytes) -> bytes:
    """Compress a snapshot. Setting up zlib's usual tables takes longer than compressing a small game with them."""
    compressor = zlib.compressobj(level=1, memLevel=5)
    return compressor.compress(snapshot) + compressor.flush()


def _changing_columns(game: Saved) -> tuple[object, ...]:
    """A game's id, and then whatever a move can change."""
    snapshot = _compressed(game.snapshot)
    return (game.id, int(game.open), game.seq, game.format, game.due, game.timers, game.seating, snapshot)


def insert_game(game: Saved) -> Statement:
    return (
        "INSERT INTO games (id, open, seq, format, due, timers, seating, snapshot, guild, channel)"
        " VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)",
        (*_changing_columns(game), game.guild, game.channel),
    )


def _update_game(game: Saved, now: float) -> Statement:
    """The statement that saves a game after a move. Its count of failures stands while a deadline is overdue."""
    return (
        "UPDATE games SET open = $2, seq = $3, format = $4, due = $5, timers = $6, seating = $7, snapshot = $8,"
        " failures = CASE WHEN $5 <= CAST($9 AS DOUBLE PRECISION) THEN failures ELSE 0 END WHERE id = $1",
        (*_changing_columns(game), now),
    )


def _keep_for_undo(game: int, line: Line) -> Iterator[Statement]:
    """Put the stored state on the undo stack. It must run before the move's own state is written."""
    secret = line.weight == "secret"
    yield (
        "INSERT INTO snapshots SELECT id, $2, $3, format, snapshot FROM games WHERE id = $1",
        (game, line.seq, int(secret)),
    )
    yield (
        "DELETE FROM snapshots WHERE game = $1 AND seq <="
        f" (SELECT seq FROM snapshots WHERE game = $1 ORDER BY seq DESC LIMIT 1 OFFSET {UNDO_DEPTH})",
        (game,),
    )


def _take_back(game: int, moves: Sequence[int]) -> Iterator[Statement]:
    # Two loops, since PostgreSQL is sent a run of one statement in one round trip.
    for seq in moves:
        yield "UPDATE moves SET undone = 1 WHERE game = $1 AND seq = $2", (game, seq)
    for seq in moves:
        yield "DELETE FROM snapshots WHERE game = $1 AND seq = $2", (game, seq)


def _erase(game: int, seq: int, seat: int) -> Iterator[Statement]:
    """Note that earlier moves must be rewritten, and drop every other record that may hold what was erased."""
    yield "INSERT INTO erasures VALUES ($1, $2, $3)", (game, seq, seat)
    yield "DELETE FROM blobs WHERE game = $1 AND seat = $2", (game, seat)
    yield "DELETE FROM charges WHERE game = $1 AND blob <> '' AND place = $2", (game, seat)
    yield "DELETE FROM snapshots WHERE game = $1", (game,)
    yield "DELETE FROM drafts WHERE game = $1", (game,)
    yield "DELETE FROM cards WHERE game = $1 AND person IS NOT NULL", (game,)
    yield "UPDATE cards SET body = '', retry = NULL WHERE game = $1", (game,)


def _replace_members(game: int, members: Mapping[int, bool]) -> Iterator[Statement]:
    yield "DELETE FROM members WHERE game = $1", (game,)
    for person, awaited in members.items():
        yield "INSERT INTO members VALUES ($1, $2, $3)", (person, game, int(awaited))


def _consequences(write: Write) -> Iterator[Statement]:
    """What a move changes besides its own row and its game's."""
    game = write.game.id
    yield from _take_back(game, write.undoes)
    for seq, events in write.rewritten.items():
        yield "UPDATE moves SET events = $3 WHERE game = $1 AND seq = $2", (game, seq, _packed(events))
    if write.erased is not None:
        yield from _erase(game, write.line.seq, write.erased)
    for name in write.dropped:
        yield "DELETE FROM blobs WHERE game = $1 AND name = $2", (game, name)
        yield "DELETE FROM charges WHERE game = $1 AND blob = $2", (game, name)
    for blob in write.blobs:
        yield from blob.insert(game, write.payer)
    for ending in write.endings:
        yield ending.insert(game, write.line.at)
    if write.members is not None:
        yield from _replace_members(game, write.members)
    if write.game.seq % TRIM_EVERY == 0:
        yield trim(game, keep=2 * UNDO_DEPTH)
    for person in write.demoted:
        yield withdraw(game, person)
    for post in write.posts:
        yield queue(game, post)


async def read_game(database: Database, game: int) -> Saved | None:
    rows = await database.look_up(f"{_GAME} WHERE id = $1", game)
    if not rows:
        return None
    return _saved(rows[0])


class Journal:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, game: int) -> Saved | None:
        saved = await read_game(self._database, game)
        if saved is None or saved.channel == NOWHERE:
            return None
        return saved

    async def in_channel(self, channel: int, limit: int = 1) -> list[Saved]:
        """A channel's games: the open one, then the ended ones, newest first. No other game's state is read."""
        sql = f"{_GAME} WHERE id IN ({_IDS_IN_CHANNEL}) ORDER BY open DESC, id DESC"
        return [_saved(row) for row in await self._database.look_up(sql, channel, limit)]

    async def ids_in_channel(self, channel: int, limit: int) -> list[int]:
        """The ids of the games that `in_channel` gives, in its order."""
        return [row[0] for row in await self._database.fetch(_IDS_IN_CHANNEL, channel, limit)]

    async def games_of(self, person: int, awaited: bool = False) -> list[int]:
        sql = "SELECT game FROM members WHERE person = $1 AND awaited >= $2 ORDER BY game"
        return [row[0] for row in await self._database.look_up(sql, person, int(awaited))]

    async def create(self, write: Write) -> None:
        """Start a game, or finish its import. Raises Conflict if the channel has an open game."""
        game = write.game
        statements = [insert_game(game)]
        if await self._database.fetch("SELECT 1 FROM imports WHERE game = $1", game.id):
            statements = [
                ("DELETE FROM imports WHERE game = $1", (game.id,)),
                ("UPDATE games SET channel = $2 WHERE id = $1", (game.id, game.channel)),
                _update_game(game, write.line.at),
            ]
        await self._database.transact([*statements, append(game.id, write.line), *_consequences(write)])

    async def save(self, write: Write) -> None:
        """Save a move and all it changes. Raises Conflict if its number or cause is taken, or the game has gone."""
        statements = [append(write.game.id, write.line)]
        if write.line.weight in ("public", "secret"):
            statements.extend(_keep_for_undo(write.game.id, write.line))
        statements.append(_update_game(write.game, write.line.at))
        statements.extend(_consequences(write))
        await self._database.transact(statements)

    async def has_acted(self, game: int, cause: str) -> bool:
        rows = await self._database.fetch("SELECT 1 FROM moves WHERE game = $1 AND cause = $2", game, cause)
        return bool(rows)

    async def is_old_news(self, game: int, seq: int, seat: int) -> bool:
        """Whether a move has been undone, or this seat has made another since."""
        sql = (
            "SELECT 1 FROM moves WHERE game = $1 AND seq >= $2"
            " AND (seq = $2 AND undone = 1 OR seq > $2 AND seat = $3) LIMIT 1"
        )
        return bool(await self._database.fetch(sql, game, seq, seat))

    async def caused_by(self, game: int, cause: str) -> Line | None:
        rows = await self._database.fetch(f"{_LINE} WHERE game = $1 AND cause = $2", game, cause)
        if not rows:
            return None
        return _line(rows[0])

    async def is_restorable(self, game: int, seq: int) -> bool:
        """Whether a move is on the undo stack."""
        return bool(await self._database.fetch("SELECT 1 FROM snapshots WHERE game = $1 AND seq = $2", game, seq))

    async def restorable(self, game: int, secret: bool) -> Restorable | None:
        """The top of the undo stack; without `secret`, the topmost public move."""
        sql = (
            "SELECT seq, secret, format, snapshot FROM snapshots WHERE game = $1 AND secret <= $2"
            " ORDER BY seq DESC LIMIT 1"
        )
        rows = await self._database.fetch(sql, game, int(secret))
        if not rows:
            return None
        seq, is_secret, format, snapshot = rows[0]
        return Restorable(seq=seq, secret=bool(is_secret), format=format, snapshot=zlib.decompress(snapshot))

    async def since(self, game: int, seq: int = 0) -> list[Line]:
        """A game's moves from `seq` on, all in memory at once, which suits only a short stretch."""
        return [line async for line in self.lines(game, seq)]

    def lines(self, game: int, first: int = 0, last: int = 2**62) -> AsyncIterator[Line]:
        return self._stream(game, first, "seq <= $3", last)

    def session(self, game: int, session: int) -> AsyncIterator[Line]:
        return self._stream(game, 0, "session = $3", session)

    async def _stream(self, game: int, first: int, condition: str, value: int) -> AsyncIterator[Line]:
        """Read moves in order, with only a batch in memory, and give other tasks a turn after each."""
        sql = f"{_LINE} WHERE game = $1 AND seq >= $2 AND {condition} ORDER BY seq LIMIT {BATCH}"
        while rows := await self._database.fetch(sql, game, first, value):
            for row in rows:
                yield _line(row)
                await asyncio.sleep(0)
            if len(rows) < BATCH:
                return
            first = rows[-1][0] + 1

    async def before(self, game: int, seq: int, limit: int) -> list[Line]:
        """Up to `limit` of the moves before `seq`, newest first."""
        sql = f"{_LINE} WHERE game = $1 AND seq < $2 ORDER BY seq DESC LIMIT $3"
        return [_line(row) for row in await self._database.fetch(sql, game, seq, limit)]

    async def erasures(self, game: int) -> list[Erasure]:
        """A game's unfinished erasures, oldest first."""
        sql = "SELECT seq, seat FROM erasures WHERE game = $1 ORDER BY seq"
        return [Erasure(game, seq, seat) for seq, seat in await self._database.fetch(sql, game)]

    async def games_with_erasures(self) -> list[int]:
        return [row[0] for row in await self._database.fetch("SELECT DISTINCT game FROM erasures")]

    async def rewrite(self, game: int, changes: Sequence[tuple[Line, str]]) -> None:
        """Give moves new events. One that someone else has rewritten since it was read is left as they wrote it."""
        sql = "UPDATE moves SET events = $4 WHERE game = $1 AND seq = $2 AND events = $3"
        seqs = [line.seq for line, _ in changes]
        # Compared as stored, since another version of zlib may have packed the same text differently.
        read = "SELECT seq, events FROM moves WHERE game = $1 AND seq >= $2 AND seq <= $3"
        stored = {row[0]: row[1] for row in await self._database.fetch(read, game, min(seqs), max(seqs))}
        statements: list[Statement] = []
        for line, events in changes:
            if _unpacked(stored.get(line.seq, "")) == line.events:
                statements.append((sql, (game, line.seq, stored[line.seq], _packed(events))))
            await asyncio.sleep(0)
        await self._database.transact(statements)

    async def finish(self, erasure: Erasure) -> None:
        await self._database.fetch("DELETE FROM erasures WHERE game = $1 AND seq = $2", erasure.game, erasure.seq)
        await self._database.scrub()

    async def due(self, now: float) -> list[int]:
        sql = "SELECT id FROM games WHERE due <= $1 ORDER BY due LIMIT 200"
        return [row[0] for row in await self._database.fetch(sql, now)]

    async def next_due(self) -> float | None:
        rows = await self._database.fetch("SELECT min(due) FROM games WHERE due IS NOT NULL")
        due: float | None = rows[0][0]
        return due

    async def fail(self, game: int) -> int:
        """Count a failure of a game's deadline, and give how many there have been running."""
        sql = "UPDATE games SET failures = failures + 1 WHERE id = $1 RETURNING failures"
        rows = await self._database.fetch(sql, game)
        return int(rows[0][0]) if rows else 0

    async def park(self, game: int, until: float, posts: Sequence[Post]) -> None:
        """Put off a game's deadline. Its next move brings the deadline back."""
        put_off = ("UPDATE games SET due = $2 WHERE id = $1 AND due < $2", (game, until))
        await self._database.transact([put_off, *(queue(game, post) for post in posts)])

    async def cut_back(self, game: int, seq: int) -> None:
        """Delete the moves after this one, a batch at a time, since other games wait while each is deleted."""
        rows = await self._database.fetch("SELECT coalesce(max(seq), 0) FROM moves WHERE game = $1", game)
        for last in reversed(range(seq, rows[0][0], DELETE_BATCH)):
            await self._database.fetch("DELETE FROM moves WHERE game = $1 AND seq > $2", game, last)

    async def delete(self, game: int) -> None:
        """Delete a game. It is out of reach at once, and housekeeping finishes what a crash interrupts."""
        await self._database.transact(
            [
                ("UPDATE games SET channel = $2, open = 0, due = NULL WHERE id = $1", (game, NOWHERE)),
                *((f"DELETE FROM {table} WHERE game = $1", (game,)) for table in ("members", "cards", "imports")),
            ]
        )
        await self.cut_back(game, 0)
        for table, key in (("blobs", "name"), ("snapshots", "seq")):
            some = f"SELECT {key} FROM {table} WHERE game = $1 LIMIT {LARGE_DELETE_BATCH}"
            sql = f"DELETE FROM {table} WHERE game = $1 AND {key} IN ({some}) RETURNING game"
            while await self._database.fetch(sql, game):
                pass
        await self._database.fetch("DELETE FROM games WHERE id = $1", game)
        await self._database.scrub()
