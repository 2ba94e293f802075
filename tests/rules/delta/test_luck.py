import pytest

from rules.core.words.refusals import Refusal
from rules.delta import scenes
from rules.delta.attention import attending, health
from rules.delta.bids import bidding, luck
from rules.delta.checks import starting
from rules.delta.views.tests import luck_view
from tests.rules.table import ANN, BOB, GM, facts


@pytest.fixture(autouse=True)
def open_luck(party):
    party.set("luck", "open")


def test_only_newly_moved_ap_count_and_luck_empties_with_the_scene(party):
    party.check("10", 3, "Whip")
    assert [facts(party.play(ANN, luck.call, ap), "checked")[0]["si"] for ap in (2, 4)] == [-2, 0]
    assert party.board("Ada") == {"luck": 6}
    party.play(GM, scenes.end)
    assert party.board("Ada") == {}


def test_luck_spares_injury_and_the_ap_that_counted_and_takes_memories_last(party):
    party.play(GM, health.adjust, "Ada", -6)
    party.play(ANN, attending.remember, "code", 4)
    party.attend(ANN, door=2)
    party.check("18", 5, "Whip", focus="Guard")
    most = party.look(ANN, luck_view).options[-1]
    assert (most.ap, most.total, most.band) == (10, 16, "failure")
    with pytest.raises(Refusal, match="from 1 to 10"):
        party.play(ANN, luck.call, 11)
    party.play(ANN, luck.call, 7, confirmed=True)
    assert party.board("Ada") == {"injury": 2, "code": 3, "Guard": 3, "luck": 7}


def test_in_a_contest_whoever_has_not_won_may_answer(party):
    party.play(GM, starting.contest, "Ada", "Bo")
    party.play(ANN, bidding.bid, 3, "Whip")
    party.play(BOB, bidding.bid, 4, "Fire")
    results = [facts(party.play(who, luck.call, ap), "contested")[0] for who, ap in [(ANN, 3), (BOB, 1), (ANN, 5)]]
    assert [(each["who"]["text"], each["si"]) for each in results] == [("Ada", 1), ("Bo", 0), ("Ada", 2)]


@pytest.mark.parametrize(
    ("number", "bid", "ap", "answer"), [("6", 3, 1, "lost or tied"), ("6", 0, 6, "no test"), ("9", 3, 0, "from 1")]
)
def test_luck_needs_a_real_test_that_was_not_won(party, number, bid, ap, answer):
    party.check(number, bid, "Whip")
    with pytest.raises(Refusal, match=answer):
        party.play(ANN, luck.call, ap)


@pytest.mark.parametrize(("rule", "args"), [(scenes.end, ()), (starting.check, ("Ada", "Swim", "6"))])
def test_the_chance_passes_with_the_scene_or_the_next_test(party, rule, args):
    party.check("9", 3, "Whip")
    party.play(GM, rule, *args)
    with pytest.raises(Refusal, match="lost or tied"):
        party.play(ANN, luck.call, 3)


def test_dice_stand(party):
    party.set("dice", "1d6")
    party.load_dice(2)
    party.check("10", 3, "Whip")
    assert facts(party.play(ANN, luck.call, 2), "checked")[0]["si"] == 0
