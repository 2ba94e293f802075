"""Games on their way in. Each is stored bit by bit, in no channel, until `Journal.create` gives it its first move."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from storage import charges
from storage.database import Database
from storage.journal import NOWHERE, Journal, Line, Saved, append, insert_game, read_game


@dataclass(frozen=True)
class Progress:
    game: Saved
    """With the channel that it is bound for. Its `seq` counts the moves of the parts that have been read whole."""
    parts: int = 0
    checksum: str = ""
    """That of the last of those parts."""


class Imports:
    def __init__(self, database: Database, journal: Journal) -> None:
        self._database = database
        self._journal = journal

    async def begin(self, game: Saved, person: int, now: float) -> Progress:
        """Start an import, in place of any that the person left unfinished in that channel."""
        if unfinished := await self.progress(person, game.channel):
            await self._journal.delete(unfinished.game.id)
        size = charges.GAME_BYTES + len(game.seating) + len(game.snapshot)
        await self._database.transact(
            [
                insert_game(replace(game, channel=NOWHERE, open=False)),
                charges.for_part(game.id, 0, person, size),
                ("INSERT INTO imports VALUES ($1, $2, $3, $4, 0, '')", (game.id, game.channel, person, now)),
            ]
        )
        return Progress(game)

    async def progress(self, person: int, channel: int) -> Progress | None:
        sql = "SELECT game, parts, checksum FROM imports WHERE person = $1 AND channel = $2"
        for id, parts, checksum in await self._database.fetch(sql, person, channel):
            if game := await read_game(self._database, id):
                return Progress(replace(game, channel=channel), parts, checksum)
        return None

    async def add(self, progress: Progress, person: int, lines: Sequence[Line]) -> None:
        """Store moves of the next part."""
        game = progress.game.id
        statements = [append(game, line) for line in lines]
        texts = [value for _, values in statements for value in values if isinstance(value, str)]
        size = len(lines) * charges.ROW_BYTES + sum(len(text.encode()) for text in texts)
        await self._database.transact([*statements, charges.for_part(game, progress.parts + 1, person, size)])

    async def take_back(self, progress: Progress) -> None:
        """Delete the moves of a part that was not read whole, or the whole import if that was its first."""
        game = progress.game
        if not progress.parts:
            await self._journal.delete(game.id)
            return
        await self._journal.cut_back(game.id, game.seq)
        sql = "DELETE FROM charges WHERE game = $1 AND blob = '' AND place > $2"
        await self._database.fetch(sql, game.id, progress.parts)

    async def advance(self, progress: Progress) -> None:
        """Note that one more part has been read whole."""
        game = progress.game
        sql = "UPDATE imports SET parts = $2, checksum = $3 WHERE game = $1"
        await self._database.transact(
            [
                (sql, (game.id, progress.parts, progress.checksum)),
                ("UPDATE games SET seq = $2 WHERE id = $1", (game.id, game.seq)),
            ]
        )

    async def forget(self, person: int) -> None:
        for (game,) in await self._database.fetch("SELECT game FROM imports WHERE person = $1", person):
            await self._journal.delete(game)

    async def purge(self, begun_by: float) -> None:
        """Delete the imports that were given up, and whatever a crash left half deleted."""
        sql = "SELECT id FROM games WHERE channel = $1 AND id NOT IN (SELECT game FROM imports WHERE begun > $2)"
        for (game,) in await self._database.fetch(sql, NOWHERE, begun_by):
            await self._journal.delete(game)
