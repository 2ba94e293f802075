"""Blind luck in checks and research: the number is kept back until it can help nobody."""

import pytest

from rules.campaign import sessions
from rules.campaign.characters import cast
from rules.core.words.refusals import Refusal
from rules.delta import scenes
from rules.delta.attention import health
from rules.delta.bids import bidding, luck
from rules.delta.checks import another_number, consent, starting
from rules.delta.fights import fighting
from rules.delta.system import DELTA
from rules.delta.views.tests import luck_view, result_view
from tests.rules.delta.party import KeptParty
from tests.rules.properties.sights import sights, story, told
from tests.rules.table import ANN, BOB, GM, facts


@pytest.fixture
def party():
    return KeptParty()


def numbers_told(records):
    return [(each["who"]["text"], each["number"]) for each in facts(records, "checked")]


def card(party):
    return max(party.state.tests)


def both_bid(party, difficulty):
    """Ada totals 6, and Bo 8."""
    party.play(GM, starting.check, "Ada, Bo", "Cross the pit", difficulty)
    party.play(ANN, bidding.bid, 3, "Whip")
    return party.play(BOB, bidding.bid, 4, "Fire")


def test_a_pass_is_told_in_full_at_once(party):
    assert party.check("6", 3, "Whip")["number"] == 6


@pytest.mark.parametrize("change", [("luck", "off"), ("dice", "2d6")])
def test_so_is_a_failure_at_a_table_without_luck(party, change):
    party.set(*change)
    assert party.check("30", 3, "Whip")["number"] == 30
    with pytest.raises(Refusal):
        party.play(ANN, luck.call, 1)


def test_so_is_a_failure_with_no_attention_on_it(party):
    assert party.check("9", 0, "Whip")["number"] == 9


def test_a_call_moves_all_that_was_named(party):
    assert not party.check("10", 3, "Whip")["passed"]
    assert {option.band for option in party.look(ANN, luck_view).options} == {None}
    assert facts(party.play(ANN, luck.call, 7), "checked")[0]["si"] == 3
    assert party.board("Ada") == {"luck": 7}


def test_a_call_that_falls_short_is_final_and_tells_the_number(party):
    party.check("10", 3, "Whip")
    assert numbers_told(party.play(ANN, luck.call, 2)) == [("Ada", 10)]
    with pytest.raises(Refusal, match="You have one call"):
        party.play(ANN, luck.call, 4)


ENDINGS = {
    "let stand": (ANN, luck.let_stand),
    "no AP left": (ANN, luck.call, 12),
    "the next test": (GM, starting.check, "Ada", "Swim", "6"),
    "a contest": (ANN, starting.contest, "Ada", "Bo"),
    "a fight": (GM, fighting.start),
    "the scene's end": (GM, scenes.end),
    "a rule change": (GM, sessions.change_setting, "luck", "open"),
    "falling": (GM, health.adjust, "Ada", -20),
    "deletion": (GM, cast.delete, "Ada"),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_the_number_is_told_once_however_the_chance_ends(party, ending):
    party.check("30", 3, "Whip")
    moves = [party.play(*ENDINGS[ending], confirmed=True), party.play(GM, scenes.end, confirmed=True)]
    assert [numbers_told(records) for records in moves] == [[("Ada", 30)], []]


def test_a_result_that_was_let_stand_takes_no_luck(party):
    party.check("9", 3, "Whip")
    party.play(ANN, luck.let_stand)
    with pytest.raises(Refusal, match="let the result stand"):
        party.play(ANN, luck.call, 3)


def test_a_groups_number_waits_for_the_last_of_them_and_each_counts_as_one_test(party):
    moves = [both_bid(party, "10"), party.play(BOB, luck.call, 3), party.play(ANN, luck.let_stand)]
    assert [numbers_told(records) for records in moves] == [[], [], [("Ada", 10), ("Bo", 10)]]
    tally = DELTA.tally(moves)
    assert (tally.tests, tally.spent) == (2, [("Bo", 3)])


def test_a_disallowed_bidder_picks_again_without_the_number(party):
    both_bid(party, "10")
    party.play(GM, consent.disallow, card(party), party["Ada"].id)
    assert not numbers_told(party.play(BOB, luck.let_stand))
    assert not numbers_told(party.play(ANN, bidding.bid, None, "Climbing"))
    assert sorted(numbers_told(party.play(ANN, luck.call, 3))) == [("Ada", 10), ("Bo", 10)]


def test_an_npcs_luck_keeps_no_number_back(party):
    party.play(GM, starting.check, "Guard", "Stay awake", "9")
    assert ("Guard", 9) in numbers_told(party.play(GM, bidding.bid, 2, "Watching"))


def test_a_new_source_first_tells_where_the_trail_stopped(party):
    party.play(GM, starting.research, "Ada", "The cult", "Concealed")
    assert not numbers_told(party.play(ANN, bidding.bid, 3, "Whip"))
    assert facts(party.play(GM, starting.new_source, card(party)), "checked")[0]["rungs"] == ["Concealed"]


@pytest.mark.parametrize("reveal", ["full", "outcome"])
@pytest.mark.parametrize("opening", [starting.check, starting.research])
def test_two_games_that_differ_only_in_the_number_look_alike_until_luck_is_settled(reveal, opening):
    def seen(number):
        party = KeptParty()
        if reveal == "outcome":
            party.set("reveal", reveal)
        steps = [
            lambda: party.play(GM, opening, "Ada, Bo", "The pit", number),
            lambda: party.play(ANN, bidding.bid, 3, "Whip"),
            lambda: party.play(BOB, bidding.bid, 4, "Fire"),
            lambda: party.play(ANN, luck.call, 1),
            lambda: party.undo(GM),
            lambda: party.play(BOB, luck.call, 8),
            lambda: party.play(GM, consent.disallow, card(party), party["Ada"].id),
            lambda: party.play(ANN, bidding.bid, None, "Climbing"),
            lambda: party.play(ANN, luck.let_stand),
        ]
        for step in steps:
            records = step()
            players = [None, ANN, BOB]
            yield told(party, players, records), [(sights(party, each), story(party, each)) for each in players]

    alike = [one == other for one, other in zip(seen("10"), seen("14"), strict=True)]
    assert alike == [True] * 8 + [False]


def test_undoing_past_the_number_says_so_and_the_gm_can_seal_another(party):
    party.check("6", 3, "Whip")
    with pytest.raises(Refusal, match="only after an undo"):
        party.play(GM, another_number.seal_another, card(party), "8")
    assert facts(party.undo(GM), "number_known")
    party.play(GM, another_number.seal_another, card(party), "A bit difficult")
    party.play(ANN, bidding.bid, 3, "Whip")
    assert numbers_told(party.play(ANN, luck.let_stand)) == [("Ada", 8)]


def test_the_number_stays_known_however_far_the_undoing_goes(party):
    party.check("9", 3, "Whip")
    party.play(ANN, luck.let_stand)
    assert facts(party.undo(GM), "number_known")
    assert facts(party.undo(GM), "number_known")


def test_undoing_a_bare_failure_gives_nothing_away(party):
    party.check("9", 3, "Whip")
    assert not facts(party.undo(GM), "number_known")


def test_another_number_must_keep_the_results_that_stand(party):
    party.check("9", 3, "Whip")
    party.play(ANN, luck.let_stand)
    party.undo(GM)
    with pytest.raises(Refusal, match="Ada has failed with 6"):
        party.play(GM, another_number.seal_another, card(party), "6")
    party.play(GM, another_number.seal_another, card(party), "12")
    assert not party.look(None, result_view, card(party)).number_known
    assert facts(party.play(ANN, luck.call, 3), "checked")[0]["si"] == -3
