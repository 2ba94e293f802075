import pytest

from rules.delta.board import Board, Reach
from rules.delta.settings import DeltaSettings


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({"a": 5, "b": 5, "c": 5}, {"a": 4, "b": 4, "c": 4, "sound": 2}),
        ({"a": 13}, {"a": 13, "sound": 2}),
        ({"a": 15}, {"a": 13, "sound": 2}),
        ({"a": 14, "b": 1}, {"a": 13, "sound": 2}),
        ({"a": 14, "sound": 1}, {"a": 13, "sound": 2}),
        ({"a": 12, "sound": 3}, {"a": 12, "sound": 3}),
        ({"injury": 9, "luck": 5, "a": 1}, {"injury": 9, "luck": 5, "sound": 1}),
    ],
)
def test_a_startle_takes_one_from_every_target_while_the_pool_is_short(before, after):
    board = Board(total=15, on=before)
    board.demand("sound", 2)
    assert board.on == after


@pytest.mark.parametrize(("peaks", "hp"), [(range(7), 0), ((7, 8, 9), 1), ((10, 11, 12), 2), ((13, 14, 15), 3)])
def test_the_fatigue_table_and_one_less_for_a_peak_not_kept(peaks, hp):
    assert {Board(total=15, readings=[peak, peak]).fatigue() for peak in peaks} == {hp}
    assert {Board(total=15, readings=[0, peak]).fatigue() for peak in peaks} == {max(0, hp - 1)}


@pytest.mark.parametrize(("readings", "hp"), [([4, 11, 8], 1), ([10, 12], 2), ([11], 1), ([], 1)])
def test_fatigue_reads_the_scenes_start_and_end_only_when_it_has_too_few_readings(readings, hp):
    board = Board(total=15)
    for reading in readings:
        board.put("a", reading)
        board.read()
    board.put("a", 12)
    assert board.fatigue() == hp


@pytest.mark.parametrize(
    ("wants", "after"),
    [
        ({"a": 2, "b": 6}, {"a": 2, "b": 6, "c": 4}),
        ({"c": 0}, {"a": 4, "b": 4, "c": 2}),
        ({"b": 7}, {"a": 4, "b": 6, "c": 4}),
        ({"new": 1, "b": 7}, {"a": 4, "b": 5, "c": 4, "new": 1}),
    ],
)
def test_two_ap_move_in_a_turn_between_targets_and_the_pool(wants, after):
    assert Board(total=15, on={"a": 4, "b": 4, "c": 4}).shifted(wants, Reach(2), {}).on == after


def test_targets_in_one_direction_exchange_ap_for_free():
    board = Board(total=15, on={"a": 6})
    assert board.shifted({"a": 0, "b": 9}, Reach(2), {"a": "north", "b": "north"}).on == {"b": 8}


def test_five_ap_take_three_turns_to_leave_luck_and_injury_never_moves():
    board, left = Board(total=15, on={"luck": 5, "injury": 2}), []
    for _ in range(3):
        board = board.shifted({"luck": 0, "injury": 0}, Reach(2, 2), {})
        left.append(board.assigned)
    assert left == [5, 3, 2]


def test_longer_rounds_allow_more_shifts():
    assert [DeltaSettings(round_seconds=s).shifts for s in (5, 10, 20, 30, 40, 50, 60)] == [2, 3, 4, 5, 6, 7, 8]
