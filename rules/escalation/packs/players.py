"""Choosing a stat, a die and points with nobody at the keyboard: for the opposition, and for seeded players."""

from dataclasses import replace

from rules.escalation import rolls, spending
from rules.escalation.dice import Position
from rules.escalation.fights import foes, turns
from rules.escalation.footing import footing
from rules.escalation.spending import Throw
from rules.escalation.state import Escalation, EscalationMove, EscalationViewer, Hero


def best_stat(state: Escalation, who: Hero, fitting: list[str]) -> str:
    known = [stat for stat in fitting if stat in state.settings.stats]
    return max(known or state.settings.stats, key=who.stat)


def best_throw(viewer: EscalationViewer, who: Hero, stat: str | None, position: Position | None) -> Throw:
    return spending.best_throw(viewer.state, footing(viewer, who.id, position), who.stat(stat or ""))


def answer(move: EscalationMove, who: Hero, careful: bool) -> None:
    call = move.state.call_on(who)
    assert call
    stat = call.stat_for(who)
    throw = best_throw(move, who, stat, None)
    held = move.state.points_of(who.owner)
    points = throw.points if careful else move.chance(0, min(held, 1))
    rolls.roll(move, who.id, stat, die=throw.die, points=points)


def take_turn(move: EscalationMove, careful: bool) -> None:
    """Attack in a fight. A careless player spends no points."""
    who = turns.next_to_roll(move, None)
    swing = foes.simple_swing(move, who)
    turns.attack(move, who.id, swing if careful else replace(swing, points=0))
