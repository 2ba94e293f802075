"""A character sheet: the part of a PC that lies open on the table."""

from decimal import Decimal
from typing import Annotated, Literal

from pydantic import Field

from rules.core.text import Model, Name, Words

MAX_LEVEL = 10
MAX_SKILLS = 200
MAX_ITEMS = 60
MAX_NUMBER = 9999

Count = Annotated[int, Field(ge=0, le=MAX_NUMBER)]
Cash = Annotated[Decimal, Field(ge=0, le=10**9, decimal_places=4)]
ItemKind = Literal["weapon", "gun", "ammunition", "armour", "shield", "cyber", "drug", "thing"]


class Skill(Model):
    name: Name
    level: Annotated[int, Field(ge=1, le=MAX_LEVEL)]
    parents: list[Name] = []
    magic: bool = False


class Item(Model):
    name: Words
    kind: ItemKind
    cost: Cash = Decimal(0)
    power: Count = 0
    """Damage, damage absorbed, or levels added to a skill."""
    range: Count = 0
    fires: Literal["", "arrows", "bullets"] = ""
    rounds: Count = 0
    """Loaded in a gun, or left in a supply of ammunition."""
    magazine: Count = 0
    burst: bool = False
    stun: bool = False
    slows: Annotated[int, Field(ge=1, le=3)] = 1
    """What it divides a run by."""
    skill: str = ""
    equipped: bool = False

    @property
    def slot(self) -> str | None:
        """Only one item of a slot is in use at a time. An arrow can be held as a weapon."""
        if self.kind in ("weapon", "gun") or (self.kind == "ammunition" and self.power):
            return "hand"
        return self.kind if self.kind in ("armour", "shield") else None


class Sheet(Model):
    skills: Annotated[list[Skill], Field(max_length=MAX_SKILLS)] = []
    combat_skill: str | None = None
    hp: Annotated[int, Field(le=MAX_NUMBER)]
    max_hp: Annotated[int, Field(ge=1, le=MAX_NUMBER)]
    wounds: Annotated[int, Field(ge=0)] = 0
    stunned: bool = False
    dead: bool = False
    cash: Cash = Decimal(10)
    items: Annotated[list[Item], Field(max_length=MAX_ITEMS)] = []
    advances: Count = 0
    """Earned at a session's end and not yet claimed."""
    grown: Count = 0
    """Skill points gained since creation."""
    tested: bool = False

    @property
    def awake(self) -> bool:
        return self.hp > 0 and not self.stunned and not self.dead

    @property
    def spent(self) -> int:
        return sum(skill.level for skill in self.skills)

    def level(self, name: str | None) -> int:
        """A skill's level with cyber parts and drugs; 0 for no skill."""
        base = next((skill.level for skill in self.skills if skill.name == name), 0)
        return base and min(MAX_LEVEL, base + sum(i.power for i in self.items if i.equipped and i.skill == name))

    def using(self, slot: str) -> Item | None:
        return next((item for item in self.items if item.equipped and item.slot == slot), None)

    @property
    def condition(self) -> str:
        """All that players learn of an NPC's health."""
        if not self.awake:
            return "dead" if self.dead else "stunned" if self.hp > 0 else "unconscious"
        return "unhurt" if self.hp >= self.max_hp else "hurt" if 2 * self.hp > self.max_hp else "badly hurt"
