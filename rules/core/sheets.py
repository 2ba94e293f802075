"""A sheet on its way into or out of a game: as a command's options, or as a file."""

from dataclasses import dataclass, fields
from typing import Literal

from rules.core.format import FORMAT
from rules.core.text import Model, Name


@dataclass(frozen=True)
class SheetOptions:
    """What was typed about a sheet. One command serves every game, so it offers the options of them all."""

    stats: str | None = None
    skills: str | None = None
    hp: int | None = None
    weapon: str | None = None
    armour: str | None = None
    direction: str | None = None
    combat_skill: str | None = None

    def given(self) -> list[str]:
        """The names of those that have a value."""
        return [each.name for each in fields(self) if getattr(self, each.name) is not None]

    @property
    def has_sheet(self) -> bool:
        return bool(self.stats or self.skills)


class CharacterFile(Model):
    """A game adds its sheet to this."""

    diceless: Literal["character"] = "character"
    format: int = FORMAT
    system: str
    name: Name
