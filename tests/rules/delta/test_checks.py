import pytest

from rules.campaign import sessions
from rules.core.words.refusals import Refusal
from rules.delta.attention import health
from rules.delta.bids import bidding
from rules.delta.checks import starting
from tests.rules.table import ANN, BOB, GM, facts


def test_the_target_number_is_not_told_when_the_check_opens(party):
    assert "987" not in str(party.play(GM, starting.check, "Ada", "Climb", "987"))


@pytest.mark.parametrize(
    ("focus", "left"), [(None, {}), ("The rope", {}), ("guard", {"Guard": 3}), ("DOOR", {"door": 3})]
)
def test_ap_go_back_from_a_new_task_and_stay_on_a_known_target(party, focus, left):
    party.attend(ANN, door=0)
    party.check("6", 3, "Whip", focus=focus)
    assert party.board("Ada") == left


def test_a_group_check_leaves_out_the_unconscious(party):
    party.play(GM, health.adjust, "Bo", -20)
    party.play(GM, starting.check, "everyone", "Climb", "6")
    assert len(facts(party.play(ANN, bidding.bid, None, "Whip"), "checked")) == 1


def test_a_secret_check_tells_the_gm_the_band_and_changes_nothing(party):
    before = party.game.snapshot
    events = party.play(GM, starting.check, "everyone", "Listen", "voice at 4 m", secret=True, skill="climb")
    assert [(e.to, e.facts["band"], len(e.facts)) for e in events] == [([0], "narrow", 3), ([0], "utter", 3)]
    assert party.game.snapshot == before


@pytest.mark.parametrize(
    ("person", "rule", "args", "answer"),
    [
        (GM, starting.check, ("Bo", "Swim", "6"), "already in a test"),
        (GM, starting.check, ("Ada", "Swim", "6", "Ada"), "own target"),
        (GM, starting.check, ("Ada", "Swim", "6", None, "free", None, True), "needs the skill"),
        (ANN, starting.check, ("Ada", "Swim", "6"), "Only the GM"),
        (ANN, starting.contest, ("Guard", "Ada"), "not yours"),
        (ANN, starting.contest, ("Ada", "Ada"), "own target"),
        (GM, starting.research, ("Ada", "The cult", "7"), "no rung"),
    ],
)
def test_an_impossible_test_is_refused(party, person, rule, args, answer):
    party.play(GM, starting.check, "Bo", "Climb", "6")
    with pytest.raises(Refusal, match=answer):
        party.play(person, rule, *args)


def test_a_contest_is_told_from_the_winners_side_and_ap_stay_on_the_opponent(party):
    party.play(ANN, starting.contest, "Ada", "Bo")
    party.play(ANN, bidding.bid, 2, "Whip")
    [result] = facts(party.play(BOB, bidding.bid, None, "Fire"), "contested")
    assert (result["who"]["text"], result["si"], result["band"]) == ("Bo", 3, "success")
    assert (party.board("Ada"), party.board("Bo")) == ({"Bo": 2}, {"Ada": 4})


def test_research_stops_at_a_failed_rung_until_a_new_source_and_then_runs_to_the_end(party):
    party.play(GM, starting.research, "Ada", "The cult", "professional")
    assert facts(party.play(GM, sessions.resolve), "checked")[0]["rungs"] == ["Professional"]
    party.play(GM, starting.new_source, *party.state.tests)
    [result] = facts(party.play(ANN, bidding.bid, None, "Climbing"), "checked")
    assert result["rungs"] == ["Professional", "Well-known", "Anybody knows"]
    with pytest.raises(Refusal, match="search is over"):
        party.play(GM, starting.new_source, *party.state.tests)
