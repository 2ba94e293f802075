"""Gear and cash changing hands."""

from decimal import Decimal

from rules.core.saved.events import Event
from rules.core.words.text import Words


class Bought(Event, kind="bought"):
    reach = "tracker"
    quiet = True

    who: Words
    item: Words
    cost: Decimal
    cash: Decimal
    """What is left."""
    levels: int = 0
    """What a cyber part or a drug adds."""


class Equipped(Event, kind="equipped"):
    reach = "tracker"
    quiet = True

    who: Words
    item: Words
    equipped: bool
    drug: bool


class Dropped(Event, kind="dropped"):
    reach = "tracker"
    quiet = True

    who: Words
    item: Words
    refund: Decimal


class Packed(Event, kind="packed"):
    reach = "tracker"
    quiet = True

    who: Words
    item: Words


class Given(Event, kind="given"):
    reach = "tracker"
    in_recap = True

    who: Words
    giver: Words | None
    """None for the GM."""
    item: Words | None
    cash: Decimal
    levels: int = 0


GearEvent = Bought | Equipped | Dropped | Packed | Given
