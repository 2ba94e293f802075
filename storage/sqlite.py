"""SQLite: one connection, a write-ahead log, and a sync at every commit."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, closing
from functools import cache
from pathlib import Path
from typing import Any

import aiosqlite

from storage import schema
from storage.database import Conflict, Row, Statement, Unavailable


@cache
def _numbered(sql: str) -> str:
    return sql.replace("$", "?")


class SQLite:
    shared = False

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._turn = asyncio.Lock()

    @classmethod
    async def open(cls, path: str) -> "SQLite":
        try:
            database = cls(await aiosqlite.connect(path, isolation_level=None))
        except sqlite3.Error as error:
            raise Unavailable(f"{path}: {error}") from error
        try:
            await database._prepare()
        except BaseException:
            await database.close()
            raise
        return database

    async def _prepare(self) -> None:
        started = await self.fetch("SELECT 1 FROM sqlite_master WHERE name = 'meta'")
        version = int((await self.fetch(schema.VERSION))[0][0]) if started else 0
        upgrade = schema.upgrade(version, key="INTEGER", blob="BLOB")
        async with self._using() as connection:
            await connection.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
                f"PRAGMA secure_delete = ON; BEGIN IMMEDIATE; {upgrade} COMMIT;"
            )

    @asynccontextmanager
    async def _using(self) -> AsyncIterator[aiosqlite.Connection]:
        """Reads take turns with writes, since on one connection they would see a transaction that may yet fail."""
        async with self._turn:
            try:
                try:
                    yield self._connection
                except BaseException:
                    await self._connection.rollback()
                    raise
            except sqlite3.IntegrityError as error:
                raise Conflict(str(error)) from error
            except sqlite3.DatabaseError as error:
                raise Unavailable(str(error)) from error

    async def fetch(self, sql: str, *values: Any) -> list[Row]:
        async with self._using() as connection:
            return list(await connection.execute_fetchall(_numbered(sql), values))

    async def transact(self, statements: Sequence[Statement]) -> None:
        async with self._using() as connection:
            for sql, values in [("BEGIN IMMEDIATE", ()), *statements, ("COMMIT", ())]:
                await connection.execute_fetchall(_numbered(sql), values)

    async def scrub(self) -> None:
        await self.fetch("PRAGMA wal_checkpoint(TRUNCATE)")

    async def close(self) -> None:
        await self._connection.close()


def backup(path: str, copy: Path) -> None:
    """A consistent copy, safe to take while the bot is writing."""
    try:
        with closing(sqlite3.connect(f"{Path(path).resolve().as_uri()}?mode=ro", uri=True)) as source:
            source.execute("VACUUM INTO ?", (str(copy),))
    except sqlite3.Error as error:
        raise Unavailable(f"{path}: {error}") from error
