"""What can happen at any game's table."""

from rules.core.saved.events import Event, Record
from rules.core.saved.seats import Time
from rules.core.saved.story import Picture
from rules.core.saved.story_events import StoryEvent
from rules.core.words.text import Model, Words

# The game and its sessions


class Began(Event, kind="began"):
    reach = "table"

    title: Words
    system: str
    seat: Words
    imported: bool


class Ended(Event, kind="ended"):
    reach = "table"

    title: Words


class Resumed(Event, kind="resumed"):
    reach = "table"

    title: Words


class SessionStarted(Event, kind="session_started"):
    reach = "table"

    number: int


class SessionEnded(Event, kind="session_ended"):
    reach = "table"
    ends_scene = True

    number: int


class SettingChanged(Event, kind="setting"):
    reach = "table"

    name: str
    value: Words


class Extended(Event, kind="extended"):
    """Every running deadline is put off."""

    reach = "table"

    seconds: int


class Exported(Event, kind="exported"):
    reach = "table"
    outlasts_undo = True

    seat: Words


class Erased(Event, kind="erased"):
    """Someone's data is gone from the game."""

    reach = "table"

    no_gm: bool = False
    """Whether the table is left with no GM."""


class Undone(Event, kind="undone"):
    seat: Words
    events: list[Record]
    """The first few of the move that was taken back."""
    standing: list[Record] = []
    """Its changes of seat, which are not."""


class Rewound(Event, kind="rewound"):
    """An undo took the hearer's later private moves with it."""

    passing = True


class PartPrepared(Event, kind="part_prepared"):
    """The GM has written, changed or removed a part of the game's pack."""

    receipt = True

    name: Words
    removed: bool


GameEvent = (
    Began
    | Ended
    | Resumed
    | SessionStarted
    | SessionEnded
    | SettingChanged
    | Extended
    | Exported
    | Erased
    | Rewound
    | PartPrepared
)

# Seats


class SeatChange(Event):
    reach = "table"
    cited_by_undo = False
    outlasts_undo = True

    seat: Words


class GMAdded(SeatChange, kind="gm_added"):
    by_manager: bool


class GMRemoved(SeatChange, kind="gm_removed"):
    pass


class GMTransferred(SeatChange, kind="gm_transferred"):
    by_manager: bool


class Left(SeatChange, kind="left"):
    """Someone left the table of their own accord."""


class Unseated(SeatChange, kind="unseated"):
    """The GM or a manager took someone off the table."""


class Returned(SeatChange, kind="returned"):
    names: list[Words]


class WentAway(SeatChange, kind="went_away"):
    until: Time | None


class MarkedAway(WentAway, kind="marked_away"):
    """Someone is away, and did not say so themselves."""

    number: int
    """Of their seat."""
    marked_by: Words | None
    """Whoever said so. None after two missed deadlines."""


class Switched(Event, kind="switched"):
    reach = "table"
    outlasts_undo = True

    seat: Words
    who: Words


class ActedFor(Event, kind="acted_for"):
    of_the_scene = True
    reach = "table"
    outlasts_undo = True

    seat: Words
    who: Words


SeatEvent = (
    GMAdded | GMRemoved | GMTransferred | Left | Unseated | WentAway | MarkedAway | Returned | Switched | ActedFor
)

# Characters


class Joined(Event, kind="joined"):
    reach = "table"
    in_recap = True

    who: Words
    seat: Words


class Renamed(Event, kind="renamed"):
    reach = "tracker"
    in_recap = True

    who: Words
    before: Words


class Change(Model):
    """A change to one number on a sheet. A side is None where there was no such thing before, or is none after."""

    what: Words
    before: int | None
    after: int | None
    signed: bool = False


class Edited(Event, kind="edited"):
    reach = "tracker"
    quiet = True

    who: Words
    changes: list[Change] = []
    rearranged: list[Words] = []
    """What has changed in some other way than by its number."""
    fights_with: Words | None = None


class ChangeAsked(Event, kind="change_asked"):
    reach = "table"
    outlasts_undo = True

    seat: Words
    who: Words
    draft: int
    changes: list[Change]


class Removed(Event, kind="removed"):
    reach = "tracker"
    in_recap = True

    who: Words
    names: list[Words]


class NPCsAdded(Event, kind="npcs_added"):
    reach = "tracker"
    in_recap = True

    who: Words
    names: list[Words]
    hidden: bool
    direction: Words | None = None


class Appeared(Event, kind="appeared"):
    of_the_scene = True
    reach = "tracker"
    in_recap = True

    who: Words


class Noted(Event, kind="noted"):
    reach = "tracker"

    who: Words
    text: Words | None
    """None where a note was cleared."""
    cleared: Words | None = None
    secret: bool = False

    def joins_the_story(self) -> bool:
        return self.text is not None and self.cleared is None


class NotePassed(Event, kind="note_passed"):
    names: list[Words]


class PrivateWord(Event):
    who: Words
    text: Words
    character: int | None = None
    """Whom a reply would be from, or to."""


class Told(PrivateWord, kind="told"):
    """From the GM to a player."""


class Whispered(PrivateWord, kind="whispered"):
    """From a player to the GM."""

    undo_step = False


class Offered(Event, kind="offered"):
    reach = "table"
    outlasts_undo = True

    seat: Words
    draft: int
    reasons: Words
    who: Words | None = None
    sheet: list[Words] = []
    portrait: Picture | None = None
    """Naming it here keeps it in the game while the request waits."""


class Accepted(Event, kind="accepted"):
    reach = "table"

    seat: Words


class Declined(Event, kind="declined"):
    reach = "table"
    outlasts_undo = True

    seat: Words
    asker: Words


CastEvent = (
    Joined
    | Renamed
    | Edited
    | ChangeAsked
    | Removed
    | NPCsAdded
    | Appeared
    | Noted
    | NotePassed
    | Told
    | Whispered
    | Offered
    | Accepted
    | Declined
)

TableEvent = GameEvent | SeatEvent | CastEvent | StoryEvent | Undone
