"""Fights with `physical` off."""

import pytest

from rules.campaign import sessions
from rules.delta.fights import plans
from rules.delta.views.scenes import scene_view
from rules.packs.playing import prep
from tests.rules.delta.fights.arena import Arena, blows, names
from tests.rules.packs.samples import BELFRY, prepared
from tests.rules.table import ANN, GM, facts


def switched_off(table):
    table.play(GM, sessions.change_setting, "physical", "off", confirmed=True)
    return table


@pytest.mark.parametrize("weapon", ["Sword", "Hand gun"])
def test_a_blow_is_against_the_defence_alone_however_far_the_foe_was(weapon):
    table = switched_off(Arena(weapon).foe().start(distance=500))
    [(_, _, total, defence, damage)] = blows(table.plan("Mara", "attack").go())
    assert damage == 5 + total - defence


def test_a_shot_still_draws_no_counter():
    table = Arena("Hand gun", physical="off", counter_attacks="on").foe(level=6).start()
    events = table.plan("Mara", "attack").plan("Orc", "hold", shifts={"Mara": 6}).go()
    assert blows(events) and not facts(events, "countered")


@pytest.mark.parametrize("foes", ["simple", "cunning"])
@pytest.mark.parametrize("weapon", ["Sword", "Hand gun"])
def test_the_bots_foes_neither_run_nor_aim(foes, weapon):
    table = switched_off(Arena(foes=foes).foe(level=4, weapon=weapon).start(distance=500))
    assert names(table.play(ANN, plans.submit, "hold"), "attacked") == ["Orc"]


@pytest.mark.parametrize(("name", "winner"), [("Mara", "foes"), ("Orc", "party")])
def test_whoever_flees_and_lasts_the_round_gets_away(name, winner):
    events = Arena(physical="off").foe().start().plan(name, "flee").go()
    assert (names(events, "escaped"), facts(events, "won")) == ([name], [{"team": winner}])


def test_one_who_is_cut_down_does_not():
    table = Arena("Sword", physical="off").foe(hp=1).start()
    events = table.plan("Orc", "flee").plan("Mara", "attack").go()
    assert (names(events, "fell"), names(events, "escaped")) == (["Orc"], [])


def test_an_aim_that_was_taken_before_the_switch_is_not_taken_again():
    table = Arena("Hand gun", ammunition="off").foe().start()
    table.plan("Mara", "aim").go()
    events = switched_off(table).play(GM, sessions.resolve, confirmed=True)
    assert names(events, "attacked") == ["Mara"]


def test_a_packs_distance_is_passed_over():
    table = switched_off(prepared(BELFRY.replace("[[scene.fight]]", "[[scene.fight]]\ndistance = 90"), "Ada"))
    table.play(GM, prep.start_scene, "The nave")
    table.play(GM, prep.begin, "Rush the stair")
    table.play(GM, plans.seal)
    assert names(table.play(ANN, plans.submit, "attack"), "attacked") == ["Ada"]


def test_switched_on_again_the_sides_are_the_usual_distance_apart():
    table = Arena(physical="off").foe().start()
    table.play(GM, sessions.change_setting, "physical", "on")
    assert table.look(ANN, scene_view).distance == 5
