"""Sealing behind a screen, in a test or a round, and lifting the screens."""

from rules.core.saved.events import Event
from rules.core.words.text import Words


class Sealed(Event, kind="sealed"):
    undo_step = False
    cited_by_undo = False
    told = False
    about_waiting = True

    who: Words | None
    """None for the GM, who seals a round as one seat."""


class BidMade(Event, kind="bid"):
    passing = True
    undo_step = False
    receipt = True

    who: Words
    ap: int
    skill: Words | None


class Reseal(Event, kind="reseal"):
    """A board or sheet has changed under a seal."""

    passing = True
    undo_step = False
    about_waiting = True

    who: Words


class Lifted(Event, kind="lifted"):
    cited_by_undo = False
    told = False
    about_waiting = True
    lifts_screens = True


class Defaulted(Event, kind="defaulted"):
    cited_by_undo = False

    who: Words


class Lucky(Event, kind="lucky"):
    """Someone called on luck. The result is told again after it."""

    in_recap = True

    who: Words
    answering: bool = False
    """Whether it is the answer to a rival's blind call."""


class LuckCalled(Event, kind="luck_called"):
    """The head of the card on which a call on blind luck waits for the rival's answer."""

    who: Words
    rival: Words
    task: Words | None

    def attempt(self) -> Words | None:
        return self.task


class LuckSealed(Event, kind="luck_sealed"):
    passing = True
    undo_step = False
    receipt = True

    who: Words
    ap: int


class LuckDropped(Event, kind="luck_dropped"):
    """A call on blind luck was dropped, unrevealed."""


class Stood(Event, kind="stood"):
    """Someone gave up their chance to call on blind luck."""

    who: Words


class Peeked(Event, kind="peeked"):
    reach = "table"
    of_the_scene = True
    outlasts_undo = True

    seat: Words
    who: Words


BidEvent = (
    Sealed | BidMade | Reseal | Lifted | Defaulted | Lucky | LuckCalled | LuckSealed | LuckDropped | Stood | Peeked
)
