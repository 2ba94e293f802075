"""Luck in a fight. Nobody is asked: each plan seals an allowance, which moves when an exchange goes against it."""

from rules.delta.attention import targets
from rules.delta.bids import luck
from rules.delta.model.keys import TargetKey
from rules.delta.model.score import Score
from rules.delta.state import Character, Delta, Fighter, Side, Test

USUAL_ALLOWANCE = 2
"""Of blind luck. So many AP can leave Luck again in the next round, however short rounds are."""


def proposed(state: Delta, fighter: Fighter) -> int:
    """The allowance of a new draft: the one before, or at first the usual one for the table's luck."""
    if not state.settings.has_luck:
        return 0
    if state.settings.luck == "open":
        return fighter.last.luck if fighter.last else 0
    return USUAL_ALLOWANCE if fighter.allowance is None else fighter.allowance


def turn(state: Delta, who: Character, key: TargetKey, score: Score, goal: int) -> bool:
    """Spend a fighter's allowance on a score that is short of `goal`, and say whether any was spent.

    Blind luck moves all of it that can move, enough or not. Open luck moves the least that is enough, or none.
    """
    if not state.settings.has_luck or not who.fighter or not who.fighter.plan or score.total >= goal:
        return False
    plan = who.fighter.plan
    available = luck.available(state, who, score)
    if state.settings.luck == "blind":
        # Our ruling: since nobody is asked, it leaves memories and sustained spells alone.
        moved = min(plan.luck, available - who.board.held_ap)
        if moved <= 0:
            return False
        plan.luck = 0
    else:
        moved = goal - score.total + score.luck
        if moved > min(plan.luck, available):
            return False
        plan.luck -= moved
    _free_from_the_fallen(state, who, moved, but=key)
    luck.spend(who, key, score, moved)
    return True


def _free_from_the_fallen(state: Delta, who: Character, ap: int, but: TargetKey) -> None:
    """Bring the pool up to `ap` from those who are down, so that luck does not lower a guard while any are there."""
    board = who.board
    for key in targets.fallen(state, who):
        lacking = ap - board.pool
        if lacking > 0 and key != but:
            board.put(key, max(0, board.at(key) - lacking))


def in_paused_round(state: Delta, test: Test, side: Side, who: Character) -> None:
    """Spend a fighter's allowance on a check that interrupts the round. It is all the luck that they get."""
    assert side.score
    turn(state, who, side.key, side.score, test.number)
    side.may_luck = False
