import pytest

from rules import SYSTEMS
from rules.campaign.characters import cast
from rules.core.words.refusals import Refusal
from rules.delta.skills import trees
from tests.rules.table import ANN, GM, Table, facts


def templates(system):
    return SYSTEMS.by_key[system].templates()


def named(system, npc):
    return [each.name for each in templates(system) if each.npc == npc]


def test_there_are_enough_to_choose_from():
    assert len(named("delta", False)) >= 8 and len(named("delta", True)) >= 8 and len(named("escalation", False)) >= 4


@pytest.mark.parametrize("name", named("delta", False))
def test_every_delta_pc_is_legal_and_pays_for_its_gear(name):
    table = Table("delta")
    table.play(ANN, cast.create, template=name.upper())
    sheet = table[name].sheet
    assert not trees.breaches(sheet.skills, 50, table.state.settings)
    assert sheet.cash == 10 - sum(item.cost for item in sheet.items) >= 0
    assert sheet.using("hand") and sheet.using("armour")


@pytest.mark.parametrize("name", named("delta", True))
def test_every_delta_npc_keeps_to_fifteen_points_and_the_depth_cap(name):
    table = Table("delta")
    table.play(GM, cast.add_npc, name, template=name)
    assert not trees.breaches(table[name].sheet.skills, 15, table.state.settings)


@pytest.mark.parametrize("name", [each.name for each in templates("escalation")])
def test_every_escalation_template_has_stats(name):
    table = Table("escalation")
    assert facts(table.play(GM, cast.add_npc, name, template=name), "npcs_added")
    assert len(table[name].stats) >= 3


@pytest.mark.parametrize(("system", "name"), [("delta", "Ogre"), ("escalation", "Brute")])
def test_a_player_cannot_pick_an_npcs_template(system, name):
    with pytest.raises(Refusal, match="no template"):
        Table(system).play(ANN, cast.create, template=name)
