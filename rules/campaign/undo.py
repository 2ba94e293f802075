"""Taking a move back by restoring the snapshot from before it. Nobody writes a move's inverse."""

from dataclasses import dataclass
from typing import Any

from rules.campaign.game import STATE
from rules.core.events import GM, Card, Event
from rules.core.move import AnyMove, AnyViewer
from rules.core.refusals import Refusal
from rules.delta import waiting
from rules.delta.state import Delta, Round, Test
from rules.escalation import pacing
from rules.escalation.state import Escalation

DEPTH = 200


@dataclass(frozen=True)
class Step:
    """The move to take back."""

    before: bytes
    secret: bool
    seat: int | None
    events: list[Event]
    private_since: list[tuple[int | None, list[Event]]]
    """The seat and events of each private move made after it."""


def may_undo(viewer: AnyViewer) -> None:
    """In Delta, refusing a player because of what came after would betray someone's private move."""
    viewer.seated()
    if viewer.table.ended:
        raise Refusal("This game has ended. The GM can take it up again with /game resume.")
    if isinstance(viewer.state, Delta) and not viewer.is_gm:
        raise Refusal("In Delta only the GM undoes. You can change your own bid, plan or attention until the reveal.")


def undo(move: AnyMove, step: Step | None) -> list[int]:
    """For a player, `step` is the last public move; for a GM, the last public or secret one.

    Gives the cards that no longer exist.
    """
    may_undo(move)
    seat = move.seated()
    if not move.is_gm and not (step and _own_roll(seat.id, step)):
        raise Refusal("You can take back your own roll while it is the last move. For anything else, ask the GM.")
    if step is None:
        raise Refusal(f"There is nothing to undo. Undo reaches back {DEPTH} moves, and never past an erasure.")
    move.housekeeping, move.table.acting = True, None
    now, before = move.state, STATE.validate_json(step.before)
    if step.secret:
        # A secret move touched only NPCs, so restoring just them spares what players have done since.
        now.characters = _mix(pcs=now.characters, npcs=before.characters, order=before.characters)
        if isinstance(now, Delta) and isinstance(before, Delta) and now.fight and before.fight:
            now.fight.round.bloodied = before.fight.round.bloodied
        move.whisper("undone", [GM], seat=seat.words, events=[e for e in step.events if GM in e.to][:3])
        return []
    if not move.is_gm:
        before.characters = _mix(pcs=before.characters, npcs=now.characters, order=now.characters)
    move.state = before
    if isinstance(before, Escalation):
        pacing.count_in(move)
    public = [event for event in step.events if event.public and event.kind not in ("sealed", "lifted", "defaulted")]
    move.announce("undone", seat=seat.words, events=public[:3])
    rewound = {owner for mover, events in step.private_since for owner in (mover, *(to for e in events for to in e.to))}
    for owner in sorted(owner for owner in rewound if owner and owner > GM):
        move.whisper("rewound", [owner])
    return _restore_cards(move, now, step)


def _own_roll(seat: int, step: Step) -> bool:
    """A former GM's rolls for others are no longer theirs to take back."""
    rolled = any(event.kind == "rolled" and not event.facts["opposition"] for event in step.events)
    return step.seat == seat and rolled and all(event.kind != "acted_for" for event in step.events)


def _mix(pcs: dict[int, Any], npcs: dict[int, Any], order: dict[int, Any]) -> dict[int, Any]:
    mixed = {id: npcs[id] if who.npc else pcs[id] for id, who in order.items()}
    for id, who in mixed.items():
        # The GM's plans are sealed like anyone's, and no undo may swap them for older ones.
        if who.npc and getattr(who, "fighter", None) and id in pcs and pcs[id].fighter:
            who.fighter.plan = pcs[id].fighter.plan
    return mixed


def _restore_cards(move: AnyMove, now: Escalation | Delta, step: Step) -> list[int]:
    lifted = {event.card for event in step.events if event.kind == "lifted"}
    touched = {event.card for event in step.events if event.card}
    current = {card.id: card for card in now.cards()}
    for card in move.state.cards():
        known = card.stage == "open" and card.id in move.table.reopened
        if card.id in lifted or known or _frees_the_gm(move, card):
            _reopen(move, card)
        if card.id in touched or card.stage != "done" or card != current.get(card.id, card):
            move.show(card)
    return sorted(touched - move.shown.keys())


def _frees_the_gm(move: AnyMove, card: Card) -> bool:
    """Whether a GM who has seen behind a screen would get to seal again, against seals that they know."""
    if card.id not in move.table.locked or card.stage != "open":
        return False
    return any(move.answers_for(each.owner) and not each.answered for each in waiting.awaited(move, card))


def reopen_seen(move: AnyMove) -> None:
    """An ended game can be exported before its GM has sealed."""
    for card in move.state.cards():
        if _frees_the_gm(move, card):
            _reopen(move, card)
            move.show(card)


def _reopen(move: AnyMove, card: Card) -> None:
    """What was revealed is known, so everyone seals afresh. The dice stay as they were thrown."""
    move.table.locked = [each for each in move.table.locked if each != card.id]
    move.table.reopened = [*(each for each in move.table.reopened if each != card.id), card.id][-DEPTH:]
    if isinstance(card, Test):
        for side in card.sides:
            side.bid = None
    elif isinstance(card, Round):
        card.gm_sealed = card.idle = False
        for _, fighter in move.state.fighters():
            fighter.plan, fighter.sealed = None, False
