"""Looking a database over without changing it: nothing is created, locked or migrated."""

import os
import sqlite3
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from storage import files, schema
from storage.charges import NO_SERVER
from storage.database import Database, Unavailable
from storage.sqlite import SQLite, check_version
from storage.store import connect, sqlite_path


@dataclass(frozen=True)
class Survey:
    notes: dict[str, str] = field(default_factory=dict)
    """A new database has none."""
    needs_migrating: bool = True
    channels: dict[int, list[int]] = field(default_factory=dict)
    """Those with an open game, by server."""


async def survey(url: str) -> Survey:
    """Read a database, of any schema up to ours. Raises Unavailable if a bot could not keep its games there."""
    if path := sqlite_path(url):
        return await _survey_sqlite(path)
    database = await connect(url, pool_size=1, for_a_bot=False)
    try:
        found = await _read(database)
        await _check_postgres_rights(database, found)
    finally:
        await database.close()
    return found


async def _survey_sqlite(path: str) -> Survey:
    check_version()
    with files.naming(path):
        if not _check_file(Path(path)):
            return Survey()
        database = await SQLite.open_to_read(path)
        try:
            if not await _is_sound(database):
                raise Unavailable("it is damaged, or is no database. Stop the bot, and use diceless restore")
            return await _read(database)
        finally:
            await database.close()


async def _is_sound(database: SQLite) -> bool:
    """Whether a file passes SQLite's own check, which reports some damage and raises at other."""
    try:
        return await database.fetch("PRAGMA quick_check(1)") == [("ok",)]
    except Unavailable as error:
        if getattr(error.__cause__, "sqlite_errorcode", None) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            return False
        raise


def _check_file(path: Path) -> bool:
    """Refuse a file that could not be written, and give whether it exists. SQLite writes beside it too."""
    file = path.resolve()
    if not file.parent.is_dir():
        raise Unavailable("its folder does not exist. Make it, or correct DATABASE_URL")
    for needed in (file.parent, file):
        if needed.exists() and not os.access(needed, os.R_OK | os.W_OK):
            raise Unavailable(f"this user may not write to {needed}. Allow it, or be the user who runs the bot")
    return file.exists()


async def _read(database: Database) -> Survey:
    notes = await database.notes()
    if not notes:
        return Survey()
    upgrade = schema.upgrade(int(notes.get("schema", 0)), key="", blob="")
    channels = defaultdict(list)
    sql = "SELECT guild, channel FROM games WHERE open = 1 AND guild <> $1 ORDER BY channel"
    for guild, channel in await database.fetch(sql, NO_SERVER):
        channels[guild].append(channel)
    return Survey(notes, bool(upgrade), dict(channels))


async def _check_postgres_rights(database: Database, found: Survey) -> None:
    sql = "SELECT current_setting('transaction_read_only') = 'on', has_schema_privilege(current_schema(), 'CREATE')"
    ((read_only, may_create),) = await database.fetch(sql)
    if read_only:
        raise Unavailable("it is read-only, as a replica is. Give DATABASE_URL the address of the primary")
    if found.needs_migrating and not may_create:
        raise Unavailable("this user may not make tables. Make it the database's owner, or GRANT CREATE ON SCHEMA")
