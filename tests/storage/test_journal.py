import asyncio

import pytest

from storage import Conflict
from storage.journal import UNDO_DEPTH
from storage.outbox import Post
from tests.storage.writes import ANN, BOB, CHANNEL, GAME, NOW, move, numbers, opened, play


async def test_a_game_reads_back_exactly_after_reopening(database_url):
    first, second = move(1), move(2, due=NOW, state=bytes(range(256)))
    async with opened(database_url) as store:
        assert await store.journal.load(GAME) is None
        await store.journal.create(first)
        await store.journal.save(second)
    async with opened(database_url) as store:
        assert await store.journal.load(GAME) == second.game
        assert await store.journal.since(GAME) == [first.line, second.line]


async def test_an_imported_history_is_read_by_page_and_by_session(store):
    earlier = [move(seq, session=1 + seq // 4).line for seq in range(1, 9)]
    progress = await store.imports.begin(move(0).game, ANN, NOW)
    await store.imports.add(progress, ANN, earlier)
    assert (await store.journal.load(GAME), await store.journal.in_channel(CHANNEL)) == (None, [])
    await store.journal.create(move(9, session=3))
    assert await store.journal.in_channel(CHANNEL) == [move(9).game]
    assert numbers(await store.journal.since(GAME, 7)) == [7, 8, 9]
    assert numbers(await store.journal.before(GAME, 6, limit=2)) == [5, 4]
    assert numbers(await store.journal.before(GAME, 2**62, limit=2)) == [9, 8]
    assert [line.seq async for line in store.journal.session(GAME, 2)] == [4, 5, 6, 7]
    assert await store.journal.restorable(GAME, secret=True) is None


async def test_a_channel_has_one_open_game_and_keeps_its_ended_ones(store):
    await store.journal.create(move(1))
    with pytest.raises(Conflict):
        await store.journal.create(move(1, game=GAME + 1))
    await store.journal.save(move(2, open=False))
    await store.journal.create(move(1, game=GAME + 1))
    with pytest.raises(Conflict):
        await store.journal.save(move(3, open=True))
    assert [game.id for game in await store.journal.in_channel(CHANNEL)] == [GAME + 1]

    await store.journal.save(move(2, game=GAME + 1, open=False))
    await store.journal.save(move(3, open=True))
    assert [game.id for game in await store.journal.in_channel(CHANNEL, limit=5)] == [GAME, GAME + 1]


async def test_people_are_found_by_seat_and_by_whether_they_are_awaited(store):
    await store.journal.create(move(1, members={ANN: True, BOB: False}))
    await store.journal.create(move(1, game=GAME + 1, channel=CHANNEL + 1, members={ANN: False}))
    await store.journal.save(move(2))
    assert await store.journal.games_of(ANN) == [GAME, GAME + 1]
    assert await store.journal.games_of(ANN, awaited=True) == [GAME]

    await store.journal.save(move(3, members={BOB: True}))
    assert await store.journal.games_of(ANN) == [GAME + 1]
    assert await store.journal.games_of(BOB, awaited=True) == [GAME]
    await store.journal.save(move(4, members={}))
    assert await store.journal.games_of(BOB) == []


async def test_deadlines_fall_due_in_order_until_a_move_clears_them(store):
    assert await store.journal.next_due() is None
    for n, due in enumerate([NOW, NOW - 1, NOW + 1, None]):
        await store.journal.create(move(1, game=GAME + n, channel=CHANNEL + n, due=due))
    assert await store.journal.due(NOW) == [GAME + 1, GAME]
    await store.journal.save(move(2, game=GAME + 1))
    assert await store.journal.next_due() == NOW


async def test_the_undo_stack_holds_the_state_before_each_move_that_counts(store):
    await play(store, 2)
    await store.journal.save(move(3, weight="secret"))
    await store.journal.save(move(4, weight="aside"))
    top = await store.journal.restorable(GAME, secret=True)
    assert (top.seq, top.secret, top.snapshot) == (3, True, b"after 2")
    public = await store.journal.restorable(GAME, secret=False)
    assert (public.seq, public.secret, public.snapshot) == (2, False, b"after 1")

    await store.journal.save(move(5, weight="aside", state=public.snapshot, undoes=[2, 3]))
    assert await store.journal.restorable(GAME, secret=True) is None
    assert numbers(line for line in await store.journal.since(GAME) if line.undone) == [2, 3]


async def test_undo_reaches_exactly_its_depth_and_events_stay(store):
    played = seq = UNDO_DEPTH + 30
    await play(store, played)
    restored = []
    while top := await store.journal.restorable(GAME, secret=True):
        seq += 1
        await store.journal.save(move(seq, weight="aside", undoes=[top.seq]))
        restored.append(top.snapshot)
    assert restored == [b"after %d" % (played - 1 - back) for back in range(UNDO_DEPTH)]
    assert len(await store.journal.since(GAME)) == seq


async def test_a_redelivery_acts_once(store):
    await play(store, 2)
    with pytest.raises(Conflict):
        await store.journal.save(move(3, cause="cause 2"))
    assert await store.journal.has_acted(GAME, "cause 2")
    assert not await store.journal.has_acted(GAME, "cause 3")
    assert not await store.journal.has_acted(GAME + 1, "cause 2")
    assert (await store.journal.load(GAME)).seq == 2


async def test_a_save_refused_halfway_leaves_nothing(store):
    await store.journal.create(move(1, open=False))
    await store.journal.create(move(1, game=GAME + 1))
    with pytest.raises(Conflict):
        await store.journal.save(move(2, members={ANN: True}, posts=[Post("card", 2, 0, "body", NOW)]))
    assert numbers(await store.journal.since(GAME)) == [1]
    assert await store.journal.restorable(GAME, secret=True) is None
    assert await store.journal.games_of(ANN) == []
    assert await store.outbox.get(GAME, "card") is None


async def test_racing_writers_who_reload_lose_and_double_nothing(store, database_url):
    async def write(journal, name):
        while True:
            game = await journal.load(GAME)
            try:
                return await journal.save(move(game.seq + 1, cause=name, state=game.snapshot + name.encode()))
            except Conflict:
                if await journal.has_acted(GAME, name):
                    return None

    await store.journal.create(move(1, cause="-", state=b"-"))
    async with opened(database_url) as other:
        await asyncio.gather(*(write(each.journal, name) for name in "abcdefgh" for each in (store, other)))
    causes = "".join(line.cause for line in await store.journal.since(GAME))
    assert sorted(causes) == list("-abcdefgh")
    assert (await store.journal.load(GAME)).snapshot.decode() == causes
    assert (await store.journal.restorable(GAME, secret=True)).snapshot.decode() == causes[:-1]


async def test_a_cancelled_save_is_whole_or_absent(store):
    await play(store, 1)
    for turns in range(40):
        seq = (await store.journal.load(GAME)).seq + 1
        saving = asyncio.create_task(store.journal.save(move(seq)))
        for _ in range(turns):
            await asyncio.sleep(0)
        saving.cancel()
        await asyncio.gather(saving, return_exceptions=True)
        counts = "SELECT seq, (SELECT count(*) FROM moves), (SELECT count(*) + 1 FROM snapshots) FROM games"
        assert len(set((await store.database.fetch(counts))[0])) == 1


async def test_a_deleted_game_leaves_no_row_and_takes_no_more_moves(store):
    await play(store, 2, members={ANN: True}, posts=[Post("card", 1, 0, "body", NOW)])
    await store.keep_draft(1, GAME, ANN, NOW, "draft")
    await store.journal.delete(GAME)
    with pytest.raises(Conflict):
        await store.journal.save(move(3))
    for table in ("games", "moves", "snapshots", "members", "cards", "drafts"):
        assert await store.database.fetch(f"SELECT * FROM {table}") == []


async def test_long_events_are_stored_small_and_read_back_whole(store):
    long = "[Zoë attacks 🗡]" * 1000
    await play(store, 2, events=long)
    await store.journal.save(move(3, events="[]"))
    await store.journal.rewrite(GAME, [(move(1, events=long).line, long.replace("Zoë", "Someone"))])
    assert [line.events for line in await store.journal.since(GAME)] == [long.replace("Zoë", "Someone"), long, "[]"]
    assert (await store.database.fetch("SELECT max(length(events)) FROM moves"))[0][0] < 500
