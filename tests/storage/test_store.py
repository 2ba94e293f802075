from storage.store import DAY, DRAFT_DAYS, ORPHAN_DAYS, Hours
from tests.storage.writes import ANN, BOB, CHANNEL, GAME, GUILD, NOW, move, play

DRAFT = 2**62 + 9


async def test_a_note_is_recalled_as_last_written(store):
    assert await store.recall("commands") is None
    await store.note("commands", "old")
    await store.note("commands", "new")
    assert await store.recall("commands") == "new"


async def test_a_draft_is_kept_once_for_its_own_game_until_dropped(store):
    await play(store, 1)
    await store.keep_draft(DRAFT, GAME, ANN, NOW, "typed")
    await store.keep_draft(DRAFT, GAME, ANN, NOW, "redelivered")
    assert await store.draft(DRAFT, GAME) == "typed"
    assert await store.draft(DRAFT, GAME + 1) is None
    await store.drop_draft(DRAFT)
    assert await store.draft(DRAFT, GAME) is None


async def test_drafts_expire(store):
    await play(store, 1)
    await store.keep_draft(DRAFT, GAME, ANN, NOW, "typed")
    await store.purge(NOW + DRAFT_DAYS * DAY - 1)
    assert await store.draft(DRAFT, GAME)
    await store.purge(NOW + DRAFT_DAYS * DAY)
    assert await store.draft(DRAFT, GAME) is None


async def test_only_those_who_chose_have_a_notify_choice(store):
    await store.set_notify(ANN, "always")
    await store.set_notify(ANN, "never")
    assert await store.notify({ANN, BOB}) == {ANN: "never"}
    assert await store.notify([]) == {}


async def test_hours_are_kept_beside_the_notify_choice_until_their_owner_is_forgotten(store):
    hours = Hours("Asia/Tokyo", (0, 480))
    await store.set_notify(ANN, "always")
    await store.set_hours(ANN, hours, NOW)
    assert [await store.hours(ANN), await store.hours(BOB)] == [hours, Hours()]
    assert await store.notify([ANN]) == {ANN: "always"}
    await store.forget(ANN)
    assert await store.hours(ANN) == Hours()


async def test_a_move_is_old_news_only_to_a_seat_that_has_moved_since(store):
    await play(store, 2)
    mover = (await store.journal.since(GAME, 2))[0].seat
    assert await store.journal.is_old_news(GAME, 1, mover)
    assert not await store.journal.is_old_news(GAME, 1, mover + 1)
    assert not await store.journal.is_old_news(GAME, 2, mover)


async def test_a_server_that_removed_the_bot_loses_its_games_unless_it_comes_back(store):
    for n in range(3):
        await store.journal.create(move(1, game=GAME + n, guild=GUILD + n, channel=CHANNEL + n))
    await store.orphan(GUILD, NOW)
    await store.orphan(GUILD, NOW + DAY)  # Noticing again does not restart the count.
    await store.orphan(GUILD + 1, NOW)
    await store.orphan(GUILD + 1, None)
    await store.erase_orphans(NOW + ORPHAN_DAYS * DAY - 1, among=lambda guild: True)
    await store.erase_orphans(NOW + ORPHAN_DAYS * DAY, among=lambda guild: False)
    assert await store.guilds() == {GUILD: True, GUILD + 1: False, GUILD + 2: False}
    await store.erase_orphans(NOW + ORPHAN_DAYS * DAY, among=lambda guild: True)
    assert await store.guilds() == {GUILD + 1: False, GUILD + 2: False}
