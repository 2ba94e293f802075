"""Scenes that are written into a game's own pack through forms."""

import pytest

from rules import SYSTEMS
from rules.campaign import sessions
from rules.campaign.characters import cast
from rules.campaign.seats import seating
from rules.core.saved.events import GM as THE_GM
from rules.core.words.refusals import Refusal
from rules.packs import library
from rules.packs.playing import prep
from rules.packs.playing.prep_views import pack_view
from rules.packs.preparing import keeping, revising
from rules.packs.preparing.blanks import IN_A_SCENE, Spot
from rules.packs.preparing.views import filled_view, prep_view
from tests.rules.campaign.kept import KeptTable
from tests.rules.packs.samples import BELFRY, MANOR, VAULT, narrated, prepared
from tests.rules.table import ANN, BOB, GM, answered, asks


def apply(table, view, *args, person=GM, answers=()):
    proof = answered(lambda: table.look(person, view, *args), *answers)
    return table.play(person, keeping.keep, proof.checked())


def add(table, section, scene=None, /, answers=(), **typed):
    return apply(table, revising.written, Spot(section, None, scene), typed, answers=answers)


def change(table, section, name, scene=None, /, **typed):
    return apply(table, revising.written, Spot(section, name, scene), typed)


def remove(table, *spot):
    return apply(table, revising.removed, Spot(*spot))


def pack_of(table):
    return table.game.viewer(GM).written_pack


def with_a_hall(system="delta"):
    table = KeptTable(system)
    add(table, "scene", name="Hall", text="Dust.")
    return table


@pytest.mark.parametrize("system", SYSTEMS.by_key)
def test_with_no_pack_a_scene_is_prepared_in_secret_and_then_played(system):
    table = KeptTable(system)
    records = add(table, "scene", name="Hall", text="Dust.", cast="Butler, Guard x2, Thief (hidden)")
    assert [record.to for record in records] == [[THE_GM]]
    assert table.look(ANN, pack_view) is None
    assert narrated(table.play(GM, prep.start_scene, "Hall")) == ["Dust."]
    assert [who.name for who in table.game.viewer(ANN).visible()] == ["Butler", "Guard 1", "Guard 2"]
    assert table["Thief"].hidden
    assert [record.to for record in table.play(GM, prep.remove, confirmed=True)] == [[THE_GM]]


@pytest.mark.parametrize("text", [MANOR, VAULT, *(pack for game in SYSTEMS.by_key for pack in library.built_in(game))])
def test_every_form_sent_back_as_it_opened_changes_nothing(text):
    table = prepared(text) if isinstance(text, str) else KeptTable(text.game)
    if not isinstance(text, str):
        table.play(GM, prep.load, "pack", text)
    pack = pack_of(table)
    spots = [Spot("pack"), *(Spot("npc", each.name) for each in pack.npc)]
    for scene in pack.scene:
        spots.append(Spot("scene", scene.name))
        spots += [Spot(kind, part.name, scene.name) for kind in IN_A_SCENE for part in getattr(scene, kind)]
    viewer = table.game.viewer(GM)
    for spot in spots:
        proof = revising.written(viewer, spot, filled_view(viewer, spot))
        assert proof.data == pack.model_dump(exclude_unset=True)


def test_a_change_keeps_whatever_its_form_does_not_show():
    table = prepared(MANOR)
    expected = pack_of(table).model_dump(exclude_unset=True)
    change(table, "test", "Dust the rail", "The hall", success="Two prints.", failure=None)
    expected["scene"][0]["test"][0]["success"]["text"] = "Two prints."
    assert pack_of(table).model_dump(exclude_unset=True) == expected


def test_someone_who_stays_in_a_changed_cast_keeps_their_other_keys():
    table = prepared(BELFRY)
    change(table, "scene", "The nave", cast="2 Ringer, Verger")
    ringer, verger = pack_of(table).scene[0].cast
    assert (ringer.count, ringer.per_player, ringer.hidden, verger.npc) == (2, 1, False, "Verger")


def test_a_name_with_a_comma_survives_an_addition_to_its_list():
    table = prepared(BELFRY.replace('watch = ["the stair"]', 'watch = ["the stair", "bell, book"]'))
    shown = table.look(GM, filled_view, Spot("scene", "The nave"))["watch"]
    change(table, "scene", "The nave", watch=f"{shown}candle, font")
    assert pack_of(table).scene[0].watch == ["the stair", "bell, book", "candle", "font"]


def test_an_npc_of_the_table_lends_their_sheet_and_follows_a_change_to_it():
    table = KeptTable("delta")
    table.play(GM, cast.add_npc, "Butler", skills="Lying 3")
    add(table, "scene", name="Hall", cast="butler")
    assert "Lying 3" in pack_of(table).npc[0].sheet
    change(table, "npc", "Butler", sheet="Lying 5")
    assert table["Butler"].sheet.level("Lying") == 5
    table.undo(GM)
    assert table["Butler"].sheet.level("Lying") == 3


def test_a_way_may_name_a_scene_that_is_written_later_and_the_gm_is_told_what_an_adventure_lacks():
    table = with_a_hall()
    add(table, "way", "Hall", name="Down", to="Cellar")
    assert table.look(GM, prep_view).lacks == ["It needs a scene that is an ending."]
    add(table, "way", "Hall", name="Up", to="Attic")
    add(table, "scene", name="cellar", text="Damp.", ending="bad")
    assert [scene.name for scene in pack_of(table).scene] == ["Hall", "cellar", "Attic"]
    [lack] = table.look(GM, prep_view).lacks
    assert "Attic" in lack and "dead end" in lack
    remove(table, "scene", "Attic")
    assert [way.to for way in pack_of(table).scene[0].way] == ["cellar"]
    assert table.look(GM, prep_view).lacks == []


def test_a_name_near_a_scenes_is_a_question():
    table = with_a_hall()
    add(table, "scene", name="Cellar", text="Damp.")
    with asks("name"):
        add(table, "way", "Hall", name="Down", to="Celar")


def test_a_new_name_carries_through_ways_outcomes_clocks_draws_and_what_has_been_played():
    table = prepared(BELFRY, "Ada")
    table.play(GM, prep.start_scene, "The nave")
    table.play(GM, prep.rule_on, "Search the pews", "success")
    table.play(GM, prep.end_scene)
    change(table, "scene", "Too late", name="Dawn breaks")
    change(table, "test", "A creak", "The nave", name="A groan")
    change(table, "test", "Search the pews", "The nave", name="Look")
    change(table, "scene", "The nave", name="The aisle")
    stored = library.stored_form(pack_of(table))
    assert (stored.count("Dawn breaks"), stored.count("A groan")) == (4, 2)
    story = table.state.story
    assert (story.visited, story.played[0].scene, story.played[0].beat) == (["The aisle"], "The aisle", "Look")
    table.undo(GM)
    assert (table.state.story.visited, table.state.story.played[0].scene) == (["The nave"], "The nave")
    table = prepared(MANOR)
    change(table, "scene", "Right", name="Solved")
    assert pack_of(table).scene[0].way[0].if_drawn["Cook"].to == "Solved"


def test_what_is_being_played_can_be_reworded_but_neither_renamed_nor_removed():
    table = prepared(VAULT, "Sable")
    table.play(GM, prep.start_scene, "The door")
    table.play(GM, prep.begin, "Pick the lock")
    change(table, "test", "Pick the lock", "The door", success="Click.")
    assert table.state.story.running
    with pytest.raises(Refusal, match="being played"):
        change(table, "scene", "The door", name="The gate")
    with pytest.raises(Refusal, match="being played"):
        remove(table, "test", "Pick the lock", "The door")


@pytest.mark.parametrize(
    ("system", "section", "typed", "said"),
    [
        ("delta", "test", {"name": "Climb", "difficulty": "hmm"}, "Scene “Hall”, test “Climb”: “hmm” is not a diff"),
        ("delta", "test", {"name": "Spar", "kind": "contest"}, "contest needs"),
        ("delta", "fight", {"name": "Rush", "foes": "Rat x99"}, "“count” can be 20 at most"),
        ("delta", "fight", {"name": "Rush", "foes": ","}, "cannot be empty"),
        ("delta", "deed", {"name": "Wait", "outcome": "z" * 2001}, "can be 2,000 characters"),
        ("delta", "way", {"name": " ", "to": "Attic"}, "A name cannot be empty"),
        ("escalation", "test", {"name": "Climb", "skills": "Juggling"}, "not a stat here"),
    ],
)
def test_a_mistake_is_named_in_plain_words(system, section, typed, said):
    with pytest.raises(Refusal, match=said):
        add(with_a_hall(system), section, "Hall", **typed)


def test_a_scene_and_a_pack_are_held_to_a_files_limits(monkeypatch):
    table = with_a_hall()
    for name in "ABCD":
        add(table, "fight", "Hall", name=name, foes="Rat")
    with pytest.raises(Refusal, match="room for 4"):
        add(table, "fight", "Hall", name="E", foes="Rat")
    monkeypatch.setattr("rules.packs.saving.fitting.MAX_PACK_BYTES", 1000)
    with pytest.raises(Refusal, match="KB"):
        change(table, "scene", "Hall", text="z" * 1000)


def test_a_part_that_another_needs_stays_and_the_other_is_named():
    with pytest.raises(Refusal, match="deed “Wait”"):
        remove(prepared(BELFRY), "test", "A creak", "The nave")


def test_a_test_takes_the_tables_own_stats_however_they_are_typed():
    table = KeptTable("escalation")
    table.play(GM, sessions.change_setting, "stats", "Grit, Wits")
    add(table, "scene", name="Hall")
    add(table, "test", "Hall", name="Climb", skills="grit; WITS")
    assert pack_of(table).scene[0].test[0].skills == ["Grit", "Wits"]


def test_undo_takes_back_each_change_in_turn_until_there_is_no_pack():
    table = KeptTable("delta")
    packs = [None]
    for step in (
        lambda: add(table, "scene", name="Hall", text="Dust é"),
        lambda: add(table, "way", "Hall", name="Down", to="Cellar"),
        lambda: apply(table, revising.put_first, "Cellar"),
        lambda: remove(table, "scene", "Hall"),
    ):
        step()
        packs.append(pack_of(table))
    for earlier in reversed(packs[:-1]):
        assert not any(record.aloud for record in table.undo(GM))
        assert pack_of(table) == earlier


def test_undo_leaves_a_pack_that_was_loaded_since_and_says_so():
    table = with_a_hall()
    table.play(GM, prep.load, "pack", library.built_in("delta")[0], confirmed=True)
    with pytest.raises(Refusal, match="since been replaced"):
        table.undo(GM)


def test_a_form_that_was_checked_against_an_older_pack_overwrites_nothing():
    table = with_a_hall()
    stale = table.look(GM, revising.written, Spot("scene"), {"name": "Attic"}).checked()
    add(table, "scene", name="Cellar")
    with pytest.raises(Refusal, match="nothing was saved"):
        table.play(GM, keeping.keep, stale)


def test_erasing_its_writer_leaves_nothing_of_the_prep_and_no_other_gm_can_write_in_it():
    table = with_a_hall()
    table.play(BOB, cast.create, template="Wren")
    table.play(GM, seating.add_gm, BOB, confirmed=True)
    change(table, "scene", "Hall", text="Mould.")
    with pytest.raises(Refusal, match="another GM's"):
        table.look(BOB, revising.written, Spot("scene"), {"name": "Attic"})
    assert b"Dust" in table.game.snapshot
    table.erase(GM)
    kept = table.game.snapshot.decode() + "".join(entry.model_dump_json() for entry in table.entries)
    assert pack_of(table) is None and "Dust" not in kept and "Hall" not in kept


@pytest.mark.parametrize("hp", ["0", "-3"])
def test_an_npcs_hp_below_one_is_refused_and_never_taken_for_a_blank(hp):
    table = KeptTable("escalation")
    add(table, "scene", name="Hall", cast="Butler")
    with pytest.raises(Refusal, match=r"Butler.*must be 1 at least"):
        change(table, "npc", "Butler", hp=hp)
