"""A fight played out by the real rules with nobody at the table, for forecasts and the tournament."""

from dataclasses import dataclass

from rules.core.play.move import Chance, Move
from rules.core.play.system import AnySystem
from rules.core.play.viewer import Viewer
from rules.core.saved.seats import Person, Table
from rules.delta.fights import fighting, rounds
from rules.delta.foes import planning
from rules.delta.foes.field import Field, Tactics, survey
from rules.delta.model.state import Delta, DeltaMove
from rules.delta.model.terms import Team
from rules.delta.system import DELTA

MOST_ROUNDS = 20
"""A fight that is still on after so many has stalled."""

UMPIRE = Person(id=0, name="Umpire")
SEAT = 1
"""The umpire's. It is the GM's seat, and must own every PC."""


@dataclass(frozen=True)
class Bout:
    winner: Team | None
    """None for a stall, or where nobody is left."""
    rounds: int
    after: Delta


def umpire(state: Delta, chance: Chance) -> DeltaMove:
    """One long move, which changes the state in place."""
    table = Table()
    table.sit(UMPIRE).gm = True
    system: AnySystem = DELTA
    return Move(Viewer(system, state, table, UMPIRE), UMPIRE, chance, confirmed=True)


def play_out(move: DeltaMove, pcs: Tactics, npcs: Tactics) -> Bout:
    """From the open round of a fight with nobody hidden in it."""
    fight = fighting.current(move)
    played = 0
    while played < MOST_ROUNDS and len(_teams(move.state)) > 1:
        for team in _teams(move.state):
            _plan(move, survey(move, team, npcs=False), pcs)
            _plan(move, survey(move, team, npcs=True), npcs)
        fight.round.foes = "cunning"  # Any round of the bot's lets those who flee get away.
        rounds.resolve(move)
        move.records.clear()
        played += 1
        if fight.round.stage != "open":
            break
    left = _teams(move.state)
    return Bout(left[0] if len(left) == 1 else None, played, move.state)


def _teams(state: Delta) -> list[Team]:
    return sorted({fighter.team for _, fighter in fighting.standing(state)})


def _plan(move: DeltaMove, field: Field, tactics: Tactics) -> None:
    if field.ours:
        for order in tactics(field, move.chance):
            planning.draft(move, order)
