"""GMs, players and their comings and goings."""

import pytest

from rules.campaign import erasure, lifetime, sessions, views
from rules.campaign.characters import cast
from rules.campaign.seats import absence, seating
from rules.core.saved.seats import MAX_SEATS, Person
from rules.core.words.questions import GO_AHEAD
from rules.core.words.refusals import Refusal, Unannounced
from rules.delta.attention import attending
from rules.delta.bids import bidding
from rules.delta.checks import starting
from rules.delta.views.boards import board_view
from rules.delta.views.tests import bid_view
from rules.escalation import rolls
from rules.escalation.views import dice_view, hero_view
from rules.story import whispers
from tests.rules.campaign import files
from tests.rules.campaign.tables import delta, escalation, mid_contest, unanswered
from tests.rules.table import ANN, BOB, CAT, GM, asks, facts

MANAGER = Person(9, "Morgan", manager=True)


def gms(table):
    return table.look(None, views.table_view).gms


def test_a_player_cannot_appoint_a_gm():
    for rule in (seating.add_gm, seating.remove_gm, seating.transfer_gm):
        with pytest.raises(Refusal, match="Only the GM"):
            escalation().play(ANN, rule, ANN)


@pytest.mark.parametrize("appoint", [seating.add_gm, seating.transfer_gm])
def test_a_gm_who_was_away_makes_a_secret_move_in_secret(appoint):
    table = escalation()
    table.play(ANN, absence.go_away)
    table.play(GM, appoint, ANN)
    records = table.play(ANN, cast.add_npc, "Brute", hidden=True)
    assert records
    assert not any(record.public for record in records)


def test_co_gms_share_one_pool_of_trouble_points_and_count_as_one():
    table = escalation()
    table.play(GM, seating.add_gm, CAT)
    table.play(GM, sessions.end)
    table.play(CAT, sessions.start)
    table.play(CAT, rolls.roll, points=1)
    assert facts(table.play(GM, rolls.roll, points=1), "rolled")[0]["left"] == 3 - 2


def test_a_co_gm_sees_and_can_change_the_seal_of_the_other():
    table = mid_contest()
    table.play(GM, seating.add_gm, CAT)
    assert table.look(CAT, bid_view).sealed.ap == 2
    table.play(CAT, bidding.bid, 1)
    assert table.look(GM, bid_view).sealed.ap == 1


def test_the_last_gm_can_neither_be_removed_nor_leave():
    with pytest.raises(Refusal, match="needs a GM"):
        delta().play(GM, seating.remove_gm, GM)
    with pytest.raises(Refusal, match="needs a GM"):
        delta().play(GM, seating.leave)


def test_a_gm_hands_over_their_own_seat_and_a_manager_unseats_them_all():
    table = delta()
    table.play(GM, seating.add_gm, CAT)
    table.play(GM, seating.transfer_gm, ANN)
    assert gms(table) == ["Ann", "Cat"]
    assert facts(table.play(MANAGER, seating.transfer_gm, BOB), "gm_transferred")[0]["by_manager"]
    assert gms(table) == ["Bob"]


def test_a_test_goes_on_when_the_gms_seat_changes_hands_during_it():
    table = mid_contest()
    table.play(GM, seating.transfer_gm, CAT)
    assert facts(table.play(ANN, bidding.bid, 3, "Brawling"), "contested")[0]["si"] == 6 - 4


def test_a_former_gm_sees_no_more_secrets_and_the_new_one_sees_them_all():
    table = mid_contest()
    table.play(GM, cast.add_npc, "Spy", hidden=True)
    table.play(GM, seating.transfer_gm, CAT)
    for panel in (bid_view, board_view):
        with pytest.raises(Refusal, match="not yours"):
            table.look(GM, panel, "Guard")
    shown = {person: repr((table.log(person), table.look(person, views.table_view))) for person in (GM, CAT)}
    assert "Spy" not in shown[GM] and "Spy" in shown[CAT]


def test_a_former_gms_unread_notices_go_with_the_seat():
    table = delta()
    table.play(GM, seating.add_gm, CAT)
    table.play(GM, cast.add_npc, "Spy", hidden=True)
    assert table.look(CAT, views.notices_view)
    table.play(GM, seating.remove_gm, CAT)
    assert not table.look(CAT, views.notices_view)


def test_a_player_with_two_characters_switches_between_them_and_has_one_purse_of_points():
    table = escalation()
    table.play(ANN, cast.create, "Alma")
    first = facts(table.play(ANN, rolls.roll, points=1), "rolled")[0]
    table.play(ANN, seating.switch, "Ada")
    second = facts(table.play(ANN, rolls.roll, points=1), "rolled")[0]
    assert [(each["who"]["text"], each["left"]) for each in (first, second)] == [("Alma", 3), ("Ada", 2)]
    with pytest.raises(Refusal, match="not one of your own"):
        table.play(ANN, seating.switch, "Bram")


def test_leaving_cancels_ones_open_test_after_confirmation():
    table = mid_contest()
    with asks(GO_AHEAD):
        table.play(ANN, seating.leave)
    assert facts(table.play(ANN, seating.leave, confirmed=True), "cancelled") and not unanswered(table)


def test_someone_who_has_left_is_not_awaited_cannot_move_and_finds_their_character_on_returning():
    table = delta()
    table.play(ANN, attending.attend, "Door", 3)
    table.play(ANN, seating.leave)
    table.play(GM, starting.check, "everyone", "Listen", "6")
    assert unanswered(table) == ["Bram"]
    with pytest.raises(Refusal, match="not at this table"):
        table.play(ANN, attending.attend, "Door", 1)
    table.play(ANN, seating.come_back)
    assert table.look(ANN, board_view).pool == 12


def test_leaving_and_returning_brings_no_new_points():
    table = escalation()
    table.play(ANN, rolls.roll, points=2)
    points = table.state.points
    table.play(ANN, seating.leave)
    table.play(ANN, seating.come_back)
    assert table.state.points == points


def test_someone_who_returns_in_a_later_session_is_counted_in():
    table = escalation()
    table.play(ANN, seating.leave)
    table.play(GM, sessions.end)
    table.play(GM, sessions.start)
    table.play(ANN, seating.come_back)
    assert table.look(ANN, hero_view).points == 4
    assert table.look(ANN, dice_view).trouble_points == 3


def test_when_the_gm_rolls_for_a_player_the_log_names_both_and_the_points_are_the_players():
    table = escalation()
    table.play(GM, rolls.roll, "Ada", points=1)
    acted = facts(table.log(BOB), "acted_for")[0]
    assert (acted["seat"]["text"], acted["who"]["text"]) == ("Gwen", "Ada")
    assert table.look(ANN, hero_view).points == 3


def test_the_gm_reaches_a_players_screen_only_after_the_table_is_told():
    table = mid_contest()
    with pytest.raises(Unannounced):
        table.look(GM, bid_view, "Ada")
    with pytest.raises(Unannounced):
        table.play(GM, bidding.bid, 99, "Brawling", "Ada")
    assert table.play(GM, seating.act_for, table["Ada"].id)[0].public
    assert facts(table.play(GM, bidding.bid, 3, "Brawling", "Ada"), "contested")


def test_the_gm_must_seal_before_acting_for_a_player_and_cannot_reseal_afterwards():
    table = delta()
    table.play(GM, starting.contest, "Ada", "Guard")
    with pytest.raises(Refusal, match="Seal your own"):
        table.play(GM, seating.act_for, table["Ada"].id)
    table.play(GM, bidding.bid, 2)
    table.play(GM, seating.act_for, table["Ada"].id)
    with pytest.raises(Refusal, match="final"):
        table.play(GM, bidding.bid, 1, character="Guard")


def test_acting_for_a_player_ends_when_they_move_for_themselves():
    table = delta()
    table.play(GM, seating.act_for, table["Ada"].id)
    table.play(ANN, attending.attend, "Door", 3)
    with pytest.raises(Unannounced):
        table.look(GM, board_view, "Ada")


def test_a_private_word_reaches_one_player_and_the_others_see_only_that_there_was_one():
    table = delta()
    table.play(GM, whispers.tell, "Ada", "He is lying")
    assert "He is lying" in repr(table.look(ANN, views.notices_view))
    assert facts(table.log(BOB), "note_passed") and "lying" not in repr(table.log(BOB))


def test_an_ended_game_waits_for_nobody_and_resumes_where_it_stood():
    table = mid_contest()
    table.play(GM, lifetime.end)
    assert not unanswered(table)
    with pytest.raises(Refusal, match="has ended"):
        table.play(ANN, bidding.bid, 3, "Brawling")
    table.play(GM, lifetime.resume)
    assert unanswered(table) == ["Ada"]


def test_deleting_a_game_takes_a_gm_or_a_manager_and_confirmation():
    table = delta()
    with pytest.raises(Refusal, match="Only the GM"):
        table.play(ANN, lifetime.may_delete, confirmed=True)
    for person in (GM, MANAGER):
        with asks(GO_AHEAD, match="for good"):
            table.play(person, lifetime.may_delete)


def test_after_a_first_test_only_the_gm_deletes_a_delta_character():
    table = mid_contest()
    table.play(GM, sessions.resolve)
    with pytest.raises(Refusal, match="only the GM"):
        table.play(ANN, cast.delete, confirmed=True)
    assert facts(table.play(GM, cast.delete, "Ada", confirmed=True), "removed")


def test_an_option_of_the_other_game_is_refused_and_not_dropped():
    with pytest.raises(Refusal, match="skills, not stats"):
        delta().play(CAT, cast.create, "Cora", stats="STR 1")
    with pytest.raises(Refusal, match="no weapon"):
        escalation().play(GM, cast.add_npc, "Orc", weapon="Sword")


def test_erased_seats_make_room_and_their_numbers_are_never_used_again():
    table = escalation()
    for _ in range(MAX_SEATS):
        table.play(CAT, cast.create, "Cy")
        table.play(GM, whispers.tell, "Cy", "A secret")
        table.play(CAT, erasure.erase)
    table.play(CAT, cast.create, "Cy")
    assert "A secret" not in repr(table.log(CAT))
    imported, _ = files.import_game(files.export_game(table.game, []), GM)
    assert [who.name for who in imported.viewer(CAT).own()] == ["Cy"]
