"""Magic in rounds, and the two ways of playing with dice."""

import pytest

from rules.core.words.refusals import Refusal
from rules.delta.attention import health
from rules.delta.fights import plans
from tests.rules.delta.fights.arena import Arena, blows, excuses, names
from tests.rules.table import GM, facts


def test_a_harming_spell_passes_armour_less_the_victims_attention_on_the_caster():
    table = Arena().foe(armour="Plate mail").start().plan("Orc", "hold", shifts={"Mara": 2})
    table.does("Mara", plans.choose_spell, "Bolt", 4, "harm", "Orc")
    cast = facts(table.go(), "cast")[0]
    assert (cast["power"], table.hp("Orc"), table.hp("Mara")) == (4 + 3, 30 - (7 - 2), 16)
    assert table.board("Mara") == {"Orc": 4}


def test_a_spell_that_costs_more_than_its_attention_allows_fails_and_costs_nothing():
    table = Arena().foe().start(surprised="Mara")
    table.does("Mara", plans.choose_spell, "Bolt", 5, "harm", "Orc")
    assert (excuses(table.go()), table.hp("Mara")) == ({"Mara": "spell_failed"}, 20)


def test_a_wound_earlier_in_the_round_can_knock_the_attention_off_a_spell():
    table = Arena().foe(level=3).start().plan("Orc", "attack")
    table.does("Mara", plans.choose_spell, "Ward", 4)
    table.does("Mara", plans.shift, "Door", 13)
    assert excuses(table.go()) == {"Mara": "spell_failed"}


def test_a_sustained_spell_keeps_its_attention_and_is_not_paid_for_again():
    table = Arena().foe().start()
    table.does("Mara", plans.choose_spell, "Ward", 2, sustain=True)
    table.go()
    table.play(GM, plans.seal)
    assert not facts(table.deadline(), "cast")
    assert (table.hp("Mara"), table.board("Mara")) == (18, {"Ward": 2, "Orc": 4})


def test_a_repeated_spell_turns_to_the_next_foe():
    table = Arena().foe(hp=3).foe("Troll").start()
    table.does("Mara", plans.choose_spell, "Bolt", 2, "harm", "Orc")
    table.go()
    assert facts(table.go(), "cast")[0]["target"]["text"] == "Troll"


def test_someone_healed_in_a_round_wakes_in_it_and_acts_from_the_next():
    table = Arena().pc("Ivo").foe().start()
    table.plan("Ivo", "flee").go()
    table.play(GM, health.adjust, "Ivo", -21)
    table.does("Mara", plans.choose_spell, "Bolt", 3, "heal", "Ivo")
    events = table.go()
    assert (names(events, "woke"), names(events, "moved"), table.hp("Ivo")) == (["Ivo"], [], 2)
    assert [each.name for each in table.card.awaited] == ["Mara", "Ivo", "GM"]


def test_with_1d6_each_side_adds_a_die_and_has_ten_ap():
    # Each fighter throws once to attack and once to defend.
    table = Arena(dice="1d6").foe().load(1, 2, 6, 3).start()
    assert table["Mara"].board.total == 10
    events = table.plan("Mara", "attack").plan("Orc", "attack").go()
    assert blows(events) == [("Mara", "Orc", 8 + 1, 4 + 3, 2), ("Orc", "Mara", 4 + 6, 8 + 2, 0)]


def test_with_2d6_a_six_adds_a_die_and_the_skill_caps_each_face():
    table = Arena(dice="2d6").foe().load(6, 3, 6, 1, 1, 1, 1, 5, 1).start()
    events = table.plan("Mara", "attack").go()
    assert blows(events) == [("Mara", "Orc", 4 + 4 + 3 + 4, 2 + 2 + 1, 10)]
    assert (table.board("Mara"), table.board("Orc")) == ({}, {})


@pytest.mark.parametrize(("rule", "args"), [(plans.shift, ("Orc", 1)), (plans.allow_luck, (1,))])
def test_with_2d6_there_are_no_shifts_and_no_luck(rule, args):
    with pytest.raises(Refusal, match="2d6"):
        Arena(dice="2d6").foe().start().does("Mara", rule, *args)


def test_with_2d6_a_stun_gun_takes_hp():
    table = Arena("Stun gun", dice="2d6").foe().load().start()
    table.plan("Mara", "attack").go()
    assert table.hp("Orc") == 30 - (3 + 6 - 4)


def test_with_2d6_aiming_and_spells_take_the_skills_level_for_attention():
    table = Arena("Hand gun", dice="2d6").foe().load().start(distance=10)
    table.plan("Mara", "aim", skill="Shooting").go()
    assert facts(table.plan("Mara", "attack").go(), "attacked")[0]["range"] == 10 - 6
    table.does("Mara", plans.choose_spell, "Bolt", 2, "harm", "Orc")
    assert facts(table.go(), "cast")[0]["amount"] == 2 + 3 - 2
