"""A character sheet: the part of a PC that lies open on the table."""

from collections.abc import MutableSequence
from decimal import Decimal
from typing import Annotated, Literal

from pydantic import Field

from rules.core.saved.folding import Folded
from rules.core.words.text import Model, Name, Words
from rules.delta.model.terms import Condition, ItemKind

MAX_LEVEL = 10
MAX_SKILLS = 200
MAX_ITEMS = 60
MAX_NUMBER = 9999
MAX_CASH = Decimal(10**9)
STARTING_CASH = Decimal(10)

Count = Annotated[int, Field(ge=0, le=MAX_NUMBER)]
Cash = Annotated[Decimal, Field(ge=0, le=int(MAX_CASH), decimal_places=4)]
Fires = Literal["", "arrows", "bullets"]
ItemSlot = Literal["hand", "armour", "shield"]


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
    fires: Fires = ""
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
    def slot(self) -> ItemSlot | None:
        """Where it is held or worn, if anywhere. A slot has one item in use, and an arrow can serve as a weapon."""
        if self.kind in ("weapon", "gun") or (self.kind == "ammunition" and self.power):
            return "hand"
        if self.kind in ("armour", "shield"):
            return self.kind
        return None

    @property
    def boosts(self) -> bool:
        """Whether it is of a kind that raises a skill."""
        return self.kind in ("cyber", "drug")

    @property
    def taken(self) -> bool:
        """Whether it is a drug that has been used."""
        return self.kind == "drug" and self.equipped

    @property
    def usable(self) -> bool:
        """Whether it can be taken up, put away or, as a drug, taken."""
        return self.slot is not None or (self.kind == "drug" and not self.equipped)

    @property
    def traits(self) -> str:
        """What it does, for comparing two items, whatever they are called or cost and however they have been used."""
        return self.model_dump_json(exclude={"name", "cost", "rounds", "equipped"})

    @property
    def label(self) -> str:
        if self.skill:
            return f"{self.name.text} (+{self.power} {self.skill})"
        return self.name.text


class Sheet(Model):
    skills: Annotated[MutableSequence[Skill], Folded(MAX_SKILLS)] = Field(default_factory=list)
    combat_skill: str | None = None
    hp: Annotated[int, Field(le=MAX_NUMBER)]
    max_hp: Annotated[int, Field(ge=1, le=MAX_NUMBER)]
    wounds: Annotated[int, Field(ge=0)] = 0
    stunned: bool = False
    dead: bool = False
    cash: Cash = STARTING_CASH
    items: Annotated[MutableSequence[Item], Folded(MAX_ITEMS)] = Field(default_factory=list)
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
        for skill in self.skills:
            if skill.name == name and skill.level:
                boosts = [item.power for item in self.items if item.equipped and item.skill == name]
                return min(MAX_LEVEL, skill.level + sum(boosts))
        return 0

    @property
    def best_skill(self) -> str | None:
        return max((skill.name for skill in self.skills), key=self.level, default=None)

    def using(self, slot: ItemSlot) -> Item | None:
        for item in self.items:
            if item.equipped and item.slot == slot:
                return item
        return None

    @property
    def gun(self) -> Item | None:
        held = self.using("hand")
        if held and held.kind == "gun":
            return held
        return None

    @property
    def missing_hp(self) -> int:
        return self.max_hp - self.hp

    @property
    def condition(self) -> Condition:
        """The character's health in a word, which is all that players learn of an NPC's."""
        if self.dead:
            return "dead"
        if self.hp <= 0:
            return "unconscious"
        if self.stunned:
            return "stunned"
        if self.hp >= self.max_hp:
            return "unhurt"
        if 2 * self.hp > self.max_hp:
            return "hurt"
        return "badly hurt"
