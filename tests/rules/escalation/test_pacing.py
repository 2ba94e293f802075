import pytest

from rules.campaign import sessions
from rules.campaign.characters import cast
from rules.campaign.seats import seating
from rules.core.words.questions import GO_AHEAD
from rules.core.words.refusals import Refusal
from rules.escalation import calls, pacing, rolls, views
from tests.rules.table import ANN, BOB, CAT, GM, asks


def points(table, name):
    return table.state.points[table[name].owner]


def next_session(table):
    table.play(GM, sessions.end)
    table.play(GM, sessions.start)


def test_three_players_give_four_trouble_points(table):
    table.play(CAT, cast.create, "Cy")
    assert (table.look(ANN, views.dice_view).trouble_points, points(table, "Cy")) == (4, 4)


def test_a_new_character_brings_no_points_and_a_gms_hero_no_trouble(table):
    table.play(ANN, rolls.roll, points=3)
    table.play(ANN, cast.create, "Ada II")
    table.play(GM, cast.create, "Sidekick")
    assert [points(table, name) for name in ("Ada II", "Sidekick", "Ogre")] == [1, 4, 3]


def test_a_session_resets_dice_and_positions_and_carries_nothing_over(table):
    table.play(ANN, rolls.roll, points=1)
    table.play(GM, pacing.adjust_hero_points, "Bo", 5)
    table.play(GM, pacing.adjust_trouble_points, -3)
    table.play(GM, pacing.set_position, "Ada", "desperate")
    table.play(GM, sessions.change_setting, "hero-points", "6")
    assert [points(table, name) for name in ("Ada", "Bo", "Ogre")] == [3, 9, 0]
    next_session(table)
    assert [points(table, name) for name in ("Ada", "Bo", "Ogre")] == [6, 6, 3]
    assert (set(table.state.dice.values()), table["Ada"].position) == ({1}, "daring")


def test_hero_points_set_before_the_first_roll_apply_at_once(table):
    table.play(GM, sessions.change_setting, "hero-points", "3")
    assert points(table, "Ada") == 3


@pytest.mark.parametrize(("rule", "args", "held"), [(rolls.roll, (), 4), (pacing.adjust_hero_points, (1,), 5)])
def test_a_returning_player_is_counted_once_whatever_the_gm_did_meanwhile(table, rule, args, held):
    table.play(BOB, seating.leave)
    next_session(table)
    table.play(GM, rule, "Bo", *args)
    table.play(BOB, seating.come_back)
    assert (points(table, "Bo"), points(table, "Ogre")) == (held, 3)


@pytest.mark.parametrize(("reset", "face"), [(False, 3), (True, 1)])
def test_deescalating_lowers_a_die_by_one_or_to_one(table, reset, face):
    table.play(GM, pacing.set_die, "trouble", 4)
    table.play(GM, pacing.deescalate, "trouble", reset)
    assert table.state.dice == {"escalation": 1, "trouble": face}


@pytest.mark.parametrize(
    ("rule", "args", "answer"),
    [
        (pacing.deescalate, ("trouble",), "already at 1"),
        (pacing.set_die, ("trouble", 7), "1 to 6"),
        (pacing.adjust_trouble_points, (-4,), "0 to 99"),
        (pacing.adjust_hero_points, ("Ogre", 1), "NPCs spend"),
        (pacing.set_position, ("Nobody", "daring"), "no character"),
        (calls.ask, ("Ogre",), "Only heroes"),
    ],
)
def test_pacing_is_the_gms_and_has_limits(table, rule, args, answer):
    for person, expected in [(GM, answer), (ANN, "Only the GM")]:
        with pytest.raises(Refusal, match=expected):
            table.play(person, rule, *args)


@pytest.mark.parametrize(("rule", "args"), [(rolls.roll, ()), (pacing.adjust_hero_points, ("Ada", 1))])
def test_what_the_next_session_would_wipe_is_refused_between_sessions(table, rule, args):
    table.play(GM, sessions.end)
    with pytest.raises(Refusal, match="between sessions"):
        table.play(GM, rule, *args)


def test_changing_the_stats_asks_before_any_are_lost(table):
    with asks(GO_AHEAD):
        table.play(GM, sessions.change_setting, "stats", "Str, Wits")
    table.play(GM, sessions.change_setting, "stats", "Str, Wits", confirmed=True)
    assert table["Ada"].stats == {"Str": 3}


def test_changing_the_supply_of_hero_points_keeps_what_the_gm_awarded(table):
    table.play(GM, pacing.adjust_hero_points, "Ada", 2)
    table.play(GM, sessions.change_setting, "hero-points", "3")
    assert [table.look(GM, views.hero_view, name).points for name in ("Ada", "Bo")] == [5, 3]
