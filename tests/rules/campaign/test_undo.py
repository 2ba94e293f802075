"""Taking moves back."""

import pytest

from rules.campaign import lifetime, sessions, views
from rules.campaign.characters import cast, notes
from rules.campaign.seats import seating
from rules.core.words.refusals import Refusal
from rules.delta.attention import attending, health
from rules.delta.bids import bidding
from rules.delta.checks import starting
from rules.delta.fights import plans
from rules.delta.table import waiting
from rules.escalation import calls, pacing, rolls
from tests.rules.campaign.kept import KeptTable
from tests.rules.campaign.tables import delta, escalation, mid_contest, unanswered
from tests.rules.delta.fights.arena import Arena, blows
from tests.rules.table import ANN, BOB, CAT, GM, facts


def test_a_player_takes_back_their_own_roll_with_its_die_and_points():
    table = escalation()
    before = table.state
    table.play(ANN, rolls.roll, stat="STR", points=2)
    table.undo(ANN)
    assert table.state == before


def test_a_player_cannot_take_back_a_roll_that_is_not_theirs_or_not_the_last():
    table = escalation()
    table.play(ANN, rolls.roll)
    with pytest.raises(Refusal, match="your own roll"):
        table.undo(BOB)
    table.play(GM, pacing.deescalate, "escalation")
    with pytest.raises(Refusal, match="your own roll"):
        table.undo(ANN)


def test_a_players_undo_neither_betrays_nor_removes_what_the_gm_has_since_hidden():
    table = escalation()
    table.play(ANN, rolls.roll)
    table.play(GM, cast.add_npc, "Spy", hidden=True)
    assert "Spy" not in repr(table.undo(ANN))
    assert table["Spy"].hidden and table.state.dice["escalation"] == 1


def test_a_former_gm_cannot_take_back_their_roll_for_the_opposition():
    table = escalation()
    table.play(GM, rolls.roll)
    table.play(GM, seating.transfer_gm, CAT)
    with pytest.raises(Refusal, match="your own roll"):
        table.undo(GM)


def test_undoing_an_answer_calls_for_the_roll_again():
    table = escalation()
    table.play(GM, calls.ask, "Ada")
    table.play(ANN, rolls.roll)
    table.undo(ANN)
    assert unanswered(table) == ["Ada"]


def test_in_delta_only_the_gm_undoes():
    with pytest.raises(Refusal, match="only the GM"):
        delta().undo(ANN)


def test_the_gm_steps_back_move_by_move_until_there_is_nothing_left():
    table = escalation()
    table.undo(GM)
    table.undo(GM)
    assert table.state == KeptTable("escalation").state
    with pytest.raises(Refusal, match="nothing to undo"):
        table.undo(GM)


def test_undo_after_a_hit_returns_hp_injury_ammunition_and_luck_together():
    table = Arena("Hand gun").foe().start(distance=7)
    before = table.state
    assert blows(table.plan("Mara", "attack", luck=1).go()) == [("Mara", "Orc", 7, 0, 5)]
    second = table.card.id
    table.undo(GM)
    assert table.state == before
    assert table.played.result == [second]


def test_an_undone_round_is_planned_afresh_with_the_same_dice():
    table = Arena(dice="1d6").foe().start()
    first = blows(table.plan("Mara", "attack").plan("Orc", "attack").go())
    table.undo(GM)
    assert unanswered(table) == ["Mara", "GM"]
    assert blows(table.load(6, 6, 6, 6).plan("Mara", "attack").plan("Orc", "attack").go()) == first


def test_an_undone_reveal_is_bid_afresh_with_the_same_dice():
    table = delta()
    table.play(GM, sessions.change_setting, "dice", "2d6")
    table.play(GM, starting.contest, "Ada", "Guard")
    table.play(GM, bidding.bid)
    first = facts(table.play(ANN, bidding.bid, skill="Climbing"), "contested")
    table.undo(GM)
    assert unanswered(table) == ["Ada", "Guard"]
    table.chance = lambda low, high: high
    table.play(GM, bidding.bid)
    assert facts(table.play(ANN, bidding.bid, skill="Climbing"), "contested") == first


def test_undoing_the_end_of_a_pause_goes_back_to_the_ruling_with_the_plans_still_fixed():
    table = Arena().foe().start().plan("Mara", "other", "Orc", text="Shout").plan("Orc", "attack")
    table.go()
    first = blows(table.play(GM, sessions.resolve))
    table.undo(GM)
    with pytest.raises(Refusal, match="has been played"):
        table.play(GM, plans.submit, "flee")
    assert blows(table.play(GM, sessions.resolve)) == first != []


def test_undoing_the_opening_of_a_test_names_its_card_as_gone_and_never_reuses_the_number():
    table = mid_contest()
    (card,) = table.state.tests
    table.undo(GM)
    assert table.played.result == [card]
    table.play(GM, starting.contest, "Ada", "Guard")
    assert card not in table.state.tests


def test_a_player_whose_private_move_goes_with_an_undo_is_told_and_nobody_else_is():
    table = delta()
    table.play(GM, health.adjust, "Bram", -3)
    table.play(ANN, attending.attend, "Door", 3)
    table.undo(GM)
    assert table["Ada"].board.on == {}
    assert [bool(facts(table.log(person), "rewound")) for person in (ANN, BOB, GM)] == [True, False, False]


def test_undoing_a_secret_move_is_secret_and_spares_what_players_have_done_since():
    table = delta()
    table.play(GM, cast.add_npc, "Spy", hidden=True)
    table.play(ANN, attending.attend, "Door", 3)
    assert not any(event.public for event in table.undo(GM))
    assert (len(table.state.characters), table["Ada"].board.assigned) == (3, 3)


def test_the_notice_of_an_undo_holds_only_what_the_table_already_knew():
    table = delta()
    table.play(GM, health.adjust, "Guard", -7)
    assert [event["kind"] for event in facts(table.undo(GM), "undone")[0]["events"]] == ["looks"]


def test_a_gm_who_has_peeked_cannot_undo_their_way_to_a_new_seal_against_a_known_bid():
    table = delta()
    table.play(GM, starting.check, "Ada, Bram, Guard", "Climb", "6")
    table.play(ANN, bidding.bid, 4, "Climbing")
    table.play(GM, notes.add, "Bram", "Wet")
    table.play(GM, bidding.bid, 2)
    table.play(GM, waiting.peek, "Ada")
    table.undo(GM)
    assert unanswered(table) == ["Ada", "Bram", "Guard"]


def test_a_second_undo_does_not_bring_back_a_bid_that_has_been_revealed():
    table = delta()
    table.play(GM, starting.contest, "Ada", "Guard")
    table.play(ANN, bidding.bid, 3, "Brawling")
    table.play(GM, notes.add, "Bram", "Wet")
    table.play(GM, bidding.bid, 2)
    table.undo(GM)
    table.undo(GM)
    assert unanswered(table) == ["Ada", "Guard"]


def test_undo_never_gives_back_a_gms_seat():
    table = delta()
    table.play(GM, health.adjust, "Ada", -3)
    table.play(GM, seating.transfer_gm, CAT)
    table.undo(CAT)
    assert (table["Ada"].sheet.hp, table.look(None, views.table_view).gms) == (20, ["Cat"])


def test_undo_never_seats_someone_who_has_left():
    table = mid_contest()
    table.play(ANN, seating.leave, confirmed=True)
    table.undo(GM)
    assert table.look(ANN, views.table_view).has_left
    assert facts(table.play(GM, sessions.resolve), "sat_out")


def test_undo_never_reaches_past_an_erasure():
    table = delta()
    table.erase(ANN)
    with pytest.raises(Refusal, match="never past an erasure"):
        table.undo(GM)


def test_an_ended_game_must_be_resumed_before_an_undo():
    table = delta()
    table.play(GM, lifetime.end)
    with pytest.raises(Refusal, match="has ended"):
        table.undo(GM)
