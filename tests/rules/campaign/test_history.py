"""The log and the recap."""

from rules.campaign import cast, history, sessions
from rules.delta import attention, bids, checks, luck
from rules.escalation import pacing, rolls
from tests.rules.campaign.tables import delta, escalation, mid_contest
from tests.rules.delta.combat.arena import Arena
from tests.rules.table import ANN, BOB, GM, facts


def test_a_private_move_leaves_no_entry_in_anyone_elses_log():
    table = delta()
    table.play(ANN, attention.attend, "Door", 3)
    lengths = [len(table.look(person, history.log_view, table.entries)) for person in (ANN, BOB, None)]
    assert lengths == [4, 3, 3] and not facts(table.log(GM), "attended")


def test_the_log_does_not_give_a_forgotten_memory_back():
    table = delta()
    table.play(ANN, attention.remember, "The code is 1234")
    table.play(ANN, attention.attend, "Door", 14)
    table.play(GM, attention.startle, "A shot")
    assert facts(table.log(ANN), "forgot") and "1234" not in repr(table.log(ANN))


def test_the_log_keeps_an_undone_move_and_the_recap_leaves_it_out():
    table = escalation()
    table.play(ANN, rolls.roll, points=2)
    table.undo(ANN)
    log = table.look(BOB, history.log_view, table.entries)
    assert [(entry.events[0].kind, entry.undone) for entry in log[-2:]] == [("rolled", True), ("undone", False)]
    recap, story = table.recapping(BOB)
    assert (recap.tally.tests, recap.tally.spent, recap.tally.dice, len(story)) == (0, [], {}, 2)


def test_an_escalation_recap_counts_rolls_and_points_and_follows_the_dice():
    table = escalation()
    table.play(ANN, rolls.roll, stat="STR", points=3)
    table.play(GM, rolls.roll, points=1)
    table.play(BOB, rolls.roll, stat="INT")
    table.play(GM, pacing.deescalate, "escalation", reset=True)
    recap = table.recap(BOB)
    assert (recap.tally.tests, recap.tally.spent) == (3, [("Ada", 3), ("GM", 1)])
    assert recap.tally.dice == {"escalation": [1, 2, 2, 3, 1], "trouble": [1, 1, 2, 2, 2]}


def test_the_turning_points_are_the_most_dramatic_few_in_the_order_they_happened():
    table = escalation()
    for _ in range(history.TURNING_POINTS + 2):
        table.play(GM, pacing.set_die, "escalation", 1)
        table.play(ANN, rolls.roll, stat="STR")
    table.play(ANN, rolls.roll, stat="STR", points=4)
    bands = [point.record.event.band for point in table.recap(ANN).turning_points]
    assert bands == ["cost"] * (history.TURNING_POINTS - 1) + ["style"]


def test_a_test_retold_by_luck_counts_once_and_each_point_of_luck_once():
    table = mid_contest()
    table.play(ANN, bids.bid, 1, "Brawling")
    table.play(ANN, luck.call, 1)
    table.play(GM, luck.call, 2)
    table.play(ANN, luck.call, 3)
    recap = table.recap(BOB)
    assert (recap.tally.tests, recap.tally.spent) == (1, [("Ada", 4), ("Guard", 2)])


def test_a_fights_recap_has_the_fall_and_the_victory():
    table = Arena("Sword").foe(hp=5).start()
    table.plan("Mara", "attack").go()
    assert [point.record.kind for point in table.recap(ANN).turning_points] == ["fell", "won"]


def test_a_recap_is_made_to_be_shared_so_even_the_gms_holds_no_secret():
    table = delta()
    table.play(GM, sessions.change_setting, "reveal", "outcome")
    table.play(GM, cast.add_npc, "Spy", hidden=True)
    table.play(GM, checks.check, "Ada", "Climb", "6")
    table.play(ANN, bids.bid, 4, "Climbing")
    recap = table.recap(GM)
    assert table.recapping(GM) == table.recapping(None) and "Spy" not in repr(table.recapping(GM))
    assert "score" not in recap.turning_points[0].record.facts


def test_a_renamed_hero_is_counted_once_even_if_another_takes_the_old_name():
    table = escalation()
    table.play(ANN, rolls.roll, stat="STR", points=1)
    table.play(ANN, cast.edit, name="Adela")
    table.play(BOB, cast.edit, name="Ada")
    table.play(ANN, rolls.roll, stat="STR", points=2)
    table.play(BOB, rolls.roll, stat="STR", points=1)
    assert table.recap(ANN).tally.spent == [("Adela", 3), ("Ada", 1)]
