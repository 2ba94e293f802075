from decimal import Decimal

import pytest

from rules.campaign import sessions
from rules.campaign.characters import cast
from rules.core.words.refusals import Refusal
from rules.delta.gear import carrying
from rules.delta.sheets import corrections, growth
from tests.rules.table import ANN, CAT, GM, facts


def test_a_pc_and_an_npc_start_with_their_own_numbers(party):
    numbers = [(who.board.total, who.sheet.hp, who.sheet.cash) for who in (party["Ada"], party["Guard"])]
    assert numbers == [(15, 20, 10), (10, 10, 0)]


def test_hp_and_skill_points_are_settings_and_every_breach_is_told_at_once(party):
    party.set("hp", "30")
    party.set("skill-points", "4")
    with pytest.raises(Refusal, match=r"(?s)Oars needs a level.*cost 6 points.*too high for depth 1"):
        party.play(CAT, cast.create, "Cy", skills="Sailor 5, Oars")
    party.play(CAT, cast.create, "Cy", skills="Sailor 2")
    assert party["Cy"].sheet.max_hp == 30


@pytest.mark.parametrize("parent", [f"{'Sailor' * 8} 2", "Sailor 2 Cook 2"])
def test_a_parent_that_cannot_be_read_is_no_fault_of_its_child(party, parent):
    with pytest.raises(Refusal, match="Put commas between skills") as refused:
        party.play(CAT, cast.create, "Cy", skills=f"{parent} > Oars 4")
    assert "depth" not in str(refused.value)


def test_an_npc_over_the_limits_is_warned_of_and_not_refused(party):
    events = party.play(GM, cast.add_npc, "Dragon", skills="Fire 10, Claws 9", hp=90, weapon="longsword")
    assert facts([e for e in events if not e.public], "npc_advice") == [{"spent": 19, "usual": 15, "steep": True}]


def test_a_chosen_weapon_replaces_a_templates(party):
    party.play(GM, cast.add_npc, "Captain", template="Guard", weapon="sword")
    assert [item.name.text for item in party["Captain"].sheet.items] == ["Sword", "Leather jacket"]


def test_after_a_test_only_the_gm_lowers_a_skill_but_unspent_points_keep(party):
    party.play(ANN, cast.edit, skills="Explorer 2 > Whip 2")
    party.check("6", 1, "Whip")
    party.play(ANN, cast.edit, skills="Explorer 2 > Whip 4")
    with pytest.raises(Refusal, match="only the GM can lower or remove Whip"):
        party.play(ANN, cast.edit, skills="Explorer 2")
    party.play(GM, cast.edit, "Ada", skills="Explorer 2")
    assert party["Ada"].sheet.spent == 2


def test_advances_keep_and_pass_the_depth_cap(party):
    for step in (sessions.end, sessions.start, sessions.end):
        party.play(GM, step)
    party.play(ANN, growth.grow, "explorer")
    party.play(ANN, growth.grow, "Swimming", parent="expl")
    sheet = party["Ada"].sheet
    assert (sheet.level("Explorer"), sheet.level("Swimming"), sheet.skills[-1].parents) == (3, 1, ["Explorer"])
    with pytest.raises(Refusal, match="no advance"):
        party.play(ANN, growth.grow, "Whip")


@pytest.mark.parametrize(
    ("skill", "answer"),
    [("Whip", "already at 10"), ("Swimming 1", "without a level"), ("A, B", "one new"), ("", "one new")],
)
def test_growth_is_one_level_up_to_ten(party, skill, answer):
    party.play(GM, cast.edit, "Ada", skills="Whip 10")
    party.play(GM, sessions.end)
    with pytest.raises(Refusal, match=answer):
        party.play(ANN, growth.grow, skill)


def test_respelling_a_skill_keeps_its_growth_its_cyber_part_and_its_place_in_combat(party):
    party.play(GM, cast.edit, "Ada", skills="whip 5, Fighting 1", combat_skill="whip")
    party.play(ANN, carrying.buy, "Cyber part", "whip")
    party.play(ANN, cast.edit, skills="Whip 5, Fighting 1")
    assert (party["Ada"].sheet.level("Whip"), party["Ada"].sheet.combat_skill) == (6, "Whip")


@pytest.mark.parametrize(
    ("what", "typed", "field", "value"),
    [
        ("hp", "2", "hp", 2),
        ("max-hp", "１２", "hp", 12),
        ("cash", "2.50 C", "cash", Decimal("2.5")),
        ("advances", "2", "advances", 2),
        ("skill-points", "5", "grown", 5),
    ],
)
def test_the_gm_corrects_a_number_in_the_open(party, what, typed, field, value):
    assert party.play(GM, corrections.correct, "Ada", what, typed)[0].public
    assert getattr(party["Ada"].sheet, field) == value


def test_lowering_ap_takes_them_off_the_board(party):
    party.attend(ANN, door=10)
    party.play(GM, corrections.correct, "Ada", "luck", "4")
    party.play(GM, corrections.correct, "Ada", "ap", "6")
    assert party.board("Ada") == {"door": 2, "luck": 4}


@pytest.mark.parametrize(
    ("what", "typed"), [("hp", "21"), ("ap", "25"), ("wounds", "1"), ("luck", "16"), ("max-hp", "0")]
)
def test_an_impossible_correction_is_refused(party, what, typed):
    with pytest.raises(Refusal, match="must be from"):
        party.play(GM, corrections.correct, "Ada", what, typed)
