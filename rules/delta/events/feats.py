"""Running, jumping and throwing."""

from rules.core.events import Event
from rules.core.text import Words
from rules.delta.terms import Feat, Unit


class FeatMade(Event, kind="feat"):
    """Within the limit, where it needs no test."""

    in_recap = True

    who: Words
    feat: Feat
    distance: int
    unit: Unit
