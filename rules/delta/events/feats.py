"""Running, jumping and throwing."""

from rules.core.saved.events import Event
from rules.core.words.text import Words
from rules.delta.model.terms import Feat, Unit


class FeatMade(Event, kind="feat"):
    """Within the limit, where it needs no test."""

    in_recap = True

    who: Words
    feat: Feat
    distance: int
    unit: Unit
