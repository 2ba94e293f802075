"""The GM's moves in any game's fights. The game supplies each rule."""

from typing import Never

from rules.core.play.access import Who, move_by
from rules.core.play.fighting import Fighting, FightSide
from rules.core.play.move import TableMove
from rules.core.play.system import system_of
from rules.core.play.viewer import Ref
from rules.core.saved.state import Figure, State
from rules.core.words.refusals import Refusal


def _rules(move: TableMove) -> Fighting[State[Figure], Figure, Never]:
    system = system_of(move)
    if system.fighting is None:
        raise Refusal(f"{system.name} has no fights.")
    return system.fighting


@move_by(Who.GM)
def start(move: TableMove, who: str | None = None, surprised: str | None = None, distance: int | None = None) -> None:
    _rules(move).start(move, who, surprised, distance)


@move_by(Who.GM)
def add(move: TableMove, character: Ref, side: FightSide | None = None) -> None:
    _rules(move).add(move, character, side)


@move_by(Who.GM)
def remove(move: TableMove, character: Ref) -> None:
    _rules(move).remove(move, character)


@move_by(Who.GM)
def end(move: TableMove) -> None:
    _rules(move).end(move)


@move_by(Who.GM)
def hurt_or_heal(move: TableMove, character: Ref, change: int, wound: bool = True) -> None:
    _rules(move).hurt_or_heal(move, character, change, wound)


@move_by(Who.GM)
def rest(move: TableMove, character: Ref = "everyone", hp: int | None = None) -> None:
    _rules(move).rest(move, character, hp)
