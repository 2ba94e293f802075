"""What a character takes from a pack's ready-made, and whose words those are."""

import pytest

from rules.campaign.characters import cast
from rules.campaign.seats import seating
from rules.delta.gear import carrying
from rules.packs.playing import prep
from tests.rules.campaign import files
from tests.rules.campaign.kept import KeptTable
from tests.rules.packs.samples import read
from tests.rules.table import ANN, BOB, GM

PACKS = {
    "delta": """
shop = [{ name = "Zq lamp" }]
pc = [{ name = "Pip", sheet = "Sailor 2", description = "Zq freckles" }]
npc = [{ name = "Zq porter", sheet = "Zq lore 2", gear = "Zq lamp", description = "Zq stoop", direction = "Zq gate" }]
""",
    "escalation": """
pc = [{ name = "Pip", sheet = "DEX 2", description = "Zq freckles" }]
npc = [{ name = "Zq porter", sheet = "STR 1", description = "Zq stoop" }]
""",
}


def with_two_gms(system):
    table = KeptTable(system)
    table.play(GM, prep.load, "inn", read(f'title = "Inn"\ngame = "{system}"\n{PACKS[system]}'))
    table.play(GM, seating.add_gm, BOB)
    return table


@pytest.fixture(params=PACKS)
def table(request):
    return with_two_gms(request.param)


def stored(table):
    return files.export_game(table.game, table.entries).lower()


def test_a_character_has_its_ready_mades_description(table):
    table.play(ANN, cast.create, template="Pip")
    table.play(GM, cast.add_npc, "Sam", template="Zq porter")
    assert (table["Pip"].about.text, table["Sam"].about.text) == ("Zq freckles", "Zq stoop")


def test_an_npc_arrives_in_its_direction_unless_the_gm_gives_another():
    table = with_two_gms("delta")
    table.play(GM, cast.add_npc, "Zq porter")
    table.play(GM, cast.add_npc, "Sam", template="Zq porter", direction="Roof")
    assert (table["Zq porter"].direction.text, table["Sam"].direction.text) == ("Zq gate", "Roof")


def test_a_renamed_ready_made_keeps_its_role_and_a_copy_has_its_own(table):
    table.play(GM, cast.add_npc, "zq porter")
    table.play(GM, cast.add_npc, "Sam", template="Zq porter")
    table.play(GM, cast.edit, "zq porter", name="Old Tom")
    assert (table["Old Tom"].role, table["Sam"].role) == ("Zq porter", "Sam")


@pytest.mark.parametrize("name", ["Zq porter", "Sam"])
def test_what_a_second_gm_adds_from_a_pack_goes_with_its_uploader(table, name):
    table.play(BOB, cast.add_npc, name, template="Zq porter", count=2)
    table.play(ANN, cast.create, template="Pip")
    assert "zq" in stored(table)
    table.erase(GM)
    assert "zq" not in stored(table)
    names = [who.name for who in table.state.characters.values()]
    assert names == (["Sam 1", "Sam 2", "Pip"] if name == "Sam" else ["NPC 1", "NPC 2", "Pip"])


def test_it_stays_when_the_gm_who_added_it_erases(table):
    table.play(BOB, cast.add_npc, "Zq porter")
    before = table["Zq porter"]
    table.erase(BOB)
    assert table["Zq porter"] == before


def test_changing_a_level_or_handing_out_gear_does_not_make_a_packs_words_anothers():
    table = with_two_gms("delta")
    table.play(BOB, cast.add_npc, "Zq porter")
    table.play(BOB, cast.edit, "Zq porter", skills="Zq lore 3")
    table.play(ANN, cast.create, template="Pip")
    table.play(ANN, carrying.buy, "Zq lamp")
    table.play(BOB, carrying.give, "Pip", "Zq lamp")
    table.erase(GM)
    assert "zq" not in stored(table)


def test_skills_typed_over_a_ready_made_are_their_typists():
    table = with_two_gms("delta")
    table.play(BOB, cast.add_npc, "Zq porter", template="Zq porter", skills="Xy whistling 2")
    table.erase(BOB)
    assert "xy whistling" not in stored(table)
