"""What is kept of one seeded play."""

from dataclasses import dataclass, field
from typing import NamedTuple

from rules.core.play.move import Happening, Strike
from rules.core.saved.pack import EndingKind


class Crossing(NamedTuple):
    """A change of scene."""

    start: str
    end: str
    by: str
    """The name of the way, deed, test, fight or clock that led there."""


class Fork(NamedTuple):
    """A choice that gives up others: of where to go from a scene, or among things to do in it."""

    scene: str
    leaves: bool


@dataclass
class SeededPlay:
    drawn: list[str] = field(default_factory=list)
    moves: int = 0
    happenings: list[Happening] = field(default_factory=list)
    crossings: list[Crossing] = field(default_factory=list)
    clues: set[str] = field(default_factory=set)
    strikes: list[Strike] = field(default_factory=list)
    forks: dict[Fork, dict[str, bool]] = field(default_factory=dict)
    """For each pick that was given up at a fork, whether careful play from it would have ended well."""
    taken: dict[Fork, str] = field(default_factory=dict)
    """What was picked at each of those forks."""
    ending: EndingKind | None = None
    stuck: str | None = None
    """Where and why."""

    @property
    def is_good(self) -> bool:
        return self.ending == "good"

    @property
    def scenes(self) -> set[str]:
        return {each.scene for each in self.happenings}

    def was_led(self, to: str, by: str) -> bool:
        """Whether this led to a scene, from wherever the party was."""
        return any((each.end, each.by) == (to, by) for each in self.crossings)
