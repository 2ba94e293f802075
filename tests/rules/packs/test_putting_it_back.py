"""The caper that comes with Escalation."""

from importlib.resources import files

import pytest

from rules.campaign.characters import cast
from rules.escalation import rolls
from rules.packs.playing import adventures, choices, prompts, scenes
from rules.story import clocks
from tests.rules.packs.samples import PackTable, plays, read
from tests.rules.table import ANN, GM

TEXT = (files("rules") / "escalation/adventures/putting-it-back.toml").read_text(encoding="utf-8")
PACK = read(TEXT)
OUT_OF_DOORS = {"The park", "The boathouse", "The palm house", "The stable yard", "The sale", "The last chance"}


def arriving_at(scene, *crew):
    """Gwen's hero, and perhaps Ann's, on the night when the first value of every draw comes up."""
    table = PackTable(TEXT)
    table.chance = lambda low, high: low
    table.play(GM, adventures.open_adventure, "pack", table.pack)
    for person, template in zip((GM, ANN), crew, strict=False):
        table.play(person, cast.create, template=template)
    table.play(GM, choices.begin, table.prompt.id)

    def enter(move):
        with move.as_gm():
            prompts.close(move)
            scenes.enter(move, move.pack.scenes[scene])

    table.play(GM, enter)
    return table


def suspicion(table):
    return clocks.called(table.game.viewer(None), "Suspicion").filled


def test_no_clock_shuts_you_in_or_corners_you_once_you_are_out_of_doors():
    for name in [*OUT_OF_DOORS, "The way out", "The Captain at the gate"]:
        scene = PACK.scenes[name]
        assert {*scene.clocks_wait, *scene.if_full} == {"Midnight", "Suspicion"}
        assert all(outcome.go in {"The last chance", "The way out"} for outcome in scene.if_full.values())


@pytest.mark.parametrize(
    ("place", "scene", "sign"),
    [
        ("boathouse", "The boathouse", "sailor"),
        ("palm house", "The palm house", "hot"),
        ("stables", "The stable yard", "sugar"),
    ],
)
def test_what_pell_tells_his_buyer_points_to_the_sale(place, scene, sign):
    pack = PACK.as_drawn([place])
    assert sign in next(clue.text for clue in pack.clue if clue.name == "buyer")
    [way_in] = pack.scenes[scene].test
    assert way_in.when.drawn == [place]


@pytest.mark.parametrize(("care", "noise"), [("holding the wire still", 0), ("keeping off the floor", 4)])
def test_a_clean_swap_rings_the_bell_only_if_you_were_careful_of_the_wrong_thing(care, noise):
    table = arriving_at("The gallery", "Finch")
    table.choose(GM, f"Swap them, {care}")
    table.play(GM, rolls.roll, None, "DEX", points=2)
    assert suspicion(table) == noise
    assert "Go straight after Pell" in table.offered()[1]


@pytest.mark.parametrize(("points", "looks"), [(2, False), (0, True)])
def test_the_captain_looks_round_only_at_a_roll_that_is_not_clean(points, looks):
    table = arriving_at("The ballroom", "Odile")
    table.choose(GM, "Dance with the Countess")
    table.play(GM, rolls.roll, None, "CHA", points=points)
    assert any(each.beat == "Voss looks round" for each in table.state.story.played) is looks


def test_the_roll_that_the_right_story_earns_falls_to_whoever_is_best_at_it():
    table = arriving_at("The sale", "Big Tomas", "Doctor Quill")
    table.agree("Tell her that it is a fake", GM, ANN)
    table.agree("Point out the brushwork", GM, ANN)
    [roller] = table.state.story.running.people
    assert table.state.characters[roller].name == "Doctor Quill"


def test_a_party_that_has_found_out_nothing_can_only_guess_at_the_sale():
    table = arriving_at("The sale", "Finch")
    assert not any("trout" in name for name in table.offered()[0])
    table.choose(GM, "Tell her that it is cursed")
    assert table.state.story.at == "The last chance"


def test_the_good_ending_is_reached_only_by_way_of_the_gallery_and_the_sale():
    made = plays(PACK, "careful", 8)
    assert not any(play.stuck for play in made)
    won = [play for play in made if play.is_good]
    assert won
    assert all({"The gallery", "The sale"} <= play.scenes for play in won)
