"""The GM's notes: a list on each character, some of them secret."""

import json

import pytest

from rules.campaign import views
from rules.campaign.characters import cast, notes
from rules.core.words.refusals import Refusal
from rules.escalation import rolls
from tests.rules.campaign.tables import escalation
from tests.rules.table import ANN, GM


def read(table, person, name):
    return [note.text for note in table.look(person, views.character_view, name).notes]


def test_notes_add_up_and_each_can_be_cleared():
    table = escalation()
    for text in ("Wet", "Limping", "Wet"):
        table.play(GM, notes.add, "Ada", text)
    assert read(table, ANN, "Ada") == ["Wet", "Limping"]
    table.play(GM, notes.clear, "Ada", notes.key("Wet", secret=False))
    assert read(table, ANN, "Ada") == ["Limping"]


def test_a_character_holds_only_so_many_notes():
    table = escalation()
    for number in range(notes.MAX_NOTES):
        table.play(GM, notes.add, "Ada", f"Scar {number}")
    with pytest.raises(Refusal, match="Clear one"):
        table.play(GM, notes.add, "Ada", "One more")


def test_a_note_on_a_hidden_npc_stays_secret_when_it_appears_unless_the_gm_said_otherwise():
    table = escalation()
    table.play(GM, cast.add_npc, "Butler", hidden=True)
    table.play(GM, notes.add, "Butler", "The murderer")
    table.play(GM, notes.add, "Butler", "Soaked", secret=False)
    table.play(GM, cast.reveal, "Butler")
    assert read(table, ANN, "Butler") == ["Soaked"]
    assert read(table, GM, "Butler") == ["The murderer", "Soaked"]
    table.play(GM, notes.clear, "Butler")
    assert "murderer" not in repr(table.log(ANN))


def test_a_secret_note_on_a_hero_outlasts_their_undo_and_goes_with_the_gms():
    table = escalation()
    table.play(ANN, rolls.roll, stat="STR")
    table.play(GM, notes.add, "Ada", "Cursed", secret=True)
    players = table.fork()
    players.undo(ANN)
    assert (read(players, GM, "Ada"), read(players, ANN, "Ada")) == (["Cursed"], [])
    table.undo(GM)
    assert (read(table, GM, "Ada"), table.state.rolls) == ([], 1)


@pytest.mark.parametrize("hidden", [False, True])
def test_the_single_note_of_the_first_release_is_read_as_a_list(hidden):
    table = escalation()
    table.play(GM, cast.add_npc, "Butler", hidden=hidden)
    saved = json.loads(table.game.snapshot)
    for who in saved["characters"].values():
        del who["notes"]
        who["note"] = {"text": "Soaked", "by": 1} if who["group"] else None
    *heroes, butler = table.game.systems.decode(json.dumps(saved).encode()).characters.values()
    assert [(note.words.text, note.secret) for note in butler.notes] == [("Soaked", hidden)]
    assert [hero.notes for hero in heroes] == [[], []]


def test_only_a_secret_note_holds_a_paragraph():
    table = escalation()
    paragraph = "He owes the guild money.\n\n" + "He will sell them out. " * 30 + "Soon."
    table.play(GM, cast.add_npc, "Butler")
    with pytest.raises(Refusal, match="not secret can be 100"):
        table.play(GM, notes.add, "Butler", paragraph)
    table.play(GM, notes.add, "Butler", paragraph, secret=True)
    assert [note.words.text for note in table["Butler"].notes] == [paragraph]


@pytest.mark.parametrize("typed", ["-", "none", "None", "—"])
def test_a_description_is_cleared_however_a_phone_spells_nothing(typed):
    table = escalation()
    table.play(GM, cast.add_npc, "Thug", "STR +1")
    table.play(GM, cast.describe, "Thug", "Tall.")
    assert table["Thug"].about
    table.play(GM, cast.describe, "Thug", typed)
    assert table["Thug"].about is None
