"""Being the faster player wins nothing, and no choice is offered that would do nothing."""

import pytest

from rules.campaign import sessions
from rules.campaign.characters import cast
from rules.core.words.refusals import Refusal
from rules.delta.attention import attending
from rules.packs.playing import choices, prompts
from rules.packs.playing.prompt_views import choice_view
from tests.rules.packs.samples import adventure
from tests.rules.table import ANN, BOB, GM, facts

YARD = """
title = "The Yard"
game = "delta"
draw = [{ name = "well", values = ["deep", "dry"] }]
pc = [
  { name = "Ada", sheet = "Climbing 1" },
  { name = "Bo", sheet = "Porter 2 > Climbing 4" },
  { name = "Cy", sheet = "Lying 1" },
]
clock = [{ name = "Alarm", segments = 2 }]

[[scene]]
name = "The yard"
deed = [
  { name = "Whistle", repeat = true, text = "Tra la." },
  { name = "Shout", repeat = true, outcome.tick.Alarm = 1 },
  { name = "Memorise", repeat = true, outcome = { remember = "The gate", hold = 1 } },
  { name = "Lean over the well", if_drawn.deep.outcome.go = "Lost" },
  { name = "Eat the cake" },
  { name = "Keep the cake", unless.done = "Eat the cake" },
]
test = [{ name = "Climb out", skills = "Climbing", success.go = "Home" }]
way = [{ name = "Left", to = "Home" }, { name = "Right", to = "Lost" }]

[[scene]]
name = "Home"
ending = "good"

[[scene]]
name = "Lost"
ending = "bad"
"""


def card(table):
    return table.look(GM, choice_view, prompts.opening(table.prompt))


def test_a_tie_is_drawn_by_lot_whoever_voted_first():
    endings = set()
    for seed in range(6):
        first, second = (adventure(YARD, "Ada", "Bo", seed=seed) for _ in range(2))
        first.vote(GM, "Left")
        assert facts(first.vote(ANN, "Right"), "chose")[0]["tally"] == [1, 1]
        second.vote(ANN, "Right")
        second.vote(GM, "Left")
        assert first.state.story.ending == second.state.story.ending
        endings.add(first.state.story.ending)
    assert endings == {"good", "bad"}


def test_a_deed_leaves_the_votes_as_they_were():
    table = adventure(YARD, "Ada", "Bo", "Cy")
    table.vote(GM, "Right")
    table.choose(ANN, "Whistle")
    assert [way.voters for way in card(table).ways] == [[], ["Gwen"]]
    table.vote(BOB, "Right")
    assert table.state.story.ending == "bad"


def test_no_vote_outlasts_its_scene():
    table = adventure(YARD.replace('to = "Lost"', 'to = "The yard"'), "Ada", "Bo")
    table.vote(GM, "Right")
    table.choose(ANN, "Whistle")
    table.vote(ANN, "Right")
    assert not card(table).has_votes


def test_a_vote_that_is_taken_back_is_not_counted_at_the_deadline():
    table = adventure(YARD, "Ada", "Bo")
    table.vote(GM, "Left")
    table.play(GM, choices.vote, table.prompt.id, None)
    with pytest.raises(Refusal, match="no vote"):
        table.play(GM, choices.vote, table.prompt.id, None)
    table.play(None, sessions.expire, table.prompt.id)
    assert table.state.story.ending is None


@pytest.mark.parametrize("seed", range(4))
def test_whatever_could_end_the_scene_or_bar_another_choice_is_voted_on_whatever_was_drawn(seed):
    beats = card(adventure(YARD, "Ada", "Bo", seed=seed)).beats
    voted_on = [beat.name for beat in beats if beat.voters is not None]
    assert voted_on == ["Lean over the well", "Eat the cake", "Climb out"]


SHED = YARD.replace(
    "deed = [\n",
    """deed = [
  { name = "Trip", opens = "at once", outcome.hp = -8 },
  { name = "Rest", outcome.hp = 6, unless.items = "a rope" },
  { name = "Take the rope", outcome.gain = "a rope", unless.done = "Rest" },
""",
)


def test_taking_an_item_that_bars_another_choice_is_voted_on():
    table = adventure(SHED, "Ada", "Bo")
    table.choose(GM, "Take the rope")
    assert "Rest" in table.offered()[0]
    table.choose(ANN, "Take the rope")
    assert "Rest" not in table.offered()[0]


def test_a_rest_that_wins_a_vote_heals_everyone_whoever_voted_for_it():
    table = adventure(SHED, "Ada", "Bo", "Cy")
    table.choose(ANN, "Rest")
    table.choose(BOB, "Rest")
    assert [table[name].sheet.hp for name in ("Ada", "Bo", "Cy")] == [20 - 8 + 6] * 3


@pytest.mark.parametrize("last_is_silent", [False, True])
def test_noticing_waits_until_everyone_has_had_the_chance_to_attend(last_is_silent):
    look = 'watch = "the wall"\ntest = [{ name = "Look", kind = "notice", focus = "the wall", skills = "Climbing" }, '
    table = adventure(YARD.replace("test = [", look), "Ada", "Bo", "Cy")
    table.choose(GM, "Look")
    table.choose(ANN, "Look")
    assert "Look" in table.offered()[0]
    if last_is_silent:
        table.play(None, sessions.expire, table.prompt.id)
    else:
        table.choose(BOB, "Look")
    assert "Look" not in table.offered()[0]


def test_a_test_that_wins_a_vote_falls_to_the_best_of_those_who_voted_for_it():
    table = adventure(YARD, "Ada", "Bo")
    table.choose(GM, "Climb out")
    assert table.state.story.running is None
    table.choose(ANN, "Climb out")
    assert table.state.story.running.people == [table["Bo"].id]


def test_by_post_one_vote_for_a_test_carries_it_at_the_deadline():
    table = adventure(YARD, "Ada", "Bo")
    table.choose(GM, "Climb out")
    table.play(None, sessions.expire, table.prompt.id)
    assert table.state.story.running.people == [table["Ada"].id]


def test_a_deed_that_repeats_is_offered_only_while_it_does_something():
    table = adventure(YARD, "Ada")
    for deed in ("Whistle", "Shout", "Shout", "Memorise"):
        table.choose(GM, deed)
    assert not {"Whistle", "Shout", "Memorise"} & set(table.offered()[0])
    table.play(GM, attending.attend, "The gate", 0, confirmed=True)
    assert "Memorise" in table.offered()[0]


def test_a_memory_that_one_player_holds_is_offered_again_for_a_latecomer_alone():
    table = adventure(YARD, "Ada")
    table.choose(GM, "Memorise")
    table.play(ANN, cast.create, template="Bo")
    with pytest.raises(Refusal, match="nothing more for Ada"):
        table.choose(GM, "Memorise")
    table.choose(ANN, "Memorise")
    assert "Memorise" not in table.offered()[0]
