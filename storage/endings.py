"""The endings that each person has reached. They outlast the games in which they were reached."""

from dataclasses import dataclass

from storage.database import Database, Statement


@dataclass(frozen=True)
class FoundEnding:
    """One person's reaching one ending. It holds stand-ins for a pack's names, which are someone else's to erase."""

    person: int
    system: str
    adventure: str
    scene: str

    def insert(self, game: int, at: int) -> Statement:
        sql = (
            "INSERT INTO endings VALUES ($1, $2, $3, $4, $5, $6)"
            " ON CONFLICT (person, game, scene) DO UPDATE SET at = excluded.at"
        )
        return sql, (self.person, game, self.system, self.adventure, self.scene, at)


class Endings:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def found_by(self, person: int) -> set[FoundEnding]:
        sql = "SELECT DISTINCT person, system, adventure, scene FROM endings WHERE person = $1"
        return {FoundEnding(*row) for row in await self._database.fetch(sql, person)}

    async def latest_games(self, person: int, system: str, most: int) -> list[int]:
        """The games in which someone last reached an ending, newest first, less any that have been deleted."""
        sql = (
            "SELECT game FROM endings JOIN games ON id = game WHERE person = $1 AND system = $2"
            " GROUP BY game ORDER BY max(at) DESC, game DESC LIMIT $3"
        )
        return [row[0] for row in await self._database.fetch(sql, person, system, most)]
