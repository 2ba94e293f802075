"""Emptying SQLite's write-ahead log without holding up its writer.

The log cannot be emptied while a backup reads. It grows meanwhile, and is then too long for the writer to copy.
"""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from pathlib import Path

from storage.database import Unavailable

SHORT_PAGES = 1000
"""The writer copies a log of this length into the database by itself, as SQLite does by default."""
LONG_BYTES = 16 * 2**20
READERS_MILLISECONDS = 20
"""Long enough for a look-up to end."""
RETRY_SECONDS = 0.5

OnWriter = Callable[[Callable[[sqlite3.Connection], bool]], Awaitable[bool]]
"""Runs a job on the writer's connection, between its transactions."""


def _leave_to_us(writer: sqlite3.Connection) -> bool:
    writer.execute("PRAGMA wal_autocheckpoint = 0").fetchall()
    return True


def _copy(path: Path) -> bool:
    """Copy the log into the database, while writing goes on. Gives whether little or none is left."""
    with closing(sqlite3.connect(path)) as connection:
        copied_before = 0
        while True:
            busy, pages, copied = connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
            if busy or copied < pages:
                return False
            if copied - copied_before < SHORT_PAGES:
                return True
            copied_before = copied


def _truncate(writer: sqlite3.Connection) -> bool:
    (patience,) = writer.execute("PRAGMA busy_timeout").fetchone()
    writer.execute(f"PRAGMA busy_timeout = {READERS_MILLISECONDS}").fetchall()
    try:
        busy, _, _ = writer.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    finally:
        writer.execute(f"PRAGMA busy_timeout = {patience}").fetchall()
    if busy:
        return False
    writer.execute(f"PRAGMA wal_autocheckpoint = {SHORT_PAGES}").fetchall()
    return True


class WriteAheadLog:
    def __init__(self, database: str, on_writer: OnWriter) -> None:
        self._database = Path(database).resolve()
        self._file = Path(f"{self._database}-wal")
        self._on_writer = on_writer
        self._turn = asyncio.Lock()
        self._emptying: asyncio.Task[None] | None = None

    async def empty(self) -> None:
        """Empty the log: at once, or else in the background, as soon as nobody is reading it."""
        if not await self._try_to_empty():
            self._keep_trying()

    def keep_short(self) -> None:
        """Start emptying the log in the background if it has grown long. Call it after a write."""
        with suppress(FileNotFoundError):
            if self._file.stat().st_size > LONG_BYTES:
                self._keep_trying()

    async def wait_until_short(self) -> None:
        """Wait until the log is short, as a writer that is in no hurry should."""
        self.keep_short()
        if self._emptying:
            await asyncio.wait([self._emptying])

    def close(self) -> None:
        if self._emptying:
            self._emptying.cancel()

    def _keep_trying(self) -> None:
        if self._emptying is None:
            self._emptying = asyncio.create_task(self._empty_in_the_end())

    async def _empty_in_the_end(self) -> None:
        try:
            while not await self._try_to_empty():  # noqa: ASYNC110 (another program's read ends with no signal)
                await asyncio.sleep(RETRY_SECONDS)
        finally:
            self._emptying = None

    async def _try_to_empty(self) -> bool:
        async with self._turn:
            try:
                await self._on_writer(_leave_to_us)
                return await asyncio.to_thread(_copy, self._database) and await self._on_writer(_truncate)
            except (sqlite3.Error, Unavailable):
                return False  # Such as a full disk, which the next write reports.
