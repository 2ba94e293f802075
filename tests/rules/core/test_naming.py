import pytest

from rules.campaign.characters import cast
from rules.core.words.refusals import Refusal
from tests.rules.table import ANN, CAT, GM


def npcs(table):
    return [each.name for each in table.state.characters.values() if each.npc]


@pytest.mark.parametrize("name", ["ada", "ＡＤＡ", "Everyone", "NPCs", "Spy (Hidden 2)"])
def test_a_taken_or_reserved_name_is_refused(table, name):
    with pytest.raises(Refusal, match="Choose another name"):
        table.play(CAT, cast.create, name)


def test_npcs_are_numbered_and_a_later_batch_carries_on(table):
    for name, count in [("Guard", 2), ("Guard", 1), ("Ogre", 1), ("Ogre", 1), ("Ada", 1)]:
        table.play(GM, cast.add_npc, name, count=count)
    assert npcs(table) == ["Guard 1", "Guard 2", "Guard 3", "Ogre", "Ogre 2", "Ada 2"]


def test_hidden_npcs_leave_no_gap_in_numbers_or_ids(table):
    events = table.play(GM, cast.add_npc, "Guard", count=2, hidden=True)
    table.play(GM, cast.add_npc, "Guard", count=2)
    assert not any(event.public for event in events)
    assert [table[name].id for name in ("Bo", "Guard 1", "Guard 2")] == [2, 3, 4]
    table.play(GM, cast.reveal, "Guard (hidden 1)")
    assert npcs(table) == ["Guard (hidden 2)", "Guard 1", "Guard 2", "Guard 3"]


def test_a_player_may_take_a_hidden_npcs_name(table):
    table.play(GM, cast.add_npc, "Spy", hidden=True)
    table.play(CAT, cast.create, "Spy")
    table.play(GM, cast.reveal, "Spy")
    assert npcs(table) == ["Spy 2"]


@pytest.mark.parametrize(("name", "after"), [("Spy", "Spy (hidden)"), ("Mole", "Mole (hidden)")])
def test_renaming_a_hidden_npc_keeps_it_hidden(table, name, after):
    table.play(GM, cast.add_npc, "Spy", hidden=True)
    assert not any(event.public for event in table.play(GM, cast.edit, "Spy", name))
    assert npcs(table) == [after]


def test_a_player_has_five_characters_at_most(table):
    for name in "BCDE":
        table.play(ANN, cast.create, name)
    with pytest.raises(Refusal, match="can have 5 characters"):
        table.play(ANN, cast.create, "F")


def test_a_game_holds_a_hundred_npcs_even_with_the_longest_names(table):
    for _ in range(2):
        table.play(GM, cast.add_npc, "x" * 40, count=50, hidden=True)
    assert npcs(table)[-1].endswith("(hidden 100)")
    with pytest.raises(Refusal, match="100 NPCs"):
        table.play(GM, cast.add_npc, "Rat")
