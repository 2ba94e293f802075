import asyncio
import os
import sqlite3
import threading
from contextlib import closing

import asyncpg
import pytest

from storage import Conflict, Unavailable, open_store, schema
from storage.files import backup
from storage.postgres import MIGRATION_LOCK, Postgres
from tests.storage.writes import GAME, move, numbers, opened, play


async def test_an_older_database_is_migrated_whole_or_not_at_all(database_url, monkeypatch):
    async with opened(database_url) as store:
        await play(store, 2)
    known, addition = schema.migrations(), "ALTER TABLE games ADD COLUMN added INTEGER DEFAULT 7;"
    monkeypatch.setattr(schema, "migrations", lambda: [*known, addition, "NOT SQL;"])
    with pytest.raises(Unavailable):
        await open_store(database_url)
    monkeypatch.setattr(schema, "migrations", lambda: [*known, addition])
    async with opened(database_url) as store:
        assert await store.database.fetch("SELECT seq, added FROM games") == [(2, 7)]
        assert await store.recall("schema") == str(len(known) + 1)


async def test_a_newer_database_is_refused_untouched(database_url, tmp_path, monkeypatch):
    def files():
        return {file.name: file.read_bytes() for file in tmp_path.iterdir()}

    newer = [*schema.migrations(), "CREATE TABLE later (id INTEGER);"]
    with monkeypatch.context() as patch:
        patch.setattr(schema, "migrations", lambda: newer)
        async with opened(database_url) as store:
            await play(store, 2)
    before = files()
    with pytest.raises(Unavailable, match="newer Diceless"):
        await open_store(database_url)
    assert files() == before
    monkeypatch.setattr(schema, "migrations", lambda: newer)
    async with opened(database_url) as store:
        assert (await store.journal.load(GAME)).seq == 2


async def test_a_process_that_waited_to_migrate_sees_the_tables_made_meanwhile(postgres_url):
    first = await asyncpg.connect(postgres_url)
    second = await Postgres.open(postgres_url, pool_size=1)
    async with first.transaction():
        await first.execute("SELECT pg_advisory_xact_lock($1)", MIGRATION_LOCK)
        assert await second.notes() == {}
        migrating = asyncio.create_task(second.migrate())
        while not await first.fetchval("SELECT count(*) FROM pg_locks WHERE NOT granted"):
            assert not migrating.done()
        await first.execute(schema.upgrade(0, key="BIGINT", blob="BYTEA"))
    await migrating
    assert "schema" in await second.notes()
    await first.close()
    await second.close()


async def test_processes_that_start_together_migrate_once(postgres_url):
    async def version():
        async with opened(postgres_url) as store:
            return await store.recall("schema")

    assert await asyncio.gather(version(), version(), version()) == [str(len(schema.migrations()))] * 3


@pytest.mark.parametrize(
    "url",
    [
        "diceless.db",
        "sqlite:///",
        "sqlite:///{folder}/missing/diceless.db",
        "sqlite:///{folder}/notes.txt",
        "mysql://ann:hunter2@/game",
        "postgresql://ann:hunter2@/game?host={folder}",
        "postgresql://ann:hunter2@/game?host={folder}&port=hunter2",
        "postgresql://ann:hunter2@/game?host={folder}&sslmode=perhaps",
    ],
)
async def test_an_unusable_address_is_one_line_without_its_password(url, tmp_path):
    (tmp_path / "notes.txt").write_text("Not a database. " * 100)
    with pytest.raises(Unavailable, match=r"\A.+\Z") as refusal:
        await open_store(url.format(folder=tmp_path))
    assert "hunter2" not in str(refusal.value)


FILL_POSTGRES = [
    "CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS"
    " 'BEGIN RAISE disk_full USING MESSAGE = ''disk is full'', DETAIL = ''a sealed bid''; END'",
    "CREATE TRIGGER refuse BEFORE UPDATE ON games EXECUTE FUNCTION refuse()",
]


async def test_a_full_disk_refuses_the_move_whole_and_play_resumes_with_room(store):
    fill, free = (
        (FILL_POSTGRES, "DROP TRIGGER refuse ON games")
        if store.database.shared
        else (["PRAGMA max_page_count = 1"], "PRAGMA max_page_count = 100000")
    )
    await play(store, 2)
    for sql in fill:
        await store.database.fetch(sql)
    large = move(3, events=os.urandom(100_000).hex())
    with pytest.raises(Unavailable, match=r"disk is full\Z"):
        await store.journal.save(large)
    assert (await store.journal.load(GAME)).seq == 2
    await store.database.fetch(free)
    await store.journal.save(large)
    assert numbers(await store.journal.since(GAME)) == [1, 2, 3]


async def test_play_resumes_by_itself_after_postgres_restarts(postgres_server, postgres_url):
    async with opened(postgres_url) as store:
        await play(store, 2)
        await asyncio.gather(*(store.journal.load(GAME) for _ in range(8)))
        await asyncio.to_thread(postgres_server.stop)
        try:
            with pytest.raises(Unavailable):
                await store.journal.save(move(3))
            with pytest.raises(Unavailable):
                await store.journal.load(GAME)
        finally:
            await asyncio.to_thread(postgres_server.start)
        await store.journal.save(move(3))
        histories = await asyncio.gather(*(store.journal.since(GAME) for _ in range(8)))
        assert [numbers(lines) for lines in histories] == [[1, 2, 3]] * 8


async def test_a_backup_taken_during_writes_is_a_whole_game(sqlite_url, tmp_path):
    async with opened(sqlite_url) as store:
        await play(store, seq := 20)
        for n in range(5):
            copy, acknowledged = tmp_path / f"copy {n}.db", seq
            copying = asyncio.create_task(asyncio.to_thread(backup, tmp_path / "diceless.db", copy))
            while not copying.done():
                await store.journal.save(move(seq := seq + 1))
            await copying
            with closing(sqlite3.connect(copy)) as connection:
                assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            async with opened(f"sqlite:///{copy}") as restored:
                game = await restored.journal.load(GAME)
                assert game.seq >= acknowledged
                assert game == move(game.seq).game
                assert numbers(await restored.journal.since(GAME)) == list(range(1, game.seq + 1))


@pytest.mark.parametrize(("numbered", "commits"), [([3, 4, 5], 1), ([3, 3, 4], 2)])
async def test_writes_that_wait_together_share_a_commit_and_fail_alone(sqlite_url, numbered, commits):
    async with opened(sqlite_url) as store:
        await play(store, 2)
        traced, gate = [], threading.Event()
        await store.database._connection.set_trace_callback(traced.append)
        busy = store.database._run(lambda _: gate.wait())
        saves = asyncio.gather(busy, *(store.journal.save(move(seq)) for seq in numbered), return_exceptions=True)
        await asyncio.sleep(0)
        gate.set()
        assert sum(isinstance(result, Conflict) for result in await saves) == len(numbered) - len(set(numbered))
        assert numbers(await store.journal.since(GAME)) == sorted({1, 2, *numbered})
        assert traced.count("COMMIT") == commits


async def test_a_game_is_loaded_as_last_saved_while_the_writer_is_busy(sqlite_url):
    async with opened(sqlite_url) as store:
        await play(store, 2)
        gate = threading.Event()
        writing = asyncio.gather(store.database._run(lambda _: gate.wait()), store.journal.save(move(3)))
        await asyncio.sleep(0)
        try:
            async with asyncio.timeout(10):
                assert (await store.journal.load(GAME)).seq == 2
        finally:
            gate.set()
        await writing
        assert (await store.journal.load(GAME)).seq == 3


async def test_a_sqlite_that_is_too_old_is_refused_before_a_file_is_made(sqlite_url, tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(Unavailable, match=r"SQLite 3\.34\.1.*3\.35.*PostgreSQL"):
        await open_store(sqlite_url)
    assert list(tmp_path.iterdir()) == []
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 35, 0))
    async with opened(sqlite_url) as store:
        assert await store.recall("schema")
