"""The log."""

from rules.delta.attention import attending
from rules.escalation import rolls
from rules.story import history
from tests.rules.campaign.tables import delta, escalation
from tests.rules.table import ANN, BOB, GM, facts


def test_a_private_move_leaves_no_entry_in_anyone_elses_log():
    table = delta()
    table.play(ANN, attending.attend, "Door", 3)
    lengths = [len(table.look(person, history.log_view, table.entries)) for person in (ANN, BOB, None)]
    assert lengths == [4, 3, 3] and not facts(table.log(GM), "attended")


def test_the_log_does_not_give_a_forgotten_memory_back():
    table = delta()
    table.play(ANN, attending.remember, "The code is 1234")
    table.play(ANN, attending.attend, "Door", 14)
    table.play(GM, attending.startle, "A shot")
    assert facts(table.log(ANN), "forgot") and "1234" not in repr(table.log(ANN))


def test_the_log_keeps_an_undone_move_and_the_recap_leaves_it_out():
    table = escalation()
    table.play(ANN, rolls.roll, points=2)
    table.undo(ANN)
    log = table.look(BOB, history.log_view, table.entries)
    assert [(entry.events[0].kind, entry.undone) for entry in log[-2:]] == [("rolled", True), ("undone", False)]
    recap, story = table.recapping(BOB)
    assert (recap.tally.tests, recap.tally.spent, recap.course.lines) == (0, [], [])
    assert [passage.event.kind for passage in story] == ["joined", "joined"]
