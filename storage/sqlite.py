"""SQLite: one writer, a write-ahead log, and a sync at every commit. Writes that wait together commit together."""

import sqlite3
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import aiosqlite

from storage import schema
from storage.database import Conflict, Row, Statement, Unavailable

T = TypeVar("T")

BUSY_SECONDS = 3
"""How long to wait for another program's lock."""
IN_MEMORY = ":memory:"


@dataclass
class _Write:
    statements: Sequence[Statement]
    rows: list[Row] = field(default_factory=list)
    """Those of its last statement."""
    error: Exception | None = None


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except sqlite3.IntegrityError as error:
        raise Conflict(str(error)) from error
    except sqlite3.DatabaseError as error:
        raise Unavailable(str(error)) from error


def _fetch(connection: sqlite3.Connection, sql: str, values: Sequence[Any] = ()) -> list[Row]:
    return connection.execute(sql.replace("$", "?"), values).fetchall()


def _commit(connection: sqlite3.Connection, writes: list[_Write]) -> None:
    """In one transaction, with one sync. If that fails each is tried alone, so that none fails for another's fault."""
    begun = False
    try:
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            begun = True
            for write in writes:
                for sql, values in write.statements:
                    write.rows = _fetch(connection, sql, values)
    except Exception as error:
        for write in writes:
            if begun and len(writes) > 1:
                _commit(connection, [write])
            else:
                write.error = error


def _commit_with_others(connection: sqlite3.Connection, write: _Write, waiting: deque[_Write]) -> list[Row]:
    """An earlier visit may have taken this write along already."""
    if waiting and waiting[0] is write:
        # Taken one at a time, since the event loop's thread may be adding more.
        together = [waiting.popleft() for _ in range(len(waiting))]
        _commit(connection, together)
    if write.error:
        raise write.error
    return write.rows


def _version(connection: sqlite3.Connection) -> int:
    if not _fetch(connection, "SELECT 1 FROM sqlite_master WHERE name = 'meta'"):
        return 0
    rows = _fetch(connection, schema.VERSION)
    return int(rows[0][0])


def _prepare(connection: sqlite3.Connection) -> None:
    upgrade = schema.upgrade(_version(connection), key="INTEGER", blob="BLOB")
    connection.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
        f"BEGIN IMMEDIATE; {upgrade} COMMIT;"
    )


def _compact(connection: sqlite3.Connection) -> None:
    """secure_delete misses the odd copy that a row leaves when it moves between pages. Only a rebuild clears those."""
    if _fetch(connection, "SELECT 1 FROM meta WHERE name = 'erased'"):
        connection.executescript("VACUUM; DELETE FROM meta WHERE name = 'erased'; PRAGMA wal_checkpoint(TRUNCATE);")


class SQLite:
    shared = False

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._reader: sqlite3.Connection | None = None
        """The event loop's own. A database in memory can have no second connection."""
        self._waiting: deque[_Write] = deque()

    @classmethod
    async def open(cls, path: str) -> "SQLite":
        try:
            # Opened here: when aiosqlite fails to open a file, its thread outlives the loop and prints a traceback.
            connection = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False)
            database = cls(await aiosqlite.Connection(lambda: connection, iter_chunk_size=64))
            try:
                await database._run(_prepare)
                if path != IN_MEMORY:
                    database._reader = sqlite3.connect(path, timeout=0, isolation_level=None)
            except BaseException:
                await database.close()
                raise
        except (sqlite3.Error, Unavailable) as error:
            raise Unavailable(f"{path}: {error}") from error
        return database

    async def _run(self, job: Callable[..., T], *arguments: object) -> T:
        """Run a whole job in one visit to the connection's thread, which aiosqlite offers only privately.

        Jobs run one at a time and to their end, so neither a read nor a cancellation can land inside a transaction.
        """
        visit: Callable[..., Any] = self._connection._execute
        with _translated():
            result: T = await visit(job, self._connection._conn, *arguments)
        return result

    async def fetch(self, sql: str, *values: Any) -> list[Row]:
        if sql.startswith(("INSERT", "UPDATE", "DELETE")):
            return await self._write([(sql, values)])
        return await self._run(_fetch, sql, values)

    async def look_up(self, sql: str, *values: Any) -> list[Row]:
        """On the event loop: a visit to the thread costs several times the read, and queues behind other games' syncs.

        With a write-ahead log, a reader waits for no writer.
        """
        if self._reader is None:
            return await self.fetch(sql, *values)
        with _translated():
            return _fetch(self._reader, sql, values)

    async def transact(self, statements: Sequence[Statement]) -> None:
        await self._write(statements)

    async def _write(self, statements: Sequence[Statement]) -> list[Row]:
        write = _Write(statements)
        self._waiting.append(write)
        return await self._run(_commit_with_others, write, self._waiting)

    async def scrub(self) -> None:
        await self.fetch("INSERT OR IGNORE INTO meta VALUES ('erased', '')")
        await self.fetch("PRAGMA wal_checkpoint(TRUNCATE)")

    async def compact(self) -> None:
        await self._run(_compact)

    async def close(self) -> None:
        if self._reader:
            self._reader.close()
        await self._connection.close()


def backup(path: str, copy: Path) -> None:
    """A consistent copy, safe to take while the bot is writing."""
    try:
        read_only = f"{Path(path).resolve().as_uri()}?mode=ro"
        with closing(sqlite3.connect(read_only, uri=True)) as source:
            source.execute("VACUUM INTO ?", (str(copy),))
    except sqlite3.Error as error:
        raise Unavailable(f"{path}: {error}") from error
