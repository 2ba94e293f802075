"""Any skill serves if the table accepts it. Nobody waits for that: the GM speaks before the bids, or after them."""

from rules.core.play.access import Who, move_by
from rules.core.words.refusals import Refusal
from rules.core.words.text import Words
from rules.delta.attention import attending
from rules.delta.checks import fitting, results, sealed_words, starting
from rules.delta.events.checks import Disallowed, FitsNamed
from rules.delta.state import Character, DeltaMove, DeltaViewer, Side, Test

TOO_LATE = "It is too late to disallow a skill in that test."


@move_by(Who.GM)
def name_fitting(move: DeltaMove, card: int, names: str) -> None:
    """Name the skills that fit an open test. Bids that are sealed already stand."""
    test = move.state.tests.get(card)
    if test is None or test.stage != "open":
        raise Refusal("That test is over. Its result has Disallow, for a skill that did not fit.")
    people = [move.characters[side.character] for side in test.sides]
    test.fits = fitting.typed(move, people, names)
    move.tell(test, FitsNamed(skills=fitting.speakable(move, test, test.fits)))


def disallowable(viewer: DeltaViewer, card: int) -> list[tuple[Character, Words]]:
    """The PCs in a result that still stands, each with the skill that they used."""
    test = viewer.state.tests.get(card)
    if test is None or test.stage != "done":
        raise Refusal(TOO_LATE)
    found = []
    for side in test.sides:
        who = viewer.characters[side.character]
        if side.score and side.score.skill and not who.npc:
            found.append((who, side.score.skill))
    if not found:
        raise Refusal("No player's character used a skill in that test.")
    return found


@move_by(Who.GM)
def disallow(move: DeltaMove, card: int, character: int) -> None:
    """Disallow a bidder's skill, so they alone pick another on a new card. AP, dice, luck and any rival stand."""
    who = next((each for each, _ in disallowable(move, card) if each.id == character), None)
    if who is None:
        raise Refusal(TOO_LATE)
    attending.able(who)
    starting.free_for_a_test(move.state, who)
    test = move.state.tests[card]
    side = next(each for each in test.sides if each.character == who.id)
    move.tell(test, Disallowed(who=who.words(), contest=test.kind == "contest"))
    sides = test.sides if results.rival(test, side) else [side]
    again = test.model_copy(update={"id": move.table.next_id(), "stage": "open", "told": [], "sides": sides})
    again.split_from = test.first_card
    _take_out(move, test, sides)
    assert side.score
    side.disallowed.append(side.score)
    side.score = None
    side.may_luck = True
    side.settled = False
    who.board.last_skill.pop(side.key, None)
    with move.within(test.room):
        starting.open_test(move, again, again=who.words())
    sealed_words.follow(move, again, passed={})


def _take_out(move: DeltaMove, test: Test, sides: list[Side]) -> None:
    test.sides = [side for side in test.sides if side not in sides]
    if not test.sides:
        del move.state.tests[test.id]
