"""Looking a database over, as `diceless doctor` does."""

import os
import uuid

import pytest

from storage import Unavailable, schema
from storage.charges import NO_SERVER
from storage.survey import Survey, survey
from tests.storage.writes import CHANNEL, GAME, GUILD, move, opened, play


async def test_a_new_database_stays_new(database_url, tmp_path):
    assert await survey(database_url) == Survey()
    assert await survey(database_url) == Survey()
    assert list(tmp_path.iterdir()) == []


async def test_the_open_games_in_servers_are_found_whether_or_not_the_database_is_in_use(database_url, tmp_path):
    async with opened(database_url) as store:
        await play(store, 1)
        await store.journal.create(move(1, game=GAME + 1, channel=CHANNEL + 1, open=False))
        await store.journal.create(move(1, game=GAME + 2, channel=CHANNEL + 2, guild=NO_SERVER))
        found = await survey(database_url)
    assert (found.channels, found.needs_migrating) == ({GUILD: [CHANNEL]}, False)
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    assert await survey(database_url) == found
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


async def test_an_older_database_is_not_migrated_and_a_newer_one_is_refused(database_url, monkeypatch):
    known = schema.migrations()
    monkeypatch.setattr(schema, "migrations", lambda: known[:2])
    async with opened(database_url):
        pass
    monkeypatch.setattr(schema, "migrations", lambda: known)
    for _ in range(2):
        assert await survey(database_url) == Survey({"schema": "2"}, needs_migrating=True)
    monkeypatch.setattr(schema, "migrations", lambda: known[:1])
    with pytest.raises(Unavailable, match="newer Diceless"):
        await survey(database_url)


async def test_a_file_that_is_damaged_or_cannot_be_written_is_refused(sqlite_url, tmp_path, monkeypatch):
    with pytest.raises(Unavailable, match="its folder does not exist"):
        await survey(f"sqlite:///{tmp_path}/missing/diceless.db")
    async with opened(sqlite_url) as store:
        await play(store, 1)
        ((page,),) = await store.database.fetch("SELECT rootpage FROM sqlite_master WHERE name = 'moves'")
    with (tmp_path / "diceless.db").open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    with pytest.raises(Unavailable, match=r"damaged.*diceless restore"):
        await survey(sqlite_url)
    monkeypatch.setattr(os, "access", lambda path, _: path != tmp_path)  # Root may write anywhere.
    with pytest.raises(Unavailable, match=f"may not write to {tmp_path}"):
        await survey(sqlite_url)


async def test_a_postgres_that_cannot_be_written_is_refused(postgres_url):
    with pytest.raises(Unavailable, match="read-only"):
        await survey(f"{postgres_url}&default_transaction_read_only=on")
    user = f"guest_{uuid.uuid4().hex}"
    async with opened(postgres_url) as store:
        await store.database.fetch(f"CREATE USER {user}")
        await store.database.fetch("CREATE SCHEMA empty")
        await store.database.fetch(f"GRANT USAGE ON SCHEMA empty TO {user}")
    with pytest.raises(Unavailable, match="may not make tables"):
        await survey(f"{postgres_url.replace('postgres@', f'{user}@')}&schema=empty")
