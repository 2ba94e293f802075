"""A pack's check can have a meanwhile"""

import pytest

from rules.campaign.characters import cast
from rules.delta.attention import attending
from rules.delta.bids import bidding
from rules.packs.playing import choices, prep
from rules.packs.reading.loading import BadPack
from rules.story.views import journal_view
from tests.rules.packs.samples import adventure, prepared, read
from tests.rules.packs.test_writing import saved
from tests.rules.table import ANN, GM, facts

VESTRY = """
title = "The Vestry"
game = "delta"
pc = [{ name = "Ada", sheet = "Sleuth 2 > Searching 4" }, { name = "Bo", sheet = "Porter 2 > Lifting 4" }]
npc = [{ name = "Verger", sheet = "Lying 2" }]
clue = [{ name = "key", text = "The verger has the key." }]

[[scene]]
name = "The vestry"
watch = ["the stair"]
cast = "Verger"
way = [{ name = "Search him", to = "Out", when = { clues = "key" } }, { name = "Leave", to = "Out" }]

[[scene.test]]
name = "Search the chest"
difficulty = 8
skills = "Searching"
meanwhile = { target = "Verger", event = "He pats a pocket.", clues = "key" }

[[scene]]
name = "Out"
ending = "good"
"""
NOTICED = ["He pats a pocket.", "The verger has the key."]


def searched(text, watching, bid=4):
    table = adventure(text, "Ada", "Bo")
    table.play(GM, attending.attend, "Verger", watching)
    table.choose(GM, "Search the chest")
    table.play(GM, bidding.bid, bid, "Searching")
    return table


def test_its_clue_is_told_to_whoever_notices_alone_and_opens_a_way():
    table = searched(VESTRY, watching=2)
    assert table.look(GM, journal_view).clues == NOTICED
    assert table.look(ANN, journal_view).clues == []
    assert table.offered()[1] == ["Search him", "Leave"]


@pytest.mark.parametrize(("key", "watching"), [("", 1), ("difficulty = 7,", 2), ('skills = "Lifting",', 4)])
def test_one_that_is_missed_gives_nothing(key, watching):
    table = searched(VESTRY.replace("{ target", f"{{ {key} target"), watching)
    assert table.look(GM, journal_view).clues == []
    assert table.offered()[1] == ["Leave"]


def test_it_is_judged_when_the_story_goes_on_from_a_failure():
    table = searched(VESTRY, watching=2, bid=1)
    assert table.look(GM, journal_view).clues == []
    table.play(GM, choices.accept, table.prompt.id)
    assert table.look(GM, journal_view).clues == NOTICED
    assert "Search him" in table.offered()[1]


def test_a_gm_who_plays_it_is_told_what_is_sealed():
    table = prepared(VESTRY, "Ada")
    table.play(GM, prep.start_scene, "The vestry")
    (sealed,) = facts(table.play(GM, prep.begin, "Search the chest"), "meanwhile_sealed")
    assert (sealed["target"]["text"], sealed["number"]) == ("Verger", 6)


def test_it_is_saved_back_and_follows_its_npcs_new_name():
    table = prepared(VESTRY, "Ada")
    table.play(GM, prep.start_scene, "The vestry")
    table.play(GM, cast.edit, "Verger", "Sexton")
    pack, left_out = saved(table)
    assert (pack.scene, left_out) == (read(VESTRY.replace("Verger", "Sexton")).scene, [])


@pytest.mark.parametrize(
    ("old", "new", "mistake"),
    [
        ('target = "Verger"', 'target = "the stairs"', "target: “the stairs” is not in this scene's watch or cast."),
        ('.", clues = "key"', '.", clues = "keys"', "clues: There is no clue called “keys”."),
        ("{ target", '{ difficulty = "purple", target', "is not a difficulty"),
        ("difficulty = 8", 'kind = "research"', "Only a check can have a meanwhile"),
        ('event = "He pats a pocket.",', "", "event: This is missing."),
    ],
)
def test_its_mistakes_are_named(old, new, mistake):
    with pytest.raises(BadPack) as refused:
        read(VESTRY.replace(old, new))
    assert mistake in refused.value.mistakes[0]


def test_erasing_the_packs_uploader_leaves_not_even_its_clues_name_in_a_check_that_waits():
    table = prepared(VESTRY.replace('"key"', '"zanzibar"'), "Ada")
    table.play(GM, prep.start_scene, "The vestry")
    table.play(GM, prep.begin, "Search the chest")
    assert b"zanzibar" in table.game.snapshot
    table.erase(GM)
    assert table.state.open_tests()
    assert b"zanzibar" not in table.game.snapshot
    assert b"pocket" not in table.game.snapshot
