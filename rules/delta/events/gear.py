"""Gear and cash changing hands."""

from decimal import Decimal

from rules.core.events import Event
from rules.core.text import Words


class Bought(Event, kind="bought"):
    who: Words
    item: Words
    cost: Decimal
    cash: Decimal
    """What is left."""


class Equipped(Event, kind="equipped"):
    who: Words
    item: Words
    equipped: bool
    drug: bool


class Dropped(Event, kind="dropped"):
    who: Words
    item: Words
    refund: Decimal


class Packed(Event, kind="packed"):
    who: Words
    item: Words


class Given(Event, kind="given"):
    who: Words
    giver: Words | None
    """None for the GM."""
    item: Words | None
    cash: Decimal


GearEvent = Bought | Equipped | Dropped | Packed | Given
