import json

import pytest

from rules.campaign import cast
from rules.campaign.character_files import export_character, import_character
from rules.core.refusals import Refusal
from rules.delta import attention, scenes
from tests.rules.delta.party import Party
from tests.rules.table import ANN, BOB, CAT, GM, Table


def test_permanent_memories_travel_in_their_owners_file_alone():
    party = Party()
    party.play(ANN, attention.remember, "The code is 7731")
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
