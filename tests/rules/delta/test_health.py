import pytest

from rules.core.words.refusals import Refusal
from rules.delta.attention import health
from rules.delta.model.keys import INJURY
from rules.delta.sheets import corrections
from tests.rules.table import ANN, GM, facts


@pytest.mark.parametrize(
    ("setting", "damage", "injury"), [(3, 1, 1), (3, 3, 1), (3, 4, 2), (3, 19, 7), (5, 6, 2), (1, 15, 10), (0, 9, 0)]
)
def test_injury_is_one_ap_for_every_three_wounds_rounded_up_to_ten(party, setting, damage, injury):
    if setting != 3:
        party.set("injury", str(setting))
    party.play(GM, health.adjust, "Ada", -damage)
    assert party["Ada"].board.at(INJURY) == injury


def test_injury_is_raised_as_by_a_startle_and_last_from_luck(party):
    party.play(GM, corrections.correct, "Ada", "luck", "11")
    party.attend(ANN, door=2, window=2)
    party.play(GM, health.adjust, "Ada", -6)
    assert party.board("Ada") == {"luck": 11, "door": 1, "window": 1, "injury": 2}
    party.play(GM, health.adjust, "Ada", -9)
    assert party.board("Ada") == {"luck": 10, "injury": 5}


def test_healing_mends_wounds_first_and_stops_at_the_maximum(party):
    party.play(GM, health.adjust, "Ada", -5, wound=False)
    party.play(GM, health.adjust, "Ada", -4)
    party.play(GM, health.adjust, "Ada", 4)
    assert (party["Ada"].sheet.hp, party.board("Ada")) == (15, {})
    assert facts(party.play(GM, health.adjust, "Ada", 99), "hp")[0]["change"] == 5


def test_the_unconscious_keep_only_injury_and_wake_above_zero(party):
    party.attend(ANN, door=3)
    assert facts(party.play(GM, health.adjust, "Ada", -22), "fell")[0]["condition"] == "unconscious"
    assert party.board("Ada") == {"injury": 8}
    assert [bool(facts(party.play(GM, health.rest, "Ada", hp), "woke")) for hp in (2, 1)] == [False, True]


def test_damage_to_the_unconscious_kills(party):
    party.play(GM, health.adjust, "Ada", -20)
    assert facts(party.play(GM, health.adjust, "Ada", -1), "fell")[0]["condition"] == "dead"
    with pytest.raises(Refusal, match="is dead"):
        party.play(GM, health.rest, "Ada")


def test_the_table_learns_only_an_npcs_condition(party):
    told = [
        [e.facts["condition"] for e in party.play(GM, health.adjust, "Guard", -n) if e.public] for n in (1, 1, 3, 5)
    ]
    assert told == [["hurt"], [], ["badly hurt"], ["unconscious"]]


def test_a_stun_empties_the_largest_target_first_and_rest_brings_the_stunned_round(party):
    party.attend(ANN, door=4, window=1)
    party.play(GM, lambda move: health.stun(move, move.find("Ada"), 3))
    assert party.board("Ada") == {"door": 1, "window": 1}
    party.play(GM, lambda move: health.stun(move, move.find("Ada"), 2))
    assert (party["Ada"].sheet.condition, party["Ada"].sheet.hp) == ("stunned", 20)
    assert facts(party.play(GM, health.rest), "woke")


def test_with_2d6_a_stun_takes_hp_but_cannot_kill_and_there_is_no_injury(party):
    party.set("dice", "2d6")
    for _ in range(2):
        party.play(GM, lambda move: health.stun(move, move.find("Ada"), 20))
    assert (party["Ada"].sheet.condition, party.board("Ada")) == ("unconscious", {})
