import pytest

from rules.campaign import sessions
from rules.delta import scenes
from rules.delta.attention import attending
from rules.delta.checks import starting
from rules.delta.views.boards import board_view
from tests.rules.table import ANN, GM, facts


def carry(party, ap):
    party.play(GM, scenes.start, "Cellar")
    party.play(ANN, attending.remember, "code", ap)
    party.play(GM, scenes.end)


@pytest.mark.parametrize("more", [1, 8])
@pytest.mark.parametrize("ending", [sessions.end, scenes.end])
def test_a_scene_in_which_nothing_was_played_tires_nobody(party, more, ending):
    carry(party, 7)
    party.attend(ANN, door=more)
    assert not facts(party.play(GM, ending), "fatigued")


def test_carried_ap_tire_once_something_is_played(party):
    carry(party, 7)
    party.check("6", 1, "Whip")
    assert [each["cost"] for each in facts(party.play(GM, sessions.end), "fatigued")] == [1]


def test_ap_released_before_a_scene_starts_are_no_part_of_it(party):
    carry(party, 13)
    party.play(ANN, attending.attend, "code", 1)
    party.play(GM, scenes.start, "Attic")
    assert not facts(party.play(GM, scenes.end), "fatigued")


def test_a_test_that_is_never_revealed_is_shown_to_cost_nothing_as_it_does(party):
    party.attend(ANN, door=15)
    party.play(GM, starting.check, "Ada", "Climb", "6")
    assert party.look(ANN, board_view).fatigue == 0
    party.play(GM, scenes.end, confirmed=True)
    assert party["Ada"].sheet.hp == 20
