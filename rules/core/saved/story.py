"""The story's part of a snapshot: what the table holds, and how far it has come in a pack."""

from typing import Annotated, Literal

from pydantic import Field

from rules.core.saved.events import EVERYONE, Card, Room
from rules.core.saved.pack import MAX_SEGMENTS, EndingKind, Grade
from rules.core.words.text import Model, Words

MAX_CLOCKS = 10
MAX_HANDOUTS = 40
"""A GM can add no more to a game that has so many."""
ROOM_FOR_PACKS = 3
"""A game can hold this many times as many: its own, its pack's, and an earlier pack's."""
MAX_CLUES = 500
MAX_ITEMS = 5000


class Picture(Words):
    """A picture, whose text is the name under which the host keeps it. So erasure finds it, as it finds words."""


class Clock(Model):
    name: Words
    segments: Annotated[int, Field(ge=2, le=MAX_SEGMENTS)]
    filled: Annotated[int, Field(ge=0, le=MAX_SEGMENTS)] = 0
    hidden: bool = False
    has_struck: bool = False
    """Whether a pack's outcome for its filling has been played."""

    @property
    def full(self) -> bool:
        return self.filled >= self.segments


class Handout(Model):
    title: Words
    text: Words | None = None
    picture: Picture | None = None
    holders: list[int] = []
    """An audience: seats, or everyone. Until it has any, the GM keeps it."""
    from_a_pack: bool = False


class Clue(Model):
    text: Words
    name: str | None = None
    """In the pack, if it came from one."""
    holders: list[int]

    def is_same_as(self, other: "Clue") -> bool:
        """Whether two clues are one. Two of a pack's may read alike, and its conditions still tell them apart."""
        return (self.name, self.text.text, self.holders) == (other.name, other.text.text, other.holders)


class FinishedBeat(Model):
    """A deed, test or fight of the pack that is over."""

    scene: str
    beat: str
    passed: bool
    grade: Grade | None = None
    """Format 1 did not keep it."""


class Verdict(Model):
    grade: Grade
    people: list[int]
    """The PCs whom it befalls."""
    final: bool = True
    """False while luck, or the GM, could still change it."""


class Plea(Model):
    """A reason for a skill or a stat that the pack does not name."""

    character: int
    skill: Words
    reason: Words
    accepted: bool | None = None
    """None until another player has answered."""


class Running(Model):
    """A test or fight of the pack that is being played."""

    beat: str
    people: list[int]
    card: int = 0
    grades: dict[int, Grade] = {}
    """By character, for a game whose results come in one at a time."""
    verdict: Verdict | None = None
    pleas: list[Plea] = []
    room: Room = EVERYONE


class Cue(Model):
    """Something of the pack that is to be played next, by `rules.packs.playing.directing.play_next_cue`."""

    kind: Literal["beat", "scene"]
    name: str
    people: list[int] = []


Purpose = Literal["begin", "choose", "accept", "allow"]


class Prompt(Card):
    """The story's own question to the players: to begin, to choose, to accept a failure, or to allow a skill."""

    purpose: Purpose
    seats: list[int] = []
    """Those asked; with none, every player."""
    votes: dict[int, int] = {}
    """Each seat's option, as `rules.packs.playing.votes` numbers them."""
    idle: bool = False
    """A deadline passed with no answer at all."""

    @property
    def timed(self) -> bool:
        """Whether a deadline may run on it. None starts an adventure, or plays one out for a silent table."""
        return self.purpose != "begin" and not self.idle


class StoryTurn(Card):
    """The GM's call for a post."""

    characters: list[int]
    """Those who have yet to post."""


class SceneStory(Model):
    """The part of the story that each scene has to itself."""

    scene: Words | None = None
    """In a game that keeps no scenes of its own."""
    at: str | None = None
    """The pack's scene that is being played."""
    running: Running | None = None
    cues: list[Cue] = Field(default_factory=list)
    prompt: Prompt | None = None
    kept_votes: dict[int, str] = Field(default_factory=dict)
    """While a deed, test or fight is played: by seat, the tag of what it had voted for."""
    turns: list[StoryTurn] = Field(default_factory=list)


class Story(SceneStory):
    clocks: Annotated[list[Clock], Field(max_length=ROOM_FOR_PACKS * MAX_CLOCKS)] = Field(default_factory=list)
    handouts: Annotated[list[Handout], Field(max_length=ROOM_FOR_PACKS * MAX_HANDOUTS)] = Field(default_factory=list)
    clues: Annotated[list[Clue], Field(max_length=MAX_CLUES)] = Field(default_factory=list)
    items: Annotated[list[Words], Field(max_length=MAX_ITEMS)] = Field(default_factory=list)
    offers: dict[int, int] = Field(default_factory=dict)
    """By character, the seat to which they are on offer."""
    visited: list[str] = Field(default_factory=list)
    played: list[FinishedBeat] = Field(default_factory=list)
    """The latest is last."""
    ending: EndingKind | None = None

    def keep(self, clue: Clue) -> bool:
        """Put a clue in the journal, if there is room. False if it was known already."""
        if any(each.is_same_as(clue) for each in self.clues):
            return False
        if len(self.clues) < MAX_CLUES:
            self.clues.append(clue)
        return True
