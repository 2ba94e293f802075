"""How the sides of a fight stand, as the whole table can see."""

from collections import Counter
from dataclasses import dataclass

from rules.delta.state import DeltaViewer
from rules.delta.terms import Condition


@dataclass(frozen=True)
class Health:
    name: str
    hp: int
    max_hp: int


@dataclass(frozen=True)
class SidesView:
    pcs: list[Health]
    npcs: dict[Condition, int]
    """How many of those in view are in each condition."""


def sides_view(viewer: DeltaViewer) -> SidesView | None:
    """The same for every viewer. None where the game has nobody in view."""
    in_view = viewer.anyone().visible()
    if not in_view:
        return None
    fighters = [who for who in in_view if who.fighter]
    return SidesView(
        pcs=[Health(who.name, who.sheet.hp, who.sheet.max_hp) for who in fighters if not who.npc],
        npcs=Counter(who.sheet.condition for who in fighters if who.npc),
    )
