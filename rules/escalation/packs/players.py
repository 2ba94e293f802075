"""Choosing a stat, a die and points with nobody at the keyboard: for the opposition, and for seeded players."""

from typing import NamedTuple

from rules.escalation import chart, rolls
from rules.escalation.dice import Die, Position
from rules.escalation.footing import footing
from rules.escalation.state import Escalation, EscalationMove, EscalationViewer, Hero

MOST_SPENT = 3
"""On one roll, so that some are left for the next."""


class Throw(NamedTuple):
    die: Die
    points: int


def best_stat(state: Escalation, who: Hero, fitting: list[str]) -> str:
    known = [stat for stat in fitting if stat in state.settings.stats]
    return max(known or state.settings.stats, key=who.stat)


def best_throw(viewer: EscalationViewer, who: Hero, stat: str | None, position: Position | None) -> Throw:
    """The higher die, and points only where they change the outcome: the fewest that buy the best band in reach."""
    stand = footing(viewer, who.id, position)
    die = max(stand.dice, key=lambda die: viewer.state.dice[die])
    free = viewer.state.dice[die] + who.stat(stat or "")
    affordable = range(min(stand.points, MOST_SPENT) + 1)
    for wanted in (("success", "style"), ("cost",)):
        for points in affordable:
            if chart.band(free + points) in wanted:
                return Throw(die, points)
    return Throw(die, 0)


def answer(move: EscalationMove, who: Hero, careful: bool) -> None:
    call = move.state.call_on(who)
    assert call
    throw = best_throw(move, who, call.stat, None)
    held = move.state.points_of(who.owner)
    points = throw.points if careful else move.chance(0, min(held, 1))
    rolls.roll(move, who.id, call.stat, die=throw.die, points=points)
