"""Which ways are open, and whose votes decide between them."""

import pytest

from rules.campaign import sessions
from rules.campaign.characters import cast
from rules.campaign.seats import absence, seating
from rules.packs.playing import prep, prompts
from rules.packs.playing.prep_views import prepared_scene_view
from rules.packs.playing.prompt_views import choice_view
from rules.story import clocks
from tests.rules.packs.samples import PARTIES, adventure, prepared
from tests.rules.table import ANN, BOB, GM

FORK = """
title = "The Fork"
game = "GAME"

[[scene]]
name = "The fork"
way = [{ name = "Left", to = "Home" }, { name = "Right", to = "Lost" }]

[[scene]]
name = "Home"
ending = "good"

[[scene]]
name = "Lost"
ending = "bad"
"""

GOINGS = {
    "leaves": lambda table: table.play(ANN, seating.leave),
    "is removed": lambda table: table.play(GM, seating.unseat, ANN.id, confirmed=True),
    "is erased": lambda table: table.erase(ANN),
    "is away": lambda table: table.play(ANN, absence.go_away),
    "deletes their character": lambda table: table.play(ANN, cast.delete, confirmed=True),
}


@pytest.mark.parametrize("game", PARTIES)
@pytest.mark.parametrize("going", GOINGS)
def test_the_vote_of_someone_who_has_gone_is_neither_shown_nor_counted(game, going):
    table = adventure(FORK.replace("GAME", game), *PARTIES[game])
    table.vote(ANN, "Right")
    GOINGS[going](table)
    assert [way.voters for way in table.look(BOB, choice_view, prompts.opening(table.prompt)).ways] == [[], []]
    table.play(None, sessions.expire, table.prompt.id)
    assert table.state.story.ending is None
    table.vote(BOB, "Left")
    table.play(None, sessions.expire, table.prompt.id)
    assert table.state.story.ending == "good"


def test_a_vote_brings_back_someone_who_was_away_and_counts():
    table = adventure(FORK.replace("GAME", "escalation"), *PARTIES["escalation"])
    table.play(ANN, absence.go_away)
    table.vote(BOB, "Left")
    table.vote(ANN, "Left")
    assert table.state.story.ending == "good"


ROOMS = """
title = "Two Rooms"
game = "GAME"
clock = [{ name = "Dawn", segments = 2, full = { gain = "A  tan" } }]

[[scene]]
name = "The hall"
test = [{ name = "Search", skills = "DEX" }, { name = "Listen", skills = "DEX" }]

[[scene]]
name = "The study"
test = [{ name = "Search", skills = "DEX", GUARD }]
way = [
    { name = "Searched", to = "The hall", when = { FACT = "Search" } },
    { name = "Listened", to = "The hall", when = { FACT = "Listen" } },
    { name = "Tanned", to = "The hall", when = { items = "A  tan", full = "Dawn" } },
]
"""


def in_the_study(game, fact="done", grade="success", guard="repeat = false"):
    table = prepared(ROOMS.replace("GAME", game).replace("FACT", fact).replace("GUARD", guard), PARTIES[game][0])
    table.play(GM, prep.start_scene, "The hall")
    table.play(GM, prep.rule_on, "Search", grade)
    table.play(GM, prep.rule_on, "Listen", grade)
    table.play(GM, prep.start_scene, "The study")
    return table


def open_ways(table):
    return [way.name for way in table.look(GM, prepared_scene_view).ways if way.allowed]


@pytest.mark.parametrize("game", PARTIES)
@pytest.mark.parametrize(("fact", "grade"), [("done", "success"), ("passed", "success"), ("failed", "failure")])
def test_a_condition_means_its_own_scenes_beat_and_looks_elsewhere_only_if_there_is_none(game, fact, grade):
    table = in_the_study(game, fact, grade)
    assert open_ways(table) == ["Listened"]
    table.play(GM, prep.rule_on, "Search", grade)
    assert open_ways(table) == ["Searched", "Listened"]


@pytest.mark.parametrize(
    ("guard", "allowed"),
    [
        ('when = { done = "Search" }', True),
        ('unless = { done = "Search" }', False),
        ('repeat = true, unless = { passed = "Search" }', True),
    ],
)
def test_a_beat_that_names_itself_means_a_namesake_unless_it_can_be_played_again(guard, allowed):
    [search] = in_the_study("delta", guard=guard).look(GM, prepared_scene_view).beats
    assert search.allowed == allowed


def test_a_condition_finds_a_clock_and_an_item_as_the_table_spells_them():
    table = in_the_study("escalation")
    table.play(GM, clocks.add, "dawn", 2)
    table.play(GM, clocks.tick, "dawn", 2)
    assert "Tanned" in open_ways(table)


CROSSROADS = """
title = "Crossroads"
game = "escalation"
npc = [{ name = "Wolf" }]

[[scene]]
name = "The road"
fight = [{ name = "Wolves", foes = "Wolf", failure.go = "Den", fled.go = "Tree" }]
test = [{ name = "Track", skills = "DEX", repeat = true, failure.go = "Den", style.go = "Tree" }]

[[scene]]
name = "Den"
ending = "bad"

[[scene]]
name = "Tree"
ending = "mixed"
"""


@pytest.mark.parametrize(
    ("beat", "grades", "due"),
    [
        ("Wolves", ["failure"], ["Den"]),
        ("Wolves", ["fled"], ["Tree"]),
        ("Track", ["success"], []),
        ("Track", ["style"], ["Tree"]),
        ("Track", ["failure", "success", "failure"], ["Den"]),
    ],
)
def test_the_gm_is_pointed_to_where_the_latest_result_leads(beat, grades, due):
    table = prepared(CROSSROADS, PARTIES["escalation"][0])
    table.play(GM, prep.start_scene, "The road")
    for grade in grades:
        table.play(GM, prep.rule_on, beat, grade)
    assert [way.to for way in table.look(GM, prepared_scene_view).ways if way.due] == due
