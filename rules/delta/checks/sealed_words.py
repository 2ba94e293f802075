"""The words that a GM seals with a test. The journal holds those of the result that stands, and no others."""

from rules.core.saved.story import Clue
from rules.core.saved.story_events import ClueFound
from rules.core.words.text import Words
from rules.delta.events.checks import ClueWithdrawn
from rules.delta.state import Delta, DeltaMove, Test, ToldWords

SEALED_LIMIT = 600


def follow(move: DeltaMove, test: Test, passed: dict[int, bool]) -> None:
    """Bring the words into line with a card. `passed` has, by character, the results that stand on it."""
    if not test.success and not test.failure:
        return
    unsealed = move.state.scene.unsealed.setdefault(test.first_card, ToldWords(room=test.room))
    for side in test.bidding:
        unsealed.passed.pop(side.character, None)
    unsealed.passed.update(passed)
    due = _due(move.state, test, unsealed)
    if due == unsealed.words:
        return
    with move.within(test.room):
        if unsealed.words:
            _withdraw(move, unsealed, unsealed.words)
        unsealed.words = due
        if due:
            unsealed.kept = move.state.story.keep(Clue(text=due, holders=[unsealed.room]))
            move.announce(ClueFound(text=due))


def forget_finished(state: Delta) -> None:
    """Drop what was noted of tests that nothing can change any more."""
    live = {test.first_card for test in state.tests.values()}
    state.scene.unsealed = {card: each for card, each in state.scene.unsealed.items() if card in live}


def _due(state: Delta, test: Test, unsealed: ToldWords) -> Words | None:
    """The sealed words now due, if any. The whole table learns them, so one success is enough, and all must fail."""
    if not unsealed.passed:
        return None
    if any(unsealed.passed.values()):
        return test.success
    undecided = any(each.first_card == test.first_card for each in state.open_tests())
    if undecided and unsealed.words != test.failure:
        return None
    return test.failure


def _withdraw(move: DeltaMove, unsealed: ToldWords, words: Words) -> None:
    """Take sealed words back. The clue stays in the journal if the table has it from somewhere else too."""
    move.announce(ClueWithdrawn(text=words))
    if not unsealed.kept:
        return
    for other in move.state.scene.unsealed.values():
        if other is unsealed or other.room != unsealed.room:
            continue
        if other.words and other.words.text == words.text:
            other.kept = True
            return
    story = move.state.story
    withdrawn = Clue(text=words, holders=[unsealed.room])
    story.clues = [clue for clue in story.clues if not clue.is_same_as(withdrawn)]
