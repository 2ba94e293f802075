"""PostgreSQL as hosts hand it out: with options in its address, behind a pooler, and with few connections."""

import asyncio

import pytest

from storage import Unavailable, open_store
from storage.postgres import for_asyncpg
from tests.storage.writes import CHANNEL, GAME, move, numbers, opened, play


@pytest.mark.parametrize(
    "options",
    ["channel_binding=require", "connect_timeout=10", "connect_timeout=0&keepalives=1&pgbouncer=true"],
)
async def test_an_address_with_a_hosts_options_opens(postgres_url, options):
    async with opened(f"{postgres_url}&{options}") as store:
        await play(store, 2)
        assert (await store.journal.load(GAME)).seq == 2


async def test_the_servers_own_options_still_reach_it(postgres_url):
    async with opened(f"{postgres_url}&connect_timeout=5&application_name=my%20bot") as store:
        assert await store.database.fetch("SHOW application_name") == [("my bot",)]


@pytest.mark.parametrize(
    ("given", "used", "warned"),
    [("", "require", True), ("prefer", "require", True), ("verify-full", "verify-full", False)],
)
def test_channel_binding_gives_way_to_encryption_with_a_warning(caplog, given, used, warned):
    address = for_asyncpg(f"postgresql://me:p%40ss@db/name?sslmode={given}&channel_binding=require&connect_timeout=7")
    assert address == (f"postgresql://me:p%40ss@db/name?sslmode={used}", 7)
    assert ("channel binding" in caplog.text) == warned


async def test_a_timeout_that_is_no_number_is_refused(postgres_url):
    with pytest.raises(Unavailable, match="not a valid PostgreSQL address"):
        await open_store(f"{postgres_url}&connect_timeout=soon")


async def test_many_games_play_at_once_behind_pgbouncer_in_transaction_mode(pgbouncer_url):
    async def game(store, n):
        await play(store, 5, game=GAME + n, channel=CHANNEL + n)
        await store.journal.save(move(6, game=GAME + n, channel=CHANNEL + n, undoes=[4, 5]))
        return numbers(await store.journal.before(GAME + n, 7, 10))

    async with opened(pgbouncer_url) as store:
        assert await asyncio.gather(*(game(store, n) for n in range(8))) == [[6, 5, 4, 3, 2, 1]] * 8


async def test_no_more_connections_are_opened_than_the_pool_holds(postgres_url):
    store = await open_store(postgres_url, pool_size=2)
    try:
        sql = "SELECT pg_backend_pid(), pg_sleep(0.01)::text"
        answers = await asyncio.gather(*(store.database.fetch(sql) for _ in range(8)))
    finally:
        await store.database.close()
    assert len({rows[0][0] for rows in answers}) == 2
