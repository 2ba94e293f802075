"""Initiative, melee, armour, counters, shooting and luck."""

import pytest

from rules.campaign import sessions
from rules.delta import scenes
from rules.delta.attention import health
from rules.delta.fights import fighting
from rules.delta.gear import carrying
from rules.delta.sheets import corrections
from tests.rules.delta.fights.arena import Arena, blows, excuses, names
from tests.rules.table import ANN, BOB, GM, facts


def duel(table, **plan):
    """Mara and the orc attack each other."""
    return table.start().plan("Mara", "attack", **plan).plan("Orc", "attack").go()


def strike(table, **plan):
    """Mara attacks an orc who is on his guard."""
    return table.plan("Mara", "attack", **plan).plan("Orc", "hold", shifts={"Mara": 2}).go()


def loaded(table):
    return table["Mara"].sheet.using("hand").rounds


def test_initiative_counts_attention_beyond_the_skills_level_and_the_attack_does_not():
    table = Arena().foe().start().plan("Mara", "attack").plan("Orc", "attack", shifts={"Mara": 7})
    assert blows(table.go()) == [("Orc", "Mara", 4, 8, 0), ("Mara", "Orc", 8, 4, 4)]


@pytest.mark.parametrize(("level", "ap", "first"), [(5, 3, "Orc"), (3, 5, "Mara"), (4, 4, "Mara")])
def test_a_tie_of_initiative_goes_to_the_higher_skill_and_then_to_the_pc(level, ap, first):
    table = Arena().foe(level=level).start().plan("Mara", "attack").plan("Orc", "attack", shifts={"Mara": ap})
    assert names(table.go(), "attacked")[0] == first


def test_between_equals_whoever_joined_first_acts_first():
    table = Arena().pc("Ivo").foe().start().plan("Ivo", "attack").plan("Mara", "attack")
    assert names(table.go(), "attacked") == ["Mara", "Ivo"]


def test_a_sword_that_wins_by_two_does_four_through_leather_and_holds_two_on_injury():
    table = Arena("Sword").foe(level=3, armour="Leather armour")
    assert blows(duel(table))[0] == ("Mara", "Orc", 8, 6, 4)
    assert (table.hp("Orc"), table.board("Orc")) == (26, {"Mara": 3, "Injury": 2})


def test_an_attack_that_only_equals_the_defence_misses():
    assert [each["hit"] for each in facts(duel(Arena("Sword").foe(level=4)), "attacked")] == [False, False]


@pytest.mark.parametrize(
    ("weapon", "power"),
    [("Club", 1), ("Nunchaku", 2), ("Tonfa", 2), ("Knife", 3), ("Spear", 4), ("Sword", 5), ("Long sword", 7)],
)
def test_each_weapon_adds_its_damage_to_the_margin(weapon, power):
    assert blows(duel(Arena(weapon).foe()))[0][-1] == power + 4


def test_an_arrow_in_the_hand_does_one_and_is_not_used_up():
    table = Arena("Arrows").foe()
    table.play(ANN, carrying.equip, "Arrows")
    assert (blows(duel(table))[0][-1], loaded(table)) == (1 + 4, 10)


@pytest.mark.parametrize(
    ("armour", "absorbed"),
    [
        ("Thick cloth jacket", 1),
        ("Leather jacket", 2),
        ("Leather armour", 3),
        ("Safe jacket", 4),
        ("Chain mail", 5),
        ("Plate mail", 7),
    ],
)
def test_each_armour_takes_its_share_off_the_damage(armour, absorbed):
    assert blows(duel(Arena("Sword").foe(armour=armour)))[0][-1] == 5 + 4 - absorbed


def test_armour_never_turns_a_hit_into_healing():
    table = Arena().foe(armour="Plate mail")
    assert (facts(duel(table), "attacked")[0]["hit"], table.hp("Orc")) == (True, 30)


@pytest.mark.parametrize(("watching", "damage"), [(1, 5 + (10 - 5) - 3 - 3), (0, 5 + 10 - 3)])
def test_a_shield_adds_to_armour_only_against_an_attended_attacker(watching, damage):
    table = Arena("Leather armour", "Shield").foe(level=5, weapon="Sword").start()
    assert blows(table.plan("Mara", "hold", shifts={"Orc": watching}).plan("Orc", "attack").go())[0][-1] == damage


def test_a_blow_from_an_unattended_attacker_injures_first_and_then_startles():
    table = Arena().foe().start().plan("Mara", "hold", shifts={"Door": 8, "Window": 7}).plan("Orc", "attack")
    assert blows(table.go()) == [("Orc", "Mara", 4, 0, 4)]
    assert table.board("Mara") == {"Door": 6, "Window": 5, "Injury": 2, "Orc": 2}


def test_an_attack_with_no_attention_on_its_target_holds():
    table = Arena().foe().start().plan("Mara", "attack", shifts={"Orc": 0})
    assert excuses(table.go()) == {"Mara": "unattended"}


def test_a_raised_cap_lets_more_attention_count():
    assert blows(duel(Arena(ap_cap="2").foe()))[0] == ("Mara", "Orc", 4 + 8, 2 + 4, 6)


def test_a_drug_raises_the_skill_and_its_cap():
    table = Arena().foe()
    table.play(ANN, carrying.buy, "Drug", "Sword", 2)
    table.play(ANN, carrying.equip, "Drug")
    assert blows(duel(table))[0][2] == 6 + 6


def test_whoever_falls_before_their_turn_does_not_act():
    events = duel(Arena("Sword").foe(hp=9))
    assert (names(events, "attacked"), facts(events, "fell")[0]["condition"]) == (["Mara"], "unconscious")


def test_an_attack_on_someone_who_has_just_fallen_goes_to_the_most_attended_foe():
    table = Arena("Sword").pc("Ivo").foe(hp=5).foe("Troll").foe("Imp").start().plan("Mara", "attack", "Orc")
    assert blows(table.plan("Ivo", "attack", "Orc", shifts={"Troll": 1, "Imp": 2}).go())[1] == ("Ivo", "Imp", 6, 0, 6)


def test_with_no_other_foe_attended_that_attack_holds():
    table = Arena("Sword").pc("Ivo").foe(hp=5).foe("Troll").start()
    assert excuses(table.plan("Mara", "attack", "Orc").plan("Ivo", "attack", "Orc").go()) == {"Ivo": "no_target"}
    assert not table["Orc"].sheet.dead


def test_a_fresh_plan_against_the_fallen_kills():
    table = Arena("Sword").foe(hp=5).foe("Troll").start()
    table.plan("Mara", "attack", "Orc").go()
    assert facts(table.plan("Mara", "attack", "Orc").go(), "fell")[0]["condition"] == "dead"


def test_where_the_table_sees_only_outcomes_a_player_is_told_just_their_own_sum():
    table = Arena("Sword", reveal="outcome").pc("Ivo").foe()
    duel(table)
    seen = {person: facts(table.log(person), "attacked") for person in (ANN, BOB, GM)}
    assert [any("score" in each for each in told) for told in seen.values()] == [False, False, True]
    assert facts(table.log(ANN), "own_sum") and not facts(table.log(BOB), "own_sum")
    assert seen[BOB][0]["damage"] == 9


def test_counter_attacks_are_off_unless_the_table_wants_them():
    assert not facts(duel(Arena("Sword").foe()), "countered")


def test_a_sword_that_parries_by_three_counters_for_three_through_leather():
    table = Arena("Sword", counter_attacks="on").foe(armour="Leather armour").start()
    events = table.plan("Mara", "hold", shifts={"Orc": 3}).plan("Orc", "attack").go()
    # (5 + 3 − 3) / 2, rounded up.
    assert (blows(events), table.hp("Orc")) == ([("Orc", "Mara", 4, 7, 0)], 27)


def test_with_counters_a_tie_hurts_both_at_once_and_no_counter_is_countered():
    table = Arena("Sword", counter_attacks="on").foe(level=4, hp=5, weapon="Knife").start()
    events = table.plan("Mara", "attack").plan("Orc", "hold", shifts={"Mara": 4}).go()
    assert (table.hp("Orc"), table.hp("Mara"), names(events, "countered")) == (0, 18, ["Orc"])


def test_nobody_counters_a_shot():
    table = Arena("Sword", counter_attacks="on").foe(weapon="Bowgun").start(distance=1)
    events = table.plan("Mara", "hold", shifts={"Orc": 4}).plan("Orc", "attack").go()
    assert (blows(events), table.hp("Orc")) == ([("Orc", "Mara", 4, 8, 0)], 30)


@pytest.mark.parametrize(("metres", "damage"), [(3, 5 + 2), (5, 5 + 1), (6, 5), (7, 0)])
def test_a_snap_shot_must_reach_the_distance_and_its_margin_is_over_the_higher_number(metres, damage):
    table = Arena("Hand gun").foe().start(distance=metres)
    assert blows(strike(table, skill="Shooting")) == [("Mara", "Orc", 6, 4, damage)]


def test_a_round_of_aiming_takes_skill_and_attention_off_the_distance_while_the_target_is_the_same():
    table = Arena("Bowgun").foe().foe("Troll").start(distance=11)
    table.plan("Mara", "aim", "Orc", skill="Shooting", shifts={"Troll": 3}).go()
    shots = [facts(table.plan("Mara", "attack", foe).go(), "attacked")[0] for foe in ("Orc", "Orc", "Troll", "Orc")]
    assert [(shot["range"], shot["hit"]) for shot in shots] == [(5, True), (5, True), (11, False), (11, False)]


@pytest.mark.parametrize(("metres", "held", "left"), [(20, {}, 9), (21, {"Mara": "out_of_range"}, 10)])
def test_no_shot_passes_twice_its_listed_range(metres, held, left):
    table = Arena("Hand gun").foe().start(distance=metres)
    assert (excuses(strike(table)), loaded(table)) == (held, left)


def test_luck_traded_twice_in_one_blow_is_told_as_the_board_holds_it():
    table = Arena("Sword").foe(level=4).start()
    events = table.plan("Mara", "attack", luck=3).plan("Orc", "hold", shifts={"Mara": 4}, luck=1).go()
    score = facts(events, "attacked")[0]["score"]
    assert (score["luck"], score["lapsed"], table.board("Mara")["Luck"]) == (2, 1, 3)


def test_the_gm_sets_one_character_apart_and_then_everyone_together():
    table = Arena("Hand gun").foe().start()
    ranges = [facts(strike(table), "attacked")[0]["range"]]
    for metres, who in ((15, "Orc"), (2, None)):
        table.play(GM, fighting.set_distance, metres, who)
        ranges.append(facts(strike(table), "attacked")[0]["range"])
    assert ranges == [5, 15, 2]


def test_an_empty_gun_holds_until_a_round_is_spent_reloading():
    table = Arena("Hand gun", "Bullets").foe()
    table.play(GM, corrections.correct, "Mara", "ammunition", "0")
    assert excuses(strike(table.start())) == {"Mara": "empty"}
    assert not facts(table.plan("Mara", "reload").go(), "reloaded")[0]["dry"]
    assert [item.rounds for item in table["Mara"].sheet.items] == [10, 40]


def test_reloading_with_nothing_to_load_says_so():
    table = Arena("Hand gun", "Arrows").foe().start()
    strike(table)
    assert (facts(table.plan("Mara", "reload").go(), "reloaded")[0]["dry"], loaded(table)) == (True, 9)


def test_guns_are_topped_up_when_the_fight_ends():
    table = Arena("Hand gun", "Bullets").foe().start()
    strike(table)
    table.play(GM, fighting.end)
    assert [item.rounds for item in table["Mara"].sheet.items] == [10, 49]


def test_ammunition_is_never_counted_for_npcs_nor_for_pcs_if_the_table_prefers():
    table = Arena("Hand gun", ammunition="off").foe(weapon="Bowgun").start()
    table.plan("Mara", "attack").plan("Orc", "attack").go()
    assert loaded(table) == 10
    table.play(GM, sessions.change_setting, "ammunition", "on")
    table.go()
    assert (loaded(table), table["Orc"].sheet.using("hand").rounds) == (9, 10)


def test_a_sub_machine_gun_fires_ten_of_its_fifty_for_five_times_the_damage_that_gets_through():
    table = Arena("Sub machine gun", "Bullets").foe(armour="Chain mail").start()
    assert loaded(table) == 50
    assert (blows(strike(table, skill="Shooting"))[0][-1], loaded(table)) == ((6 + 1 - 5) * 5, 40)


def test_a_sub_machine_gun_needs_a_whole_burst():
    table = Arena("Sub machine gun").foe()
    table.play(GM, corrections.correct, "Mara", "ammunition", "9")
    assert excuses(strike(table.start())) == {"Mara": "empty"}


def test_a_stun_gun_sends_attention_back_to_the_pool_from_the_largest_target():
    table = Arena("Stun gun").foe().start().plan("Orc", "hold", shifts={"Mara": 2, "Door": 8})
    assert blows(table.plan("Mara", "attack").go())[0][-1] == 7
    assert (table.hp("Orc"), sum(table.board("Orc").values()), table["Orc"].sheet.awake) == (30, 3, True)


def test_someone_stunned_out_of_all_attention_is_out_until_the_scene_ends():
    table = Arena("Stun gun").foe()
    assert facts(duel(table), "fell")[0]["condition"] == "stunned"
    assert names(table.play(GM, scenes.end), "woke") == ["Orc"] and table.hp("Orc") == 30


@pytest.mark.parametrize("dice", ["off", "2d6"])
def test_a_stun_gun_cannot_kill(dice):
    table = Arena("Stun gun", dice=dice).foe().foe("Troll").start()
    table.play(GM, health.adjust, "Orc", -30)
    assert facts(table.plan("Mara", "attack", "Orc").go(), "attacked")[0]["hit"]
    assert table["Orc"].sheet.condition == "unconscious"


@pytest.mark.parametrize(("allowed", "moved"), [(0, 0), (2, 0), (3, 3), (9, 3)])
def test_the_least_luck_that_turns_a_miss_is_moved_or_none_at_all(allowed, moved):
    table = Arena().foe(level=5).start().plan("Orc", "hold", shifts={"Mara": 5})
    assert blows(table.plan("Mara", "attack", luck=allowed).go())[0][2:4] == (8 + moved, 10)
    assert table.board("Mara").get("Luck", 0) == moved


def test_the_sides_answer_each_others_luck_and_only_the_newest_counts():
    table = Arena().foe(level=4).start().plan("Orc", "hold", shifts={"Mara": 4}, luck=3)
    # She moves 1, he 1, she 2, he 2, and she 3, which he cannot answer.
    assert blows(table.plan("Mara", "attack", luck=6).go()) == [("Mara", "Orc", 11, 10, 1)]
    assert (table.board("Mara")["Luck"], table.board("Orc")["Luck"]) == (6, 3)


def test_one_allowance_serves_the_whole_round():
    table = Arena().foe(level=5, count=2).start().plan("Orc", "attack")
    events = table.plan("Mara", "hold", shifts={"Orc 1": 4, "Orc 2": 4}, luck=3).go()
    assert [blow[2:] for blow in blows(events)] == [(10, 10, 0), (10, 8, 2)]


def test_luck_comes_from_the_pool_and_then_from_attention_that_did_not_count():
    table = Arena().foe(level=5).start().plan("Orc", "hold", shifts={"Mara": 5})
    table.plan("Mara", "attack", shifts={"Door": 10}, luck=3).go()
    assert table.board("Mara") == {"Orc": 4, "Door": 8, "Luck": 3}


def test_luck_cannot_save_someone_from_an_attacker_they_are_not_attending():
    table = Arena().foe().start().plan("Mara", "hold", luck=9).plan("Orc", "attack")
    assert blows(table.go()) == [("Orc", "Mara", 4, 0, 4)]


def test_luck_can_carry_a_shot_to_its_range():
    table = Arena("Hand gun").foe().start(distance=10)
    assert blows(strike(table, skill="Shooting", luck=5)) == [("Mara", "Orc", 10, 4, 5)]
