"""What each person and each server has stored: games, imports and blobs. Ordinary moves are not counted."""

from dataclasses import dataclass
from typing import Literal

from storage.database import Database, Statement

MB = 2**20
GAME_BYTES = MB // 4
"""What a game counts for before its blobs, and about what an evening's play stores."""
ROW_BYTES = 100
"""What a row takes besides its contents."""

NO_SERVER = 0
"""The server of a game that is played in a direct message."""

Payer = Literal["person", "guild"]


@dataclass(frozen=True)
class Allowance:
    """How many megabytes one person, and one server, may store."""

    person: int = 250
    guild: int = 1000


DEFAULT_ALLOWANCE = Allowance()

_INSERT = (
    "INSERT INTO charges SELECT id, CAST($2 AS TEXT), CAST($3 AS INTEGER), guild, CAST($4 AS BIGINT),"
    " CAST($5 AS BIGINT) FROM games WHERE id = $1 ON CONFLICT (game, blob, place)"
)


def for_blob(game: int, name: str, seat: int, person: int | None, size: int) -> Statement:
    return f"{_INSERT} DO NOTHING", (game, name, seat, person, size + ROW_BYTES)


def for_part(game: int, part: int, person: int, size: int) -> Statement:
    """Add to what a part of an import counts for. Part 0 is the game itself."""
    return f"{_INSERT} DO UPDATE SET size = charges.size + excluded.size", (game, "", part, person, size)


class Charges:
    def __init__(self, database: Database, allowance: Allowance) -> None:
        self._database = database
        self.allowance = allowance

    async def total(self, payer: Payer, id: int) -> int:
        rows = await self._database.fetch(f"SELECT coalesce(sum(size), 0) FROM charges WHERE {payer} = $1", id)
        return int(rows[0][0])

    async def by_channel(self, payer: Payer, id: int) -> dict[int, int]:
        """The bytes charged in each channel, the largest first. Deleted channels are left out.

        Games in a direct message come under `NO_SERVER`.
        """
        sql = (
            f"SELECT CASE WHEN games.guild = {NO_SERVER} THEN {NO_SERVER} ELSE channel END, sum(size)"
            f" FROM charges JOIN games ON id = game WHERE charges.{payer} = $1 AND stranded = 0"
            " GROUP BY 1 ORDER BY 2 DESC, 1"
        )
        return {channel: int(size) for channel, size in await self._database.fetch(sql, id)}

    async def started(self, game: int, person: int) -> None:
        """Count a new game, and the pack that it began with, against whoever started it."""
        theirs = ("UPDATE charges SET person = $2 WHERE game = $1 AND person IS NULL", (game, person))
        await self._database.transact([theirs, for_part(game, 0, person, GAME_BYTES)])

    async def strand(self, channel: int) -> None:
        """Note that a channel has been deleted, so that nobody can open or delete its games."""
        await self._database.fetch("UPDATE games SET stranded = 1 WHERE channel = $1", channel)

    async def oldest_stranded(self, payer: Payer, id: int) -> int | None:
        sql = f"SELECT min(game) FROM charges JOIN games ON id = game WHERE charges.{payer} = $1 AND stranded = 1"
        rows = await self._database.fetch(sql, id)
        game: int | None = rows[0][0]
        return game
