"""A game, written out as a pack."""

import pytest

from rules.campaign import sessions
from rules.campaign.characters import cast, notes
from rules.core.saved.seats import Person
from rules.core.words.refusals import Refusal
from rules.core.words.text import tag
from rules.delta import scenes
from rules.delta.attention import attending
from rules.delta.gear import carrying
from rules.delta.sheets import characters
from rules.packs import library
from rules.packs.playing import prep
from rules.packs.saving.fitting import LeftOut
from rules.packs.saving.writing import start_writing
from rules.story import clocks, history, holdings, stage, telling, whispers
from tests.rules.campaign import files
from tests.rules.campaign.kept import KeptTable
from tests.rules.packs.samples import BELFRY, VAULT, prepared, read
from tests.rules.table import ANN, BOB, GM


def written(table, person=GM):
    viewer = table.game.viewer(person)
    writing = start_writing(viewer)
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
    table.play(GM, prep.start_scene, "The study", "the clock, the desk")
    table.play(GM, telling.narrate, 'It is "nine".\nOr so it says.')
    table.play(GM, telling.narrate, "Later.")
    table.play(GM, characters.add_npc, "Footman", "Servant 2", count=2, hidden=True, hp=6)
    table.play(GM, scenes.add_targets, "the window")
    table.play(GM, prep.end_scene)
    table.play(GM, telling.narrate, "Between scenes.")
    table.play(GM, prep.start_scene, "The garden")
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
    table.play(GM, carrying.give, "Alien", "Ray gun", kind="gun", power=9)
    again = prepared(written(table).text, "Wren")
    again.play(GM, characters.add_npc, "Alien", template="Alien")
    assert [item.power for item in again.game.viewer(GM).find("Alien").sheet.items] == [9]
    with pytest.raises(Refusal, match="The shop has no"):
        again.play(ANN, carrying.buy, "Ray gun")


def test_a_players_secrets_change_nothing_in_it_and_only_a_gm_can_have_it():
    table = KeptTable("delta")
    table.play(ANN, cast.create, template="Wren")
    table.play(GM, prep.start_scene, "The study", "the clock")
    before = written(table).text
    table.play(ANN, attending.attend, "my own suspicion", 2)
    table.play(ANN, attending.remember, "The code is 4711")
    table.play(GM, whispers.tell, "Wren", "You did it")
    table.play(GM, notes.add, "Wren", "Guilty", True)
    assert written(table).text == before
    assert [each.name for each in read(before).pc] == ["Wren"]
    with pytest.raises(Refusal, match="Only the GM"):
        written(table, ANN)


def test_a_pc_who_is_past_the_creation_rules_is_left_out_by_name():
    table = KeptTable("delta")
    table.play(ANN, cast.create, template="Wren")
    table.play(GM, sessions.change_setting, "skill-points", "10")
    assert written(table).left_out == [LeftOut("PC", "Wren")]
    assert read(written(table).text).pc == []


def test_escalations_cast_is_saved_with_its_stats():
    table = KeptTable("escalation")
    table.play(ANN, cast.create, template="Sable")
    assert "DEX +3" in read(written(table).text).pc[0].sheet


def test_clocks_made_by_hand_start_afresh_in_their_scenes():
    table = prepared(BELFRY, "Ada")
    table.play(GM, clocks.add, "Winter", 8)
    table.play(GM, prep.start_scene, "The pub")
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
    table.play(GM, prep.start_scene, "Home")
    more = '[[scene.deed]]\nname = "Nap"\n[[npc]]\nname = "Cat"\n[[handout]]\ntitle = "Bill"\ntext = "3"\n'
    pack = read(written(table).text + more)
    assert (pack.scene[-1].deed[0].name, len(pack.npc), len(pack.handout)) == ("Nap", 2, 2)


INN = """
title = "The Inn"
game = "{game}"
pc = [{{ name = "Pip", about = "A guest", sheet = "{sheet}" }}]
npc = [{{ name = "Porter", about = "He stoops", sheet = "{sheet}" }}, {{ name = "Cook", sheet = "{sheet}" }}]
handout = [{{ title = "Bill", text = "3 C" }}]
clock = [{{ name = "Dawn", segments = 4, full = {{ dismiss = "Porter" }} }}]

[[scene]]
name = "Hall"
cast = "Porter"
deed = [{{ name = "Ring", outcome = {{ reveal = "Porter", handouts = "Bill" }} }}]
test = [{{ name = "Argue", opponent = "Porter", {test} }}]
"""
DELTA_INN = INN.format(game="delta", sheet="Sailor 2 > Knots 3", test='kind = "contest", focus = "Porter"')
ESCALATION_INN = INN.format(game="escalation", sheet="STR 2, CON 1", test='kind = "threat", skills = ["STR", "CHA"]')
RETYPED = {"delta": {"skills": "Baker 1"}, "escalation": {"stats": "STR 3", "whole": True}}
READS_AS = {"delta": "Baker 1", "escalation": "STR +3"}


@pytest.fixture(params=[DELTA_INN, ESCALATION_INN], ids=RETYPED)
def inn(request):
    table = prepared(request.param, "Pip")
    table.play(GM, prep.start_scene, "Hall")
    return table


def saved(table):
    """The pack as it loads, and what was named as left out."""
    file = written(table)
    assert len(file.text.encode()) <= 256 * 1024
    return read(file.text), [str(each) for each in file.left_out]


@pytest.mark.parametrize("pack", [*library.built_in("delta"), *library.built_in("escalation")], ids=lambda p: p.title)
def test_a_built_in_pack_comes_back_whole_after_each_scene_has_been_entered(pack):
    table = KeptTable(pack.game)
    table.play(GM, prep.load, "pack", pack)
    table.play(GM, prep.adopt_house_rules)
    table.play(ANN, cast.create, template=pack.pc[0].name)
    for scene in pack.scene:
        table.play(GM, prep.start_scene, scene.name, confirmed=True)
    again, left_out = saved(table)
    assert left_out == []
    assert again.model_dump(exclude={"settings", "shop"}) == pack.model_dump(exclude={"settings", "shop"})


def test_what_was_changed_at_the_table_is_written_and_the_rest_stays(inn):
    game = inn.pack.game
    for name in ("Pip", "Porter"):
        inn.play(GM, cast.edit, name, **RETYPED[game])
        inn.play(GM, cast.describe, name, f"{name} is wet.")
    inn.play(GM, stage.offstage, "Porter")
    inn.play(GM, holdings.add_handout, "Bill", "30 C")
    inn.play(GM, clocks.add, "Dawn", 6, True)
    pack, left_out = saved(inn)
    assert [(each.name, each.about, each.sheet, each.description) for each in pack.pc + pack.npc[:1]] == [
        ("Pip", "A guest", READS_AS[game], "Pip is wet."),
        ("Porter", "He stoops", READS_AS[game], "Porter is wet."),
    ]
    assert (pack.npc[1], [each.text for each in pack.handout], left_out) == (inn.pack.npc[1], ["30 C"], [])
    assert pack.clock == [inn.pack.clock[0].model_copy(update={"segments": 6, "hidden": True})]


def test_a_handout_that_an_earlier_pack_gave_does_not_take_the_place_of_this_ones(inn):
    inn.play(GM, holdings.show_handout, "Bill")
    other = f'title = "Spa"\ngame = "{inn.pack.game}"\nhandout = [{{ title = "Bill", text = "9 C" }}]'
    inn.play(GM, prep.load, "other", read(other), confirmed=True)
    assert [each.text for each in saved(inn)[0].handout] == ["9 C"]


def test_a_rename_carries_through_scenes_tests_and_outcomes(inn):
    inn.play(GM, cast.edit, "Porter", "Tom")
    inn.play(GM, cast.edit, "Tom", "Old Tom")
    inn.play(ANN, cast.edit, name="Philippa")
    text = DELTA_INN if inn.pack.game == "delta" else ESCALATION_INN
    expected = read(text.replace("Porter", "Old Tom").replace("Pip", "Philippa"))
    pack, left_out = saved(inn)
    assert (pack.model_dump(exclude={"shop"}), left_out) == (expected.model_dump(exclude={"shop"}), [])
    assert inn.pack == read(text)


def test_one_of_a_group_who_is_renamed_and_a_copy_are_ready_mades_of_their_own(inn):
    inn.play(GM, cast.add_npc, "Porter")
    inn.play(GM, cast.edit, "Porter 2", "Tom")
    inn.play(GM, cast.add_npc, "Maid", template="Cook")
    pack, _ = saved(inn)
    assert [each.name for each in pack.npc] == ["Porter", "Cook", "Tom", "Maid"]
    assert pack.scene == inn.pack.scene


def test_two_npcs_can_swap_names(inn):
    inn.play(GM, cast.add_npc, "Cook")
    for old, new in (("Cook", "Spare"), ("Porter", "Cook"), ("Spare", "Porter")):
        inn.play(GM, cast.edit, old, new)
    pack, _ = saved(inn)
    assert [(each.name, each.about) for each in pack.npc] == [("Cook", "He stoops"), ("Porter", "")]
    assert pack.scene[0].cast[0].npc == "Cook"


def test_what_a_ready_made_cannot_hold_is_named(inn):
    inn.play(GM, cast.add_npc, "Porter")
    inn.play(GM, cast.edit, "Porter 2", **RETYPED[inn.pack.game])
    inn.play(ANN, cast.describe, None, portrait="face")
    inn.play(GM, notes.add, "Pip", "Limps")
    inn.play(GM, holdings.add_handout, "Map", picture="map")
    inn.play(GM, holdings.add_handout, "Menu", "Soup", picture="menu")
    assert saved(inn)[1] == [
        "The PC “Pip”: portrait",
        "The PC “Pip”: notes",
        f"The NPC “Porter 2”: {'skills' if inn.pack.game == 'delta' else 'stats'}",
        "The handout “Map”",
        "The handout “Menu”: picture",
    ]


def test_a_packs_pc_who_has_outgrown_the_rules_keeps_its_first_sheet_and_fitted_gear_is_named():
    table = prepared(DELTA_INN, "Pip")
    table.play(GM, cast.edit, "Pip", skills="Sailor 9")
    table.play(GM, carrying.give, "Pip", "Cyber part", skill="Sailor")
    pack, left_out = saved(table)
    assert pack.pc == table.pack.pc
    assert left_out == ["The PC “Pip”: skills", "The PC “Pip”: “Cyber part (+1 Sailor)”"]


DRAWN_DIRECTION = """
title = "Drawn"
game = "delta"
draw = [{ name = "way in", values = ["roof", "cellar"] }]
npc = [{ name = "Thief", sheet = "Sneak 2" }]

[[scene]]
name = "Hall"
cast = [{ npc = "Thief", if_drawn.roof.direction = "Above", if_drawn.cellar.direction = "Below" }]
"""


def test_a_direction_that_was_drawn_is_not_saved_as_the_gms_own():
    table = prepared(DRAWN_DIRECTION)
    table.play(GM, prep.start_scene, "Hall")
    assert table["Thief"].direction
    pack, left_out = saved(table)
    assert (pack.scene[0].cast[0].direction, left_out) == (None, [])


def test_directions_are_kept_by_scene_and_a_targets_is_named():
    table = prepared(DELTA_INN)
    table.play(GM, prep.start_scene, "Yard")
    table.play(GM, characters.add_npc, "Dog", "Bite 2", direction="North")
    table.play(GM, characters.add_npc, "Thief", "Sneak 2", hidden=True)
    table.play(GM, scenes.add_targets, "Thief, the well", "South")
    table.play(GM, prep.start_scene, "Hall")
    table.play(GM, scenes.add_targets, "Porter", "Stairs")
    table.play(GM, characters.add_npc, "Cat", "Purr 2", direction="Roof")
    pack, left_out = saved(table)
    placed = {each.npc: each.direction for scene in pack.scene for each in scene.cast}
    assert placed == {"Porter": "Stairs", "Dog": "North", "Thief": "South"}
    assert (pack.ready_made("Cat").direction, left_out) == ("Roof", ["The scene “Yard”: the direction of “the well”"])


@pytest.mark.parametrize("game", RETYPED)
def test_a_scene_visited_twice_has_both_visits_and_the_place_of_the_first(game):
    table = KeptTable(game)
    table.play(GM, prep.start_scene, "Study")
    table.play(GM, telling.narrate, "Dust.")
    for name in ("Footman", "Footman", "Footman's dog"):
        table.play(GM, cast.add_npc, name)
    table.play(GM, cast.remove_npcs, table["Footman's dog"].id)
    table.play(GM, prep.start_scene, "Garden")
    table.play(GM, cast.edit, table["Footman"].id, "Albert")
    table.play(GM, prep.start_scene, "Study")
    table.play(GM, telling.narrate, "Still dust.")
    table.play(GM, cast.add_npc, "Footman", hidden=True)
    table.play(GM, prep.start_scene, "Study")
    study, garden = saved(table)[0].scene
    assert (study.text, study.again, garden.name) == ("Dust.", "Still dust.", "Garden")
    again = prepared(written(table).text)
    again.play(GM, prep.start_scene, "Study")
    assert {who.name for who in again.state.characters.values()} == {"Albert", "Footman", "Footman (hidden)"}


def test_after_a_change_of_stats_the_pack_plays_as_the_table_does():
    table = prepared(ESCALATION_INN)
    table.play(GM, sessions.change_setting, "stats", "Grit, Wits")
    pack, left_out = saved(table)
    assert (pack.scene[0].test[0].skills, left_out) == (["Grit", "Wits"], [])
    again = prepared(written(table).text)
    again.play(GM, prep.adopt_house_rules)
    for each in (table, again):
        each.play(BOB, cast.create, template="Pip")
        assert each["Pip"].stats == {"Grit": 2, "Wits": 1}


def test_an_npc_who_was_offstage_when_the_stats_changed_has_the_new_ones():
    table = KeptTable("escalation")
    table.play(GM, cast.add_npc, "Rat", stats="STR 1, DEX 2")
    table.play(GM, stage.offstage, "Rat")
    table.play(GM, sessions.change_setting, "stats", "Dex, Wits", confirmed=True)
    assert saved(table)[0].npc[0].sheet == "Dex +2"


def test_a_stored_game_in_which_an_npc_has_old_stats_can_be_imported_and_erased():
    table = KeptTable("escalation")
    table.play(GM, sessions.change_setting, "stats", "Grit, Wits")
    table.play(GM, cast.add_npc, "Rat")
    table.play(GM, lambda move: move.find("Rat").stats.update(STR=1))
    assert files.import_game(files.export_game(table.game, []), GM)[0].snapshot == table.game.snapshot
    table.erase(GM)
    assert table["NPC 1"].stats == {}


@pytest.mark.parametrize("game", RETYPED)
def test_the_pcs_past_a_packs_limit_are_named(game):
    table = KeptTable(game)
    sheet = {"skills": "Baker 1"} if game == "delta" else {}
    for number in range(1, 27):
        table.play(Person(10 + number, "Player"), cast.create, f"Hero {number}", **sheet)
    pack, left_out = saved(table)
    assert (len(pack.pc), left_out) == (24, ["The PC “Hero 25”", "The PC “Hero 26”"])


@pytest.mark.parametrize("text", ["... --- ... " * 80 + ".", "." * 1000, '"""' + ".\\" * 150 + "\n." + " ." * 150])
def test_morse_code_comes_back_exactly(inn, text):
    inn.play(GM, holdings.add_handout, "Signal", text)
    inn.play(GM, cast.describe, "Porter", text)
    inn.play(GM, prep.start_scene, "Mast")
    inn.play(GM, telling.narrate, text)
    pack, left_out = saved(inn)
    assert (pack.handout[-1].text, pack.npc[0].description, pack.scene[-1].text, left_out) == (text, text, text, [])


def test_a_game_too_large_for_a_pack_loses_only_what_is_named(inn):
    titles = [tag(str(number)) for number in range(40)]
    for title in titles:
        inn.play(GM, holdings.add_handout, title, "鍵" * 2000)
    names = [tag(str(number)) for number in range(105)]
    for name in names:
        inn.play(GM, prep.start_scene, name)
        inn.play(GM, telling.narrate, "é" * 2001)
    pack, left_out = saved(inn)
    assert len(written(inn).text.encode()) > 240 * 1024
    assert {f"The handout “{title}”" for title in {*titles} - {each.title for each in pack.handout}} < {*left_out}
    assert {f"The scene “{name}”" for name in {*names} - {*pack.scenes}} < {*left_out}
    assert f"The scene “{pack.scene[1].name}”: narration past 2,000 characters" in left_out


def test_whatever_depends_on_a_part_that_is_left_out_goes_too_and_is_named():
    """A less strict release could have let in such a pack."""
    table = prepared(DELTA_INN)
    table.pack.npc[0].sheet = "Sailor 11"
    pack, left_out = saved(table)
    assert left_out == [
        "The NPC “Porter”",
        "The clock “Dawn”: full",
        "The scene “Hall”: cast “Porter”",
        "The scene “Hall”: deed “Ring”",
        "The scene “Hall”: test “Argue”",
    ]
    assert (list(pack.scenes), [each.name for each in pack.npc]) == (["Hall"], ["Cook"])
