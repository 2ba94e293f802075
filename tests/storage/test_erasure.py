import random

import pytest

from storage.blobs import Blob
from storage.journal import Erasure
from storage.outbox import Post
from storage.store import DAY, ORPHAN_DAYS
from tests.storage.writes import ANN, BOB, CHANNEL, GAME, GUILD, NOW, move, opened, play

SECRET = "Ann's real name"


async def test_an_erasure_is_owed_until_finished_and_drops_whatever_else_could_quote_the_seat(store):
    await play(store, 3, events=SECRET, posts=[Post("card", 1, 0, SECRET, NOW)])
    await store.outbox.delivered(GAME, Post("card", 0, 0, "", NOW), message=77)
    await store.keep_draft(1, GAME, BOB, NOW, SECRET)
    notice = Post("notice", 4, 0, "Someone left", NOW)
    await store.journal.save(move(4, events="left", erased=1, posts=[notice]))
    assert await store.journal.erasures(GAME) == [Erasure(GAME, 4, 1)]
    await store.journal.finish(Erasure(GAME, 4, 1))
    assert await store.journal.games_with_erasures() == []
    assert await store.journal.restorable(GAME, secret=True) is None
    assert await store.draft(1, GAME) is None
    assert await store.outbox.get(GAME, "card") == Post("card", 1, 0, "", None, message=77)
    assert await store.outbox.get(GAME, "notice") == notice


async def test_a_rewrite_never_brings_back_what_another_erasure_has_just_blanked(store):
    await play(store, 1, events="Ann, Bob")
    (line,) = await store.journal.since(GAME)
    await store.journal.rewrite(GAME, [(line, "someone, Bob")])
    await store.journal.rewrite(GAME, [(line, "Ann, someone")])
    assert [line.events for line in await store.journal.since(GAME)] == ["someone, Bob"]


async def test_a_blob_goes_with_the_last_seat_that_supplied_it_or_with_its_game(store):
    await play(store, 1)
    own = Blob(1, b"portrait")
    shared = Blob(2, b"\x00\xff map")
    for blob in (own, own, shared, Blob(1, shared.data)):
        await store.blobs.put(GAME, blob)
    await store.journal.save(move(2, erased=1))
    assert [blob async for blob in store.blobs.of(GAME)] == [shared]
    assert (await store.blobs.get(GAME, own.name), await store.blobs.sizes(GAME)) == (
        None,
        {shared.name: len(shared.data)},
    )
    await store.journal.delete(GAME)
    assert await store.blobs.get(GAME, shared.name) is None


async def test_an_unfinished_import_is_deleted_after_a_day_or_with_its_importer(store):
    for n, person in enumerate((ANN, BOB)):
        await store.imports.begin(move(0, game=GAME + n).game, person, NOW)
    await store.forget(ANN)
    await store.purge(NOW + DAY - 1)
    assert await store.database.fetch("SELECT id FROM games") == [(GAME + 1,)]
    await store.purge(NOW + DAY)
    assert await store.database.fetch("SELECT id FROM games") == []


async def test_forgetting_a_person_spares_everyone_else(store):
    await play(store, 1, posts=[Post(str(person), 1, 0, "prompt", NOW, person) for person in (ANN, BOB)])
    for person in (ANN, BOB):
        await store.set_notify(person, "never")
        await store.keep_draft(person, GAME, person, NOW, "typed")
    await store.forget(ANN)
    assert await store.notify([ANN, BOB]) == {BOB: "never"}
    assert [await store.draft(person, GAME) for person in (ANN, BOB)] == [None, "typed"]
    assert [post.person for _, post in await store.outbox.claim(NOW, NOW + 30)] == [BOB]


async def redact(store):
    lines = await store.journal.since(GAME)
    await store.journal.save(move(len(lines) + 1, erased=1))
    await store.journal.rewrite(GAME, [(line, line.events.replace(SECRET, "someone")) for line in lines])
    await store.journal.finish(*await store.journal.erasures(GAME))


async def delete(store):
    await store.journal.delete(GAME)


async def abandon(store):
    await store.orphan(GUILD, NOW)
    await store.erase_orphans(NOW + ORPHAN_DAYS * DAY, among=lambda guild: True)


@pytest.mark.parametrize("erase", [redact, delete, abandon])
async def test_erased_text_leaves_sqlites_files_while_the_bot_still_runs(sqlite_url, tmp_path, erase):
    def on_disk():
        return sum(file.read_bytes().count(SECRET.encode()) for file in tmp_path.iterdir())

    chance = random.Random(2)  # With this seed, one stray copy survives until the purge.
    async with opened(sqlite_url) as store:
        # Rows of all sizes from several games share pages, and move between them as they change.
        for seq in range(1, 300):
            for n in range(3):
                text = ("Another table" if n else SECRET) + "." * chance.randrange(600)
                state = chance.randbytes(500) + text[:20].encode() + chance.randbytes(chance.randrange(500, 3000))
                card = Post(f"card {chance.randrange(60)}", seq, 0, text, NOW)
                where = {"game": GAME + n, "guild": GUILD + n, "channel": CHANNEL + n}
                write = move(seq, **where, state=state, events=text, posts=[card])
                await (store.journal.save if seq > 1 else store.journal.create)(write)
        await store.keep_draft(1, GAME, ANN, NOW, SECRET)
        assert on_disk() > 300
        await erase(store)
        assert on_disk() < 5
        await store.purge(NOW)
        assert on_disk() == 0
        assert (await store.journal.load(GAME + 1)).seq == 299
