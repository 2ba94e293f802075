"""Escalation's rules for the commands that every game's fights share."""

from rules.core.play.fighting import Fighting, FightSide
from rules.core.play.viewer import Ref
from rules.core.words.refusals import Refusal
from rules.escalation.events import EscalationEvent
from rules.escalation.fights import fighting, harm
from rules.escalation.state import Escalation, EscalationMove, Hero


class EscalationFighting(Fighting[Escalation, Hero, EscalationEvent]):
    def start(self, move: EscalationMove, who: str | None, surprised: str | None, distance: int | None) -> None:
        if distance is not None:
            raise Refusal("Escalation's fights have no distances. Leave that option out.")
        fighting.start(move, fighting.drafted(move, who), move.find_all(surprised) if surprised else [])

    def add(self, move: EscalationMove, character: Ref, side: FightSide | None) -> None:
        if side == "others":
            raise Refusal("Escalation's fights have two sides: party and foes.")
        fighting.add(move, character, side)

    def remove(self, move: EscalationMove, character: Ref) -> None:
        fighting.remove(move, character)

    def end(self, move: EscalationMove) -> None:
        fighting.finish(move, None)

    def hurt_or_heal(self, move: EscalationMove, character: Ref, change: int, wound: bool) -> None:
        if not wound:
            raise Refusal("Escalation has one kind of harm. Leave the wound option out.")
        harm.hurt_or_heal(move, character, change)

    def rest(self, move: EscalationMove, character: Ref, hp: int | None) -> None:
        harm.rest(move, character, hp)
