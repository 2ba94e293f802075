"""The GM's say on who fights, and with which skill."""

import pytest

from rules.campaign.characters import cast
from rules.campaign.seats import seating
from rules.core.words.refusals import Refusal
from rules.delta.fights import fighting, plans
from rules.delta.fights.plans import combat_skills
from rules.delta.views.fights import skill_changes_view
from rules.delta.views.plans import plan_view
from tests.rules.delta.fights.arena import Arena, names
from tests.rules.table import ANN, BOB, GM, facts


def skill_used(events):
    return facts(events, "attacked")[0]["score"]["skill"]["text"]


@pytest.mark.parametrize(
    ("who", "fighters"),
    [("Orc", ["Mara", "Ivo", "Orc 1", "Orc 2"]), ("Ivo, Orc 2", ["Ivo", "Orc 2"]), ("Mara, Ivo", ["Mara", "Ivo"])],
)
def test_the_gm_says_who_fights(who, fighters):
    table = Arena().pc("Ivo").foe(count=2).foe("Witness").start(who=who)
    assert [each.name for each, _ in table.state.fighters()] == fighters


def test_the_gm_alone_hears_of_a_sealed_change_of_skill_and_can_refuse_it_in_time():
    table = Arena("Sword").foe().start()
    [proposed] = [e for e in table.play(ANN, plans.submit, "attack", skill="Running") if e.kind == "skill_proposed"]
    assert table.game.viewer(GM).hears(proposed) and not proposed.public
    table.play(GM, combat_skills.refuse, "Mara")
    with pytest.raises(Refusal, match="refused Running"):
        table.play(ANN, plans.choose_skill, "Running")
    assert skill_used(table.go()) == "Sword"


def test_a_change_that_has_been_played_is_told_and_can_be_refused_for_the_rounds_to_come():
    table = Arena("Sword").foe().start()
    assert names(table.plan("Mara", "attack", skill="Bolt").go(), "skill_changed") == ["Mara"]
    with pytest.raises(Refusal, match="Only the GM"):
        table.play(ANN, combat_skills.refuse, "Mara")
    table.play(GM, combat_skills.refuse, "Mara")
    assert skill_used(table.go()) == "Sword" and table.look(GM, skill_changes_view) == []


def test_a_change_made_on_the_sheet_can_be_refused_too():
    table = Arena("Sword")
    table.play(ANN, cast.edit, combat_skill="Bolt")
    table.play(GM, combat_skills.refuse, "Mara")
    assert table["Mara"].sheet.combat_skill == "Sword"


def test_the_panel_offers_fitting_skills_first():
    table = Arena("Hand gun").foe().start()
    assert [skill.name for skill in table.look(ANN, plan_view).skills[:2]] == ["Shooting", "Sword"]
    assert table.plan("Mara", "flee").look(ANN, plan_view).skills[0].name == "Running"


def test_the_gm_plans_for_a_departed_players_pc_after_the_others_have_sealed():
    table = Arena().pc("Ivo").foe().start()
    table.play(BOB, seating.leave)
    table.play(GM, fighting.add, "Ivo")
    table.play(ANN, plans.seal)
    table.play(GM, seating.act_for, table["Ivo"].id)
    table.play(GM, plans.submit, "attack", character="Ivo")
    assert names(table.play(GM, plans.seal), "attacked") == ["Ivo"]
