"""Distance: melee closes the gap, and moving and fleeing change it."""

import pytest

from rules.delta.attention import health
from rules.delta.fights import fighting, plans
from rules.delta.views.plans import plan_view
from rules.delta.views.scenes import scene_view, standings_view
from tests.rules.delta.fights.arena import Arena, blows
from tests.rules.table import ANN, GM, facts


def apart(table):
    return table.look(ANN, scene_view).distance


def test_a_sword_at_100_metres_takes_rounds_of_running_which_are_no_standoff():
    table = Arena("Sword").foe().start(distance=100).plan("Mara", "attack")
    for left in (76, 52, 28, 4):
        events = table.go()
        assert (blows(events), facts(events, "standoff"), apart(table)) == ([], [], left)
    assert blows(table.go()) == [("Mara", "Orc", 8, 0, 13)]


@pytest.mark.parametrize(("weapon", "metres", "hits"), [("Sword", 25, 1), ("Sword", 26, 0), ("Spear", 26, 1)])
def test_an_attack_includes_a_free_run_to_the_weapons_reach(weapon, metres, hits):
    assert len(blows(Arena(weapon).foe().start(distance=metres).plan("Mara", "attack").go())) == hits


def test_at_the_usual_distance_even_the_slowest_strike_at_once():
    table = Arena("Plate mail").foe(armour="Plate mail")
    table.play(GM, health.adjust, "Mara", -19, wound=False)
    table.play(GM, health.adjust, "Orc", -29, wound=False)
    table.start().plan("Mara", "hold", shifts={"Orc": 4}).plan("Orc", "attack")
    assert len(blows(table.go())) == 1


def test_moving_brings_a_gun_into_range_and_fleeing_opens_the_gap():
    table = Arena("Hand gun").foe().start(distance=30)
    table.plan("Mara", "move").go()
    assert apart(table) == 10
    table.plan("Mara", "flee").plan("Orc", "flee").go()
    assert apart(table) == 10 + 20 + 10


def test_a_move_in_ones_own_words_changes_no_distance():
    table = Arena().foe().start(distance=30)
    table.plan("Mara", "move", text="Behind the cart").go()
    assert apart(table) == 30


@pytest.mark.parametrize("action", ["attack", "move", "flee"])
def test_how_far_an_npc_runs_says_nothing_of_its_hp(action):
    def seen(hp):
        table = Arena().foe(hp=hp).start(distance=60)
        events = table.plan("Orc", action).go()
        return [event.facts for event in events if event.public], apart(table)

    assert seen(6) == seen(40)
    assert seen(6)[1] != 60


def test_whoever_stays_behind_is_shown_apart_and_the_gm_measures_from_the_front():
    table = Arena().pc("Ivo").foe().foe("Troll").start(distance=20)
    table.plan("Mara", "move", "Orc").go()
    table.play(GM, fighting.set_distance, 30, "Troll")
    shown = {who.name: who.distance for who in table.look(ANN, standings_view).values()}
    assert (apart(table), shown) == (1, {"Mara": None, "Ivo": 20, "Orc": None, "Troll": 30})


def test_a_hidden_npc_that_runs_at_someone_changes_nothing_that_players_see():
    table = Arena().foe().foe("Spy", hidden=True).start(distance=40)
    table.plan("Spy (hidden)", "attack").go()
    assert apart(table) == 40 and "Spy" not in repr(table.log(ANN))


def test_the_panel_shows_the_run_that_then_happens():
    table = Arena("Sword").foe().start(distance=100)
    table.play(ANN, plans.choose, "attack")
    intent = table.look(ANN, plan_view).intents[0]
    moved = facts(table.go(), "moved")[0]
    assert (intent.obstacle, intent.run.metres, intent.run.gap) == ("out_of_reach", moved["metres"], moved["gap"])
