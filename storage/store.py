"""Opening a database, and the small records kept beside the journal."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from storage.blobs import Blobs
from storage.charges import DEFAULT_ALLOWANCE, NO_SERVER, Allowance, Charges
from storage.database import Database, Unavailable
from storage.endings import Endings
from storage.imports import Imports
from storage.journal import Journal
from storage.outbox import Outbox
from storage.ownership import Owner
from storage.sqlite import SQLite

DAY = 86400
DRAFT_DAYS = 7
ORPHAN_DAYS = 30
POOL_SIZE = 8
DEFAULT_NOTIFY = "by-post"


@dataclass(frozen=True)
class Hours:
    """A person's time zone, and the minutes of its day between which direct messages wait."""

    zone: str | None = None
    quiet: tuple[int, int] | None = None


def sqlite_path(url: str) -> str | None:
    """The file that a SQLite address names, if it is one and names any."""
    if not url.startswith("sqlite:///"):
        return None
    return url.removeprefix("sqlite:///") or None


async def connect(url: str, pool_size: int, for_a_bot: bool) -> Database:
    if path := sqlite_path(url):
        return await SQLite.open(path, locked=for_a_bot)
    if url.startswith(("postgres://", "postgresql://")):
        from storage.postgres import Postgres  # asyncpg is several megabytes that a SQLite host never needs

        return await Postgres.open(url, pool_size)
    raise Unavailable("DATABASE_URL must look like sqlite:///diceless.db or postgresql://user:password@host/name")


async def open_store(
    url: str, pool_size: int = POOL_SIZE, allowance: Allowance = DEFAULT_ALLOWANCE, owner: Owner | None = None
) -> "Store":
    """Open and migrate a database. A bot gives its `owner`, and is refused another bot's, with nothing changed."""
    database = await connect(url, pool_size, for_a_bot=owner is not None)
    try:
        if owner:
            owner.check(await database.notes())
        await database.migrate()
        if owner:
            await owner.claim(database)
    except BaseException:
        await database.close()
        raise
    return Store(database, allowance)


class Store:
    def __init__(self, database: Database, allowance: Allowance) -> None:
        self.database = database
        self.journal = Journal(database)
        self.outbox = Outbox(database)
        self.blobs = Blobs(database)
        self.charges = Charges(database, allowance)
        self.endings = Endings(database)
        self.imports = Imports(database, self.journal)

    async def _one(self, sql: str, *values: object) -> str | None:
        rows = await self.database.fetch(sql, *values)
        if not rows:
            return None
        text: str = rows[0][0]
        return text

    async def recall(self, name: str) -> str | None:
        return await self._one("SELECT value FROM meta WHERE name = $1", name)

    async def note(self, name: str, value: str) -> None:
        sql = "INSERT INTO meta VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = excluded.value"
        await self.database.fetch(sql, name, value)

    async def keep_draft(self, id: int, game: int, person: int, now: float, body: str) -> None:
        sql = "INSERT INTO drafts VALUES ($1, $2, $3, $4, $5) ON CONFLICT (id) DO NOTHING"
        await self.database.fetch(sql, id, game, person, now, body)

    async def draft(self, id: int, game: int) -> str | None:
        return await self._one("SELECT body FROM drafts WHERE id = $1 AND game = $2", id, game)

    async def drop_draft(self, id: int) -> None:
        await self.database.fetch("DELETE FROM drafts WHERE id = $1", id)

    async def notify(self, people: Collection[int]) -> dict[int, str]:
        """How each of these people wants to be notified, for those who have chosen."""
        if not people:
            return {}
        marks = ", ".join(f"${n + 1}" for n in range(len(people)))
        rows = await self.database.look_up(f"SELECT person, notify FROM people WHERE person IN ({marks})", *people)
        return {row[0]: row[1] for row in rows}

    async def set_notify(self, person: int, choice: str) -> None:
        sql = (
            "INSERT INTO people (person, notify) VALUES ($1, $2)"
            " ON CONFLICT (person) DO UPDATE SET notify = excluded.notify"
        )
        await self.database.fetch(sql, person, choice)

    async def hours(self, person: int) -> Hours:
        rows = await self.database.look_up("SELECT zone, quiet_from, quiet_until FROM people WHERE person = $1", person)
        if not rows:
            return Hours()
        zone, start, end = rows[0]
        return Hours(zone, None if start is None else (start, end))

    async def set_hours(self, person: int, hours: Hours, now: float) -> None:
        """Save a person's hours. Direct messages that are waiting for them fall due, to be held to the new ones."""
        save = (
            "INSERT INTO people VALUES ($1, $2, $3, $4, $5) ON CONFLICT (person) DO UPDATE"
            " SET zone = excluded.zone, quiet_from = excluded.quiet_from, quiet_until = excluded.quiet_until"
        )
        release = "UPDATE cards SET retry = $2 WHERE retry > $2 AND person = $1 AND tries > 0"
        start, end = hours.quiet or (None, None)
        await self.database.transact(
            [(save, (person, DEFAULT_NOTIFY, hours.zone, start, end)), (release, (person, now))]
        )

    async def introduced(self, person: int) -> None:
        """Note that someone has been told how to stop direct messages, by saving the default unless they chose."""
        sql = (
            "INSERT INTO people (person, notify) SELECT person, $2 FROM members WHERE person = $1"
            " ON CONFLICT (person) DO NOTHING"
        )
        await self.database.fetch(sql, person, DEFAULT_NOTIFY)

    async def forget(self, person: int) -> None:
        """Erase everything about a person that lies outside their games' journals."""
        await self.imports.forget(person)
        tables = ("people", "drafts", "cards", "endings")
        statements = [f"DELETE FROM {table} WHERE person = $1" for table in tables]
        statements.append("UPDATE charges SET person = NULL WHERE person = $1")
        await self.database.transact([(sql, (person,)) for sql in statements])
        await self.database.scrub()

    async def guilds(self) -> dict[int, bool]:
        """Each server with games, and whether it is marked as having removed the bot."""
        sql = "SELECT guild, max(orphaned) FROM games WHERE guild <> $1 GROUP BY guild"
        rows = await self.database.fetch(sql, NO_SERVER)
        return {guild: orphaned is not None for guild, orphaned in rows}

    async def open_channels(self, guild: int) -> list[int]:
        rows = await self.database.fetch("SELECT channel FROM games WHERE guild = $1 AND open = 1", guild)
        return [row[0] for row in rows]

    async def open_games(self, guild: int, most: int) -> list[int]:
        """A server's newest open games, less those whose channel has been deleted."""
        sql = "SELECT id FROM games WHERE guild = $1 AND open = 1 AND stranded = 0 ORDER BY id DESC LIMIT $2"
        return [row[0] for row in await self.database.fetch(sql, guild, most)]

    async def orphan(self, guild: int, since: float | None) -> None:
        """Start the count to erasing a server's games, or with no time, stop it."""
        if since is None:
            await self.database.fetch("UPDATE games SET orphaned = NULL WHERE guild = $1", guild)
        else:
            sql = "UPDATE games SET orphaned = $2 WHERE guild = $1 AND orphaned IS NULL"
            await self.database.fetch(sql, guild, since)

    async def erase_orphans(self, now: float, among: Callable[[int], bool]) -> None:
        """Erase the games whose time is up, `among` the servers of which the caller knows that they have no bot."""
        sql = "SELECT id, guild FROM games WHERE orphaned <= $1"
        for game, guild in await self.database.fetch(sql, now - ORPHAN_DAYS * DAY):
            if among(guild):
                await self.journal.delete(game)

    async def purge(self, now: float) -> None:
        """Housekeeping, a few times a day: erase what has expired, and the last traces of whatever was erased."""
        await self.database.fetch("DELETE FROM drafts WHERE made <= $1", now - DRAFT_DAYS * DAY)
        await self.imports.purge(begun_by=now - DAY)
        await self.database.compact()
