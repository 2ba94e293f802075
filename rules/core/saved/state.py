"""The part of a snapshot that every game has."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from pydantic import AliasChoices, Field, ValidationInfo, field_validator

from rules.core.saved.amendments import Amendment
from rules.core.saved.events import GM, Card
from rules.core.saved.settings import Settings
from rules.core.saved.story import Picture, Story
from rules.core.words.text import Model, Name, Words

NOTE_LIMIT = 100
MAX_NOTES = 10
"""On one character."""


class Note(Model):
    """A lasting condition or a reminder, which the GM puts on a character."""

    words: Words
    secret: bool = False
    """Whether only the GM reads it."""


class Figure(Model):
    """Any character, player's or not, in any game."""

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
    notes: list[Note] = Field(default_factory=list, validation_alias=AliasChoices("notes", "note"))
    about: Words | None = None
    portrait: Picture | None = None
    ready_made: Words | None = None
    """The name of the ready-made character that it is. A copy that was made under another name has none."""

    @field_validator("notes", mode="before")
    @classmethod
    def _from_one_note(cls, saved: object, figure: ValidationInfo) -> object:
        """Read the first release's single `note` as a list. One on a hidden NPC is secret, as no player saw it."""
        if isinstance(saved, dict):
            return [{"words": saved, "secret": figure.data.get("hidden", False)}]
        if saved is None:
            return []
        return saved

    @property
    def npc(self) -> bool:
        return self.owner == GM

    @property
    def can_act(self) -> bool:
        return True

    @property
    def role(self) -> str:
        """What a pack calls it, whatever it has been renamed since."""
        if self.ready_made:
            return self.ready_made.text
        return self.group or self.name

    def words(self, text: str | None = None) -> Words:
        """The name, or other text from the sheet, credited to whoever wrote it."""
        if text:
            return Words(text=text, by=self.sheet_author)
        return Words(text=self.name, by=self.author)


def names_of(figures: Iterable[Figure]) -> list[Words]:
    return [figure.words() for figure in figures]


F_co = TypeVar("F_co", bound=Figure, covariant=True)


class State(Model, Generic[F_co]):
    """All that is saved of play. A game narrows `system` to a `Literal` of its key, and `settings` to its own."""

    title: Words
    session: int = 1
    in_session: bool = True
    characters: dict[int, F_co] = {}
    system: str = ""
    settings: Settings = Settings()
    offstage: dict[int, F_co] = {}
    """NPCs who are out of the scene. They are kept apart, so that no rule meets them."""
    story: Story = Field(default_factory=Story)

    def game_cards(self) -> list[Card]:
        """The game's own cards: its tests, rounds and calls."""
        return []

    def amended(self, character: int, amendment: Amendment) -> str:
        """A character's whole sheet as it would be typed, with a requested change made to it and nothing else.

        Only a game that raises `NeedsGM` needs this.
        """
        raise NotImplementedError

    def cards(self) -> list[Card]:
        """What the table waits on, and results that could still change."""
        cards = [*self.game_cards(), *self.story.turns]
        if self.story.prompt:
            cards.append(self.story.prompt)
        return cards


S_co = TypeVar("S_co", bound=State[Figure], covariant=True)


@dataclass(frozen=True)
class Awaited:
    """One name on a card's waiting list."""

    name: str
    owner: int
    answered: bool
