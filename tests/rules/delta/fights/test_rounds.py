"""A fight's course: who is in it, ambushes, rulings, deadlines and its end."""

import pytest

from rules.campaign import sessions
from rules.campaign.characters import cast
from rules.campaign.seats import seating
from rules.core.words.refusals import Refusal
from rules.delta import scenes
from rules.delta.attention import attending, health
from rules.delta.bids import bidding
from rules.delta.checks import starting
from rules.delta.fights import fighting, plans, rounds
from rules.delta.gear import carrying
from tests.rules.delta.fights.arena import Arena, blows, excuses, names
from tests.rules.table import ANN, BOB, GM, facts

SPY = "Spy (hidden)"


def awaited(table):
    return [each.name for each in table.card.awaited]


def paused():
    """Mara's action needs a ruling, and the orc has yet to act."""
    table = Arena().foe().start().plan("Mara", "other", "Orc", text="Throw sand", luck=3).plan("Orc", "attack")
    table.go()
    return table


def test_only_the_gm_starts_a_fight_and_only_one_at_a_time():
    table = Arena().foe()
    with pytest.raises(Refusal, match="Only the GM"):
        table.play(ANN, fighting.start)
    with pytest.raises(Refusal, match="already on"):
        table.start().start()


def test_a_fight_needs_a_pc_who_is_awake():
    table = Arena().foe()
    table.play(GM, health.adjust, "Mara", -20)
    with pytest.raises(Refusal, match="awake"):
        table.start()


def test_starting_a_fight_cancels_an_open_test_after_confirmation():
    table = Arena().foe()
    table.play(GM, starting.check, "Mara", "Climb", "6")
    with pytest.raises(Refusal, match="cancels an open test"):
        table.start()
    assert facts(table.play(GM, fighting.start, confirmed=True), "cancelled") and not table.state.tests


def test_a_round_is_told_on_one_card_and_the_next_opens_by_itself():
    table = Arena().foe().start().plan("Mara", "attack")
    table.go()
    first, second = table.played.move.shown.values()
    assert [event.kind for event in first.told] == ["round", "fight_started", "lifted", "attacked", "held"]
    assert (first.stage, second.stage, second.number) == ("done", "open", 2)


def test_newcomers_join_a_fight_that_is_on():
    table = Arena().foe().start()
    table.go()
    table.pc("Ivo").foe("Troll")
    assert awaited(table) == ["Mara", "Ivo", "GM"]
    assert blows(table.plan("Ivo", "attack", "Troll").go()) == [("Ivo", "Troll", 6, 0, 6)]


def test_a_pc_who_was_down_at_the_start_wakes_into_the_rounds():
    table = Arena().pc("Ivo").foe()
    table.play(GM, health.adjust, "Ivo", -20)
    assert awaited(table.start()) == ["Mara", "GM"]
    table.play(GM, health.adjust, "Ivo", 5)
    assert awaited(table) == ["Mara", "Ivo", "GM"]


def test_taking_out_the_last_one_awaited_plays_the_round_without_them():
    table = Arena().pc("Ivo").foe().start()
    table.play(ANN, plans.seal)
    table.plan("Orc", "attack", "Ivo").play(GM, plans.seal)
    assert excuses(table.play(GM, fighting.remove, "Ivo")) == {"Orc": "no_target"}
    assert awaited(table) == ["Mara", "GM"]


def test_a_player_who_leaves_the_table_leaves_the_fight_and_rejoins_it_on_returning():
    table = Arena().pc("Ivo").foe().start()
    table.play(BOB, seating.leave)
    assert awaited(table) == ["Mara", "GM"]
    table.play(BOB, seating.come_back)
    assert awaited(table) == ["Mara", "Ivo", "GM"]


def test_an_npc_on_the_partys_side_attacks_its_foes():
    table = Arena().foe().foe("Guide").start()
    table.play(GM, fighting.add, "Guide", "party")
    assert blows(table.plan("Guide", "attack").go())[0][:2] == ("Guide", "Orc")


def test_a_hidden_npc_can_aim_and_move_without_the_table_hearing():
    table = Arena().foe("Spy", hidden=True, weapon="Bowgun").start()
    table.plan(SPY, "aim").go()
    table.plan(SPY, "move").go()
    assert "Spy" not in repr(table.log(ANN)) and "Spy" in repr(facts(table.log(GM), "aimed"))
    assert awaited(table) == ["Mara", "GM"]


def test_a_hidden_npc_appears_by_attacking_and_finds_no_defence():
    events = Arena().foe("Spy", hidden=True).start().plan(SPY, "attack").go()
    assert (names(events, "appeared"), blows(events)) == (["Spy"], [("Spy", "Mara", 4, 0, 4)])


def test_attention_on_a_direction_meets_the_first_to_come_out_of_it():
    table = Arena().foe("Spy", hidden=True, count=2, direction="North")
    table.play(GM, scenes.add_targets, "Door", "North")
    table.play(ANN, attending.attend, "North", 3)
    events = table.start().plan("Spy", "attack").go()
    assert blows(events) == [("Spy", "Mara", 4, 7, 0), ("Spy 2", "Mara", 4, 0, 4)]


def test_planning_for_all_npcs_leaves_the_hidden_ones_hidden():
    table = Arena().foe().foe("Spy", hidden=True).start()
    assert names(table.plan("NPCs", "attack").go(), "attacked") == ["Orc"] and table[SPY].hidden


def test_same_again_for_the_npcs_in_view_spares_an_ambush():
    table = Arena().foe().foe("Spy", hidden=True).start()
    table.plan("Orc", "attack").go()
    table.plan(SPY, "attack").play(ANN, plans.seal)
    assert names(table.play(GM, plans.seal, again=True), "attacked") == ["Orc", "Spy"]


def test_a_hidden_npc_does_not_change_whom_the_others_turn_on():
    def next_victim(table):
        table.foe().foe("Guide").foe("Scout").start()
        table.play(GM, fighting.add, "Guide, Scout", "party")
        table.plan("Orc", "attack", "Mara").go()
        table.play(GM, health.adjust, "Mara", -16)
        return blows(table.go())[0][1]

    assert next_victim(Arena()) == next_victim(Arena().foe("Spy", hidden=True))


def test_a_player_cannot_attack_someone_hidden_even_knowing_their_id():
    table = Arena().foe().foe("Spy", hidden=True).start()
    with pytest.raises(Refusal, match=r"Choose from: Mara, Orc\.$"):
        table.plan("Mara", "attack", f"c{table[SPY].id}")


def test_the_fight_looks_won_despite_a_hidden_foe_and_the_gm_can_fight_on():
    table = Arena("Sword").foe(hp=5).foe("Spy", hidden=True).start()
    assert facts(table.plan("Mara", "attack").go(), "won") == [{"team": "party"}]
    table.play(GM, rounds.fight_on, table.card.id)
    assert names(table.plan(SPY, "attack").go(), "appeared") == ["Spy"]


def test_something_else_pauses_the_round_for_the_gm_and_then_the_rest_act():
    table = paused()
    assert (table.card.stage, awaited(table), facts(table.card.told, "attacked")) == ("paused", ["GM"], [])
    assert names(table.play(GM, sessions.resolve), "attacked") == ["Orc"]


def test_a_check_in_a_paused_round_is_sudden_and_draws_on_the_sealed_luck():
    table = paused()
    table.play(GM, starting.check, "Mara", "Blind him", "10", focus="Orc")
    assert not table.card.timed
    with pytest.raises(Refusal, match="sudden"):
        table.play(ANN, bidding.bid, 5, "Sword")
    result = facts(table.play(ANN, bidding.bid, 4, "Sword"), "checked")[0]
    assert (result["score"]["luck"], result["si"], table.card.stage) == (2, 0, "paused")


def test_no_check_fits_into_a_round_that_is_being_planned():
    with pytest.raises(Refusal, match="paused"):
        Arena().foe().start().play(GM, starting.check, "Mara", "Climb", "6")


def test_a_player_changes_weapons_only_while_their_own_action_is_being_ruled_on():
    table = Arena("Sword", "Knife").foe().start()
    with pytest.raises(Refusal, match="in a fight"):
        table.play(ANN, carrying.equip, "Knife")
    table.plan("Mara", "other", text="Draw the knife").go()
    table.play(ANN, carrying.equip, "Knife")
    assert table["Mara"].sheet.using("hand").name.text == "Knife"


def test_a_button_for_one_ruling_does_not_skip_the_next():
    table = Arena().foe().start().plan("Mara", "other", text="Shout").plan("Orc", "other", text="Roar")
    table.go()
    first = table.card
    table.play(GM, sessions.resolve, first.id, first.progress)
    with pytest.raises(Refusal, match="already been settled"):
        table.play(GM, sessions.resolve, first.id, first.progress)


def test_a_paused_round_goes_on_after_its_subject_is_deleted():
    table = paused()
    table.play(GM, cast.delete, "Mara", confirmed=True)
    assert excuses(table.play(GM, sessions.resolve)) == {"Orc": "no_target"}


@pytest.mark.parametrize(("armour", "metres"), [("Leather armour", 20), ("Chain mail", 10), ("Plate mail", 7)])
def test_heavy_armour_shortens_a_flight(armour, metres):
    assert facts(Arena(armour).foe().start().plan("Mara", "flee").go(), "moved")[0]["metres"] == metres


def test_at_a_deadline_a_silent_player_repeats_their_action_and_watches_but_spends_no_luck():
    table = Arena().foe(level=4).start(surprised="Mara").plan("Orc", "hold", shifts={"Mara": 4})
    assert blows(table.plan("Mara", "attack", luck=3).go()) == [("Mara", "Orc", 9, 8, 1)]
    table.play(GM, plans.seal)
    events = table.deadline()
    assert (names(events, "defaulted"), table.board("Mara")["Luck"]) == (["Mara"], 3)
    # One more AP makes 6 assigned. A seventh would tire her.
    assert blows(events) == [("Mara", "Orc", 7, 8, 0)]


def test_a_default_never_strikes_the_fallen():
    table = Arena().foe(armour="Plate mail").foe("Troll").start()
    table.play(GM, health.adjust, "Orc", -30)
    table.plan("Mara", "attack", "Orc", shifts={"Orc": 1}).go()
    assert [blow[1] for blow in blows(table.play(GM, sessions.resolve))] == ["Troll"]


def test_a_default_never_asks_for_another_ruling():
    table = paused()
    assert not facts(table.deadline() + table.play(GM, sessions.resolve), "ruling")
    assert table.state.fight.round.number == 3


def test_a_silent_gm_is_passed_over_like_anyone_else():
    table = Arena().foe().start()
    table.plan("Orc", "attack").go()
    table.play(ANN, plans.seal)
    events = table.deadline()
    assert (names(events, "attacked"), facts(events, "npcs_defaulted")) == (
        ["Orc"],
        [{"drafts": False, "by_bot": True}],
    )


def test_a_table_where_nobody_answers_pauses_once_until_somebody_does():
    table = Arena().foe().start()
    assert [event.kind for event in table.deadline() + table.deadline()] == ["idle"]
    assert not table.card.timed
    table.play(ANN, plans.seal)
    assert table.card.timed and facts(table.deadline(), "lifted")


def test_two_rounds_with_no_hp_lost_are_a_standoff_that_no_deadline_plays_out():
    table = Arena().foe(level=4).start().plan("Mara", "attack").plan("Orc", "attack")
    assert [bool(facts(table.go(), "standoff")) for _ in range(2)] == [False, True]
    table.plan("Mara", "attack", luck=1).play(ANN, plans.seal)
    assert not table.card.timed and table.deadline() == []
    table.go()
    assert table.hp("Orc") == 29 and table.card.timed


def test_a_deadline_for_an_earlier_round_changes_nothing():
    table = Arena().foe().start()
    first = table.card.id
    table.go()
    table.play(ANN, plans.seal)
    assert table.play(None, sessions.expire, first) == []


def test_a_fight_that_is_won_ends_at_its_deadline():
    table = Arena("Sword").foe(hp=5).start()
    table.plan("Mara", "attack").go()
    assert facts(table.deadline(), "fight_ended") and table["Mara"].fighter is None


def test_ending_a_fight_over_a_sealed_plan_needs_confirmation_and_never_shows_it():
    table = Arena().foe().start()
    table.play(ANN, plans.submit, "other", text="Betray them")
    with pytest.raises(Refusal, match="never be shown"):
        table.play(GM, fighting.end)
    table.play(GM, fighting.end, confirmed=True)
    assert table.state.fight is None and "Betray" not in repr(table.log(GM))
