"""Spending points where they change the outcome, as the bot does for the opposition."""

from typing import NamedTuple

from rules.core.play.access import Who, move_by
from rules.core.play.viewer import Ref
from rules.core.words.questions import Question
from rules.escalation import chart, rolls
from rules.escalation.dice import Die, Position
from rules.escalation.footing import Footing, chosen_stat, footing
from rules.escalation.state import Escalation, EscalationMove

MOST_SPENT = 3
"""On one roll, so that some are left for the next."""


class Throw(NamedTuple):
    die: Die
    points: int


def best_throw(state: Escalation, stand: Footing, added: int, die: Die | None = None) -> Throw:
    """The higher die, and the fewest points that buy the best band in reach."""
    die = die or stand.higher_die
    free = state.dice[die] + added
    affordable = range(min(stand.points, MOST_SPENT) + 1)
    for wanted in (("success", "style"), ("cost",)):
        for points in affordable:
            if chart.band(free + points) in wanted:
                return Throw(die, points)
    return Throw(die, 0)


@move_by(Who.PLAYER)
def roll(
    move: EscalationMove,
    character: Ref | None,
    stat: str | None,
    position: Position | None,
    die: Die | None,
    points: int | None,
    action: str | None,
    bonus: int | None,
) -> None:
    """Make a roll. Where the bot plays the opposition, it picks the points, and the die, that the GM left out."""
    state = move.state
    stand = footing(move, character, position)
    if stat and bonus is None and stand.hero is None:
        raise Question(rolls.WHOSE_STAT, f"Whose {stat} is that?")
    bonus = bonus or 0
    if points is None and stand.opposition and state.settings.foes != "manual":
        added = bonus
        if stand.hero and (used := chosen_stat(state, stand, stat)):
            added += stand.hero.stat(used)
        die, points = best_throw(state, stand, added, die)
    rolls.roll(move, character, stat, position, die, points or 0, action, bonus)
