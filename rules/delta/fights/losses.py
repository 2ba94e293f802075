"""What the table saw each character lose in a round: HP, or their senses."""

from rules.core.saved.events import Event, events_of
from rules.core.words.text import Words
from rules.delta.events.fights import Attacked, Countered, Loss
from rules.delta.events.health import Fell
from rules.delta.events.magic import SpellCast
from rules.delta.state import Round


def _told_by(event: Event) -> list[Loss]:
    match event:
        case Attacked(stun=False) | Countered(stun=False):
            return [Loss(who=event.target, damage=event.damage)]
        case SpellCast(effect="harm") if event.target:
            return [Loss(who=event.who, damage=event.hp), Loss(who=event.target, damage=event.amount)]
        case SpellCast():
            return [Loss(who=event.who, damage=event.hp)]
        case _:
            return []


def seen_in(round: Round) -> list[Loss]:
    """The HP that each character lost in a round. It is read from the round's card, so all of it was public."""
    by_name: dict[str, Loss] = {}
    for record in round.told:
        for loss in _told_by(record.event):
            if loss.who.text in by_name:
                by_name[loss.who.text].damage += loss.damage
            elif loss.damage:
                by_name[loss.who.text] = loss
    return list(by_name.values())


def knocked_out(round: Round) -> list[Words]:
    return [fell.who for fell in events_of(round.told, Fell) if fell.condition != "dead"]
