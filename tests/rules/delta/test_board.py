import pytest

from rules.delta.model.board import Board, Reach
from rules.delta.model.keys import INJURY, LUCK, thing_key
from rules.delta.model.settings import DeltaSettings

A, B, C, NEW, SOUND, NORTH = map(thing_key, ["a", "b", "c", "new", "sound", "north"])


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({A: 5, B: 5, C: 5}, {A: 4, B: 4, C: 4, SOUND: 2}),
        ({A: 13}, {A: 13, SOUND: 2}),
        ({A: 15}, {A: 13, SOUND: 2}),
        ({A: 14, B: 1}, {A: 13, SOUND: 2}),
        ({A: 14, SOUND: 1}, {A: 13, SOUND: 2}),
        ({A: 12, SOUND: 3}, {A: 12, SOUND: 3}),
        ({INJURY: 9, LUCK: 5, A: 1}, {INJURY: 9, LUCK: 5, SOUND: 1}),
    ],
)
def test_a_startle_takes_one_from_every_target_while_the_pool_is_short(before, after):
    board = Board(total=15, on=before)
    board.demand(SOUND, 2)
    assert board.on == after


@pytest.mark.parametrize(("peaks", "hp"), [(range(7), 0), ((7, 8, 9), 1), ((10, 11, 12), 2), ((13, 14, 15), 3)])
def test_the_fatigue_table_and_one_less_for_a_peak_not_kept(peaks, hp):
    assert {Board(total=15, readings=[peak, peak]).fatigue() for peak in peaks} == {hp}
    assert {Board(total=15, readings=[0, peak]).fatigue() for peak in peaks} == {max(0, hp - 1)}


@pytest.mark.parametrize(("readings", "hp"), [([4, 11, 8], 1), ([10, 12], 2), ([11], 1), ([], 1)])
def test_fatigue_reads_the_scenes_start_and_end_only_when_it_has_too_few_readings(readings, hp):
    board = Board(total=15)
    for reading in readings:
        board.put(A, reading)
        board.read()
    board.put(A, 12)
    assert board.fatigue() == hp


@pytest.mark.parametrize(
    ("wants", "after"),
    [
        ({A: 2, B: 6}, {A: 2, B: 6, C: 4}),
        ({C: 0}, {A: 4, B: 4, C: 2}),
        ({B: 7}, {A: 4, B: 6, C: 4}),
        ({NEW: 1, B: 7}, {A: 4, B: 5, C: 4, NEW: 1}),
    ],
)
def test_two_ap_move_in_a_turn_between_targets_and_the_pool(wants, after):
    assert Board(total=15, on={A: 4, B: 4, C: 4}).shifted(wants, Reach(2), {}).on == after


def test_targets_in_one_direction_exchange_ap_for_free():
    board = Board(total=15, on={A: 6})
    assert board.shifted({A: 0, B: 9}, Reach(2), {A: NORTH, B: NORTH}).on == {B: 8}


def test_five_ap_take_three_turns_to_leave_luck_and_injury_never_moves():
    board, left = Board(total=15, on={LUCK: 5, INJURY: 2}), []
    for _ in range(3):
        board = board.shifted({LUCK: 0, INJURY: 0}, Reach(2, 2), {})
        left.append(board.assigned)
    assert left == [5, 3, 2]


def test_longer_rounds_allow_more_shifts():
    assert [DeltaSettings(round_seconds=s).shifts for s in (5, 10, 20, 30, 40, 50, 60)] == [2, 3, 4, 5, 6, 7, 8]
