"""Each recipe in the manual, pasted into its example and played."""

import re
from pathlib import Path

import pytest

from rules.campaign.characters import cast
from rules.delta.attention import attending
from rules.delta.bids import bidding
from rules.packs.playing import adventures, choices
from tests.rules.packs.samples import PackTable, adventure, narrated
from tests.rules.table import ANN, BOB, GM

MANUAL = (Path(__file__).parents[3] / "docs/packs.md").read_text(encoding="utf-8")
EXAMPLE = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[0]
RECIPES = dict(re.findall(r"^### (A [\w ]+)\n.*?```toml\n(.*?)```", MANUAL, re.DOTALL | re.MULTILINE))


def pasted(recipe):
    return EXAMPLE.replace("[[scene]]", f"{RECIPES[recipe]}\n[[scene]]", 1)


def playing(recipe, seed=0):
    return adventure(pasted(recipe), "Miss Marsh", seed=seed)


def fail(table, test):
    table.choose(GM, test)
    table.play(GM, bidding.bid, 1, "Searching")
    return table.play(GM, choices.accept, table.prompt.id)


def test_the_manual_has_no_recipe_but_those_that_are_played_here():
    assert list(RECIPES) == [
        "A locked door",
        "A countdown",
        "A passage on a condition",
        "A crowd of foes",
        "A draw",
        "A meanwhile",
    ]


def test_the_examples_key_opens_the_clock_and_its_inspector_comes_after_two_failures():
    table = adventure(EXAMPLE, "Miss Marsh")
    assert table.offered()[0] == ["Open the desk"]
    table.choose(GM, "Open the desk")
    fail(table, "Search the clock")
    assert table.state.story.ending is None
    fail(table, "Search the clock")
    assert table.state.story.ending == "bad"


def test_a_countdown_that_ends_in_the_garden_has_the_gardens_outcome_and_never_its_own():
    table = playing("A countdown")
    table.vote(GM, "Run for the garden")
    assert narrated(table.choose(GM, "Catch your breath")) == ["Behind you, the east wing goes up."]
    table.vote(GM, "Go back in")
    assert table.state.story.at == "The study"


def test_a_passage_is_told_only_on_its_condition():
    assert narrated(playing("A passage on a condition").choose(GM, "Step out")) == [
        "It is pouring.",
        "The kettle is on.",
    ]
    table = playing("A passage on a condition")
    table.choose(GM, "Take an umbrella")
    told = narrated(table.choose(GM, "Step out"))
    assert told == ["It is pouring.", "You stay dry.", "The kettle is on.", "The umbrella is not yours."]


def test_a_locked_door_is_offered_only_with_its_key_which_it_keeps():
    table = playing("A locked door")
    assert table.offered() == (["Feel along the lintel"], [])
    table.choose(GM, "Feel along the lintel")
    assert [item.text for item in table.state.story.items] == ["Iron key"]
    table.choose(GM, "Unlock the study")
    assert (table.state.story.at, table.state.story.items) == ("The study", [])


def test_a_countdown_ends_the_story_when_it_is_full_and_not_before():
    table = playing("A countdown")
    fail(table, "Find the fuse")
    assert table.state.story.at == "The cellar"
    assert "The east wing goes up." in narrated(fail(table, "Find the fuse"))
    assert table.state.story.ending == "bad"


@pytest.mark.parametrize(("people", "hounds"), [([GM], 2), ([GM, ANN, BOB], 3)])
def test_a_crowd_grows_with_the_party(people, hounds):
    table = PackTable(pasted("A crowd of foes"))
    table.play(GM, adventures.open_adventure, "pack", table.pack)
    for person in people:
        table.play(person, cast.create, person.name, template="Miss Marsh")
    table.play(GM, choices.begin, table.prompt.id)
    assert [who.role for who, _ in table.state.fighters() if who.npc] == ["Hound"] * hounds


def test_a_draw_decides_the_clue_the_words_and_whether_the_accusation_is_right():
    plays = set()
    for seed in range(12):
        table = playing("A draw", seed)
        steps = len(narrated(table.played.move.records))
        [words] = narrated(table.choose(GM, "Look at the shelf"))
        table.vote(GM, "Accuse the cook")
        plays.add((table.state.story.clues[0].text.text, steps, words, table.state.story.ending))
    assert plays == {
        ("The print is floury.", 1, "A thumb has been here.", "good"),
        ("The print smells of polish.", 1, "A thumb has been here.", "bad"),
        ("There is straw in the print.", 0, "A large thumb has been here.", "bad"),
    }


@pytest.mark.parametrize(
    ("ap", "ways"), [(0, ["Go up to the study"]), (2, ["Turn on the butler", "Go up to the study"])]
)
def test_a_meanwhile_opens_a_way_only_for_someone_who_was_watching(ap, ways):
    table = playing("A meanwhile")
    table.play(GM, attending.attend, "the mirror", ap)
    table.choose(GM, "Search the coats")
    table.play(GM, bidding.bid, 4, "Searching")
    assert table.offered()[1] == ways
