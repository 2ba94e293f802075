"""A plan's luck allowance under blind luck, and with none. `test_attacks.py` has open luck."""

import pytest

from rules.campaign import sessions
from rules.core.words.refusals import Refusal
from rules.delta.attention import attending
from rules.delta.bids import bidding
from rules.delta.checks import starting
from rules.delta.fights import fighting, plans
from rules.delta.foes import planning
from rules.delta.forecast import umpire
from rules.delta.views.plans import plan_view
from tests.rules.delta.fights.arena import Arena, blows
from tests.rules.table import ANN, GM


def blind(**foe):
    return Arena(luck="blind").foe(**foe)


def intent(table):
    return table.game.look(ANN, plan_view).intents[0]


@pytest.mark.parametrize(("allowed", "damage"), [(0, 0), (2, 0), (3, 1), (9, 7)])
def test_a_miss_moves_the_whole_allowance_enough_or_not(allowed, damage):
    table = blind(level=5).start().plan("Orc", "hold", shifts={"Mara": 5}, luck=0)
    assert blows(table.plan("Mara", "attack", luck=allowed).go()) == [("Mara", "Orc", 8 + allowed, 10, damage)]
    assert table.board("Mara").get("Luck", 0) == allowed


def test_nothing_moves_in_a_round_that_goes_your_way():
    table = blind().start().plan("Orc", "attack", luck=0).plan("Mara", "attack", luck=5)
    table.go()
    assert table.board("Mara") == {"Orc": 4}


@pytest.mark.parametrize(("level", "sums"), [(4, (11, 12)), (3, (11, 10))])
def test_each_side_answers_once_whoever_was_losing_first(level, sums):
    table = blind(level=level).start().plan("Orc", "hold", shifts={"Mara": level}, luck=4)
    assert blows(table.plan("Mara", "attack", luck=3).go())[0][2:4] == sums
    assert (table.board("Mara")["Luck"], table.board("Orc")["Luck"]) == (3, 4)


def test_luck_counts_in_one_exchange_and_leaves_none_for_the_next():
    table = blind(level=5, count=2).start().plan("Orc", "attack", luck=0)
    events = table.plan("Mara", "hold", shifts={"Orc 1": 4, "Orc 2": 4}, luck=6).go()
    assert [blow[2:] for blow in blows(events)] == [(10, 14, 0), (10, 8, 2)]


def test_a_blow_that_was_not_watched_leaves_the_allowance_for_the_next():
    table = blind(level=5, count=2).start().plan("Orc", "attack", luck=0)
    events = table.plan("Mara", "hold", shifts={"Orc 2": 4}, luck=2).go()
    assert [blow[2:4] for blow in blows(events)] == [(10, 0), (10, 10)]


def test_an_allowance_moves_what_it_can_and_leaves_memories_alone():
    table = blind(level=5)
    table.play(ANN, attending.remember, "The password", 2)
    table.start().plan("Orc", "hold", shifts={"Mara": 5}, luck=0).plan("Mara", "attack", luck=15)
    assert intent(table).gamble.ap == 9
    table.go()
    assert table.board("Mara") == {"Orc": 4, "The password": 2, "Luck": 9}


@pytest.mark.parametrize(("allowed", "left"), [(3, {"Rat": 3, "Orc 2": 5}), (7, {"Orc 2": 4})])
def test_luck_empties_the_pool_and_then_the_fallen_before_it_lowers_a_guard(allowed, left):
    table = blind(level=5, count=2).foe("Rat", level=1, hp=1).start()
    table.plan("Mara", "attack", "Rat", shifts={"Rat": 4, "Orc 1": 4, "Orc 2": 5}, luck=allowed)
    table.plan("Orc 1", "attack", shifts={"Mara": 2}, luck=2).go()
    assert not table["Rat"].sheet.awake
    assert table.board("Mara") == {"Orc 1": 4, "Luck": allowed} | left


def test_a_failed_check_in_a_paused_round_moves_the_whole_allowance():
    table = blind().start().plan("Mara", "other", text="Cut the rope", luck=3)
    table.go()
    table.play(GM, starting.check, "Mara", "Cut the rope", "20")
    table.play(ANN, bidding.bid, 4, "Sword")
    assert table.board("Mara")["Luck"] == 3


def test_the_preview_tells_what_the_allowance_takes_and_changes_nothing():
    table = blind(level=5).start().plan("Orc", "hold", shifts={"Mara": 5}, luck=0)
    table.plan("Mara", "attack", shifts={"Door": 8}, luck=5)
    view = table.game.look(ANN, plan_view)
    gamble = view.intents[0].gamble
    assert (view.intents[0].luck, view.board.pool) == (5, 3)
    assert (gamble.ap, str(gamble.cost)) == (5, "takes 2 AP from Door")
    table.go()
    assert table.board("Mara") == {"Orc": 4, "Door": 6, "Luck": 5}
    assert gamble.fatigue == table["Mara"].board.fatigue() > view.board.fatigue


@pytest.mark.parametrize(("luck", "proposed"), [("blind", 2), ("open", 0), ("off", 0)])
def test_a_first_plan_proposes_the_usual_allowance(luck, proposed):
    assert intent(Arena(luck=luck).foe().start()).luck == proposed


@pytest.mark.parametrize("chosen", [0, 4])
def test_a_missed_round_spends_no_luck_and_keeps_the_chosen_allowance(chosen):
    table = blind().start().plan("Mara", "hold", luck=chosen)
    table.go()
    table.play(GM, plans.seal)
    table.deadline()
    assert (table["Mara"].fighter.last.luck, intent(table).luck) == (0, chosen)


def test_switching_luck_off_drops_the_allowance_and_refuses_another():
    table = blind(level=5).start().plan("Orc", "hold", shifts={"Mara": 5}).plan("Mara", "attack", luck=3)
    table.go()
    table.play(GM, sessions.change_setting, "luck", "off")
    with pytest.raises(Refusal, match="without luck"):
        table.play(ANN, plans.allow_luck, 1)
    assert blows(table.go()) == [("Mara", "Orc", 8, 10, 0)]


@pytest.mark.parametrize("tactics", ["simple", "cunning"])
def test_the_bot_allows_no_luck_where_there_is_none(tactics):
    table = Arena(luck="off").foe(level=4, count=2).start()
    move = umpire(table.state.model_copy(deep=True), table.chance)
    fighting.current(move).quiet_rounds = 1
    planning.plan_npcs(move, tactics)
    planned = [fighter.plan for who, fighter in move.state.fighters() if who.npc]
    assert [(plan.action, plan.luck) for plan in planned] == [("attack", 0)] * 2


@pytest.mark.parametrize(("quiet_rounds", "allowed"), [(0, 0), (1, 3), (2, 6)])
def test_simple_foes_risk_blind_luck_only_to_break_a_deadlock(quiet_rounds, allowed):
    table = blind(level=4, count=2).start()
    move = umpire(table.state.model_copy(deep=True), table.chance)
    fighting.current(move).quiet_rounds = quiet_rounds
    planning.plan_npcs(move, "simple")
    assert [fighter.plan.luck for who, fighter in move.state.fighters() if who.npc] == [allowed] * 2
