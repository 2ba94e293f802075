"""PostgreSQL: a small pool, which several processes may share."""

import logging
import ssl
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby
from typing import Any

import asyncpg

from storage import schema
from storage.database import Conflict, DatabaseRow, Statement, Unavailable
from storage.postgres_address import Address, for_asyncpg

log = logging.getLogger(__name__)

MIGRATION_LOCK = 0xD1CE1E55
PATIENCE = 20
IS_SET_UP = "SELECT 1 FROM pg_tables WHERE tablename = 'meta' AND schemaname = ANY(current_schemas(false))"
"""`to_regclass` answers from a cache, which misses what another process made while this one waited for the lock."""


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except asyncpg.IntegrityConstraintViolationError as error:
        raise Conflict(type(error).__name__) from None
    except ssl.SSLCertVerificationError as error:
        raise Unavailable(
            f"the server's identity could not be verified ({error.verify_message}), so it was sent no password. Use the"
            " host name that is on its certificate. If your provider has a certificate authority of its own, download"
            " its certificate and add sslrootcert=<that file> to DATABASE_URL"
        ) from None
    except OSError as error:
        raise Unavailable(
            f"the connection failed ({str(error) or 'it did not answer in time'}). Check that PostgreSQL is running,"
            " and the host and port in DATABASE_URL"
        ) from None
    except (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError) as error:
        # The first line only: an error's detail can quote the row that was being written.
        first_line, _, _ = str(error).partition("\n")
        raise Unavailable(f"{type(error).__name__}: {first_line}") from None


async def _no_reset(connection: object) -> None:
    """Skip the pool's reset of a connection, and so a round trip, since no session state is ever set."""


async def _new_pool(address: Address, size: int, settings: dict[str, str]) -> "asyncpg.Pool[asyncpg.Record]":
    return await asyncpg.create_pool(
        address.url,
        ssl=True if address.default_tls else None,
        server_settings=settings,
        min_size=0,  # With a minimum size, asyncpg logs a traceback at each attempt to reconnect during an outage.
        max_size=size,
        timeout=address.timeout or PATIENCE,
        command_timeout=PATIENCE,
        reset=_no_reset,
        statement_cache_size=0,  # Behind a pooler, the next transaction may be on a connection that never prepared it.
    )


async def _server_settings(address: Address) -> dict[str, str]:
    """Ask the server which of an address's other options it knows, since it would refuse a connection for the rest."""
    if not address.others:
        return {}
    # Any name with a dot is a setting to the server.
    sql = "SELECT name FROM unnest($1::text[]) name WHERE name NOT LIKE '%.%' AND current_setting(name, true) IS NULL"
    pool = await _new_pool(address, 1, {})
    try:
        unknown = [row[0] for row in await pool.fetch(sql, list(address.others))]
    finally:
        pool.terminate()
    if unknown:
        log.info("These options in DATABASE_URL are for other programs, and are ignored: %s", ", ".join(unknown))
    return {name: value for name, value in address.others.items() if name not in unknown}


async def _open_pool(url: str, size: int) -> "asyncpg.Pool[asyncpg.Record]":
    address = for_asyncpg(url)
    with _translated():
        pool = await _new_pool(address, size, await _server_settings(address))
        try:
            if await pool.fetchval("SELECT current_schema()") is None:
                raise Unavailable("its schema is missing, or closed to this user. Make it with CREATE SCHEMA")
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
            raise Unavailable(
                "DATABASE_URL is not a valid PostgreSQL address. In a password, write / as %2F, ? as %3F, # as %23"
                " and @ as %40"
            ) from None

    async def notes(self) -> dict[str, str]:
        if not await self.fetch(IS_SET_UP):
            return {}
        return {row[0]: row[1] for row in await self.fetch(schema.NOTES)}

    async def migrate(self) -> None:
        with _translated():
            async with self._pool.acquire() as connection, connection.transaction():
                await connection.execute("SELECT pg_advisory_xact_lock($1)", MIGRATION_LOCK)
                version = 0
                if await connection.fetchval(IS_SET_UP):
                    version = int(await connection.fetchval(schema.VERSION))
                if upgrade := schema.upgrade(version, key="BIGINT", blob="BYTEA"):
                    await connection.execute(upgrade)

    async def fetch(self, sql: str, *values: Any) -> list[DatabaseRow]:
        with _translated():
            async with self._pool.acquire(timeout=PATIENCE) as connection:
                return [tuple(row) for row in await connection.fetch(sql, *values)]

    async def look_up(self, sql: str, *values: Any) -> list[DatabaseRow]:
        return await self.fetch(sql, *values)

    async def transact(self, statements: Sequence[Statement]) -> None:
        with _translated():
            async with self._pool.acquire(timeout=PATIENCE) as connection, connection.transaction():
                # A run of one statement is pipelined, so importing a long history costs one round trip.
                for sql, run in groupby(statements, key=lambda statement: statement[0]):
                    await connection.executemany(sql, [values for _, values in run])

    async def scrub(self) -> None:
        """Do nothing: dead rows and the server's own log are autovacuum's and the host's to clear."""

    async def compact(self) -> None:
        """Do nothing, since autovacuum does this."""

    async def close(self) -> None:
        self._pool.terminate()
