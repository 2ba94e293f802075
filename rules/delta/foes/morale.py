"""When the bot's foes stop fighting."""

from rules.delta.foes.field import Combatant, Field, Order

BEATEN = 1 / 3
"""As a share of HP."""
PATIENCE = 4
"""In rounds with nobody hurt."""


def is_beaten(field: Field) -> bool:
    """Whether the side has little HP left, and its foes have twice as much."""
    return not field.steadfast and field.our_health <= min(BEATEN, field.their_health / 2)


def is_hopeless(field: Field) -> bool:
    """Whether a standoff has dragged on with the side no better off than its foes, or it can pierce no armour."""
    if field.steadfast:
        return False
    if field.quiet_rounds >= PATIENCE and field.our_health <= field.their_health:
        return True
    return field.quiet_rounds > 1 and not any(_could_hurt(who, foe) for who in field.ours for foe in field.theirs)


def _could_hurt(who: Combatant, foe: Combatant) -> bool:
    """Whether a fighter could hurt a foe at all, even one who is not watching."""
    return who.spell is not None or who.weapon + who.skill + who.cap > foe.armour


def giving_up(field: Field) -> list[Order]:
    """Orders for the side to flee. Those who are too hurt to run, or have run and been caught, yield."""
    return [Order(who.id, "yield" if who.fled or who.hp <= BEATEN * who.max_hp else "flee") for who in field.ours]
