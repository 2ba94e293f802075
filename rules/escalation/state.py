"""An Escalation game, as it is saved."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from rules.core.events import Card
from rules.core.move import Move
from rules.core.settings import Option, Settings, amount, choice
from rules.core.state import Figure, State
from rules.core.text import Name
from rules.core.viewer import Viewer
from rules.escalation.stats import STANDARD_STATS, read_stat_names

Position = Literal["dominant", "daring", "desperate"]
Die = Literal["escalation", "trouble"]

MAX_POINTS = 99
Points = Annotated[int, Field(ge=0, le=MAX_POINTS)]


class EscalationSettings(Settings):
    stats: Annotated[
        list[Name],
        Field(min_length=1, max_length=12),
        Option("The stats that characters have", read_stat_names, [", ".join(STANDARD_STATS)], ", ".join),
    ] = STANDARD_STATS
    hero_points: Annotated[Points, amount("Hero Points each session", 0, 20, [3, 4, 5, 6], mid_test=True)] = 4
    at_six: Annotated[
        Literal["stays", "wraps"],
        choice("Whether a die used at 6 stays or wraps to 1", {"stays": "stays", "wraps": "wraps"}, mid_test=True),
    ] = "stays"


class Hero(Figure):
    """A hero, or with the GM as its owner, the opposition."""

    stats: dict[Name, Annotated[int, Field(ge=-1, le=3)]] = {}
    position: Position = "daring"
    rolls: int = 0


class Call(Card):
    """The GM's call for one roll from each of some heroes."""

    heroes: list[int]
    stat: Name | None
    position: Position | None


class Escalation(State[Hero]):
    NAME: ClassVar[str] = "Escalation"
    INSTEAD: ClassVar[str] = "Use /roll, or as GM /gm roll and /gm ask."

    system: Literal["escalation"] = "escalation"
    settings: EscalationSettings = EscalationSettings()
    stats_by: int = 0
    """The seat that typed the list of stats."""
    dice: dict[Die, Annotated[int, Field(ge=1, le=6)]] = {"escalation": 1, "trouble": 1}
    points: dict[int, Points] = {0: 1}
    """Hero Points by seat, for everyone counted this session; the GM's entry is the Trouble Points."""
    rolls: int = 0
    """Made this session."""
    calls: dict[int, Call] = {}

    def cards(self) -> list[Card]:
        return list(self.calls.values())


EscalationMove = Move[Escalation, Hero]
EscalationViewer = Viewer[Escalation, Hero]
