import pytest

from rules.campaign import sessions
from rules.campaign.characters import cast
from rules.core.words.refusals import Refusal
from rules.delta import scenes
from rules.delta.attention import attending
from rules.delta.bids import bidding, splitting
from rules.delta.checks import starting
from rules.delta.views.tests import bid_view
from tests.rules.table import ANN, BOB, GM, facts


def test_a_seal_moves_nothing_and_the_table_hears_of_it_once(party):
    party.play(GM, starting.contest, "Ada", "Guard")
    heard = [[e.kind for e in party.play(ANN, bidding.bid, ap, "Whip") if e.public] for ap in (3, 1)]
    assert (heard, party.board("Ada")) == ([["sealed"], []], {})
    assert facts(party.play(GM, bidding.bid), "contested")[0]["band"] == "tie"


@pytest.mark.parametrize(
    ("on_the_memory", "left"), [(1, {"door": 5, "window": 3, "code": 1}), (0, {"door": 6, "window": 3})]
)
def test_a_bid_draws_on_the_largest_target_and_on_a_memory_only_when_told_to(party, on_the_memory, left):
    party.play(ANN, attending.remember, "code")
    key = party.played.result
    party.attend(ANN, door=10, window=3)
    party.play(GM, starting.check, "Ada", "Climb", "6")
    party.play(ANN, splitting.split, key, on_the_memory)
    party.play(ANN, bidding.bid, None, "Ropes", confirmed=True)
    assert party.board("Ada") == left


@pytest.mark.parametrize(("pace", "reachable"), [("free", range(16)), ("hurried", range(1, 6)), ("sudden", [3])])
def test_pace_limits_the_shifts(party, pace, reachable):
    party.attend(ANN, Guard=3)
    party.play(GM, starting.contest, "Ada", "Guard", pace=pace)
    for ap in reachable:
        party.play(ANN, bidding.bid, ap, "Whip")
    with pytest.raises(Refusal):
        party.play(ANN, bidding.bid, reachable[0] - 1, "Whip")
    with pytest.raises(Refusal, match=f"is {reachable[-1]}:"):
        party.play(ANN, bidding.bid, reachable[-1] + 1, "Whip")


@pytest.mark.parametrize(("pace", "most"), [("hurried", 12), ("sudden", 0)])
def test_every_bid_on_offer_can_be_made_where_targets_share_a_direction(party, pace, most):
    party.play(GM, scenes.add_targets, "Guard, door", "North")
    party.attend(ANN, door=10)
    party.play(GM, starting.contest, "Ada", "Guard", pace=pace)
    with pytest.raises(Refusal, match=f"is {most}:"):
        party.play(ANN, bidding.bid, most + 1, "Ropes")
    for ap in range(most + 1):
        party.play(ANN, bidding.bid, ap, "Ropes", confirmed=True)
        assert party.look(ANN, bid_view).sealed.ap == ap


def test_a_sealed_player_who_is_startled_is_told_to_look_again(party):
    party.play(GM, starting.contest, "Ada", "Guard")
    party.play(ANN, bidding.bid, 15, "Whip")
    assert [e.to for e in party.play(GM, attending.startle, "A bang") if e.kind == "reseal"] == [[party["Ada"].owner]]
    party.play(GM, bidding.bid)
    assert party.board("Ada") == {"A bang": 2, "Guard": 13}


def test_a_missing_bid_uses_the_ap_and_the_skill_last_on_that_target(party):
    party.check("6", 2, "Whip", focus="Guard")
    party.play(GM, starting.check, "Ada", "Again", "6", "Guard")
    assert facts(party.play(GM, sessions.resolve), "decided")[0]["score"]["ap"] == 2


def test_ap_bid_on_a_character_who_was_removed_go_back_to_the_pool(party):
    party.play(GM, starting.check, "Ada", "Follow", "6", "Guard")
    party.play(GM, cast.remove_npcs, "Guard")
    party.play(ANN, bidding.bid, 3, "Whip")
    assert party["Ada"].board.pool == 15


@pytest.mark.parametrize(
    ("person", "options", "answer"),
    [
        (ANN, {}, "choose the skill"),
        (ANN, {"ap": -1, "skill": "Whip"}, "from 0"),
        (ANN, {"skill": "Flying"}, "no skill called"),
        (ANN, {"card": 99}, "test is over"),
        (BOB, {}, "No test is waiting"),
        (BOB, {"character": "Ada"}, "not yours"),
        (GM, {"character": "Ada", "skill": "Whip"}, "must be told"),
    ],
)
def test_a_bad_bid_is_refused(party, person, options, answer):
    party.play(GM, starting.check, "Ada", "Climb", "6")
    with pytest.raises(Refusal, match=answer):
        party.play(person, bidding.bid, **options)
