"""The keys that Delta adds to a pack. Like the shared ones, they are never renamed or removed."""

from typing import Annotated

from pydantic import Field, StringConstraints, WithJsonSchema

from rules.core.saved.pack import (
    Facts,
    Label,
    Names,
    Outcome,
    Pack,
    PackFight,
    PackName,
    PackTest,
    Presence,
    ReadyMade,
    Scene,
)
from rules.core.saved.parts import Part, VaryingPart, parts_of
from rules.delta.model.sheet import Fires
from rules.delta.model.terms import ItemKind, Pace

WrittenDifficulty = Annotated[PackName, WithJsonSchema({"type": ["string", "integer"]})]


class DeltaReadyMade(ReadyMade, game="delta"):
    gear: Names = []
    """Delta: from the shop."""
    direction: PackName | None = None
    """Delta: where an NPC is as it arrives, unless its scene says."""

    spare_keys = ["gear", "direction"]

    def changeable_keys(self, npc: bool) -> list[str]:
        return [*super().changeable_keys(npc), "gear"]


class Ware(Part):
    """Delta: something that the shop sells."""

    name: PackName
    kind: ItemKind = "thing"
    cost: Annotated[float, Field(ge=0, le=10**6)] = 0
    power: Annotated[int, Field(ge=0, le=99)] = 0
    """Damage, damage absorbed, or levels added to a skill."""
    range: Annotated[int, Field(ge=0, le=5000)] = 0
    """In metres."""
    fires: Fires = ""
    rounds: Annotated[int, Field(ge=0, le=9999)] = 0
    magazine: Annotated[int, Field(ge=0, le=9999)] = 0
    burst: bool = False
    stun: bool = False
    slows: Annotated[int, Field(ge=1, le=3)] = 1
    """What it divides a run by."""
    sold: bool = True
    """If not, it is only carried by a ready-made character, or given."""


class DeltaFacts(Facts, game="delta"):
    remembered: Names = []
    """Delta: some PC still has this memory."""


class DeltaOutcome(Outcome, game="delta"):
    gear: Names = []
    """Delta: from the shop."""
    startle: Label | None = None
    """Delta: something that demands everyone's attention."""
    remember: Label | None = None
    """Delta: a memory to hold, with `hold` AP."""
    hold: Annotated[int, Field(ge=1, le=10)] = 2


class DeltaPresence(Presence, game="delta"):
    direction: PackName | None = None
    """Delta: where it is."""


class PackMeanwhile(VaryingPart):
    """Delta: something that happens during a check, and that only a bidder with AP on its target may notice."""

    target: PackName
    """One of the scene's watch or cast."""
    event: Annotated[str, StringConstraints(min_length=1, max_length=500)]
    """Told privately to whoever notices, and kept in their journal."""
    clues: Names = []
    """Given privately to whoever notices. Conditions count them as the party's."""
    skills: Names = []
    """The skills that notice it. With none, anybody can."""
    difficulty: WrittenDifficulty | None = None
    """A target number or its name, if not the usual one."""

    spare_keys = ["clues"]


class DeltaPackTest(PackTest, game="delta"):
    difficulty: WrittenDifficulty | None = None
    """Delta: a target number or its name; for research, a rung."""
    focus: PackName | None = None
    """Delta: the target whose AP count."""
    pace: Pace = "free"
    meanwhile: PackMeanwhile | None = None
    """Delta: for a check."""

    spare_keys = ["meanwhile"]

    def terms(self) -> list[str]:
        terms = [each for each in (self.kind, ", ".join(self.skills), self.difficulty, self.opponent) if each]
        if self.meanwhile:
            terms.append(f"meanwhile at {self.meanwhile.target}")
        return terms


class DeltaPackFight(PackFight, game="delta"):
    distance: Annotated[int, Field(ge=0, le=9999)] = 5
    """Delta: in metres."""


class DeltaPackScene(Scene, game="delta"):
    watch: Names = []
    """Delta: things to put attention on."""
    new_day: bool = False
    """Delta: the day ends before it, so held memories become permanent."""

    spare_keys = ["watch"]

    def follow_renames(self, npcs: dict[str, str]) -> None:
        renamed = {old: new for old, new in npcs.items() if old not in self.watch}
        for _, part in parts_of(self):
            if isinstance(part, DeltaPackTest) and part.focus in renamed:
                part.focus = renamed[part.focus]
            elif isinstance(part, PackMeanwhile) and part.target in renamed:
                part.target = renamed[part.target]


class DeltaPack(Pack, game="delta"):
    shop: Annotated[list[Ware], Field(max_length=100)] | None = None
    """Delta: it takes the place of the book's."""
    arrival_hp: Annotated[int, Field(ge=1, le=200)] | None = None
    """Delta: the most HP that a PC has on joining the adventure, however late."""

    sections = ["shop"]
    nouns = Pack.nouns | {"shop": "shop item"}

    def contents(self) -> dict[str, list[str]]:
        return super().contents() | {"Shop": [each.name for each in self.shop or [] if each.sold]}


def memories_in(pack: Pack) -> set[str]:
    """The memories that a pack's outcomes give."""
    return {part.remember for _, part in parts_of(pack) if isinstance(part, DeltaOutcome) and part.remember}
