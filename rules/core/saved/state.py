"""The part of a snapshot that every game has."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated, Generic, Self, TypeVar

from pydantic import AliasChoices, Field, ValidationInfo, field_validator

from rules.core.saved.amendments import Amendment
from rules.core.saved.events import EVERYONE, GM, Card, Room
from rules.core.saved.settings import Settings
from rules.core.saved.story import Picture, SceneStory, Story
from rules.core.words.matching import loose
from rules.core.words.text import Model, Name, Words

MOST_ROLES = 50
NOTE_LIMIT = 100
MAX_NOTES = 10
"""On one character."""


class Note(Model):
    """A lasting condition or a reminder, which the GM puts on a character."""

    words: Words
    secret: bool = False
    """Whether only the GM reads it."""


class Role(Model):
    """A skill or a stat that an adventure tests, and whichever of a character's own serves for it."""

    name: Words
    skill: Words | None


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
    roles: Annotated[list[Role], Field(max_length=MOST_ROLES)] = []
    """For a character who was brought to an adventure."""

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

    def skill_for(self, name: str) -> str | None:
        """The skill that serves for the role of this name, if there is one."""
        for role in self.roles:
            if role.skill and loose(role.name.text) == loose(name):
                return role.skill.text
        return None

    def words(self, text: str | None = None) -> Words:
        """The name, or other text from the sheet, credited to whoever wrote it."""
        if text:
            return Words(text=text, by=self.sheet_author)
        return Words(text=self.name, by=self.author)


def names_of(figures: Iterable[Figure]) -> list[Words]:
    return [figure.words() for figure in figures]


F_co = TypeVar("F_co", bound=Figure, covariant=True)


class SceneState(Model, Generic[F_co]):
    """What each scene has to itself when the party is split. A game adds its tests and its fight."""

    characters: dict[int, F_co] = {}
    story: SceneStory = Field(default_factory=SceneStory)


class PackRevision(Model):
    """The pack as it was before a form last changed it. A pack lies outside the snapshots, so undo needs this.

    Only the stretch of its stored form that differs is kept. Any erasure drops it, since undo reaches past none.
    """

    made: str
    """The name of the pack that the change made."""
    by: int
    """The seat whose pack it was."""
    start: int
    end: int
    """How many characters are the same at either end."""
    between: str


def _exchange(one: Model, other: Model, fields: Iterable[str]) -> None:
    for field in fields:
        held = getattr(one, field)
        setattr(one, field, getattr(other, field))
        setattr(other, field, held)


class State(SceneState[F_co], Generic[F_co]):
    """All that is saved of play. A game narrows `system` to a `Literal` of its key, and `settings` to its own.

    Its own fields hold one scene, which is all that a rule meets. Any others wait `elsewhere` until it turns to them.
    """

    title: Words
    session: int = 1
    in_session: bool = True
    system: str = ""
    settings: Settings = Settings()
    offstage: dict[int, F_co] = {}
    """NPCs who are out of the scene. They are kept apart, so that no rule meets them."""
    story: Story = Field(default_factory=Story)
    revision: PackRevision | None = None
    room: Room = EVERYONE
    """The room of the scene at hand. As it is saved, that is the table's own."""
    elsewhere: Mapping[Room, SceneState[F_co]] = Field(default_factory=dict)
    """The other scenes, by their rooms."""

    @property
    def scenes(self) -> list[Room]:
        """The room of each scene, the one at hand first."""
        return [self.room, *self.elsewhere]

    @property
    def scene_name(self) -> Words | None:
        return self.story.scene

    def new_scene(self) -> SceneState[F_co]:
        return SceneState()

    def turn_to(self, room: Room) -> None:
        """Put the scene at hand away, and take up the one in this room. If it has none, one is opened there."""
        if room == self.room:
            return
        others = dict(self.elsewhere)
        scene = others.pop(room, None) or self.new_scene()
        # The scene that is put away is a copy, since `turned_to` shares the first with another state.
        scene = scene.model_copy(update={"story": scene.story.model_copy()})
        _exchange(self, scene, type(scene).model_fields.keys() - {"story"})
        _exchange(self.story, scene.story, SceneStory.model_fields)
        others[self.room] = scene
        self.elsewhere = {each: others[each] for each in sorted(others, reverse=True)}
        self.room = room

    def turned_to(self, room: Room) -> Self:
        """The same game with the scene in this room at hand, or the table's own if there is none. It is for reading."""
        if room not in self.scenes:
            room = EVERYONE
        if room == self.room:
            return self
        turned = self.model_copy(update={"story": self.story.model_copy()})
        turned.turn_to(room)
        return turned

    def close_scene(self) -> None:
        """Drop the scene at hand, and take up the table's own."""
        closed = self.room
        self.turn_to(EVERYONE)
        self.elsewhere = {room: scene for room, scene in self.elsewhere.items() if room != closed}

    def veiled(self) -> Self:
        """The same game with nothing in the scene at hand but its PCs, as those outside a private one know it."""
        pcs = {id: who for id, who in self.characters.items() if not who.npc}
        story = self.story.model_copy(update=dict(SceneStory()))
        return self.model_copy(update={**dict(self.new_scene()), "characters": pcs, "story": story})

    def casts(self) -> dict[Room, dict[int, F_co]]:
        """The characters of each scene."""
        return {self.room: self.characters} | {room: scene.characters for room, scene in self.elsewhere.items()}

    def everyone(self) -> list[F_co]:
        """The characters of all the scenes."""
        return [who for cast in self.casts().values() for who in cast.values()]

    def all_cards(self) -> list[Card]:
        """The cards of all the scenes."""
        return [card for room in self.scenes for card in self.turned_to(room).cards()]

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
