"""Tables to start from: Ann plays Ada, and Bob plays Bram."""

from rules.campaign import views
from rules.campaign.characters import cast
from rules.delta.bids import bidding
from rules.delta.checks import starting
from tests.rules.campaign.kept import KeptTable
from tests.rules.table import ANN, BOB, GM

SKILLS = "Sailor 2 > Climbing 4, Brawling 3"


def escalation():
    table = KeptTable("escalation")
    table.play(ANN, cast.create, "Ada", stats="STR +3, DEX 1")
    table.play(BOB, cast.create, "Bram", stats="INT +2")
    return table


def delta():
    table = KeptTable("delta")
    table.play(ANN, cast.create, "Ada", skills=SKILLS)
    table.play(BOB, cast.create, "Bram", skills=SKILLS)
    table.play(GM, cast.add_npc, "Guard", skills="Brawling 2")
    return table


def mid_contest():
    """The GM has sealed 2 for the guard, and Ada has yet to bid."""
    table = delta()
    table.play(GM, starting.contest, "Ada", "Guard")
    table.play(GM, bidding.bid, 2)
    return table


def unanswered(table):
    return [each.name for card in table.look(None, views.waiting_view) for each in card.awaited if not each.answered]
