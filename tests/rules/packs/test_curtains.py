"""Curtains: what each preparation answers, and what time and bruises cost."""

from importlib.resources import files

import pytest

from rules.campaign.characters import cast
from rules.escalation.fights import harm, sides, turns
from rules.escalation.packs import players
from rules.packs.playing import adventures, choices, prompts, scenes
from rules.story import clocks
from tests.rules.packs.samples import PackTable
from tests.rules.table import GM

TEXT = (files("rules") / "escalation/adventures/curtains.toml").read_text(encoding="utf-8")
LOST_PROPERTY = ["Take the love letter", "Take the bag of buns", "Take the mothballs"]
TRICKS = ["Turn off the gas", "Pull the lever", "Ring the interval bell"]


def night_shift(draw=0):
    """One hero, with the value at this place in each draw, or else its last."""
    table = PackTable(TEXT)
    table.chance = lambda low, high: min(low + draw, high)
    table.play(GM, adventures.open_adventure, "pack", table.pack)
    table.play(GM, cast.create, template="Magda")
    table.play(GM, choices.begin, table.prompt.id)
    return table


def skip_to(table, scene):
    def enter(move):
        with move.as_gm():
            prompts.close(move)
            scenes.enter(move, table.pack.scenes[scene])

    table.play(GM, enter)


def fight_at(table, scene):
    """Go to a scene and start the fight that it offers. Gives the harm boxes on the other side."""
    if table.state.story.at != scene:
        skip_to(table, scene)
    [fight] = [each.name for each in table.pack.scenes[scene].fight if each.name in table.offered()[0]]
    table.choose(GM, fight)
    return sum(who.left for who in sides.standing(table.game.viewer(None), "foes"))


def flee_from(table, scene):
    fight_at(table, scene)
    table.play(GM, turns.flee, confirmed=True)


@pytest.mark.parametrize("draw", [0, 1, 2])
@pytest.mark.parametrize(
    ("where", "preparations", "fought_at"),
    [("The mop cupboard", LOST_PROPERTY, "The property room"), ("The prompt corner", TRICKS, "The stage")],
)
def test_only_the_preparation_that_answers_the_draw_thins_the_foes(draw, where, preparations, fought_at):
    boxes = []
    for preparation in preparations:
        table = night_shift(draw)
        skip_to(table, where)
        table.choose(GM, preparation)
        assert not set(preparations) & set(table.offered()[0])
        boxes.append(fight_at(table, fought_at))
    answered = boxes.pop(draw)
    assert answered < boxes[0] == boxes[1]


@pytest.mark.parametrize(("draw", "thrown"), [(0, ["The bass"]), (1, ["Magda"])])
def test_a_calm_sea_throws_the_bass_and_a_storm_the_party(draw, thrown):
    table = night_shift(draw)
    skip_to(table, "The sea")
    table.play(GM, lambda move: players.answer(move, move.controlled(None), "careful"))
    fighters = table.state.fight.fighters
    assert [table.state.characters[id].name for id, each in fighters.items() if each.thrown] == thrown


def test_there_is_time_to_run_from_either_early_fight_but_not_from_both():
    table = night_shift()
    flee_from(table, "The drawbridge")
    assert table.state.story.at == "The prompt corner"
    table = night_shift()
    flee_from(table, "The property room")
    assert table.state.story.at == "The shore"
    flee_from(table, "The drawbridge")
    assert table.state.story.at == "All true"


def test_a_party_that_runs_from_the_stage_still_saves_the_audience():
    table = night_shift()
    flee_from(table, "The stage")
    assert table.state.story.ending == "mixed"


@pytest.mark.parametrize("draw", [0, 1, 2])
def test_the_passage_must_be_crossed_and_the_notice_is_read_before_the_first_fight(draw):
    table = night_shift(draw)
    table.choose(GM, LOST_PROPERTY[0])
    (_, crossing), ways = table.offered()
    assert not ways
    table.choose(GM, crossing)
    table.play(GM, lambda move: players.answer(move, move.controlled(None), "free"))
    assert table.offered()[1] == ["Into the property room"]
    assert [handout.title.text for handout in table.state.story.handouts] == ["Notice to cleaning staff"]


def test_whoever_beats_the_bass_is_patched_up():
    table = night_shift()
    fight_at(table, "The drawbridge")

    def win_on_the_last_box(move):
        harm.adjust(move, move.party(), -5)
        harm.adjust(move, sides.standing(move, "foes"), -5)

    table.play(GM, win_on_the_last_box)
    assert table.state.story.at == "The prompt corner"
    assert [who.left for who in table.game.viewer(None).party()] == [3]


def test_a_wait_into_the_hundredth_encore_hurts_but_leaves_the_last_fight_to_be_fought():
    table = night_shift()
    skip_to(table, "The stage")

    def reach_the_ninety_ninth(move):
        clocks.called(move, "Encores").filled = 4

    table.play(GM, reach_the_ninety_ninth)
    table.choose(GM, "Wait an encore: Escalation +3")
    assert table.offered()[0] == ["Take on the whole finale"]
    assert [who.left for who in table.game.viewer(None).party()] == [4]
