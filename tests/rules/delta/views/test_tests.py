from rules.campaign.views import table_view
from rules.delta.bids import bidding
from rules.delta.checks import starting
from rules.delta.views.boards import board_view
from rules.delta.views.tests import Bidder, bid_view, bidders_view
from tests.rules.table import ANN, BOB, GM


def test_each_skill_is_offered_with_its_full_bid_and_the_gms_suggestion_first(party):
    party.play(GM, starting.check, "Ada", "Climb", "987", skill="whip")
    offered = party.look(ANN, bid_view)
    assert [(each.skill, each.ap, each.total) for each in offered.offers[:2]] == [("Whip", 3, 6), ("Climbing", 4, 8)]
    assert "987" not in str(offered)


def test_a_sealed_bid_changes_nothing_that_others_see(party):
    party.play(GM, starting.contest, "Ada", "Bo")
    opened, seen = party.game, []
    for ap, skill in [(1, "Whip"), (12, "Ropes")]:
        party.game = opened
        public = [event for event in party.play(ANN, bidding.bid, ap, skill) if event.to != [party["Ada"].owner]]
        seen.append(
            [
                public,
                party.look(GM, table_view),
                *(party.look(BOB, each) for each in (table_view, bid_view, board_view)),
            ]
        )
    assert seen[0] == seen[1]


def test_the_gm_is_offered_the_npcs_that_have_yet_to_seal(party):
    party.play(GM, starting.check, "Guard, Ada", "Climb", "6")
    assert party.look(GM, bidders_view) == [
        Bidder(party["Guard"].id, "Guard", *party.state.tests, "Climb", ["Watching"])
    ]
