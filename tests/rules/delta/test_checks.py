import pytest

from rules.campaign import sessions
from rules.core.refusals import Refusal
from rules.delta import bids, checks, health
from tests.rules.table import ANN, BOB, GM, facts


def test_the_target_number_is_not_told_when_the_check_opens(party):
    assert "987" not in str(party.play(GM, checks.check, "Ada", "Climb", "987"))


@pytest.mark.parametrize(
    ("focus", "left"), [(None, {}), ("The rope", {}), ("guard", {"Guard": 3}), ("DOOR", {"door": 3})]
)
def test_ap_go_back_from_a_new_task_and_stay_on_a_known_target(party, focus, left):
    party.attend(ANN, door=0)
    party.check("6", 3, "Whip", focus=focus)
    assert party.board("Ada") == left


def test_a_group_check_leaves_out_the_unconscious(party):
    party.play(GM, health.adjust, "Bo", -20)
    party.play(GM, checks.check, "everyone", "Climb", "6")
    assert len(facts(party.play(ANN, bids.bid, None, "Whip"), "checked")) == 1


def test_a_secret_check_tells_the_gm_the_band_and_changes_nothing(party):
    before = party.game.snapshot
    events = party.play(GM, checks.check, "everyone", "Listen", "voice at 4 m", secret=True, skill="climb")
    assert [(e.to, e.facts["band"], len(e.facts)) for e in events] == [([0], "narrow", 3), ([0], "utter", 3)]
    assert party.game.snapshot == before


@pytest.mark.parametrize(
    ("person", "rule", "args", "answer"),
    [
        (GM, checks.check, ("Bo", "Swim", "6"), "already in a test"),
        (GM, checks.check, ("Ada", "Swim", "6", "Ada"), "own target"),
        (GM, checks.check, ("Ada", "Swim", "6", None, "free", None, True), "needs the skill"),
        (ANN, checks.check, ("Ada", "Swim", "6"), "Only the GM"),
        (ANN, checks.contest, ("Guard", "Ada"), "not yours"),
        (ANN, checks.contest, ("Ada", "Ada"), "own target"),
        (GM, checks.research, ("Ada", "The cult", "7"), "no rung"),
    ],
)
def test_an_impossible_test_is_refused(party, person, rule, args, answer):
    party.play(GM, checks.check, "Bo", "Climb", "6")
    with pytest.raises(Refusal, match=answer):
        party.play(person, rule, *args)


def test_a_contest_is_told_from_the_winners_side_and_ap_stay_on_the_opponent(party):
    party.play(ANN, checks.contest, "Ada", "Bo")
    party.play(ANN, bids.bid, 2, "Whip")
    [result] = facts(party.play(BOB, bids.bid, None, "Fire"), "contested")
    assert (result["who"]["text"], result["si"], result["band"]) == ("Bo", 3, "success")
    assert (party.board("Ada"), party.board("Bo")) == ({"Bo": 2}, {"Ada": 4})


def test_research_stops_at_a_failed_rung_until_a_new_source_and_then_runs_to_the_end(party):
    party.play(GM, checks.research, "Ada", "The cult", "professional")
    assert facts(party.play(GM, sessions.resolve), "checked")[0]["rungs"] == ["Professional"]
    party.play(GM, checks.new_source, *party.state.tests)
    [result] = facts(party.play(ANN, bids.bid, None, "Climbing"), "checked")
    assert result["rungs"] == ["Professional", "Well-known", "Anybody knows"]
    with pytest.raises(Refusal, match="search is over"):
        party.play(GM, checks.new_source, *party.state.tests)
