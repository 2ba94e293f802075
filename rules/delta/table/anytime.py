"""Moves that work at any time. At leisure they happen at once, and otherwise they go into the plan or the bid."""

from rules.core.play.access import Who, move_by
from rules.core.play.viewer import Ref
from rules.core.words.refusals import Refusal
from rules.delta.attention import attending
from rules.delta.bids import splitting
from rules.delta.fights import plans
from rules.delta.magic import casting
from rules.delta.model.keys import TargetKey
from rules.delta.model.terms import Effect
from rules.delta.state import DeltaMove
from rules.delta.views.boards import board_view, busy


@move_by(Who.PLAYER)
def attend(
    move: DeltaMove, target: str | TargetKey, ap: int, character: Ref | None = None, card: int | None = None
) -> TargetKey:
    """Set the AP on a target. With `card`, it is meant for that round and no other time."""
    who = move.behind_screen(character)
    if isinstance(target, TargetKey) and all(slot.key != target for slot in board_view(move, who.id).slots):
        raise Refusal("That target has gone. Open the board again.")
    if card or busy(move.state, who) == "round":
        return plans.shift(move, target, ap, who.id, card)
    if busy(move.state, who) == "test":
        return splitting.split(move, target, ap, who.id)
    return attending.attend(move, target, ap, who.id)


@move_by(Who.PLAYER)
def cast(
    move: DeltaMove,
    spell: str,
    hp: int,
    effect: Effect,
    target: str | None,
    ap: int | None,
    sustain: bool,
    name: str | None,
    character: Ref | None,
    seal: bool = False,
) -> int | None:
    """Cast a spell, or in a round plan it and give the caster. `seal` seals a PC's; an NPC's waits for the others."""
    who = move.behind_screen(character)
    if busy(move.state, who) == "round":
        plans.choose_spell(move, spell, hp, effect, target, sustain, name, who.id, ap=ap)
        if seal and not who.npc:
            plans.seal(move, who.id)
        return who.id
    casting.cast(move, spell, hp, effect, target, ap, sustain, name, who.id)
    return None
