"""Messages to post or edit. They are queued with their move, so a crash may repeat one and never loses one."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Literal, get_args

from storage.database import Database, DatabaseRow, Statement

TRACKER = "tracker"
"""It is drawn when it is sent, so its body is only a digest of how it last looked."""


@dataclass(frozen=True)
class Post:
    name: str
    """Posts of one name are versions of one message."""
    seq: int
    place: int
    """Its order among its move's posts."""
    body: str
    retry: float | None
    """Until then, whoever queued it is trusted to deliver it."""
    person: int | None = None
    """Set for a direct message."""
    message: int | None = None
    tries: int = 0


OutboxKind = Literal["card", "tracker", "direct"]


@dataclass(frozen=True)
class Backlog:
    """The messages of one kind that are yet to be delivered."""

    kind: OutboxKind
    messages: int = 0
    age: float = 0
    """The oldest one's seconds since the move that last changed it."""


_COLUMNS = ", ".join(column.name for column in fields(Post))


def queue(game: int, post: Post) -> Statement:
    """The statement that queues a post. A new version of a message that has failed to post keeps its tries."""
    return (
        "INSERT INTO cards (game, name, seq, place, body, retry, person) VALUES ($1, $2, $3, $4, $5, $6, $7)"
        " ON CONFLICT (game, name) DO UPDATE"
        " SET seq = excluded.seq, place = excluded.place, retry = excluded.retry,"
        f" body = CASE WHEN cards.name = '{TRACKER}' THEN cards.body ELSE excluded.body END,"
        " tries = CASE WHEN cards.message IS NULL AND cards.retry IS NOT NULL THEN cards.tries ELSE 0 END",
        (game, post.name, post.seq, post.place, post.body, post.retry, post.person),
    )


def withdraw(game: int, person: int) -> Statement:
    """Drop the direct messages that someone has yet to be sent."""
    return "DELETE FROM cards WHERE game = $1 AND person = $2", (game, person)


def trim(game: int, keep: int) -> Statement:
    """Forget delivered messages that lie beyond the reach of undo."""
    return (
        f"DELETE FROM cards WHERE game = $1 AND retry IS NULL AND name <> '{TRACKER}'"
        " AND seq < (SELECT seq FROM cards WHERE game = $1 ORDER BY seq DESC LIMIT 1 OFFSET $2)",
        (game, keep),
    )


def _queue_order(claimed: tuple[int, Post]) -> tuple[int, int]:
    _, post = claimed
    return post.seq, post.place


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, game: int, name: str) -> Post | None:
        rows = await self._database.look_up(f"SELECT {_COLUMNS} FROM cards WHERE game = $1 AND name = $2", game, name)
        if not rows:
            return None
        return Post(*rows[0])

    async def sent_as(self, game: int, message: int) -> Post | None:
        """The post that became this message of Discord's."""
        sql = f"SELECT {_COLUMNS} FROM cards WHERE game = $1 AND message = $2"
        rows = await self._database.fetch(sql, game, message)
        if not rows:
            return None
        return Post(*rows[0])

    async def named_like(self, game: int, start: str) -> list[Post]:
        """The posts whose names start so, the shortest name first."""
        sql = f"SELECT {_COLUMNS} FROM cards WHERE game = $1 AND name LIKE $2 ORDER BY length(name), name"
        return [Post(*row) for row in await self._database.fetch(sql, game, f"{start}%")]

    async def unposted(self, game: int) -> list[Post]:
        """All that is still to be delivered but the tracker, oldest first."""
        sql = (
            f"SELECT {_COLUMNS} FROM cards WHERE game = $1 AND retry IS NOT NULL AND name <> '{TRACKER}'"
            " ORDER BY seq, place"
        )
        return [Post(*row) for row in await self._database.look_up(sql, game)]

    async def delivered(self, game: int, post: Post, message: int | None, look: str | None = None) -> Post | None:
        """Record a delivery. If a newer version was queued meanwhile, perhaps by another process, gives that.

        Even if that one has been delivered it is due again, since the older may have reached Discord after it.
        """
        if post.person:
            sql = "DELETE FROM cards WHERE game = $1 AND name = $2 AND seq = $3"
            await self._database.fetch(sql, game, post.name, post.seq)
            return None
        sql = (
            "UPDATE cards SET message = $4, body = coalesce($5, body), retry = CASE WHEN seq = $3 THEN NULL"
            f" WHEN retry IS NULL AND (body <> '' OR name = '{TRACKER}') THEN 0 ELSE retry END"
            f" WHERE game = $1 AND name = $2 RETURNING {_COLUMNS}"
        )
        rows = await self._database.fetch(sql, game, post.name, post.seq, message, look)
        if not rows:
            return None
        latest = Post(*rows[0])
        if latest.seq == post.seq:
            return None
        return latest

    async def postpone(self, game: int, post: Post, until: float | None) -> None:
        """Put a failed post off, or with no time give it up. A newer version, or an erased one, is left as it is."""
        sql = (
            "UPDATE cards SET retry = $4, tries = tries + 1, message = coalesce($5, message)"
            " WHERE game = $1 AND name = $2 AND seq = $3 AND retry IS NOT NULL"
        )
        await self._database.fetch(sql, game, post.name, post.seq, until, post.message)

    async def hold(self, game: int, posts: Sequence[Post], until: float) -> None:
        """Have posts wait, as with an earlier one that failed. However long they wait, it counts as one try."""
        sql = (
            "UPDATE cards SET retry = $3, tries = CASE WHEN tries = 0 THEN 1 ELSE tries END"
            " WHERE game = $1 AND name = $2 AND retry IS NOT NULL"
        )
        await self._database.transact([(sql, (game, post.name, until)) for post in posts])

    async def requeue(self, game: int, since: int, until: float) -> None:
        """Have the tracker and the posts of the latest moves sent anew, as to a channel that has lost its messages."""
        sql = (
            "UPDATE cards SET message = NULL, retry = $3, tries = 0 WHERE game = $1 AND person IS NULL"
            f" AND (name = '{TRACKER}' OR seq > $2 AND body <> '')"
        )
        await self._database.fetch(sql, game, since, until)

    async def claim(self, now: float, until: float, game: int | None = None) -> list[tuple[int, Post]]:
        """Take over what is overdue; or with `game`, whatever has failed there, however recently. Oldest first."""
        if game is None:
            rows = await self._claim("retry <= $2", now, until=until)
        else:
            rows = await self._claim("game = $2 AND retry IS NOT NULL AND tries > 0", game, until=until)
        claimed = [(row[0], Post(*row[1:])) for row in rows]
        return sorted(claimed, key=_queue_order)

    async def _claim(self, condition: str, value: float, until: float) -> list[DatabaseRow]:
        sql = f"UPDATE cards SET retry = $1 WHERE {condition} RETURNING game, {_COLUMNS}"
        return await self._database.fetch(sql, until, value)

    async def backlogs(self, now: float) -> list[Backlog]:
        sql = (
            f"SELECT CASE WHEN person IS NOT NULL THEN 'direct' WHEN name = '{TRACKER}' THEN 'tracker' ELSE 'card' END,"
            " count(*), min(at) FROM cards LEFT JOIN moves USING (game, seq) WHERE retry IS NOT NULL GROUP BY 1"
        )
        backlogs = {kind: Backlog(kind) for kind in get_args(OutboxKind)}
        for kind, messages, oldest in await self._database.fetch(sql):
            backlogs[kind] = Backlog(kind, messages, now - (oldest or now))
        return list(backlogs.values())

    async def next_retry(self) -> float | None:
        rows = await self._database.fetch("SELECT min(retry) FROM cards WHERE retry IS NOT NULL")
        at: float | None = rows[0][0]
        return at
