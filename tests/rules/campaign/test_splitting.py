"""Splitting the party, in the rules alone."""

import json
from dataclasses import replace

import pytest

from rules.campaign import splitting
from rules.campaign.characters import cast
from rules.campaign.files import soundness
from rules.campaign.scenes import MAX_SCENES
from rules.campaign.seats import invitations
from rules.core.words.refusals import Refusal
from rules.delta.checks import starting
from rules.packs.playing import adventures
from rules.story import turns
from tests.rules.campaign.files import export_game, import_game, signed
from tests.rules.campaign.kept import KeptTable
from tests.rules.properties.prep import prep_for
from tests.rules.table import ANN, BOB, CAT, GM

DOCKS = replace(GM, open_place=60)
CELLAR = replace(GM, private_place=70)


@pytest.fixture
def table():
    table = KeptTable("delta")
    table.play(ANN, cast.create, template="Wren")
    table.play(BOB, cast.create, template="Maren")
    return table


def names_by_scene(table):
    return [[who.name for who in each.values()] for each in table.game.viewer(None).state.casts().values()]


def test_an_adventure_never_splits(table):
    table.play(GM, adventures.open_adventure, "1", prep_for("delta", "mark"))
    with pytest.raises(Refusal, match="in an adventure I am the GM"):
        table.play(DOCKS, splitting.start_scene, "The docks", who="Wren")


def test_a_scene_of_its_own_needs_a_name_and_a_pc(table):
    table.play(GM, cast.add_npc, "Thug")
    with pytest.raises(Refusal, match="Give a name"):
        table.play(DOCKS, splitting.start_scene, None, who="Wren")
    with pytest.raises(Refusal, match="needs a player's character"):
        table.play(DOCKS, splitting.start_scene, "The docks", who="Thug")


def test_the_number_of_scenes_is_limited(table):
    for number in range(MAX_SCENES - 1):
        table.play([ANN, BOB][number % 2], cast.create, f"Scout {number}", skills="Scouting 1")
        table.play(replace(GM, open_place=100 + number), splitting.start_scene, "A trail", who=f"Scout {number}")
    with pytest.raises(Refusal, match=f"{MAX_SCENES} scenes"):
        table.play(DOCKS, splitting.start_scene, "The docks", who="Wren")


def test_npcs_of_two_scenes_can_share_a_name(table):
    table.play(CELLAR, splitting.start_scene, "The vault", who="Wren")
    table.play(CELLAR, cast.add_npc, "Thug")
    table.play(GM, cast.add_npc, "Thug")
    assert names_by_scene(table) == [["Maren", "Thug"], ["Wren", "Thug"]]


def test_an_npc_gives_way_to_a_pc_of_its_name_who_arrives(table):
    table.play(CELLAR, splitting.start_scene, "The vault", who="Wren")
    table.play(CELLAR, cast.add_npc, "Thug")
    table.play(BOB, cast.edit, name="Thug")
    table.play(CELLAR, splitting.start_scene, None, who=f"<@{BOB.id}>")
    assert names_by_scene(table) == [[], ["Wren", "Thug 2", "Thug"]]


def test_no_test_is_opened_in_a_private_thread_for_a_scene_that_is_played_in_another(table):
    table.play(DOCKS, splitting.start_scene, "The docks", who="Wren")
    docks = min(table.game.viewer(None).table.rooms)
    with pytest.raises(Refusal, match="not played in this thread"):
        table.play(replace(CELLAR, scene=docks), starting.check, "Wren", "climb", "6")


def test_a_file_with_one_character_in_two_scenes_is_not_sound(table):
    table.play(DOCKS, splitting.start_scene, "The docks", who="Wren")
    game = table.game.viewer(None)
    assert soundness.is_sound(game.system, game.state, game.table)
    game.state.characters |= next(iter(game.state.elsewhere.values())).characters
    assert not soundness.is_sound(game.system, game.state, game.table)


def test_a_file_with_a_damaged_card_in_another_scene_is_refused(table):
    table.play(DOCKS, splitting.start_scene, "The docks", who="Wren")
    table.play(DOCKS, turns.give, "Wren")
    data = json.loads(export_game(table.game, []))
    [docks] = data["state"]["elsewhere"].values()
    docks["story"]["turns"][0]["told"][0]["kind"] = "unheard of"
    with pytest.raises(Refusal, match="something that I do not know"):
        import_game(signed(data), GM)


def test_a_full_table_has_no_vacancy_while_its_party_is_split(table, monkeypatch):
    table.play(DOCKS, splitting.start_scene, "The docks", who="Wren")
    assert table.look(CAT, invitations.vacancy_view)
    monkeypatch.setattr(invitations, "MAX_PCS", 2)
    assert table.look(CAT, invitations.vacancy_view) is None
