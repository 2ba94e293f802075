"""What happened, as typed facts, and who may hear of it. The wording is the bot's business."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Literal, TypeVar, cast

from pydantic import ConfigDict

from rules.core.words.text import Model, Words

EVERYONE = -1
GM = 0
"""An audience is a list of seat numbers, rooms and these two. GM means whoever holds a GM's seat when it is read."""

Room = int
"""Where something is said aloud: EVERYONE, or a lower number for a place apart, which only some may have been in."""

FIRST_OPEN_ROOM = -1000
"""From here down, a room is a place that the whole table can see, with a scene of its own. Those above are private."""

EventReach = Literal["room", "tracker", "table"]
"""How far an event carries from a private room: no further, to all because the tracker shows it, or to all."""

KINDS: dict[str, type["Event"]] = {}
"""Every class of event, by the kind under which it is stored."""


def is_private(room: Room) -> bool:
    return FIRST_OPEN_ROOM < room < EVERYONE


def is_for_all(audience: list[int]) -> bool:
    return EVERYONE in audience or min(audience, default=GM) <= FIRST_OPEN_ROOM


@dataclass(frozen=True)
class Mark:
    """Something that happened on a line of a chart."""

    kind: str
    value: int


@dataclass(frozen=True)
class Level:
    """Where something that rises and falls stands after an event: a die, or a character's HP."""

    line: str | int
    """What it is, whatever it comes to be called."""
    label: str
    value: int
    most: int
    mark: Mark | None = None
    was: int | None = None
    """Its value before the event, where a line that has not begun should begin."""


class Event(Model):
    """Something that happened. A subclass names its kind, lists its facts, and overrides the traits that differ.

    Logs are kept for ever, so a kind keeps its class and its facts keep their names. A new fact needs a default.
    Text that a person typed must be `Words`, which is how erasure finds it.
    """

    model_config = ConfigDict(defer_build=True)

    kind: ClassVar[str]

    reach: ClassVar[EventReach] = "room"
    of_the_scene: ClassVar[bool] = False
    """Whether, when the party is split, it goes no further than its scene, whatever its reach."""
    undo_step: ClassVar[bool] = True
    """Whether it makes its move something that undo stops at."""
    cited_by_undo: ClassVar[bool] = True
    """Whether an undo quotes it, to say what was taken back."""
    outlasts_undo: ClassVar[bool] = False
    """Whether no undo can reverse it, so that by itself it is not a step."""
    passing: ClassVar[bool] = False
    """Whether it holds only until the scene ends, and is then dropped from unread notices."""
    ends_scene: ClassVar[bool] = False
    receipt: ClassVar[bool] = False
    """Whether it only repeats to someone what they have just done."""
    told: ClassVar[bool] = True
    """Whether the news and the log tell it. If not, a card shows it in its own way."""
    quiet: ClassVar[bool] = False
    """Whether it is small business: in the log for whoever cares, and kept off the channel."""
    in_recap: ClassVar[bool] = False
    """Whether it is part of the story, and not only of the bookkeeping."""
    needs_cause: ClassVar[bool] = False
    """Whether a recap tells the event before it too, as it does the blow that fells someone."""
    is_sequel: ClassVar[bool] = False
    """Whether it says what came of an earlier test, under which a recap then tells it."""
    about_waiting: ClassVar[bool] = False
    """Whether it only says how a wait stands, which is noise to someone playing alone."""
    begins_wait: ClassVar[bool] = False
    """Whether it starts a new wait on a card that was already open."""
    lifts_screens: ClassVar[bool] = False
    """Whether the seals of its card are known from here on."""

    def __init_subclass__(cls, kind: str | None = None) -> None:
        """Register a class of event under its kind. One with no kind only holds facts that several events share."""
        super().__init_subclass__()
        if kind is None:
            return
        if kind in KINDS:
            raise TypeError(f"Two events have the kind {kind!r}")
        cls.kind = kind
        KINDS[kind] = cls

    def joins_the_story(self) -> bool:
        """Whether a recap tells this one. For most kinds of event, `in_recap` settles that."""
        return self.in_recap

    def drama(self) -> int:
        """How much a recap wants it as a turning point, from 0 to 3."""
        return 0

    def subject(self) -> str | None:
        """What it is a result for, if anything. Of one card's events with the same subject, only the last stands."""
        return None

    def retracts(self) -> "Event | None":
        """The earlier event that it takes back, which a recap then leaves out."""
        return None

    def attempt(self) -> Words | None:
        """What was being attempted, if it says."""
        return None

    def tested(self) -> str | None:
        """Whose test it is, or is a sequel to. It is needed only where a test can have one."""
        return None

    def plotted(self) -> list[Level]:
        """One step of a recap's chart."""
        return []


T = TypeVar("T", bound=Event)


class Record(Model):
    """An event as it is stored, with its audience. Its facts are decoded only when someone reads them."""

    kind: str
    to: list[int]
    facts: dict[str, object]
    card: int = 0

    @classmethod
    def of(cls, event: Event, to: list[int]) -> "Record":
        """Record an event, copying its facts so that the rest of the move cannot change them."""
        return cls(kind=event.kind, to=to, facts=event.model_dump(mode="json", include=event.model_fields_set))

    @property
    def type(self) -> type[Event]:
        """The event's class, which is enough to read its traits."""
        return KINDS[self.kind]

    @cached_property
    def event(self) -> Event:
        return self.type.model_validate(self.facts)

    @property
    def public(self) -> bool:
        """Whether the whole table may know it."""
        return is_for_all(self.to)

    @property
    def room(self) -> Room | None:
        """Where it was said aloud. None for a whisper."""
        return next((each for each in self.to if each <= EVERYONE), None)

    @property
    def aloud(self) -> bool:
        return self.room is not None


def events_of(records: Iterable[Record], wanted: type[T]) -> list[T]:
    """The events of one class. No others are decoded."""
    return [cast("T", record.event) for record in records if issubclass(record.type, wanted)]


Stage = Literal["open", "paused", "won", "done"]


class Card(Model):
    """Something that the table waits on, told aloud from its opening to its result."""

    id: int
    stage: Stage = "open"
    told: list[Record] = []

    @property
    def room(self) -> Room:
        """Where it was opened, and so where the rest of it is told."""
        return self.told[0].room or EVERYONE

    @property
    def progress(self) -> str:
        """A mark that tells this card's waits apart, as when a round pauses twice. It counts only what is public."""
        waits = sum(record.type.begins_wait for record in self.told)
        return f"{self.stage}{waits}"
