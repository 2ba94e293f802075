from rules.campaign import sessions
from rules.campaign.characters import cast
from tests.rules.table import ANN, GM, Table


def test_an_edit_changes_only_the_stats_that_it_names(table):
    table.play(ANN, cast.edit, name="Adah", stats="CHA 0, WIS -1")
    assert table["Adah"].stats == {"STR": 3, "DEX": 2, "CHA": 0, "WIS": -1}


def test_editing_an_npc_tells_only_the_gm(table):
    assert [event.public for event in table.play(GM, cast.edit, "Ogre", stats="DEX 1")] == [False]


def test_a_template_fits_the_tables_own_stats_under_what_is_typed():
    table = Table("escalation")
    table.play(GM, sessions.change_setting, "stats", "Grit, Wits, Charm")
    table.play(ANN, cast.create, template="Brannoch", stats="Charm -1")
    assert table["Brannoch"].stats == {"Grit": 3, "Wits": 2, "Charm": -1}
