"""Checks, contests and research, from their opening to their result."""

from rules.core.events import Event
from rules.core.text import Words
from rules.delta.score import Score
from rules.delta.terms import Band, Pace

STRIKING: tuple[Band, ...] = ("outstanding", "good", "utter", "wrong")
SUCCESSES: tuple[Band, ...] = ("outstanding", "good", "success", "narrow")


class Opening(Event):
    """The head of a test's card."""

    names: list[Words]
    task: Words | None
    focus: Words | None
    pace: Pace
    hearing: bool
    skill: Words | None

    def attempt(self) -> Words | None:
        return self.task


class CheckOpened(Opening, kind="check"):
    pass


class ContestOpened(Opening, kind="contest"):
    pass


class ResearchOpened(Opening, kind="research"):
    pass


def _drama(band: Band) -> int:
    return 2 if band in STRIKING else 1


class Checked(Event, kind="checked"):
    who: Words
    band: Band
    research: bool
    # The sums, which a table that sees only outcomes is not told.
    score: Score | None = None
    number: int | None = None
    si: int | None = None
    rungs: list[str] = []
    """Of research: those that were climbed, or the one that stopped it."""
    detail: bool = False
    """Whether it repeats a public outcome, with the sums, for those who may know them."""

    @property
    def passed(self) -> bool:
        return self.band in SUCCESSES

    def drama(self) -> int:
        return _drama(self.band)

    def subject(self) -> str:
        return self.who.text


class Contested(Event, kind="contested"):
    """Told from its winner's side."""

    who: Words
    opponent: Words
    band: Band
    # The sums, as in a check.
    score: Score | None = None
    against: Score | None = None
    si: int | None = None
    detail: bool = False

    def drama(self) -> int:
        return _drama(self.band)

    def subject(self) -> str:
        """Luck may turn the winner, and it is still one result."""
        return "the contest"


class SecretCheck(Event, kind="secret_check"):
    who: Words
    task: Words
    band: Band


class Cancelled(Event, kind="cancelled"):
    """A test was dropped, unrevealed."""


CheckEvent = CheckOpened | ContestOpened | ResearchOpened | Checked | Contested | SecretCheck | Cancelled
