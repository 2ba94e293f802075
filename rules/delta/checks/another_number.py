"""Undoing past a number that blind luck had kept back: the table is told, and the GM can seal another."""

from rules.core.play.access import Who, move_by
from rules.core.saved.events import Record
from rules.core.words.refusals import Refusal
from rules.delta.checks import numbers, results
from rules.delta.events.checks import Checked, NumberKnown, NumberSealed
from rules.delta.state import Delta, DeltaMove, Test


def note_known(move: DeltaMove, undone: Delta, records: list[Record]) -> None:
    """After an undo, mark each test that keeps back a number which the undone `records`, or later ones, told."""
    told = {record.card for record in records if record.type is Checked and record.aloud}
    known_already = {test.first_card for test in undone.tests.values() if test.number_known}
    for test in move.state.tests.values():
        if test.veiled and not test.number_known and (test.id in told or test.first_card in known_already):
            test.number_known = True
            move.tell(test, NumberKnown(replaceable=move.gm.improvises))


@move_by(Who.GM)
def seal_another(move: DeltaMove, card: int, difficulty: str) -> None:
    """Replace a number that an undo has left known. Whoever has been told that they passed or failed still has."""
    test = move.state.tests.get(card)
    if test is None or not test.veiled or not test.number_known:
        raise Refusal("A test's number can be replaced only after an undo has left it known.")
    number = numbers.at_the_table(move.state.settings, difficulty, research=test.kind == "research").number
    for each in move.state.cards_of(test):
        _keep_results(move, each, number)
        each.number = number
        each.number_known = False
    with move.within(test.room):
        move.tell(test, NumberSealed())


def _keep_results(move: DeltaMove, test: Test, number: int) -> None:
    """Refuse a number that would turn a result which stands."""
    for side in test.sides:
        if side.score is None or results.won(test, side) == (side.score.total >= number):
            continue
        verb = "passed" if results.won(test, side) else "failed"
        name = move.characters[side.character].name
        raise Refusal(
            f"{name} has {verb} with {side.score.total}, and against {number} would not have. "
            "Give a number that keeps that result, or undo the bid too."
        )
