import asyncio
from dataclasses import replace

from storage.journal import UNDO_DEPTH
from storage.outbox import TRACKER, Backlog, Post
from tests.storage.writes import ANN, GAME, NOW, move, opened

MESSAGE = 2**62 + 7


def post(name, seq, place=0, retry=NOW, **details):
    return Post(name, seq, place, f"{name} at {seq}", retry, **details)


async def test_an_undelivered_post_is_claimed_when_overdue_and_in_order(store):
    posts = [post("z", 1), post("b", 2, 0), post("a", 2, 1, person=ANN)]
    await store.journal.create(move(1, posts=posts[:1]))
    await store.journal.save(move(2, posts=posts[:0:-1]))
    assert await store.outbox.next_retry() == NOW
    assert await store.outbox.claim(NOW - 1, NOW + 30) == []
    assert await store.outbox.claim(NOW, NOW + 30) == [(GAME, replace(each, retry=NOW + 30)) for each in posts]
    assert await store.outbox.claim(NOW, NOW + 30) == []


async def test_the_backlog_counts_what_is_undelivered_by_kind_and_from_its_move(store):
    posts = [post("a", 1), post("b", 1), post("sent", 1, retry=None), post("dm", 1, person=ANN)]
    await store.journal.create(move(1, posts=posts))
    backlogs = await store.outbox.backlogs(int(NOW) + 7)
    assert backlogs == [Backlog("card", 2, 7), Backlog("tracker", 0, 0), Backlog("direct", 1, 7)]


async def test_two_processes_never_claim_the_same_post(store, database_url):
    await store.journal.create(move(1, posts=[post(f"card {n}", 1, n) for n in range(50)]))
    async with opened(database_url) as other:
        claims = await asyncio.gather(*(each.outbox.claim(NOW, NOW + 30) for each in (store, other) * 2))
    assert sorted(each.place for claim in claims for _, each in claim) == list(range(50))


async def test_a_new_version_of_a_delivered_post_knows_its_message(store):
    await store.journal.create(move(1, posts=[post("card", 1)]))
    assert await store.outbox.delivered(GAME, post("card", 1), MESSAGE) is None
    assert await store.outbox.next_retry() is None
    await store.journal.save(move(2, posts=[post("card", 2)]))
    assert await store.outbox.get(GAME, "card") == post("card", 2, message=MESSAGE)


async def test_delivering_an_overtaken_version_gives_the_newer_one(store):
    await store.journal.create(move(1, posts=[post("card", 1)]))
    await store.journal.save(move(2, posts=[post("card", 2)]))
    assert await store.outbox.delivered(GAME, post("card", 1), MESSAGE) == post("card", 2, message=MESSAGE)


async def test_a_direct_message_is_forgotten_once_its_newest_version_is_delivered(store):
    old, new = post("prompt", 1, person=ANN), post("prompt", 2, person=ANN)
    await store.journal.create(move(1, posts=[old]))
    await store.journal.save(move(2, posts=[new]))
    await store.outbox.delivered(GAME, old, MESSAGE)
    assert await store.outbox.get(GAME, "prompt") == new
    await store.outbox.delivered(GAME, new, MESSAGE)
    assert await store.outbox.get(GAME, "prompt") is None


async def test_a_direct_message_queued_after_an_erasure_is_still_direct(store):
    await store.journal.create(move(1, posts=[post("prompt", 1, person=ANN)]))
    await store.journal.save(move(2, erased=1))
    await store.journal.save(move(3, posts=[post("prompt", 3, person=ANN)]))
    assert (await store.outbox.get(GAME, "prompt")).person == ANN


async def test_a_failed_post_waits_can_be_claimed_early_by_its_game_and_can_be_given_up(store):
    await store.journal.create(move(1, posts=[post("failed", 1), post("on its way", 1, retry=NOW + 90)]))
    await store.outbox.postpone(GAME, post("failed", 1), NOW + 60)
    assert await store.outbox.claim(NOW, NOW + 30) == []
    assert await store.outbox.claim(NOW, NOW + 30, game=GAME + 1) == []
    assert await store.outbox.claim(NOW, NOW + 30, game=GAME) == [(GAME, post("failed", 1, retry=NOW + 30, tries=1))]
    await store.outbox.postpone(GAME, post("failed", 1), None)
    assert await store.outbox.next_retry() == NOW + 90


async def test_old_delivered_posts_are_forgotten_but_not_the_tracker_or_undelivered_ones(store):
    await store.journal.create(move(1, posts=[post(TRACKER, 1, retry=None), post("undelivered", 1)]))
    await store.journal.save(move(501, posts=[post(f"card {seq}", seq, retry=None) for seq in range(2, 500)]))
    await store.journal.save(move(550))
    assert await store.outbox.get(GAME, "card 2") is None
    for kept in (TRACKER, "undelivered", f"card {500 - UNDO_DEPTH}"):
        assert await store.outbox.get(GAME, kept)


async def test_a_delivered_version_is_due_again_if_an_older_one_arrives_after_it(store):
    await store.journal.create(move(1, posts=[post("card", 1)]))
    await store.journal.save(move(2, posts=[post("card", 2)]))
    await store.outbox.delivered(GAME, post("card", 2), MESSAGE)
    assert await store.outbox.delivered(GAME, post("card", 1), MESSAGE) == post("card", 2, retry=0, message=MESSAGE)
    await store.journal.save(move(3, erased=1))
    assert (await store.outbox.delivered(GAME, post("card", 1), MESSAGE)).retry is None


async def test_giving_up_on_one_version_of_a_post_keeps_a_newer_one_due(store):
    await store.journal.create(move(1, posts=[post("card", 1)]))
    await store.journal.save(move(2, posts=[post("card", 2, retry=NOW + 90)]))
    await store.outbox.postpone(GAME, post("card", 1), None)
    assert await store.outbox.next_retry() == NOW + 90
