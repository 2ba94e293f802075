"""What happens on attention boards. A memory's contents stay out of every event, so None stands for one."""

from rules.core.saved.events import Event
from rules.core.words.text import Words


class Attended(Event, kind="attended"):
    passing = True
    receipt = True

    who: Words
    target: Words | None
    ap: int


class Remembered(Event, kind="remembered"):
    receipt = True

    who: Words
    ap: int


class MemoryGiven(Event, kind="memory_given"):
    """A pack gave a character a memory. The AP that it got are the player's secret."""

    who: Words


class Forgot(Event, kind="forgot"):
    who: Words


class Memorised(Event, kind="memorised"):
    who: Words
    count: int


class Startled(Event, kind="startled"):
    reach = "tracker"
    of_the_scene = True
    in_recap = True
    passing = True

    event: Words
    ap: int
    names: list[Words]
    """Empty where it startles everyone."""


class Wrenched(Event, kind="wrenched"):
    """AP were forced onto a target."""

    passing = True

    who: Words
    target: Words | None
    ap: int
    slipped: list[Words | None]


class Spotted(Event, kind="spotted"):
    passing = True

    who: Words
    target: Words
    ap: int


class Injured(Event, kind="injured"):
    passing = True

    who: Words
    ap: int
    slipped: list[Words | None]


AttentionEvent = Attended | Remembered | MemoryGiven | Forgot | Memorised | Startled | Wrenched | Spotted | Injured
