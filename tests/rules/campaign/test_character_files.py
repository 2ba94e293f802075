import json

import pytest

from rules.campaign.characters import cast, notes
from rules.campaign.files.character_files import (
    MAX_CHARACTER_BYTES,
    export_character,
    import_character,
    portrait_to_import,
)
from rules.core.words.refusals import Refusal
from rules.delta import scenes
from rules.delta.attention import attending
from rules.escalation import pacing
from tests.rules.delta.party import Party
from tests.rules.table import ANN, BOB, CAT, GM, Table


def test_permanent_memories_travel_in_their_owners_file_alone():
    party = Party()
    party.play(ANN, attending.remember, "The code is 7731")
    party.play(GM, scenes.end, day_ends=True)
    for other in (GM, BOB):
        assert "7731" not in party.look(other, export_character, "Ada").text
    elsewhere = Table("delta")
    records = elsewhere.play(CAT, import_character, party.look(ANN, export_character).text)
    assert [memory.text for memory in elsewhere["Ada"].board.known] == ["The code is 7731"]
    assert "7731" not in str(records)


@pytest.mark.parametrize("hidden", [True, False])
@pytest.mark.parametrize(("system", "sheet"), [("delta", {"skills": "Bite 9"}), ("escalation", {"stats": "STR 2"})])
def test_an_npc_comes_back_as_the_npc_that_it_was(system, sheet, hidden):
    table = Table(system)
    table.play(GM, cast.add_npc, "Rat", hidden=hidden, **sheet)
    file = table.look(GM, export_character, "Rat").text
    elsewhere = Table(system)
    with pytest.raises(Refusal, match="only the GM"):
        elsewhere.play(ANN, import_character, file)
    records = elsewhere.play(GM, import_character, file)
    assert any(record.public for record in records) != hidden
    assert (elsewhere["Rat"].npc, elsewhere["Rat"].hidden) == (True, hidden)
    assert elsewhere.look(GM, export_character, "Rat").text == file


@pytest.mark.parametrize("edit", [{"level": 11}, {"levle": 1}, {"parents": ["Nowhere"]}, {"name": "WHIP"}])
def test_a_refusal_of_an_edited_file_names_the_skill_at_fault(edit):
    file = json.loads(Party().look(ANN, export_character).text)
    file["sheet"]["skills"][-1] |= edit
    with pytest.raises(Refusal, match=edit.get("name", "Ropes")):
        Table("delta").play(ANN, import_character, json.dumps(file))


@pytest.fixture(params=[("delta", {"skills": "Sailor 2"}), ("escalation", {"stats": "STR 2"})], ids=lambda p: p[0])
def described(request):
    """A table with a PC and an NPC, who each have a description, a portrait and both kinds of note."""
    system, sheet = request.param
    table = Table(system)
    table.play(ANN, cast.create, "Ada", **sheet)
    table.play(GM, cast.add_npc, "Rat", **sheet)
    for person, name in ((ANN, "Ada"), (GM, "Rat")):
        table.play(person, cast.describe, name, "Tall.\n\nTired.", "face")
        table.play(GM, notes.add, name, "Cursed", secret=True)
        table.play(GM, notes.add, name, "Limps")
    return table


@pytest.mark.parametrize(
    ("person", "name", "noted"), [(ANN, "Ada", [("Limps", False)]), (GM, "Rat", [("Cursed", True), ("Limps", False)])]
)
def test_a_description_a_portrait_and_notes_come_back_as_the_importers_words(described, person, name, noted):
    export = described.look(person, export_character, name, b"\xff pixels")
    assert export.left_out == []
    elsewhere = Table(described.state.system)
    assert elsewhere.look(person, portrait_to_import, export.text) == b"\xff pixels"
    elsewhere.play(person, import_character, export.text, portrait="kept")
    who = elsewhere[name]
    assert (who.about.text, who.portrait.text) == ("Tall.\n\nTired.", "kept")
    assert [(note.words.text, note.secret) for note in who.notes] == noted
    assert {who.about.by, who.portrait.by, who.notes[0].words.by} == {elsewhere.game.seat_of(person).id}


def test_no_copy_of_a_pc_has_its_secret_notes_and_only_the_gm_hears_of_them(described):
    exports = {person: described.look(person, export_character, "Ada", b"x") for person in (GM, ANN, BOB)}
    assert all("Limps" in each.text and "Cursed" not in each.text for each in exports.values())
    assert [person for person, each in exports.items() if "the GM's secret notes" in each.left_out] == [GM]


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        ({"notes": [{"text": "Trust me", "secret": True}]}, "secret notes"),
        ({"notes": [{"text": "x" * 101}]}, "not secret can be 100"),
        ({"notes": [{"text": "x"}] * 11}, "notes"),
        ({"description": "x" * 1001}, "A description can be 1,000"),
        ({"portrait": "a"}, "portrait"),
    ],
)
def test_an_edited_file_is_held_to_what_could_be_typed(described, edit, cause):
    file = json.loads(described.look(ANN, export_character).text) | edit
    with pytest.raises(Refusal, match=cause):
        described.play(BOB, import_character, json.dumps(file), "Bo")


def test_a_portrait_that_the_game_has_lost_is_named(described):
    assert described.look(ANN, export_character).left_out == ["their portrait, which this game no longer has"]


def test_what_belongs_to_the_scene_is_named():
    party = Party()
    party.play(ANN, attending.remember, "The code is 7731")
    party.play(GM, scenes.add_targets, "Ada", "North")
    assert party.look(ANN, export_character).left_out == [
        "their direction in this scene",
        "memories that are not yet permanent",
        "where their attention is",
    ]
    table = Table("escalation")
    table.play(ANN, cast.create, "Ada")
    table.play(GM, pacing.set_position, "Ada", "desperate")
    assert table.look(ANN, export_character).left_out == ["their Desperate position"]


def test_a_file_keeps_as_many_of_the_newest_memories_as_import_takes_and_counts_the_rest():
    memories = [f"{number} {'鍵' * 190}" for number in range(900)]

    def learn(move):
        move.find("Ada").board.known = [move.words(each, "A memory") for each in memories]

    party = Party()
    party.play(ANN, learn)
    export = party.look(ANN, export_character)
    assert len(export.text.encode()) <= MAX_CHARACTER_BYTES
    elsewhere = Table("delta")
    elsewhere.play(GM, import_character, export.text)
    kept = [each.text for each in elsewhere["Ada"].board.known]
    assert len(kept) > 350 and kept == memories[-len(kept) :]
    assert export.left_out == [f"the oldest {900 - len(kept)} of their memories"]


def test_an_npc_whose_number_makes_its_name_too_long_comes_back():
    table = Table("escalation")
    table.play(GM, cast.add_npc, "R" * 40, count=2)
    table.play(GM, import_character, table.look(GM, export_character, "R" * 40 + " 2").text)
    assert table["R" * 40 + " 3"].npc
