import pytest

from rules.core.words.refusals import Refusal
from rules.delta import scenes
from rules.delta.attention import attending, health
from rules.delta.magic import casting
from tests.rules.table import ANN, BOB, GM, facts


@pytest.mark.parametrize(
    ("spell", "options", "power"),
    [
        ("Fire", {"hp": 8}, 12),
        ("Fire", {"ap": 9}, 5),
        ("Fire", {"ap": 1, "target": "ＢＯ"}, 2),
        ("Magic", {"name": "Ice"}, 3),
    ],
)
def test_power_is_hp_paid_plus_the_ap_that_count_and_those_ap_return(party, spell, options, power):
    assert facts(party.play(BOB, casting.cast, spell, **options), "cast")[0]["power"] == power
    assert (party["Bo"].sheet.hp, party.board("Bo")) == (20 - options.get("hp", 1), {})


@pytest.mark.parametrize(("guard", "hp"), [(0, 13), (3, 16), (9, 20)])
def test_harm_is_power_less_the_ap_on_the_caster(party, guard, hp):
    party.attend(ANN, Bo=guard)
    party.play(BOB, casting.cast, "Fire", 3, "harm", "Ada")
    assert (party["Ada"].sheet.hp, party.board("Bo")) == (hp, {"Ada": 1})


def test_healing_moves_wounds_to_the_caster(party):
    party.play(GM, health.adjust, "Ada", -6)
    party.play(BOB, casting.cast, "Fire", 4, "heal", "Ada")
    assert [(party[name].sheet.hp, party[name].sheet.wounds) for name in ("Ada", "Bo")] == [(18, 2), (16, 4)]


def test_a_sustained_spell_outlasts_the_scene_weakens_and_stops(party):
    party.play(BOB, casting.cast, "Fire", 2, sustain=True)
    party.play(GM, scenes.end)
    assert facts(party.play(BOB, attending.attend, "Fire", 1), "spell_changed")[0]["power"] == 3
    assert facts(party.play(BOB, attending.attend, "Fire", 0), "spell_ended")


@pytest.mark.parametrize(
    ("person", "args", "answer"),
    [
        (ANN, ("Whip",), "has no magic"),
        (BOB, ("Brawling",), "no spell"),
        (BOB, ("Fire", 0), "from 1"),
        (BOB, ("Fire", 9), "at most 8 HP"),
        (BOB, ("Fire", 1, "other", None, 16), "15 AP free"),
        (BOB, ("Fire", 1, "heal", "me"), "another character"),
        (BOB, ("Fire", 1, "heal", "Guard"), "past healing"),
        (BOB, ("Fire", 1, "harm", "Ada", None, True), "sustained"),
    ],
)
def test_an_impossible_spell_is_refused(party, person, args, answer):
    for _ in range(2):
        party.play(GM, health.adjust, "Guard", -10)
    with pytest.raises(Refusal, match=answer):
        party.play(person, casting.cast, *args)


def test_a_spell_needs_attention_and_never_takes_the_last_hp(party):
    party.play(GM, health.adjust, "Bo", -17, wound=False)
    with pytest.raises(Refusal, match="at most 2 HP"):
        party.play(BOB, casting.cast, "Fire", 3)
    party.attend(BOB, door=14)
    with pytest.raises(Refusal, match="at least 1 AP"):
        party.play(BOB, casting.cast, "Fire", target="Ada")


def test_with_2d6_skill_levels_stand_in_for_ap(party):
    party.set("dice", "2d6")
    [cast] = facts(party.play(BOB, casting.cast, "Fire", 3, "harm", "Guard"), "cast")
    assert (cast["power"], cast["amount"]) == (7, 5)
