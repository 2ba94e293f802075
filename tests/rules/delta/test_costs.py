"""What a move costs beyond what was asked is said before it, and its card has the true figure."""

import pytest

from rules.campaign import sessions
from rules.core.words.questions import GO_AHEAD
from rules.core.words.refusals import Refusal
from rules.delta import scenes
from rules.delta.attention import attending, health
from rules.delta.bids import bidding, luck
from rules.delta.checks import starting
from rules.delta.gear import carrying
from rules.delta.magic import casting
from rules.delta.sheets import corrections
from rules.delta.table import tally
from rules.delta.views.boards import board_view
from rules.delta.views.tests import bid_view, luck_view
from tests.rules.table import ANN, BOB, GM, asks, facts


def warned(party, warning, person, rule, *args, **options):
    """The move is stopped with this warning. Gives its records once it is confirmed."""
    with asks(GO_AHEAD, match=warning):
        party.play(person, rule, *args, **options)
    return party.play(person, rule, *args, confirmed=True, **options)


def test_luck_that_takes_memories_says_so_on_its_panel_and_asks(party):
    party.check("18", 3, "Whip")
    party.play(ANN, luck.call, 3)
    for memory in ("code", "name"):
        party.play(ANN, attending.remember, memory, 2)
    party.check("18", 6, "Ropes")
    view = party.look(ANN, luck_view)
    assert (view.free, view.options[-1].cost.memories) == (2, ("code", "name"))
    warned(party, "erases the memory “code”; erases the memory “name”", ANN, luck.call, 6)
    assert party.board("Ada") == {"luck": 9}


def test_a_bid_that_draws_on_a_target_asks_unless_its_panel_showed_that_very_cost(party):
    party.attend(ANN, door=15)
    party.play(GM, starting.check, "Ada", "Swim", "6")
    offers = {offer.skill: offer for offer in party.look(ANN, bid_view).offers}
    for shown in (None, offers["Whip"].cost.stamp):
        with asks(GO_AHEAD, match="takes 6 AP from door"):
            party.play(ANN, bidding.bid, None, "Ropes", shown=shown)
    party.play(ANN, bidding.bid, None, "Ropes", shown=offers["Ropes"].cost.stamp)
    assert party.board("Ada") == {"door": 9}


def test_luck_called_twice_is_paid_twice_in_the_result_and_the_tally(party):
    party.set("luck", "open")
    party.check("10", 3, "Whip")
    moves = [party.played.move.records, party.play(ANN, luck.call, 1)]
    assert party.look(ANN, luck_view).counting == 1
    moves.append(party.play(ANN, luck.call, 2))
    score = facts(moves[-1], "checked")[0]["score"]
    assert (score["luck"], score["lapsed"], party.board("Ada")) == (2, 1, {"luck": 3})
    assert (tally.tally(moves).tests, tally.tally(moves).spent) == (1, [("Ada", 3)])


def test_luck_tires_together_with_the_ap_that_counted(party):
    party.check("18", 6, "Ropes")
    party.play(ANN, luck.call, 6)
    assert party["Ada"].board.readings == [6, 12]
    assert facts(party.play(GM, scenes.end), "fatigued")[0]["cost"] == 1


def test_healing_more_than_is_missing_warns_and_reports_what_was_restored(party):
    party.play(GM, health.adjust, "Ada", -2)
    cast = warned(party, "missing only 2 HP", BOB, casting.cast, "Fire", 6, "heal", "Ada")
    assert (facts(cast, "cast")[0]["amount"], party["Ada"].sheet.hp) == (2, 20)


def test_a_healers_own_wound_warns_of_what_it_takes(party):
    party.play(GM, health.adjust, "Ada", -6)
    party.attend(BOB, Ada=14)
    warned(party, "takes 1 AP from Ada", BOB, casting.cast, "Fire", 5, "heal", "Ada")


def test_harming_the_dead_warns_and_does_nothing(party):
    for _ in range(2):
        party.play(GM, health.adjust, "Guard", -10)
    cast = warned(party, "dead already", BOB, casting.cast, "Fire", 3, "harm", "Guard")
    assert facts(cast, "cast")[0]["amount"] == 0


@pytest.mark.parametrize("sustain", [True, False])
def test_a_second_spell_from_one_skill_warns_and_the_first_is_seen_to_end(party, sustain):
    party.play(BOB, casting.cast, "Fire", sustain=True, name="Torch")
    cast = warned(party, "ends Torch", BOB, casting.cast, "Fire", sustain=sustain, name="Wall")
    told = [each for each in cast if each.type.told]
    assert [(each.kind, each.facts["spell"]["text"]) for each in told] == [("spell_ended", "Torch"), ("cast", "Wall")]


def test_a_cyber_part_past_level_ten_warns_and_is_sold_for_what_it_adds(party):
    party.play(GM, corrections.correct, "Ada", "cash", "50")
    bought = facts(warned(party, r"\+4 to Ropes", ANN, carrying.buy, "Cyber part", "Ropes", 9), "bought")[0]
    assert (bought["levels"], bought["cost"], party["Ada"].sheet.level("Ropes")) == (4, "20", 10)
    with pytest.raises(Refusal, match="at 10 already"):
        party.play(ANN, carrying.buy, "Drug", "Ropes")


def test_a_drug_that_would_be_wasted_warns_before_it_is_taken(party):
    party.play(BOB, carrying.buy, "Drug", "Fire", 6)
    party.play(BOB, carrying.give, "Ada", "Drug", skill="Ropes")
    warned(party, "adds only 4", ANN, carrying.equip, "Drug")


def test_ending_the_session_just_after_its_scene_costs_no_second_fatigue(party):
    party.play(GM, health.adjust, "Ada", -9)
    party.play(ANN, attending.remember, "code", 4)
    for _ in range(2):
        party.check("6", 1, "Whip")
    assert facts(party.play(GM, scenes.end), "fatigued")
    assert party.look(ANN, board_view).fatigue == 0
    assert not facts(party.play(GM, sessions.end), "fatigued")


@pytest.mark.parametrize("play", ["check", "startle"])
def test_the_next_scene_ends_an_unnamed_one_that_has_been_played(party, play):
    party.attend(ANN, door=12)
    if play == "check":
        party.check("6", 1, "Whip")
    else:
        party.play(GM, attending.startle, "A bang")
    assert facts(party.play(GM, scenes.start, "Attic"), "fatigued")
    assert party.board("Ada") == {}


def test_a_scene_that_has_not_been_played_is_only_named(party):
    party.attend(ANN, door=12)
    assert [each.kind for each in party.play(GM, scenes.start, "Attic")] == ["scene_started", "health_taken"]
    assert party.board("Ada") == {"door": 12}
