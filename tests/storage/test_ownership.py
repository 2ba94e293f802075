import asyncio

import pytest

from storage import Unavailable, open_store, schema
from storage.ownership import Owner
from tests.storage.writes import opened

OURS, THEIRS = 2**60, 2**61


async def start(url, application, takes_over=False):
    async with opened(url, owner=Owner(application, takes_over)) as store:
        return await store.recall("application")


async def as_released(url, monkeypatch, *applications):
    """With schema 3, where only the note of a sync names an application."""
    released = schema.migrations()[:3]
    with monkeypatch.context() as patch:
        patch.setattr(schema, "migrations", lambda: released)
        async with opened(url) as store:
            for application in applications:
                await store.note(f"commands:{application}", "digest")
    return released


async def test_a_database_is_one_applications_until_it_is_moved_to_another(database_url):
    await start(database_url, OURS)
    with pytest.raises(Unavailable, match=f"application {OURS}, .*MOVE_TO_APPLICATION={THEIRS}"):
        await start(database_url, THEIRS)
    await start(database_url, THEIRS, takes_over=True)
    assert await start(database_url, THEIRS) == str(THEIRS)
    with pytest.raises(Unavailable, match=f"MOVE_TO_APPLICATION={OURS}"):
        await start(database_url, OURS)


async def test_a_released_database_is_known_by_its_sync_and_is_not_migrated_for_a_stranger(database_url, monkeypatch):
    released = await as_released(database_url, monkeypatch, OURS)
    with pytest.raises(Unavailable, match=f"application {OURS}, "):
        await start(database_url, THEIRS)
    with monkeypatch.context() as patch:
        patch.setattr(schema, "migrations", lambda: released)
        async with opened(database_url) as store:
            assert await store.recall("schema") == "3"
    assert await start(database_url, OURS) == str(OURS)


async def test_a_released_database_that_two_applications_have_run_asks_whose_it_is(database_url, monkeypatch):
    await as_released(database_url, monkeypatch, OURS, THEIRS)
    with pytest.raises(Unavailable, match=f"{OURS} and by {THEIRS}"):
        await start(database_url, OURS)
    await start(database_url, OURS, takes_over=True)
    assert await start(database_url, OURS) == str(OURS)


async def test_of_two_applications_that_start_together_one_is_refused(postgres_url):
    results = await asyncio.gather(start(postgres_url, OURS), start(postgres_url, THEIRS), return_exceptions=True)
    assert sum(isinstance(result, Unavailable) for result in results) == 1


async def test_a_sqlite_file_is_free_again_once_its_bot_has_closed_it(sqlite_url):
    async with opened(sqlite_url, owner=Owner(OURS)):
        with pytest.raises(Unavailable, match="another Diceless is running"):
            await open_store(sqlite_url, owner=Owner(OURS))
    assert await start(sqlite_url, OURS) == str(OURS)
