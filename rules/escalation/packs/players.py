"""Choosing a stat, a die and points with nobody at the keyboard: for the opposition, and for seeded players."""

from dataclasses import replace

from rules.core.play.staging import Habit
from rules.escalation import chart, rolls, spending, stakes
from rules.escalation.dice import Position
from rules.escalation.fights import foes, sides, turns
from rules.escalation.fights.turns import Allotment, Swing
from rules.escalation.footing import footing
from rules.escalation.spending import Throw
from rules.escalation.state import EscalationMove, EscalationViewer, Hero

KEPT_POINTS = 2
"""A careful player buys Style only with points beyond these."""
HIGH_TROUBLE = 4


def best_throw(viewer: EscalationViewer, who: Hero, stat: str | None, position: Position | None) -> Throw:
    return spending.best_throw(viewer.state, footing(viewer, who.id, position), who.stat(stat or ""))


def answer(move: EscalationMove, who: Hero, habit: Habit) -> None:
    """Make a called roll. The careful buy a better outcome, and an And only where the test has a use for one."""
    call = move.state.call_on(who)
    assert call
    stat = call.stat_for(who)
    die, points = best_throw(move, who, stat, None)
    held = move.state.points_of(who.owner)
    free = move.state.dice[die] + who.stat(stat or "")
    if habit == "free":
        points = 0
    elif habit == "random":
        points = move.chance(0, min(held, 1))
    elif free + points == chart.SUCCESS and held - points > KEPT_POINTS:
        points += 1
    points -= stakes.wasted_points(move, free, points)  # The panel does not offer those.
    rolls.roll(move, who.id, stat, die=die, points=points)


def _careful_swing(viewer: EscalationViewer, who: Hero) -> Swing:
    """A cunning swing. While the Trouble die is high, an And goes on keeping it from the foes."""
    swing = foes.cunning_swing(viewer, who)
    assert swing.stat and swing.die and swing.target is not None
    state = viewer.state
    fight = sides.current(viewer)
    target = viewer.find(swing.target)
    ands = chart.ands(state.dice[swing.die] + who.stat(swing.stat) + swing.points)
    if not 0 < ands < target.left - 1 or state.dice["trouble"] < HIGH_TROUBLE:
        return swing
    heroes_to_act = [each for each in sides.yet_to_act(viewer) if not each.npc]
    if len(heroes_to_act) > 1:
        return replace(swing, allotment=Allotment(opening=fight.openings.get("party") != who.id))
    return replace(swing, allotment=Allotment(throw=not fight.fighters[target.id].thrown))


def take_turn(move: EscalationMove, habit: Habit) -> None:
    """Attack in a fight. All but the careful do so for free, with their Ands as harm."""
    who = turns.next_to_roll(move, None)
    if habit == "careful":
        turns.attack(move, who.id, _careful_swing(move, who))
    else:
        turns.attack(move, who.id, replace(foes.simple_swing(move, who), points=0))
