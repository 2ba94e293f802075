"""Checks, contests and research, from their opening to their result."""

from rules.core.saved.events import Event
from rules.core.saved.story_events import ClueFound
from rules.core.words.text import Words
from rules.delta.model.score import Score
from rules.delta.model.terms import Band, Pace, Team

STRIKING: tuple[Band, ...] = ("outstanding", "good", "utter", "wrong")
SUCCESSES: tuple[Band, ...] = ("outstanding", "good", "success", "narrow")

_THE_CONTEST = "the contest"


class Opening(Event):
    """The head of a test's card."""

    names: list[Words]
    task: Words | None
    focus: Words | None
    pace: Pace
    hearing: bool
    skill: Words | None
    again: Words | None = None
    """Who picks another skill, after theirs was disallowed."""
    fits: list[Words] = []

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


class Decided(Event, kind="decided"):
    """Whether a check was passed, which is all that is told while someone could still call on blind luck."""

    in_recap = True

    who: Words
    passed: bool
    # As in a result that is told in full.
    team: Team
    score: Score | None = None
    detail: bool = False
    again: bool = False

    def drama(self) -> int:
        return 1

    def subject(self) -> str:
        return self.who.text


class Checked(Event, kind="checked"):
    in_recap = True

    who: Words
    band: Band
    research: bool
    team: Team = "party"
    """Whose side they are on. An NPC outside a fight may be on either, so is among the others."""
    # The sums, which a table that sees only outcomes is not told.
    score: Score | None = None
    number: int | None = None
    si: int | None = None
    rungs: list[str] = []
    """Of research: those that were climbed, or the one that stopped it."""
    detail: bool = False
    """Whether it repeats a public outcome, with the sums, for those who may know them."""
    again: bool = False
    """Whether it replaces a result whose skill was disallowed."""
    late: bool = False
    """Whether it only adds the number and the band to what was `Decided` before."""

    @property
    def passed(self) -> bool:
        return self.band in SUCCESSES

    def drama(self) -> int:
        return _drama(self.band)

    def subject(self) -> str:
        return self.who.text


class Contested(Event, kind="contested"):
    """A contest's result, told from its winner's side."""

    in_recap = True

    who: Words
    opponent: Words
    band: Band
    team: Team = "others"
    """Whose win it is: the party's, its foes', or with none or both of the two in the party, neither's."""
    # The sums, as in a check.
    score: Score | None = None
    against: Score | None = None
    si: int | None = None
    detail: bool = False
    again: bool = False

    def drama(self) -> int:
        return _drama(self.band)

    def subject(self) -> str:
        """One subject for the whole contest, since luck may turn the winner and it is still one result."""
        return _THE_CONTEST


class SecretCheck(Event, kind="secret_check"):
    who: Words
    task: Words
    band: Band


class Cancelled(Event, kind="cancelled"):
    """A test was dropped, unrevealed."""


class SatOut(Event, kind="sat_out"):
    """Quiet players' characters take no part in a test."""

    names: list[Words]
    dropped: bool
    """Whether that left no test to play."""


class OwnSum(Event, kind="own_sum"):
    """A player's own sum, which is all that they are told of the sums where the table sees only outcomes."""

    who: Words
    score: Score


class NumberKnown(Event, kind="number_known"):
    """An undo has gone back past the telling of a number that blind luck had kept back."""

    replaceable: bool
    """Whether there is a GM who could seal another."""


class NumberSealed(Event, kind="number_sealed"):
    """The GM has sealed another number, in place of one that was known."""


class FitsNamed(Event, kind="fits_named"):
    skills: list[Words]
    """Less any that could only be an NPC's."""


class Disallowed(Event, kind="disallowed"):
    """The GM did not accept a skill, and the result no longer stands."""

    in_recap = True

    who: Words
    contest: bool

    def subject(self) -> str:
        return _THE_CONTEST if self.contest else self.who.text


class ClueWithdrawn(Event, kind="clue_withdrawn"):
    """The result that told some sealed words no longer stands."""

    text: Words

    def retracts(self) -> ClueFound:
        return ClueFound(text=self.text)


CheckEvent = (
    CheckOpened
    | ContestOpened
    | ResearchOpened
    | Decided
    | Checked
    | Contested
    | SecretCheck
    | Cancelled
    | SatOut
    | OwnSum
    | NumberKnown
    | NumberSealed
    | FitsNamed
    | Disallowed
    | ClueWithdrawn
)
