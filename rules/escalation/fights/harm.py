"""Harm tracks. A character with no boxes left is out of the fight, and the GM says what that means."""

from rules.core.play.viewer import Ref
from rules.core.words.refusals import Refusal, within
from rules.escalation.fight_events import HarmChanged, HarmTrack
from rules.escalation.state import MOST_BOXES, EscalationMove, Hero


def mark(who: Hero, change: int) -> HarmTrack:
    """Take boxes from a character, or give them back, as far as their track goes."""
    before = who.left
    who.harm = who.boxes - max(0, min(before + change, who.boxes))
    return HarmTrack(who=who.words(), change=who.left - before, left=who.left, boxes=who.boxes)


def adjust(move: EscalationMove, people: list[Hero], change: int) -> bool:
    """Harm or heal characters, and say whether that changed anything."""
    fight = move.state.fight
    changed = False
    for who in people:
        track = mark(who, change)
        if not track.change:
            continue
        changed = True
        if fight and who.id in fight.fighters:
            move.tell(fight.round, HarmChanged(track=track))
        else:
            move.mention(who, HarmChanged(track=track))
    return changed


def hurt_or_heal(move: EscalationMove, character: Ref, change: int) -> None:
    within(change, -MOST_BOXES, MOST_BOXES, "The change")
    people = move.find_all(character)
    if not adjust(move, people, change):
        raise Refusal("That would change nobody's harm. A negative change is harm, and a positive one heals.")


def rest(move: EscalationMove, character: Ref, boxes: int | None) -> None:
    """Clear some harm, or all of it."""
    healed = MOST_BOXES if boxes is None else within(boxes, 1, MOST_BOXES, "What a rest heals")
    if not adjust(move, move.find_all(character), healed):
        raise Refusal("There is no harm to clear.")
