"""What can happen in one of Escalation's fights. All of it is the whole table's."""

from typing import Literal

from rules.core.saved.events import Event
from rules.core.words.text import Model, Words
from rules.escalation.dice import Die

Camp = Literal["party", "foes"]
"""One of a fight's two sides."""


class HarmTrack(Model):
    """Someone's harm track, after a change."""

    who: Words
    change: int
    left: int
    boxes: int


class FightBegan(Event, kind="fight_began"):
    in_recap = True

    party: list[Words]
    foes: list[Words]
    surprised: list[Words] = []


class RoundBegan(Event, kind="round_began"):
    cited_by_undo = False

    number: int


class OppositionIsUp(Event, kind="opposition_is_up"):
    """The heroes have all acted, and the round waits for the GM."""

    cited_by_undo = False
    begins_wait = True
    about_waiting = True


class Struck(Event, kind="struck"):
    """What came of a roll in a fight."""

    dealt: HarmTrack | None
    taken: HarmTrack | None
    opening: bool
    thrown: Words | None
    kept: int
    """The Ands that are left for details and clocks."""


class HeldBack(Event, kind="held_back"):
    names: list[Words]
    lapsed: bool = False
    """Whether the table went on without them."""


class FoughtBack(Event, kind="fought_back"):
    """A player was quiet, and the roll that follows is the bot's."""

    who: Words


class Fled(Event, kind="fled"):
    in_recap = True

    names: list[Words]


class DeEscalated(Event, kind="de_escalated"):
    """A side's die comes down, as nobody on it rolled or it fled."""

    die: Die
    face: int
    fled: bool


class SideTaken(Event, kind="side_taken"):
    names: list[Words]
    team: Camp | None
    """None where they are taken out of the fight."""


class HarmChanged(Event, kind="harm_changed"):
    reach = "tracker"
    of_the_scene = True

    track: HarmTrack


class FightOver(Event, kind="fight_over"):
    in_recap = True

    winner: Camp | None
    """None where it was called off."""
    rounds: int
    fled: bool = False
    """Whether any of the other side got away."""
    foes: list[Words] = []
    """Those who were in it to the end, standing or not."""
    fallen: list[Words] = []
    """Those of the party who were left with no boxes."""

    def drama(self) -> int:
        return 3 if self.winner else 0


SkirmishEvent = (
    FightBegan
    | RoundBegan
    | OppositionIsUp
    | Struck
    | HeldBack
    | FoughtBack
    | Fled
    | DeEscalated
    | SideTaken
    | HarmChanged
    | FightOver
)
