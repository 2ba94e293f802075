import pytest

from rules.campaign import sessions
from rules.core.words.questions import GO_AHEAD
from rules.core.words.refusals import Refusal
from rules.delta import scenes
from rules.delta.attention import attending, health
from rules.delta.bids import bidding
from rules.delta.checks import starting
from rules.delta.views.scenes import SceneTarget, scene_view
from tests.rules.table import ANN, GM, asks, facts


def test_fatigue_is_no_wound_and_npcs_pay_none(party):
    party.attend(ANN, door=9)
    party.play(GM, attending.attend, "door", 10, "Guard")
    for ap in (1, 3):
        party.check("6", ap, "Whip")
    assert [(each["who"]["text"], each["cost"]) for each in facts(party.play(GM, scenes.end), "fatigued")] == [
        ("Ada", 2)
    ]
    assert (party["Ada"].sheet.hp, party.board("Ada"), party.board("Guard")) == (18, {}, {})


def test_arranging_the_board_costs_nothing(party):
    party.attend(ANN, door=15)
    party.attend(ANN, door=6)
    assert not facts(party.play(GM, scenes.end), "fatigued")


def test_fatigue_never_kills_and_a_new_session_heals_nothing(party):
    party.play(GM, health.adjust, "Ada", -19)
    party.play(GM, scenes.start, "Cellar")
    party.attend(ANN, door=8)
    for step in (sessions.end, sessions.start, scenes.end):
        party.play(GM, step)
    assert (party["Ada"].sheet.hp, party["Ada"].sheet.condition) == (0, "unconscious")


def test_a_memory_outlasts_the_scene_and_is_fixed_at_the_days_end(party):
    party.play(ANN, attending.remember, "4711", 2)
    party.play(GM, scenes.end)
    assert party.board("Ada") == {"4711": 2}
    party.play(GM, scenes.end, day_ends=True)
    assert (party.board("Ada"), [memory.text for memory in party["Ada"].board.known]) == ({}, ["4711"])


def test_the_gm_names_what_there_is_to_watch_until_the_next_scene(party):
    party.play(GM, scenes.start, "Cellar", "door、窓")
    party.play(GM, scenes.add_targets, "Stairs; guard", "North")
    assert party.look(ANN, scene_view).targets == [
        SceneTarget("door", None),
        SceneTarget("窓", None),
        SceneTarget("Stairs", "North"),
        SceneTarget("North", None),
    ]
    assert party["Guard"].direction.text == "North"
    party.play(GM, scenes.start, "Attic")
    assert (party.look(ANN, scene_view).targets, party["Guard"].direction) == ([], None)


@pytest.mark.parametrize(("typed", "answer"), [(" ,", "Name what"), (",".join(map(str, range(41))), "40 targets")])
def test_too_few_or_too_many_targets_are_refused(party, typed, answer):
    with pytest.raises(Refusal, match=answer):
        party.play(GM, scenes.add_targets, typed, "North")


@pytest.mark.parametrize(("rule", "args"), [(scenes.end, ()), (sessions.change_setting, ("ap-cap", "2"))])
def test_an_open_test_is_cancelled_unrevealed_once_that_is_confirmed(party, rule, args):
    party.play(GM, starting.contest, "Ada", "Bo")
    party.play(ANN, bidding.bid, 3, "Whip")
    with asks(GO_AHEAD):
        party.play(GM, rule, *args)
    events = party.play(GM, rule, *args, confirmed=True)
    assert facts(events, "cancelled") and "Whip" not in str(events) and not party.board("Ada")


def test_a_change_of_dice_refits_every_board(party):
    party.attend(ANN, door=14)
    party.play(ANN, attending.remember, "4711")
    party.set("dice", "1d6")
    assert party.board("Ada") == {"door": 9, "4711": 1}
    party.set("dice", "2d6")
    assert (party.board("Ada"), len(party["Ada"].board.known)) == ({}, 1)
    with pytest.raises(Refusal, match="no AP to move"):
        party.play(GM, attending.startle, "A bang")
