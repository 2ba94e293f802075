"""PostgreSQL: a small pool, which several processes may share."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby
from typing import Any

import asyncpg

from storage import schema
from storage.database import Conflict, Row, Statement, Unavailable

MIGRATION_LOCK = 0xD1CE1E55
PATIENCE = 20


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except asyncpg.IntegrityConstraintViolationError as error:
        raise Conflict(type(error).__name__) from None
    except (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError, OSError) as error:
        # The first line only: an error's detail can quote the row that was being written.
        first_line, _, _ = str(error).partition("\n")
        raise Unavailable(f"{type(error).__name__}: {first_line}") from None


async def _no_reset(connection: object) -> None:
    """No session state is ever set, so a connection goes back to the pool without a round trip."""


async def _migrate(pool: "asyncpg.Pool[asyncpg.Record]") -> None:
    async with pool.acquire() as connection, connection.transaction():
        await connection.execute("SELECT pg_advisory_xact_lock($1)", MIGRATION_LOCK)
        version = 0
        if await connection.fetchval("SELECT to_regclass('meta')"):
            version = int(await connection.fetchval(schema.VERSION))
        if upgrade := schema.upgrade(version, key="BIGINT", blob="BYTEA"):
            await connection.execute(upgrade)


class Postgres:
    shared = True

    def __init__(self, pool: "asyncpg.Pool[asyncpg.Record]") -> None:
        self._pool = pool

    @classmethod
    async def open(cls, url: str) -> "Postgres":
        # With a minimum size, asyncpg logs a traceback at each attempt to reconnect during an outage.
        pool = await asyncpg.create_pool(
            url, min_size=0, max_size=8, timeout=PATIENCE, command_timeout=PATIENCE, reset=_no_reset
        )
        try:
            with _translated():
                await _migrate(pool)
        except BaseException as error:
            pool.terminate()
            if isinstance(error, ValueError):
                raise Unavailable("DATABASE_URL is not a valid PostgreSQL address") from None
            raise
        return cls(pool)

    async def fetch(self, sql: str, *values: Any) -> list[Row]:
        with _translated():
            async with self._pool.acquire(timeout=PATIENCE) as connection:
                return [tuple(row) for row in await connection.fetch(sql, *values)]

    async def transact(self, statements: Sequence[Statement]) -> None:
        with _translated():
            async with self._pool.acquire(timeout=PATIENCE) as connection, connection.transaction():
                # A run of one statement is pipelined, so importing a long history costs one round trip.
                for sql, run in groupby(statements, key=lambda statement: statement[0]):
                    await connection.executemany(sql, [values for _, values in run])

    async def scrub(self) -> None:
        """Dead rows and the server's own log are autovacuum's and the host's to clear."""

    async def compact(self) -> None:
        """Autovacuum's, too."""

    async def close(self) -> None:
        self._pool.terminate()
