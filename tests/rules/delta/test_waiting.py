import pytest

from rules.campaign.seats import seating
from rules.core.words.refusals import Refusal
from rules.delta.attention import attending
from rules.delta.bids import bidding
from rules.delta.checks import starting
from rules.delta.table import waiting
from tests.rules.table import ANN, GM, facts


def test_a_peek_needs_the_gms_own_seal_and_makes_it_final(party):
    party.play(GM, starting.contest, "Ada", "Guard")
    with pytest.raises(Refusal, match="Seal your own"):
        party.play(GM, waiting.peek, "Ada")
    party.play(GM, bidding.bid)
    assert [(event.kind, event.public) for event in party.play(GM, waiting.peek, "Ada")] == [("peeked", True)]
    with pytest.raises(Refusal, match="final"):
        party.play(GM, bidding.bid, 1)


def test_a_peek_shows_the_gm_what_was_forgotten(party):
    party.play(ANN, attending.remember, "4711")
    party.attend(ANN, **{"4711": 0})
    party.play(GM, waiting.peek, "Ada")
    assert party.played.result.forgotten == ["4711"]


def test_once_the_table_is_told_the_gm_can_bid_for_a_player(party):
    party.play(GM, starting.check, "Ada", "Climb", "6")
    assert party.play(GM, seating.act_for, party["Ada"].id)[0].public
    assert facts(party.play(GM, bidding.bid, 3, "Whip", "Ada"), "checked")[0]["si"] == 0
