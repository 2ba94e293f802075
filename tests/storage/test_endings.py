"""The endings that people have found."""

from storage.endings import FoundEnding
from tests.storage.writes import GAME, move, play


async def test_an_ending_is_saved_with_its_move_and_outlasts_its_game_but_not_its_finder(store):
    ann, bob = FoundEnding(1, "delta", "pit", "home"), FoundEnding(2, "delta", "pit", "home")
    await play(store, 1)
    for seq in (2, 3):
        await store.journal.save(move(seq, endings=[ann, bob]))
    assert await store.endings.latest_games(1, "delta", 5) == [GAME]
    assert await store.endings.latest_games(1, "escalation", 5) == []
    await store.journal.delete(GAME)
    assert await store.endings.found_by(1) == {ann}
    assert await store.endings.latest_games(1, "delta", 5) == []
    await store.forget(1)
    assert await store.endings.found_by(1) == set()
    assert await store.endings.found_by(2) == {bob}
