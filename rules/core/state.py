"""The part of a snapshot that both games have."""

from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from rules.core.events import GM, Card
from rules.core.text import Model, Name, Words


class Figure(Model):
    """Any character, player's or not, in either game."""

    id: int
    name: Name
    owner: int
    """A seat, or GM for an NPC."""
    author: int
    """The seat that typed the name."""
    sheet_author: int
    group: str = ""
    """The name that numbered NPCs share."""
    hidden: bool = False
    note: Words | None = None

    @property
    def npc(self) -> bool:
        return self.owner == GM

    def words(self, text: str | None = None) -> Words:
        """The name, or other text from the sheet, credited to whoever wrote it."""
        return Words(text=text, by=self.sheet_author) if text else Words(text=self.name, by=self.author)


F = TypeVar("F", bound=Figure)


class State(Model, Generic[F]):
    NAME: ClassVar[str]
    INSTEAD: ClassVar[str]
    """What to use at this table, for someone who tried the other game's command."""

    title: Words
    session: int = 1
    in_session: bool = True
    characters: dict[int, F] = {}

    def cards(self) -> list[Card]:
        raise NotImplementedError


@dataclass(frozen=True)
class Awaited:
    """One name on a card's waiting list."""

    name: str
    owner: int
    answered: bool
