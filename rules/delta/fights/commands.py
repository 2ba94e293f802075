"""Delta's rules for the commands that every game's fights share."""

from rules.core.play.fighting import Fighting, FightSide
from rules.core.play.viewer import Ref
from rules.delta.attention import health
from rules.delta.events import DeltaEvent
from rules.delta.fights import fighting
from rules.delta.fights.distances import USUAL_DISTANCE
from rules.delta.state import Character, Delta, DeltaMove


class DeltaFighting(Fighting[Delta, Character, DeltaEvent]):
    def start(self, move: DeltaMove, who: str | None, surprised: str | None, distance: int | None) -> None:
        fighting.start(move, surprised, USUAL_DISTANCE if distance is None else distance, who)

    def add(self, move: DeltaMove, character: Ref, side: FightSide | None) -> None:
        fighting.add(move, character, side)

    def remove(self, move: DeltaMove, character: Ref) -> None:
        fighting.remove(move, character)

    def end(self, move: DeltaMove) -> None:
        fighting.end(move)

    def hurt_or_heal(self, move: DeltaMove, character: Ref, change: int, wound: bool) -> None:
        health.adjust(move, character, change, wound)

    def rest(self, move: DeltaMove, character: Ref, hp: int | None) -> None:
        health.rest(move, character, hp)
