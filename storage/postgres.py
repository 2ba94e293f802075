"""PostgreSQL: a small pool, which several processes may share."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby
from typing import Any
from urllib.parse import parse_qsl, urlencode

import asyncpg

from storage import schema
from storage.database import Conflict, Row, Statement, Unavailable

MIGRATION_LOCK = 0xD1CE1E55
PATIENCE = 20
FOR_OTHER_CLIENTS = {
    # libpq's
    "fallback_application_name",
    "keepalives",
    "keepalives_count",
    "keepalives_idle",
    "keepalives_interval",
    "load_balance_hosts",
    "sslcompression",
    "sslsni",
    "tcp_user_timeout",
    # Prisma's
    "connection_limit",
    "pgbouncer",
    "pool_timeout",
}
"""Options that only tune a client. asyncpg passes any that it does not know to the server, which refuses them."""

log = logging.getLogger(__name__)


def for_asyncpg(url: str) -> tuple[str, float]:
    """An address as hosts hand it out, less the options that asyncpg lacks, and the seconds to wait to connect."""
    place, _, query = url.partition("?")
    options = {name: value for name, value in parse_qsl(query) if name not in FOR_OTHER_CLIENTS}
    if options.pop("channel_binding", None) == "require":
        if options.get("sslmode") not in ("verify-ca", "verify-full"):
            options["sslmode"] = "require"
        if options["sslmode"] != "verify-full":
            log.warning(
                "DATABASE_URL asks for channel binding, which asyncpg lacks. The connection is encrypted;"
                " to check the server's identity too, use sslmode=verify-full with sslrootcert."
            )
    timeout = float(options.pop("connect_timeout", 0))
    return f"{place}?{urlencode(options)}", timeout if timeout > 0 else PATIENCE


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


async def _open_pool(url: str, size: int) -> "asyncpg.Pool[asyncpg.Record]":
    address, timeout = for_asyncpg(url)
    pool = await asyncpg.create_pool(
        address,
        min_size=0,  # With a minimum size, asyncpg logs a traceback at each attempt to reconnect during an outage.
        max_size=size,
        timeout=timeout,
        command_timeout=PATIENCE,
        reset=_no_reset,
        statement_cache_size=0,  # Behind a pooler, the next transaction may be on a connection that never prepared it.
    )
    try:
        with _translated():
            await _migrate(pool)
    except BaseException:
        pool.terminate()
        raise
    return pool


class Postgres:
    shared = True

    def __init__(self, pool: "asyncpg.Pool[asyncpg.Record]") -> None:
        self._pool = pool

    @classmethod
    async def open(cls, url: str, pool_size: int) -> "Postgres":
        try:
            return cls(await _open_pool(url, pool_size))
        except ValueError:
            raise Unavailable("DATABASE_URL is not a valid PostgreSQL address") from None

    async def fetch(self, sql: str, *values: Any) -> list[Row]:
        with _translated():
            async with self._pool.acquire(timeout=PATIENCE) as connection:
                return [tuple(row) for row in await connection.fetch(sql, *values)]

    async def look_up(self, sql: str, *values: Any) -> list[Row]:
        return await self.fetch(sql, *values)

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
