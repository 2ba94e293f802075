"""A skill needs the table's consent."""

import pytest

from rules.campaign import sessions
from rules.core.words.refusals import Refusal
from rules.delta.bids import bidding, luck
from rules.delta.checks import consent, starting
from rules.delta.table import tally
from rules.delta.views.tests import bid_view, bidders_view
from tests.rules.table import ANN, BOB, GM, asks, facts


def newest(party):
    return max(party.state.tests)


def menu(party, person):
    return [offer.skill for offer in party.look(person, bid_view).offers]


def test_skills_that_sound_like_the_task_come_first_and_magic_last(party):
    party.play(GM, starting.check, "Ada, Bo", "Climb the belfry", "6")
    assert menu(party, ANN) == ["Climbing", "Ropes", "Explorer", "Whip", None]
    assert menu(party, BOB) == ["Brawling", "Magic", "Fire", None]


def test_once_the_gm_names_the_skills_that_fit_another_needs_a_reason_which_the_result_tells(party):
    party.play(GM, starting.check, "Ada", "Climb the belfry", "6", fits="whip, Flying")
    assert menu(party, ANN)[0] == "Whip"
    with asks(bidding.WHY_IT_FITS):
        party.play(ANN, bidding.bid, 2, "Ropes")
    result = facts(party.play(ANN, bidding.bid, 2, "Ropes", reason="The bell rope"), "checked")[0]
    assert result["score"]["reason"]["text"] == "The bell rope"


def test_the_gm_can_name_the_skills_for_a_contest_that_a_player_opened(party):
    party.play(ANN, starting.contest, "Ada", "Guard")
    named = facts(party.play(GM, consent.name_fitting, newest(party), "Whip, Watching"), "fits_named")[0]
    assert [each["text"] for each in named["skills"]] == ["Whip"]
    assert facts(party.play(ANN, bidding.bid), "bid")[0]["skill"]["text"] == "Whip"


def test_a_disallowed_bidder_alone_picks_another_skill_for_the_same_ap(party):
    party.set("luck", "open")
    party.play(GM, starting.check, "Ada, Bo", "Search", "9")
    party.play(ANN, bidding.bid, 5, "Whip")
    party.play(BOB, bidding.bid, 4, "Fire")
    party.play(GM, consent.disallow, newest(party), party["Ada"].id)
    assert party.look(BOB, bidders_view) == []
    assert {offer.ap for offer in party.look(ANN, bid_view).offers} == {5}
    assert "Whip" not in menu(party, ANN)
    for ap, skill, answer in [(5, "Whip", "disallowed"), (6, "Ropes", "same AP")]:
        with pytest.raises(Refusal, match=answer):
            party.play(ANN, bidding.bid, ap, skill)
    (result,) = facts(party.play(ANN, bidding.bid, None, "Ropes"), "checked")
    assert (result["who"]["text"], result["si"]) == ("Ada", 2)
    assert facts(party.play(BOB, luck.call, 1), "checked")[0]["si"] == 0


def test_the_rival_the_dice_and_the_luck_stand_when_a_skill_is_disallowed_in_a_contest(party):
    party.set("luck", "open")
    party.set("dice", "1d6")
    party.load_dice(2, 5)
    party.play(GM, starting.contest, "Ada", "Bo")
    party.play(ANN, bidding.bid, 3, "Ropes")
    moves = [party.play(BOB, bidding.bid, 4, "Fire"), party.play(ANN, luck.call, 3)]
    moves.append(party.play(GM, consent.disallow, newest(party), party["Ada"].id))
    party.attend(BOB, Ada=0)
    moves.append(party.play(ANN, bidding.bid, None, "Whip"))
    (result,) = facts(moves[-1], "contested")
    assert (result["who"]["text"], result["si"]) == ("Bo", 13 - (3 + 3 + 2 + 3))
    assert (tally.tally(moves).tests, tally.tally(moves).spent) == (1, [("Ada", 3)])


def test_going_on_never_falls_back_on_the_disallowed_skill(party):
    party.play(GM, starting.check, "Ada", "Follow", "6", "Guard", skill="Whip")
    party.play(ANN, bidding.bid, 3)
    party.play(GM, consent.disallow, newest(party), party["Ada"].id)
    assert facts(party.play(GM, sessions.resolve, skill="Whip"), "checked")[0]["si"] == -6


def test_only_the_gm_disallows_and_only_once_for_a_result(party):
    party.check("6", 3, "Whip")
    asked = (newest(party), party["Ada"].id)
    with pytest.raises(Refusal, match="Only the GM"):
        party.play(BOB, consent.disallow, *asked)
    party.play(GM, consent.disallow, *asked)
    with pytest.raises(Refusal, match="too late"):
        party.play(GM, consent.disallow, *asked)
