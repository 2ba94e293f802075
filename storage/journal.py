"""Games and their moves. One transaction writes everything that a move changes."""

import zlib
from base64 import b64decode, b64encode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from storage.database import Database, Row, Statement
from storage.outbox import Post, queue, trim

UNDO_DEPTH = 200
LONG_EVENTS = 1000
PACKED = "~"
"""No JSON starts so."""


@dataclass(frozen=True)
class Saved:
    """A game as it stands."""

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
    redacted: Mapping[int, str] | None = None
    """For an erasure: earlier moves' events, as they must now read."""


_GAME = "SELECT id, guild, channel, open, seq, format, due, timers, seating, snapshot FROM games"
_LINE = "SELECT seq, cause, seat, at, session, weight, undone, format, events FROM moves"


def _saved(row: Row) -> Saved:
    id, guild, channel, open, seq, format, due, timers, seating, snapshot = row
    return Saved(id, guild, channel, bool(open), seq, format, due, timers, seating, zlib.decompress(snapshot))


def _packed(events: str) -> str:
    """Events are kept for ever, and those of a large fight's round run to many kilobytes."""
    return events if len(events) < LONG_EVENTS else PACKED + b64encode(zlib.compress(events.encode())).decode()


def _line(row: Row) -> Line:
    seq, cause, seat, at, session, weight, undone, format, events = row
    if events.startswith(PACKED):
        events = zlib.decompress(b64decode(events[1:])).decode()
    return Line(seq, cause, seat, at, session, weight, bool(undone), format, events)


def _append(game: int, line: Line) -> Statement:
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


def _changing(game: Saved) -> tuple[object, ...]:
    snapshot = zlib.compress(game.snapshot, 1)
    return (game.id, int(game.open), game.seq, game.format, game.due, game.timers, game.seating, snapshot)


def _consequences(write: Write) -> list[Statement]:
    id, seq = write.game.id, write.game.seq
    statements: list[Statement] = []
    statements += [("UPDATE moves SET undone = 1 WHERE game = $1 AND seq = $2", (id, each)) for each in write.undoes]
    statements += [("DELETE FROM snapshots WHERE game = $1 AND seq = $2", (id, each)) for each in write.undoes]
    if write.redacted is not None:
        statements += [
            ("UPDATE moves SET events = $3 WHERE game = $1 AND seq = $2", (id, each, _packed(events)))
            for each, events in write.redacted.items()
        ]
        statements.append(("DELETE FROM snapshots WHERE game = $1", (id,)))
        statements.append(("DELETE FROM drafts WHERE game = $1", (id,)))
        statements.append(("DELETE FROM cards WHERE game = $1 AND person IS NOT NULL", (id,)))
        statements.append(("UPDATE cards SET body = '', retry = NULL WHERE game = $1", (id,)))
    if write.members is not None:
        statements.append(("DELETE FROM members WHERE game = $1", (id,)))
        statements += [
            ("INSERT INTO members VALUES ($1, $2, $3)", (person, id, int(awaited)))
            for person, awaited in write.members.items()
        ]
    if seq % 50 == 0:
        statements.append(trim(id, keep=2 * UNDO_DEPTH))
    return statements + [queue(id, post) for post in write.posts]


class Journal:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, game: int) -> Saved | None:
        return next(map(_saved, await self._database.fetch(f"{_GAME} WHERE id = $1", game)), None)

    async def in_channel(self, channel: int, limit: int = 1) -> list[Saved]:
        """The open game first, then the ended ones, newest first."""
        sql = f"{_GAME} WHERE channel = $1 ORDER BY open DESC, id DESC LIMIT $2"
        return [_saved(row) for row in await self._database.fetch(sql, channel, limit)]

    async def games_of(self, person: int, awaited: bool = False) -> list[int]:
        sql = "SELECT game FROM members WHERE person = $1 AND awaited >= $2 ORDER BY game"
        return [row[0] for row in await self._database.fetch(sql, person, int(awaited))]

    async def create(self, write: Write, earlier: Sequence[Line] = ()) -> None:
        """Raises Conflict if the channel has an open game."""
        game = write.game
        insert = (
            "INSERT INTO games (id, open, seq, format, due, timers, seating, snapshot, guild, channel)"
            " VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)"
        )
        lines = [_append(game.id, line) for line in [*earlier, write.line]]
        await self._database.transact(
            [(insert, (*_changing(game), game.guild, game.channel)), *lines, *_consequences(write)]
        )

    async def save(self, write: Write) -> None:
        """Raises Conflict if the move's number or its cause is taken, or the game has gone."""
        game, line = write.game, write.line
        statements = [_append(game.id, line)]
        if line.weight in ("public", "secret"):
            push = "INSERT INTO snapshots SELECT id, $2, $3, format, snapshot FROM games WHERE id = $1"
            prune = (
                "DELETE FROM snapshots WHERE game = $1 AND seq <="
                f" (SELECT seq FROM snapshots WHERE game = $1 ORDER BY seq DESC LIMIT 1 OFFSET {UNDO_DEPTH})"
            )
            statements += [(push, (game.id, line.seq, int(line.weight == "secret"))), (prune, (game.id,))]
        update = (
            "UPDATE games SET open = $2, seq = $3, format = $4, due = $5, timers = $6, seating = $7, snapshot = $8"
            " WHERE id = $1"
        )
        await self._database.transact([*statements, (update, _changing(game)), *_consequences(write)])
        if write.redacted is not None:
            await self._database.scrub()

    async def has_acted(self, game: int, cause: str) -> bool:
        return bool(await self._database.fetch("SELECT 1 FROM moves WHERE game = $1 AND cause = $2", game, cause))

    async def restorable(self, game: int, secret: bool) -> Restorable | None:
        """The top of the undo stack; without `secret`, the topmost public move."""
        sql = (
            "SELECT seq, secret, format, snapshot FROM snapshots WHERE game = $1 AND secret <= $2"
            " ORDER BY seq DESC LIMIT 1"
        )
        for seq, hidden, format, snapshot in await self._database.fetch(sql, game, int(secret)):
            return Restorable(seq, bool(hidden), format, zlib.decompress(snapshot))
        return None

    async def since(self, game: int, seq: int = 0) -> list[Line]:
        sql = f"{_LINE} WHERE game = $1 AND seq >= $2 ORDER BY seq"
        return [_line(row) for row in await self._database.fetch(sql, game, seq)]

    async def before(self, game: int, seq: int, limit: int) -> list[Line]:
        """Newest first."""
        sql = f"{_LINE} WHERE game = $1 AND seq < $2 ORDER BY seq DESC LIMIT $3"
        return [_line(row) for row in await self._database.fetch(sql, game, seq, limit)]

    async def session(self, game: int, session: int) -> list[Line]:
        sql = f"{_LINE} WHERE game = $1 AND session = $2 ORDER BY seq"
        return [_line(row) for row in await self._database.fetch(sql, game, session)]

    async def due(self, now: float) -> list[int]:
        sql = "SELECT id FROM games WHERE due <= $1 ORDER BY due LIMIT 200"
        return [row[0] for row in await self._database.fetch(sql, now)]

    async def next_due(self) -> float | None:
        due: float | None = (await self._database.fetch("SELECT min(due) FROM games WHERE due IS NOT NULL"))[0][0]
        return due

    async def delete(self, game: int) -> None:
        await self._database.fetch("DELETE FROM games WHERE id = $1", game)
        await self._database.scrub()
