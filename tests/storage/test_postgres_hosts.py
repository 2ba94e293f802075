"""PostgreSQL as hosts hand it out: with options in its address, behind a pooler, and with few connections."""

import asyncio
import re
import ssl
from types import SimpleNamespace

import pytest

from storage import Unavailable, open_store
from tests.storage.writes import CHANNEL, GAME, move, numbers, opened, play


@pytest.mark.parametrize(
    "options",
    [
        "channel_binding=require",
        "connect_timeout=10",
        "connect_timeout=0&keepalives=1&pgbouncer=true&sslsni=1",
        "supa=base-pooler.x&schema=public&gssencmode=disable&sslaccept=accept_invalid_certs",
        "not_invented_yet=1&flag",
    ],
)
async def test_an_address_with_a_hosts_options_opens(postgres_url, options):
    async with opened(f"{postgres_url}&{options}") as store:
        await play(store, 2)
        assert (await store.journal.load(GAME)).seq == 2


async def test_the_servers_own_options_reach_it_and_the_log_names_the_rest(postgres_url, caplog):
    caplog.set_level("INFO")
    options = "application_name=my%20bot&supa=hunter2&TimeZone=Asia/Tokyo&my.own=1&options=-c%20work_mem%3D5MB"
    async with opened(f"{postgres_url}&{options}") as store:
        sql = "SELECT current_setting(unnest(ARRAY['application_name', 'timezone', 'my.own', 'work_mem']))"
        assert await store.database.fetch(sql) == [("my bot",), ("Asia/Tokyo",), ("1",), ("5MB",)]
    assert caplog.messages == ["These options in DATABASE_URL are for other programs, and are ignored: supa"]


async def test_a_poolers_address_opens_with_options_that_the_pooler_would_refuse(pgbouncer_url):
    async with opened(f"{pgbouncer_url}&supa=base-pooler.x&schema=public&pgbouncer=true") as store:
        assert await store.recall("schema")


@pytest.mark.parametrize("option", ["schema=Our%20Games", "currentSchema=%22Our%20Games%22"])
async def test_the_tables_are_made_in_the_schema_that_is_named(postgres_url, option):
    with pytest.raises(Unavailable, match="CREATE SCHEMA"):
        await open_store(f"{postgres_url}&{option}")
    async with opened(postgres_url) as store:
        await store.database.fetch('CREATE SCHEMA "Our Games"')
        async with opened(f"{postgres_url}&{option}") as apart:
            await play(apart, 1)
        assert await store.database.fetch('SELECT id FROM "Our Games".games') == [(GAME,)]
        assert await store.journal.load(GAME) is None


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
    "sslaccept=strict&ssl=true",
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
    with pytest.raises(Unavailable, match="channel_binding=require"):
        await open_store(f"{tls.url}?channel_binding=required")
    monkeypatch.setenv("PGCHANNELBINDING", "require")
    with pytest.raises(Unavailable, match="could not be verified"):
        await open_store(f"{tls.url}?sslmode=require")


@pytest.mark.parametrize("options", ["ssl=true", "ssl=require", "requiressl=1"])
async def test_other_clients_ways_of_asking_for_encryption_get_it(tls, options):
    assert not await is_encrypted(f"{tls.url}?sslmode=disable")
    assert await is_encrypted(f"{tls.url}?sslmode=disable&{options}")


@pytest.mark.parametrize("mode", ["", "sslmode=prefer&", "sslmode=verify-full&ssl=true&"])
async def test_roots_that_are_given_are_used_without_being_asked_twice(tls, mode):
    assert await is_encrypted(f"{tls.url}?{mode}sslrootcert={tls.certificate}")
    with pytest.raises(Unavailable, match="could not be verified"):
        await open_store(f"{tls.url}?{mode}sslrootcert={tls.stranger}")


@pytest.mark.parametrize(
    "option",
    [
        "gssencmode=require",
        "require_auth=scram-sha-256",
        "requirepeer=hunter2",
        "sslcertmode=require",
        "sslcrldir=hunter2",
        "sslidentity=hunter2.p12",
        "oauth_client_secret=hunter2",
        "trustServerCertificate=false",
        "sslMode=require",
        "slmode=verify-full",
        "sslmode=requier",
        "ssl",
        "hostaddr=127.0.0.1",
    ],
)
async def test_a_safeguard_that_cannot_be_had_stops_the_start_and_is_named(tls, option):
    name, _, _ = option.partition("=")
    with pytest.raises(Unavailable, match=f"DATABASE_URL.* {name} ") as refusal:
        await open_store(f"{tls.url}?{option}")
    assert "hunter2" not in str(refusal.value)


async def test_a_safeguard_is_not_lost_in_the_environment_or_after_a_second_question_mark(tls, monkeypatch):
    with pytest.raises(Unavailable, match="with &"):
        await open_store(f"{tls.url}?pgbouncer=true?sslmode=verify-full")
    monkeypatch.setenv("PGGSSENCMODE", "require")
    with pytest.raises(Unavailable, match="PGGSSENCMODE"):
        await open_store(tls.url)


async def test_a_safeguard_is_not_lost_in_a_service_file(tls, tmp_path, monkeypatch):
    (tmp_path / ".pg_service.conf").write_text("[proven]\nchannel_binding=require\n[kerberos]\ngssencmode=require\n")
    assert await is_encrypted(f"{tls.url}?service=proven&sslrootcert={tls.certificate}")
    with pytest.raises(Unavailable, match="could not be verified"):
        await open_store(f"{tls.url}?service=proven")
    with pytest.raises(Unavailable, match=r"no section \[proved\]"):
        await open_store(f"{tls.url}?service=proved")
    monkeypatch.setenv("PGSERVICE", "kerberos")
    with pytest.raises(Unavailable, match=r"gssencmode in the service file's section \[kerberos\]"):
        await open_store(tls.url)


async def test_a_safeguard_is_not_lost_where_the_systems_roots_are_in_no_one_file(tls, monkeypatch):
    monkeypatch.setattr(ssl, "get_default_verify_paths", lambda: SimpleNamespace(cafile=None))
    monkeypatch.setenv("SSL_CERT_FILE", str(tls.certificate))
    with pytest.raises(Unavailable, match=r"ssl_min_protocol_version.*sslrootcert="):
        await open_store(f"{tls.url}?sslrootcert=system&ssl_min_protocol_version=TLSv1.3")


@pytest.mark.parametrize("name", ["sslrootcert", "sslcert", "sslkey", "sslcrl"])
async def test_a_certificate_file_that_is_missing_or_is_none_is_named(tls, tmp_path, name):
    file = tmp_path / "ca.pem"
    with pytest.raises(Unavailable, match=f"{name}.*{file}: No such file"):
        await open_store(f"{tls.url}?sslmode=require&{name}={file}")
    file.write_text("<html>Sign in to download</html>")
    with pytest.raises(Unavailable, match=f"{name}.*{file}: .*PEM"):
        await open_store(f"{tls.url}?sslmode=require&{name}={file}")


@pytest.mark.parametrize("password", ["hunter?ssl2", "hunter/2", "hunter#2"])
async def test_a_password_that_breaks_the_address_is_not_quoted(tls, password):
    with pytest.raises(Unavailable, match=r"not a valid PostgreSQL address.*%3F") as refusal:
        await open_store(tls.url.replace("postgres@", f"postgres:{password}@"))
    assert not re.search("hunter|ssl2", str(refusal.value))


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
