"""A game, written out as a pack."""

import pytest

from rules.campaign import cast, history, notes, sessions
from rules.campaign.packs import prep
from rules.campaign.packs.writing import Writing
from rules.campaign.story import holdings, telling
from rules.core import clocks
from rules.core.refusals import Refusal
from rules.delta import attention, characters, gear, scenes
from tests.rules.campaign.kept import KeptTable
from tests.rules.packs.samples import BELFRY, VAULT, prepared, read
from tests.rules.table import ANN, GM


def written(table, person=GM):
    viewer = table.game.viewer(person)
    writing = Writing(viewer)
    for entry in reversed(history.log_view(viewer, table.entries)):
        writing.add(entry)
    return writing.written()


@pytest.mark.parametrize("text", [BELFRY, VAULT])
def test_a_loaded_packs_scenes_and_cast_come_back_whole(text):
    table = prepared(text)
    table.play(GM, prep.start_scene, table.pack.scene[0].name)
    kept = {"scene", "pc", "npc", "clue", "clock", "handout"}
    assert read(written(table).text).model_dump(include=kept) == table.pack.model_dump(include=kept)


def test_scenes_started_by_hand_keep_their_opening_their_targets_and_their_npcs():
    table = KeptTable("delta")
    table.play(GM, sessions.change_setting, "deadline", "24h")
    table.play(GM, prep.start_any_scene, "The study", "the clock, the desk")
    table.play(GM, telling.narrate, 'It is "nine".\nOr so it says.')
    table.play(GM, telling.narrate, "Later.")
    table.play(GM, characters.add_npc, "Footman", "Servant 2", count=2, hidden=True, hp=6)
    table.play(GM, scenes.add_targets, "the window")
    table.play(GM, prep.end_scene)
    table.play(GM, telling.narrate, "Between scenes.")
    table.play(GM, prep.start_any_scene, "The garden")
    table.play(GM, holdings.add_handout, "The letter", "Come at nine.")
    pack = read(written(table).text)
    study, garden = pack.scene
    assert (study.text, study.watch) == ('It is "nine".\nOr so it says.', ["the clock", "the desk", "the window"])
    assert [(each.npc, each.count, each.hidden) for each in study.cast] == [("Footman", 2, True)]
    assert (garden.name, garden.text, garden.watch) == ("The garden", None, [])
    assert [(each.name, each.hp) for each in pack.npc] == [("Footman", 6)]
    assert pack.settings == {"deadline": "1 day"}
    assert pack.handout[0].text == "Come at nine."


def test_gear_of_the_gms_invention_is_kept_and_is_not_for_sale():
    table = KeptTable("delta")
    table.play(GM, characters.add_npc, "Alien", "Pilot 2")
    table.play(GM, gear.give, "Alien", "Ray gun", kind="gun", power=9)
    again = prepared(written(table).text, "Wren")
    again.play(GM, characters.add_npc, "Alien", template="Alien")
    assert [item.power for item in again.game.viewer(GM).find("Alien").sheet.items] == [9]
    with pytest.raises(Refusal, match="The shop has no"):
        again.play(ANN, gear.buy, "Ray gun")


def test_a_players_secrets_change_nothing_in_it_and_only_a_gm_can_have_it():
    table = KeptTable("delta")
    table.play(ANN, cast.create, template="Wren")
    table.play(GM, prep.start_any_scene, "The study", "the clock")
    before = written(table).text
    table.play(ANN, attention.attend, "my own suspicion", 2)
    table.play(ANN, attention.remember, "The code is 4711")
    table.play(GM, cast.tell, "Wren", "You did it")
    table.play(GM, notes.add, "Wren", "Guilty", True)
    assert written(table).text == before
    assert [each.name for each in read(before).pc] == ["Wren"]
    with pytest.raises(Refusal, match="Only the GM"):
        written(table, ANN)


def test_a_pc_who_is_past_the_creation_rules_is_left_out_by_name():
    table = KeptTable("delta")
    table.play(ANN, cast.create, template="Wren")
    table.play(GM, sessions.change_setting, "skill-points", "10")
    assert written(table).left_out == ["Wren"]
    assert read(written(table).text).pc == []


def test_escalations_cast_is_saved_with_its_stats():
    table = KeptTable("escalation")
    table.play(ANN, cast.create, template="Sable")
    assert "DEX +3" in read(written(table).text).pc[0].sheet


def test_clocks_made_by_hand_start_afresh_in_their_scenes():
    table = prepared(BELFRY, "Ada")
    table.play(GM, clocks.add, "Winter", 8)
    table.play(GM, prep.start_any_scene, "The pub")
    table.play(GM, clocks.add, "Closing time", 4, True)
    table.play(GM, clocks.tick, "Closing time")
    table.play(GM, clocks.add, "A slip", 4)
    table.play(GM, clocks.remove, "A slip")
    again = prepared(written(table).text, "Ada")
    assert {scene.name: scene.clocks for scene in again.pack.scene if scene.clocks} == {
        "The nave": ["Winter"],
        "The pub": ["Closing time"],
    }
    again.play(GM, prep.start_scene, "The pub")
    assert [(each.segments, each.filled, each.hidden) for each in again.state.story.clocks] == [(4, 0, True)]
    assert table.pack.scene[0].clocks == []


def test_a_saved_pack_can_be_added_to_as_the_manual_writes_one():
    table = prepared(VAULT)
    table.play(GM, holdings.add_handout, "Map", "X")
    table.play(GM, prep.start_any_scene, "Home")
    more = '[[scene.deed]]\nname = "Nap"\n[[npc]]\nname = "Cat"\n[[handout]]\ntitle = "Bill"\ntext = "3"\n'
    pack = read(written(table).text + more)
    assert (pack.scene[-1].deed[0].name, len(pack.npc), len(pack.handout)) == ("Nap", 2, 2)
