"""A pack that is loaded again, mended or by another GM."""

import pytest

from rules.campaign.characters import cast
from rules.campaign.seats import seating
from rules.delta.attention import health
from rules.delta.model.keys import INJURY
from rules.delta.system import DELTA
from rules.packs.playing import prep
from rules.story import clocks, holdings, stage
from rules.story.views import journal_view
from tests.rules.packs.samples import BELFRY, prepared, read
from tests.rules.table import ANN, CAT, GM, facts

SHEETS = {"delta": ("skills", "Lying 1", "Lying 2", "Lying 5"), "escalation": ("stats", "CHA +1", "CHA +2", "CHA -1")}
DRAFT = """
title = "The Inn"
game = "{game}"
pc = [{{ name = "Ada", sheet = "{sheet}" }}]
npc = [{{ name = "Host", sheet = "{sheet}", description = "{word}" }}, {{ name = "Cook", sheet = "{sheet}" }}]
handout = [{{ title = "The bill", text = "{word}  crowns" }}, {{ title = "The menu", text = "{word} pies" }}]
clue = [{{ name = "mud", text = "{word} prints" }}]
clock = [{{ name = "Closing", segments = {segments} }}]

[[scene]]
name = "The bar"
cast = ["Host", "Cook"]
deed = [{{ name = "Pay", outcome = {{ handouts = ["The bill", "The menu"], clues = "mud", tick.Closing = 1 }} }}]
"""


def draft(game):
    return DRAFT.format(game=game, sheet=SHEETS[game][1], word="Two", segments=4)


def mended(game):
    return DRAFT.format(game=game, sheet=SHEETS[game][2], word="Six", segments=6)


def played(game):
    table = prepared(draft(game), "Ada")
    table.play(GM, prep.start_scene, "The bar")
    table.play(GM, prep.begin, "Pay")
    return table


def load(table, text, person=GM, name="mended"):
    """The names that the GM is told have followed the file, and have not."""
    told = facts(table.play(person, prep.load, name, read(text), confirmed=True), "pack_mended")
    return [sorted(name["text"] for each in told for name in each[key]) for key in ("followed", "kept")]


def level(who):
    return who.stat("CHA") if hasattr(who, "stats") else who.sheet.level("Lying")


def handouts(table):
    return {each.title: each.text for each in table.look(ANN, journal_view).handouts}


@pytest.mark.parametrize("game", SHEETS)
def test_what_came_from_a_pack_follows_its_mended_file_and_undo_takes_that_back(game):
    table = played(game)
    table.play(GM, cast.edit, "Host", name="Barnaby")
    table.play(GM, stage.offstage, "Cook")
    before = table.state
    assert load(table, mended(game)) == [["Ada", "Barnaby", "Closing", "Cook", "The bill", "The menu", "mud"], []]
    assert handouts(table) == {"The bill": "Six crowns", "The menu": "Six pies"}
    assert table.look(ANN, journal_view).clues == ["Six prints"]
    assert [(clock.filled, clock.segments) for clock in table.state.story.clocks] == [(1, 6)]
    assert [level(who) for who in (table["Ada"], table["Barnaby"], *table.state.offstage.values())] == [2, 2, 2]
    assert table["Barnaby"].about.text == "Six"
    heard = [record for record in table.played.move.records if record.public]
    assert "Ada" in str(heard) and "Cook" not in str(heard)
    table.undo(GM)
    assert table.state == before


@pytest.mark.parametrize("game", SHEETS)
def test_what_the_gm_changed_stays_and_they_are_told(game):
    table = played(game)
    option, *_, own = SHEETS[game]
    table.play(GM, cast.edit, "Cook", **{option: own})
    table.play(GM, holdings.remove_handout, "The bill")
    table.play(GM, holdings.add_handout, "The bill", "On the house")
    table.play(GM, clocks.remove, "Closing")
    table.play(GM, clocks.add, "Closing", 12)
    cook = table["Cook"]
    assert load(table, mended(game)) == [["Ada", "Host", "The menu", "mud"], ["Closing", "Cook", "The bill"]]
    table.play(GM, holdings.show_handout, "The bill")
    assert handouts(table)["The bill"] == "On the house"
    assert (table["Cook"], table.state.story.clocks[0].segments) == (cook, 12)


def test_a_change_at_the_table_is_not_mentioned_where_the_file_has_not_changed():
    table = played("escalation")
    table.play(GM, cast.edit, "Cook", stats="STR +3")
    assert load(table, draft("escalation").replace("Two pies", "No pies")) == [["The menu"], []]


@pytest.mark.parametrize("other", [False, True], ids=["removed first", "another pack"])
def test_with_no_earlier_version_nothing_in_play_changes_but_a_handout_is_given_in_the_new_words(other):
    table = played("escalation")
    text = mended("escalation")
    if other:
        text = text.replace("The Inn", "The Ship").replace("The bar", "The deck")
    else:
        table.play(GM, prep.remove, confirmed=True)
    followed, kept = load(table, text)
    assert (followed, "Ada" in kept, level(table["Ada"])) == ([], True, 1)
    table.play(GM, holdings.show_handout, "The bill")
    assert handouts(table) == {"The bill": "Six crowns", "The menu": "Two pies"}


def test_a_sheet_stays_if_the_file_gives_it_a_stat_that_the_table_does_not_have():
    text = draft("escalation").replace("CHA", "Wit").replace("pc = ", 'settings.stats = "Wit, Grit"\npc = ', 1)
    assert load(played("escalation"), text) == [[], ["Ada", "Cook", "Host"]]


def test_an_npcs_hp_and_gear_follow_and_its_damage_stays():
    text = BELFRY.replace("hp = 2", 'hp = 8\ngear = ["Maul", "Knife"]').replace(
        "[[pc]]", 'shop = [{ name = "Maul", kind = "weapon", power = 3 }]\n[[pc]]', 1
    )
    table = prepared(text, "Ada")
    table.play(GM, cast.add_npc, "Ringer")
    table.play(GM, health.adjust, "Ringer", -3)
    assert load(table, text.replace("hp = 8", "hp = 20").replace("power = 3", "power = 5")) == [["Ringer"], []]
    sheet = table["Ringer"].sheet
    assert (sheet.hp, sheet.max_hp, len(sheet.items), sheet.using("hand").power) == (17, 20, 2, 5)


def test_an_npc_whose_hp_are_cut_has_no_more_wounds_than_an_import_would_accept():
    table = prepared(BELFRY.replace("hp = 2", "hp = 20"), "Ada")
    table.play(GM, cast.add_npc, "Ringer")
    table.play(GM, health.adjust, "Ringer", -12)
    load(table, BELFRY.replace("hp = 2", "hp = 4"))
    ringer = table["Ringer"]
    assert (ringer.sheet.hp, ringer.sheet.wounds, ringer.board.at(INJURY)) == (1, 3, 1)
    assert DELTA.is_sound(table.state)


@pytest.mark.parametrize("game", SHEETS)
@pytest.mark.parametrize(("erased", "other"), [(GM, CAT), (CAT, GM)], ids=["first", "second"])
def test_a_pack_that_two_gms_loaded_stays_in_play_until_both_are_erased(game, erased, other):
    table = played(game)
    table.play(GM, seating.add_gm, CAT)
    table.play(GM, holdings.add_handout, "Private", "Gwen's own words")
    load(table, draft(game), CAT, name="pack")
    table.erase(erased)
    viewer = table.game.viewer(other)
    assert (viewer.pack.title, viewer.state.story.at) == ("The Inn", "The bar")
    assert handouts(table) == {"The bill": "Two crowns", "The menu": "Two pies"}
    assert level(viewer.find("Host")) == 1
    assert (b"own words" in table.game.snapshot) == (other is GM)
    table.erase(other)
    assert table.game.viewer(ANN).pack is None
    assert not [word for word in (b"Host", b"crowns", b"Closing", b"prints") if word in table.game.snapshot]
