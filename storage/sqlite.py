"""SQLite: one writer, a write-ahead log, and a sync at every commit. Writes that wait together commit together."""

import asyncio
import sqlite3
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import aiosqlite

from storage import files, rebuilding, schema
from storage.database import Conflict, DatabaseRow, Statement, Unavailable
from storage.wal import WriteAheadLog

T = TypeVar("T")

BUSY_SECONDS = 3
"""How long to wait for another program's lock."""
IN_MEMORY = ":memory:"
OLDEST = (3, 35)
"""The first SQLite with RETURNING."""


@dataclass
class _Write:
    statements: Sequence[Statement]
    rows: list[DatabaseRow] = field(default_factory=list)
    """Those of its last statement."""
    error: Exception | None = None


def check_version() -> None:
    if sqlite3.sqlite_version_info < OLDEST:
        found = ".".join(map(str, sqlite3.sqlite_version_info))
        raise Unavailable(
            f"this Python has SQLite {found}, and Diceless needs {OLDEST[0]}.{OLDEST[1]} or later. Use a Python that"
            " brings its own, such as uv's or conda's, or a newer system, or set DATABASE_URL to PostgreSQL"
        )


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except sqlite3.IntegrityError as error:
        raise Conflict(str(error)) from error
    except sqlite3.DatabaseError as error:
        raise Unavailable(str(error)) from error


def _fetch(connection: sqlite3.Connection, sql: str, values: Sequence[Any] = ()) -> list[DatabaseRow]:
    return connection.execute(sql.replace("$", "?"), values).fetchall()


def _commit(connection: sqlite3.Connection, writes: list[_Write]) -> None:
    """Commit writes together, with one sync. If that fails each is tried alone, so none fails for another's fault."""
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


def _commit_with_others(connection: sqlite3.Connection, write: _Write, waiting: deque[_Write]) -> list[DatabaseRow]:
    """Commit a write with all that are waiting, unless an earlier visit took it along, and give its rows."""
    if waiting and waiting[0] is write:
        # Taken one at a time, since the event loop's thread may be adding more.
        together = [waiting.popleft() for _ in range(len(waiting))]
        _commit(connection, together)
    if write.error:
        raise write.error
    return write.rows


def _notes(connection: sqlite3.Connection) -> dict[str, str]:
    if not _fetch(connection, "SELECT 1 FROM sqlite_master WHERE name = 'meta'"):
        return {}
    return {row[0]: row[1] for row in _fetch(connection, schema.NOTES)}


def _migrate(connection: sqlite3.Connection) -> None:
    version = int(_notes(connection).get("schema", 0))
    upgrade = schema.upgrade(version, key="INTEGER", blob="BLOB")
    connection.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
    )
    if upgrade:
        rebuilding.drop_triggers(connection)
    connection.executescript(f"BEGIN IMMEDIATE; {upgrade} COMMIT;")


class SQLite:
    shared = False

    def __init__(self, path: str, connection: aiosqlite.Connection, lock: sqlite3.Connection | None) -> None:
        self._path = path
        self._connection = connection
        self._lock = lock
        self._reader: sqlite3.Connection | None = None
        """The event loop's own. A database in memory can have no second connection."""
        self._wal: WriteAheadLog | None = None
        self._waiting: deque[_Write] = deque()
        self._compacting = asyncio.Lock()

    @classmethod
    async def open(cls, path: str, locked: bool) -> "SQLite":
        """Open a database, creating it if need be. If it is to be `locked`, refuse it while another bot has it."""
        check_version()
        with files.naming(path), ExitStack() as on_failure:
            lock = None
            if path != IN_MEMORY:
                files.create_privately(Path(path))
                if locked:
                    lock = on_failure.enter_context(closing(files.lock(Path(path))))
            # Opened here: when aiosqlite fails to open a file, its thread outlives the loop and prints a traceback.
            connection = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False)
            database = cls(path, await aiosqlite.Connection(lambda: connection, iter_chunk_size=64), lock)
            on_failure.pop_all()
        return database

    @classmethod
    async def open_to_read(cls, path: str) -> "SQLite":
        """Open a database that exists, whether or not a bot has it."""
        connection = files.reader(Path(path))
        return cls(path, await aiosqlite.Connection(lambda: connection, iter_chunk_size=64), lock=None)

    async def notes(self) -> dict[str, str]:
        with files.naming(self._path):
            return await self._run(_notes)

    async def migrate(self) -> None:
        with files.naming(self._path):
            await self._run(_migrate)
            if self._path != IN_MEMORY:
                self._reader = sqlite3.connect(self._path, timeout=0, isolation_level=None)
                self._wal = WriteAheadLog(self._path, self._run)

    async def _run(self, job: Callable[..., T], *arguments: object) -> T:
        """Run a whole job in one visit to the connection's thread, which aiosqlite offers only privately.

        Jobs run one at a time and to their end, so neither a read nor a cancellation can land inside a transaction.
        """
        visit: Callable[..., Any] = self._connection._execute
        with _translated():
            result: T = await visit(job, self._connection._conn, *arguments)
        return result

    async def fetch(self, sql: str, *values: Any) -> list[DatabaseRow]:
        if sql.startswith(("INSERT", "UPDATE", "DELETE")):
            return await self._write([(sql, values)])
        return await self._run(_fetch, sql, values)

    async def look_up(self, sql: str, *values: Any) -> list[DatabaseRow]:
        """Read on the event loop's own connection, which with a write-ahead log waits for no writer.

        A visit to the thread costs several times the read, and queues behind other games' syncs.
        """
        if self._reader is None:
            return await self.fetch(sql, *values)
        with _translated():
            return _fetch(self._reader, sql, values)

    async def transact(self, statements: Sequence[Statement]) -> None:
        await self._write(statements)

    async def _write(self, statements: Sequence[Statement]) -> list[DatabaseRow]:
        write = _Write(statements)
        self._waiting.append(write)
        rows = await self._run(_commit_with_others, write, self._waiting)
        if self._wal:
            self._wal.keep_short()
        return rows

    async def scrub(self) -> None:
        await self.fetch("INSERT INTO meta VALUES ('erased', '1') ON CONFLICT (name) DO UPDATE SET value = value + 1")
        if self._wal:
            await self._wal.empty()

    async def compact(self) -> None:
        async with self._compacting:
            erasures = (await self.notes()).get("erased")
            if erasures is None or self._wal is None:
                return
            try:
                await self._take_steps(rebuilding.rebuilding, self._wal)
            except Unavailable:
                await self._take_steps(rebuilding.clearing_up, self._wal)  # The disk may be full.
                raise
            # If more has been erased meanwhile, the note stays for next time.
            await self.fetch("DELETE FROM meta WHERE name = 'erased' AND value = $1", erasures)
            await self._wal.empty()

    async def _take_steps(self, job: Callable[[sqlite3.Connection], Iterator[None]], wal: WriteAheadLog) -> None:
        """Run a job step by step, and give whatever else wants the writer its turn after each."""
        steps = await self._run(job)
        while await self._run(rebuilding.take_step, steps):
            await wal.wait_until_short()

    async def close(self) -> None:
        if self._wal:
            self._wal.close()
        if self._reader:
            self._reader.close()
        await self._connection.close()
        if self._lock:
            self._lock.close()
