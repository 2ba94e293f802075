"""On SQLite, erased text leaves the files while the other tables play on."""

import asyncio
import random
import sqlite3
from contextlib import closing, contextmanager

import pytest

from storage import Unavailable, files, rebuilding, schema, wal
from storage.blobs import Blob
from storage.outbox import Post
from tests.storage.writes import ANN, CHANNEL, GAME, NOW, move, opened, play

SECRET = "Ann's real name"
OTHER = {"game": GAME + 1, "channel": CHANNEL + 1}


@pytest.fixture(autouse=True)
def short_steps(monkeypatch):
    monkeypatch.setattr(rebuilding, "STEP_ROWS", 7)
    monkeypatch.setattr(wal, "RETRY_SECONDS", 0.01)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "diceless.db"


def on_disk(path):
    return sum(file.read_bytes().count(SECRET.encode()) for file in path.parent.glob(f"{path.name}*"))


def contents(path):
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert connection.execute("PRAGMA foreign_key_check").fetchall() == []
        found = {"schema": set(connection.execute("SELECT type, name, tbl_name, sql FROM sqlite_master"))}
        for table in schema.tables() - {"meta"}:
            found[table] = set(connection.execute(f"SELECT * FROM {table}"))
        return found


@contextmanager
def backup_reading(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("BEGIN; SELECT count(*) FROM moves;")
        yield


async def erase_one_of_two_games(store):
    await play(store, 30, events=SECRET)
    await play(store, 30, **OTHER)
    await store.journal.delete(GAME)


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_an_erasure_does_not_wait_for_a_backup_and_its_text_goes_once_that_is_done(sqlite_url, path):
    async with opened(sqlite_url) as store:
        await store.database.fetch("PRAGMA busy_timeout = 3600000")
        await play(store, 30, events=SECRET)
        with backup_reading(path):
            async with asyncio.timeout(30):
                await store.journal.delete(GAME)
                await play(store, 3, **OTHER)
            assert on_disk(path)
        await until(lambda: not on_disk(path))


async def test_a_rebuild_waits_for_a_backup_rather_than_fill_the_disk_and_play_does_not(sqlite_url, path, monkeypatch):
    async with opened(sqlite_url) as store:
        await erase_one_of_two_games(store)
        monkeypatch.setattr(wal, "LONG_BYTES", 0)
        with backup_reading(path):
            compacting = asyncio.create_task(store.database.compact())
            for seq in range(31, 231):
                await store.journal.save(move(seq, **OTHER))
            assert not compacting.done()
        await compacting
        assert await store.recall("erased") is None


class Tables:
    """Seeded play at three tables, with every kind of change that the bot makes."""

    def __init__(self, store, seed):
        self.store, self.chance, self.seqs, self.moves = store, random.Random(seed), {}, 0

    async def play(self):
        chance, store = self.chance, self.store
        self.moves += 1
        game = GAME + chance.randrange(3)
        if game in self.seqs and chance.random() < 0.02:
            del self.seqs[game]
            await store.journal.delete(game)
            return
        seq = self.seqs[game] = self.seqs.get(game, 0) + 1
        write = move(
            seq,
            game=game,
            channel=game,
            state=chance.randbytes(chance.randrange(1, 6000)),
            posts=[Post(f"card {chance.randrange(9)}", seq, 0, "." * chance.randrange(600), NOW)],
            members={ANN + chance.randrange(3): True},
            blobs=[Blob(chance.randrange(3), chance.randbytes(50))],
            undoes=[seq - 1] if chance.random() < 0.1 else [],
            erased=1 if chance.random() < 0.02 else None,
        )
        await (store.journal.save if seq > 1 else store.journal.create)(write)
        await store.keep_draft(self.moves, game, ANN, NOW, "typed")
        await store.set_notify(ANN, str(self.moves))


@pytest.mark.parametrize("seed", range(3))
async def test_play_goes_on_throughout_a_rebuild_and_ends_as_it_would_have_without_one(tmp_path, seed):
    rebuilt, plain = tmp_path / "rebuilt.db", tmp_path / "plain.db"
    async with opened(f"sqlite:///{rebuilt}") as store:
        tables = Tables(store, seed)
        for _ in range(150):
            await tables.play()
        await store.database.scrub()
        compacting = asyncio.create_task(store.database.compact())
        while not compacting.done():
            await tables.play()
            for game, seq in tables.seqs.items():
                assert (await store.journal.load(game)).seq == seq
        await compacting
    assert tables.moves > 165
    async with opened(f"sqlite:///{plain}") as store:
        again = Tables(store, seed)
        for _ in range(tables.moves):
            await again.play()
    assert contents(rebuilt) == contents(plain)


def stop_after(steps, monkeypatch, error):
    take_step = rebuilding.take_step
    left = iter(range(steps, -1000, -1))

    def take_or_stop(connection, job):
        if next(left) == 0:
            raise error
        return take_step(connection, job)

    monkeypatch.setattr(rebuilding, "take_step", take_or_stop)


@pytest.mark.parametrize("steps", range(1, 50, 4))
async def test_a_rebuild_that_is_cut_short_loses_nothing_and_the_next_clears_up(sqlite_url, path, monkeypatch, steps):
    async with opened(sqlite_url) as store:
        await erase_one_of_two_games(store)
        await play(store, 5, events=SECRET)
        before = contents(path)
        stop_after(steps, monkeypatch, InterruptedError)
        with pytest.raises(InterruptedError):
            await store.database.compact()
    async with opened(sqlite_url) as store:
        assert contents(path) | {"schema": before["schema"]} == before
        await store.journal.rewrite(GAME, [(line, "someone") for line in await store.journal.since(GAME)])
        files.backup(path, path.with_name("copy.db"))
        assert on_disk(path.with_name("copy.db")) == 0
        await store.database.compact()
        assert (contents(path)["schema"], on_disk(path)) == (before["schema"], 0)


async def test_a_rebuild_that_fills_the_disk_gives_the_room_back(sqlite_url, path, monkeypatch):
    async with opened(sqlite_url) as store:
        await erase_one_of_two_games(store)
        before = contents(path)
        stop_after(12, monkeypatch, sqlite3.OperationalError("database or disk is full"))
        with pytest.raises(Unavailable, match="full"):
            await store.database.compact()
        assert contents(path) == before


async def test_what_is_erased_during_a_rebuild_is_owed_another(sqlite_url):
    async with opened(sqlite_url) as store:
        await erase_one_of_two_games(store)
        await asyncio.gather(store.database.compact(), store.forget(ANN))
        assert await store.recall("erased")
        await store.database.compact()
        assert await store.recall("erased") is None
