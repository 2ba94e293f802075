"""A game's pictures and other files. They lie outside its snapshots, so a move costs the same however many it has."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from hashlib import sha256

from storage import charges
from storage.database import Database, Statement


def name_for(data: bytes) -> str:
    return sha256(data).hexdigest()[:32]


@dataclass(frozen=True)
class Blob:
    seat: int
    """The one that supplied it, and whose erasure deletes it."""
    data: bytes

    @property
    def name(self) -> str:
        return name_for(self.data)

    def insert(self, game: int, payer: int | None) -> list[Statement]:
        """The statements that store this blob, and charge it to the game's server and to its `payer`."""
        name = self.name
        return [
            ("INSERT INTO blobs VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING", (game, name, self.seat, self.data)),
            charges.for_blob(game, name, self.seat, payer, len(self.data)),
        ]


class Blobs:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def put(self, game: int, blob: Blob, payer: int | None = None) -> None:
        """Store a blob for a game. Raises Conflict if the game has gone."""
        await self._database.transact(blob.insert(game, payer))

    async def get(self, game: int, name: str) -> bytes | None:
        rows = await self._database.fetch("SELECT data FROM blobs WHERE game = $1 AND name = $2 LIMIT 1", game, name)
        if not rows:
            return None
        data: bytes = rows[0][0]
        return data

    async def sizes(self, game: int) -> dict[str, int]:
        """The size in bytes of each of a game's blobs, by name."""
        rows = await self._database.fetch("SELECT name, length(data) FROM blobs WHERE game = $1", game)
        return {row[0]: row[1] for row in rows}

    async def of(self, game: int) -> AsyncIterator[Blob]:
        """Every blob of a game, read one at a time."""
        sql = "SELECT name, seat FROM blobs WHERE game = $1 ORDER BY name, seat"
        for name, seat in await self._database.fetch(sql, game):
            data = await self.get(game, name)
            if data is not None:
                yield Blob(seat, data)
