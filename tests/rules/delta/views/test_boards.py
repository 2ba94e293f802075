import pytest

from rules.core.words.refusals import Refusal
from rules.delta import scenes
from rules.delta.attention import attending
from rules.delta.bids import bidding
from rules.delta.checks import starting
from rules.delta.views.boards import board_view
from tests.rules.table import ANN, BOB, GM


@pytest.mark.parametrize(("person", "name"), [(BOB, "Ada"), (GM, "Ada"), (ANN, "Guard")])
def test_a_board_is_its_players_alone(party, person, name):
    with pytest.raises(Refusal, match=r"not yours|must be told"):
        party.look(person, board_view, name)


def test_the_board_shows_a_sealed_bid_the_ap_that_would_not_count_and_the_fatigue(party):
    party.play(GM, scenes.start, "The hall")
    party.attend(ANN, door=10)
    party.play(GM, starting.contest, "Ada", "Guard")
    party.play(ANN, bidding.bid, 3, "Whip")
    view = party.look(ANN, board_view)
    assert [(s.label, s.ap, s.planned, s.idle) for s in view.slots if s.planned] == [
        ("Guard", 0, 3, 0),
        ("door", 10, 10, 4),
    ]
    assert (view.pool, view.fatigue, view.busy) == (2, 1, "test")


def test_a_forgotten_memory_is_only_counted(party):
    party.play(ANN, attending.remember, "4711")
    party.attend(ANN, **{"4711": 0})
    view = party.look(ANN, board_view)
    assert view.forgotten == 1 and "4711" not in str(view)
