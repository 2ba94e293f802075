"""Growth, and the GM's hand on a sheet."""

from rules.core.saved.events import Event
from rules.core.words.text import Words
from rules.delta.model.terms import SheetNumber


class AdvancesEarned(Event, kind="advances"):
    reach = "table"

    names: list[Words]


class Grew(Event, kind="grew"):
    reach = "tracker"
    quiet = True

    who: Words
    skill: Words
    level: int


class Corrected(Event, kind="corrected"):
    reach = "tracker"

    who: Words
    what: SheetNumber
    value: int | str
    """Cash is written out, to stay exact."""


class NPCAdvice(Event, kind="npc_advice"):
    """A new NPC's skills are beyond, or short of, what the book suggests."""

    spent: int
    usual: int
    steep: bool


SheetEvent = AdvancesEarned | Grew | Corrected | NPCAdvice
