from storage import schema
from storage.blobs import Blob
from storage.charges import GAME_BYTES, ROW_BYTES
from storage.journal import insert_game
from tests.storage.writes import ANN, BOB, GAME, GUILD, move, opened, play

PACK, MAP = Blob(1, bytes(1000 - ROW_BYTES)), Blob(2, bytes(5000 - ROW_BYTES))


async def totals(store):
    payers = [("person", ANN), ("person", BOB), ("guild", GUILD)]
    return [await store.charges.total(*payer) for payer in payers]


async def test_a_blob_counts_once_against_whoever_brought_it_for_as_long_as_it_is_stored(store):
    await play(store, 1, blobs=[PACK])
    await store.charges.started(GAME, ANN)
    for seq in (2, 3):
        await store.journal.save(move(seq, blobs=[MAP], payer=BOB))
    assert await totals(store) == [GAME_BYTES + 1000, 5000, GAME_BYTES + 6000]
    await store.journal.save(move(4, dropped=[PACK.name]))
    assert await totals(store) == [GAME_BYTES, 5000, GAME_BYTES + 5000]
    await store.journal.save(move(5, erased=MAP.seat))
    assert await totals(store) == [GAME_BYTES, 0, GAME_BYTES]
    await store.journal.delete(GAME)
    assert await totals(store) == [0, 0, 0]


async def test_what_an_erased_person_leaves_behind_counts_against_the_server_alone(store):
    await play(store, 1)
    await store.charges.started(GAME, ANN)
    await store.forget(ANN)
    assert await store.database.fetch("SELECT person, size FROM charges") == [(None, GAME_BYTES)]


async def test_what_a_release_stored_counts_against_its_server(database_url, monkeypatch):
    released = schema.migrations()[:3]
    with monkeypatch.context() as patch:
        patch.setattr(schema, "migrations", lambda: released)
        async with opened(database_url) as store:
            blob = ("INSERT INTO blobs VALUES ($1, 'map', 1, $2)", (GAME, bytes(5000)))
            await store.database.transact([insert_game(move(1).game), blob])
    async with opened(database_url) as store:
        assert await totals(store) == [0, 0, GAME_BYTES + 5000]
