"""PostgreSQL as hosts hand it out: with options in its address, behind a pooler, and with few connections."""

import asyncio
import ssl
from types import SimpleNamespace

import pytest

from storage import Unavailable, open_store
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


@pytest.fixture
def tls(tls_postgres, monkeypatch, tmp_path):
    """Nothing but what a test gives says whom to trust."""
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR", "PGSSLMODE", "PGSSLROOTCERT", "PGCHANNELBINDING"):
        monkeypatch.delenv(name, raising=False)
    return tls_postgres


async def is_encrypted(url):
    async with opened(url) as store:
        return await store.database.fetch("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()") == [(True,)]


ASKING_FOR_PROOF = [
    "channel_binding=require",
    "sslmode=require&channel_binding=require",
    "sslmode=disable&channel_binding=require",
    "sslmode=verify-full",
    "sslrootcert=system",
]


@pytest.mark.parametrize("options", ASKING_FOR_PROOF)
@pytest.mark.parametrize("roots_in_one_file", [True, False])
async def test_a_server_is_checked_against_the_systems_roots(tls, monkeypatch, options, roots_in_one_file):
    if not roots_in_one_file:
        monkeypatch.setattr(ssl, "get_default_verify_paths", lambda: SimpleNamespace(cafile=None))
    with pytest.raises(Unavailable, match=r"\Athe server's identity could not be verified.*sslrootcert=.*\Z"):
        await open_store(f"{tls.url}?{options}")
    monkeypatch.setenv("SSL_CERT_FILE", str(tls.certificate))
    assert await is_encrypted(f"{tls.url}?{options}")


async def test_roots_that_are_given_take_the_place_of_the_systems(tls, monkeypatch):
    assert await is_encrypted(f"{tls.url}?channel_binding=require&sslrootcert={tls.certificate}")
    monkeypatch.setenv("SSL_CERT_FILE", str(tls.certificate))
    with pytest.raises(Unavailable, match="could not be verified"):
        await open_store(f"{tls.url}?channel_binding=require&sslrootcert={tls.stranger}")


async def test_a_trusted_certificate_for_another_name_is_refused(tls):
    url = tls.url.replace("127.0.0.1", "localhost")
    with pytest.raises(Unavailable, match="Hostname mismatch"):
        await open_store(f"{url}?sslmode=verify-ca&channel_binding=require&sslrootcert={tls.certificate}")


async def test_channel_binding_is_not_lost_in_the_environment_or_to_a_slip(tls, monkeypatch):
    assert await is_encrypted(f"{tls.url}?sslmode=require")
    with pytest.raises(Unavailable, match="channel_binding must be require"):
        await open_store(f"{tls.url}?channel_binding=required")
    monkeypatch.setenv("PGCHANNELBINDING", "require")
    with pytest.raises(Unavailable, match="could not be verified"):
        await open_store(f"{tls.url}?sslmode=require")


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
