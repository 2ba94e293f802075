"""Luck: after a result, AP moved into Luck each add 1 to the test."""

from rules.core.refusals import Refusal
from rules.core.viewer import Ref
from rules.delta import attention, results
from rules.delta.board import INJURY, LUCK
from rules.delta.state import Character, Delta, DeltaMove, DeltaViewer, Score, Side, Test


def available(state: Delta, who: Character, score: Score) -> int:
    """Our ruling: only in a test that could be made, and not from Injury, Luck or AP that counted."""
    if not score.tested or not who.sheet.awake or not state.settings.attention:
        return 0
    return max(0, who.board.total - who.board.at(INJURY) - who.board.at(LUCK) - score.ap)


def spend(who: Character, key: str, score: Score, ap: int) -> None:
    """From the pool first, and from memories and spells last. Only the newly moved AP count."""
    board = who.board
    counted_in_pool = max(0, score.ap - board.at(key))
    board.release(ap + counted_in_pool - board.pool, keep={key: score.ap}, spare_held=True)
    board.put(LUCK, board.at(LUCK) + ap)
    board.read()
    score.luck = ap


def turn(state: Delta, who: Character, key: str, score: Score, goal: int) -> bool:
    """In rounds nobody is asked: move the least of the sealed allowance that reaches a total, if it can be done."""
    plan, needed = who.fighter and who.fighter.plan, goal - score.total + score.luck
    if not plan or score.total >= goal or needed > min(plan.luck, available(state, who, score)):
        return False
    plan.luck -= needed
    spend(who, key, score, needed)
    return True


def in_paused_round(move: DeltaMove, test: Test, side: Side, who: Character) -> None:
    assert side.score
    turn(move.state, who, side.key, side.score, test.number)
    side.may_luck = False


def chances(viewer: DeltaViewer, card: int | None = None) -> list[tuple[Test, Side]]:
    """Whoever has not won may call on luck, until their next test or the scene's end."""
    tests = [test for test in viewer.state.tests.values() if test.stage == "done" and card in (None, test.id)]
    pairs = [(test, side) for test in tests for side in test.sides] if viewer.state.settings.attention else []
    return [(test, side) for test, side in pairs if side.may_luck and side.score and not results.won(test, side)]


def locate(viewer: DeltaViewer, character: Ref | None, card: int | None) -> tuple[Character, Test, Side, Score]:
    attention.uses_attention(viewer)
    named = None if character is None else viewer.behind_screen(character)
    for test, side in reversed(chances(viewer, card)):
        who = viewer.characters[side.character]
        if side.score and (who is named or (named is None and viewer.owns(who))):
            attention.able(who)
            if not side.score.tested:
                raise Refusal("With no attention on the target there was no test, so there is none for luck to change.")
            return who, test, side, side.score
    if any(who.fighter for who in ([named] if named else viewer.own())):
        raise Refusal("In a fight, luck comes only from the allowance sealed with your plan.")
    raise Refusal("Luck is for a test that you have just lost or tied, until your next test or the scene's end.")


def call(move: DeltaMove, ap: int, character: Ref | None = None, card: int | None = None) -> None:
    who, test, side, score = locate(move, character, card)
    most, first = available(move.state, who, score), len(move.events)
    if most <= score.luck:
        raise Refusal(f"{who.name} has too few AP left for luck to change this.")
    if not score.luck < ap <= most:
        raise Refusal(f"Move from {score.luck + 1} to {most} AP into Luck. Only newly moved AP count.")
    spend(who, side.key, score, ap)
    move.announce("lucky", who=who)
    results.tell(move, test, side)
    attention.changed(move, who)
    move.pin(test, move.events[first:])
