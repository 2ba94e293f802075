import pytest

from rules.campaign.characters import cast
from rules.campaign.views import table_view
from rules.core.words.questions import GO_AHEAD
from rules.delta import scenes
from rules.delta.attention import attending, health
from rules.delta.bids import bidding, splitting
from rules.delta.checks import starting
from rules.delta.views.tests import bid_view
from tests.rules.table import ANN, BOB, GM, asks


@pytest.fixture
def party(party):
    party.play(GM, scenes.add_targets, "lock, stairs")
    return party


def open_the_lock(party):
    party.play(GM, starting.check, "Ada", "Pick it", "6", "lock")


def test_a_full_bid_takes_what_the_split_leaves(party):
    open_the_lock(party)
    assert party.play(ANN, splitting.split, "stairs", 13) == []
    assert party.board("Ada") == {}
    party.play(ANN, bidding.bid, skill="Ropes")
    assert party.board("Ada") == {"stairs": 13, "lock": 2}


def test_a_split_serves_one_bid(party):
    open_the_lock(party)
    party.play(ANN, splitting.split, "lock", 1)
    party.play(ANN, bidding.bid, skill="Whip")
    open_the_lock(party)
    party.play(ANN, bidding.bid, skill="Whip")
    assert party.board("Ada") == {"lock": 3}


def test_a_split_that_erases_a_memory_still_asks(party):
    party.play(ANN, attending.remember, "code")
    key = party.played.result
    open_the_lock(party)
    party.play(ANN, splitting.split, key, 0)
    with asks(GO_AHEAD) as warning:
        party.play(ANN, bidding.bid, skill="Whip")
    assert "erases the memory" in str(warning.value)


def test_a_split_outlives_a_wound_and_a_target_that_goes(party):
    open_the_lock(party)
    for target, ap in {"Guard": 3, "stairs": 9, "lock": 3}.items():
        party.play(ANN, splitting.split, target, ap)
    party.play(GM, health.adjust, "Ada", -4)
    assert party.look(ANN, bid_view).offers[0].ap == 1
    party.play(GM, cast.remove_npcs, "Guard")
    party.play(ANN, bidding.bid, skill="Whip")
    assert (party["Ada"].board.pool, party.board("Ada")["lock"]) == (1, 3)


def test_an_even_split_shares_out_what_the_best_bid_leaves(party):
    open_the_lock(party)
    party.play(ANN, splitting.spread, "even")
    party.play(ANN, bidding.bid, skill="Ropes")
    assert party.board("Ada") == {"lock": 6, "stairs": 4, "Guard": 4}


def test_an_offer_gives_the_fatigue_that_its_reveal_adds(party):
    open_the_lock(party)
    party.play(ANN, splitting.split, "stairs", 5)
    offer = next(each for each in party.look(ANN, bid_view).offers if each.skill == "Ropes")
    party.play(ANN, bidding.bid, skill="Ropes")
    assert offer.tiring == scenes.fatigue(party.game.viewer(ANN), party["Ada"]) == 1


def test_a_split_changes_nothing_that_others_see(party):
    party.play(GM, starting.contest, "Ada", "Bo")
    party.play(ANN, bidding.bid, skill="Whip")
    sealed = party.game
    seen = []
    for target, ap in [("stairs", 1), ("lock", 9)]:
        party.game = sealed
        assert [event.to for event in party.play(ANN, splitting.split, target, ap)] == [[party["Ada"].owner]]
        seen.append([party.look(GM, table_view), *(party.look(BOB, each) for each in (table_view, bid_view))])
    assert seen[0] == seen[1]
