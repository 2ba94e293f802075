"""Simple foes: each takes on one opponent and watches the rest. They use no chance, so they can be read."""

from rules.core.play.move import Chance
from rules.delta.foes import morale
from rules.delta.foes.field import Combatant, Field, Order
from rules.delta.model.board import MAX_AP

PRESSING_LUCK = 3
"""For each round in which nobody has been hurt."""


def orders(field: Field, chance: Chance) -> list[Order]:
    """Simple foes' orders. After a round in which nobody was hurt, all turn on the weakest foe, with some luck."""
    if morale.is_hopeless(field):
        return morale.giving_up(field)
    if field.quiet_rounds:
        return ganging_up(field, min(MAX_AP, PRESSING_LUCK * field.quiet_rounds))
    return [engage(field, who, opponent(field, who, turn)) for turn, who in enumerate(field.ours)]


def ganging_up(field: Field, luck: int) -> list[Order]:
    return [engage(field, who, min(_nearest(field, who), key=_toughness), luck) for who in field.ours]


def _toughness(foe: Combatant) -> int:
    return foe.hp + foe.armour + foe.shield + foe.skill


def _nearest(field: Field, who: Combatant) -> list[Combatant]:
    """The foes who could be struck this round, or else the closest."""
    in_reach = [foe for foe in field.theirs if foe.id in who.reaches]
    return in_reach or [min(field.theirs, key=lambda foe: who.metres[foe.id])]


def opponent(field: Field, who: Combatant, turn: int) -> Combatant:
    """Whom a fighter takes on: the foe they were fighting, or one who attacked them, or else the next in line."""
    foes = _nearest(field, who)
    engaged = [foe for foe in foes if foe.id in (who.aim, who.struck)]
    engaged += [foe for foe in foes if foe.struck == who.id]
    return engaged[0] if engaged else foes[turn % len(foes)]


def can_land(who: Combatant, foe: int) -> bool:
    """Whether a blow with full attention would reach."""
    return foe in who.reaches and who.reaches[foe] <= who.skill + who.cap


def engage(field: Field, who: Combatant, foe: Combatant, luck: int = 0) -> Order:
    """An order to attack; or for a shot that would fall short, first to reload, aim or close in."""
    if who.empty:
        return Order(who.id, "reload")
    if not who.gun or can_land(who, foe.id):
        return Order(who.id, "attack", foe.id, luck)
    aiming_serves = foe.id in who.reaches and who.reaches[foe.id] <= 2 * (who.skill + who.cap)
    if aiming_serves and who.aim != foe.id:
        return Order(who.id, "aim", foe.id)
    return Order(who.id, "move", foe.id)
