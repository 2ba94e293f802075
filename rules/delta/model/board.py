"""The attention board, and the arithmetic of moving chits on it.

AP are assigned, never spent. The pool is whatever is not on a target, so they are conserved by construction.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, MutableSequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from rules.core.saved.folding import Folded
from rules.core.words.text import Model, Words
from rules.delta.model.keys import FIXED, INJURY, LUCK, TargetKey

MAX_AP = 24
MAX_TARGETS = 40
ANY = 999
"""As a number of shifts: no limit."""

# The least peak that costs each number of HP.
FATIGUE = [(13, 3), (10, 2), (7, 1)]

AP = Annotated[int, Field(ge=0, le=MAX_AP)]
Wants = dict[TargetKey, AP]
"""The AP that someone wants on some targets."""
Directions = Mapping[TargetKey, TargetKey]
"""The direction in which each target lies."""


class Target(Model):
    label: Words
    kind: Literal["thing", "direction", "memory", "spell"] = "thing"
    direction: Words | None = None
    paid: int = 0
    power: int = 0
    """A sustained spell's HP cost, and its power as the table last heard it."""


@dataclass(frozen=True)
class Reach:
    """How many AP may move, and how many of those may come out of Luck."""

    moves: int
    from_luck: int = 0


class Board(Model):
    total: AP
    on: dict[TargetKey, Annotated[int, Field(ge=1)]] = Field(default_factory=dict)
    targets: dict[TargetKey, Target] = Field(default_factory=dict)
    """What this character alone knows its keys to mean."""
    opening: int = 0
    readings: list[int] = Field(default_factory=list)
    """Of assigned AP this scene. Fatigue needs only the lowest and the highest."""
    known: list[Words] = Field(default_factory=list)
    forgotten: Annotated[MutableSequence[Words], Folded()] = Field(default_factory=list)
    last_skill: dict[TargetKey, str] = Field(default_factory=dict)
    last_spread: Wants = Field(default_factory=dict)
    """As its player last laid it out, whatever has moved the AP since."""

    @property
    def assigned(self) -> int:
        return sum(self.on.values())

    @property
    def pool(self) -> int:
        return self.total - self.assigned

    @property
    def held_ap(self) -> int:
        """The AP on memories and sustained spells."""
        return sum(ap for key, ap in self.on.items() if self.held(key))

    def at(self, key: TargetKey | None) -> int:
        if key is None:
            return 0
        return self.on.get(key, 0)

    def put(self, key: TargetKey, ap: int) -> None:
        if ap:
            self.on[key] = ap
        else:
            self.on.pop(key, None)

    def held(self, key: TargetKey) -> bool:
        """Whether a target is a memory or a sustained spell. Those are lost at 0, so they are drawn on last."""
        return key in self.targets and self.targets[key].kind in ("memory", "spell")

    def loose(self, but: TargetKey | None = None) -> list[TargetKey]:
        """The targets that can give AP up."""
        return [key for key in self.on if key not in FIXED and key != but]

    def spread(self) -> Wants:
        """The AP that can be moved with nothing lost."""
        return {key: self.at(key) for key in self.loose() if not self.held(key)}

    def meets(self, wants: Wants) -> bool:
        return all(self.at(key) == ap for key, ap in wants.items())

    def with_ap(self, wants: Wants) -> "Board | None":
        """A copy with these AP on these targets, or None if too few are free."""
        after = self.model_copy(update={"on": {key: ap for key, ap in (self.on | wants).items() if ap}})
        return after if after.pool >= 0 else None

    def demand(self, key: TargetKey, ap: int) -> None:
        """Top a target up to `ap`. While the pool is short, every other target gives 1 back."""
        need = max(0, ap - self.at(key))
        while self.pool < need and (givers := self.loose(but=key)):
            for giver in givers:
                self.put(giver, self.at(giver) - 1)
        self.put(key, self.at(key) + min(need, self.pool))

    def release(self, ap: int, keep: Wants | None = None, spare_held: bool = False) -> None:
        """Return up to `ap` to the pool, one at a time from the largest target."""
        floor = keep or {}
        for _ in range(ap):
            givers = [key for key in self.loose() if self.at(key) > floor.get(key, 0)]
            if spare_held:
                givers = [key for key in givers if not self.held(key)] or givers
            if not givers:
                return
            giver = max(givers, key=self.at)
            self.put(giver, self.at(giver) - 1)

    def funding(self, goals: Wants, first: Iterable[TargetKey] = ()) -> Wants:
        """The wants that meet some goals: from the `first` targets, the pool, then the largest other target."""
        wants = dict(goals)
        need = sum(ap - self.at(key) for key, ap in goals.items())
        for key in first:
            given = min(need, self.at(key))
            if given > 0 and key not in goals and key != INJURY:
                wants[key] = self.at(key) - given
                need -= given
        left = {key: self.at(key) for key in self.loose() if key not in wants and not self.held(key)}
        for _ in range(min(need - self.pool, sum(left.values()))):
            giver = max(left, key=lambda key: left[key])
            left[giver] -= 1
            wants[giver] = left[giver]
        return wants

    def shifted(self, wants: Wants, reach: Reach, directions: Directions) -> "Board":
        """The board after as much of `wants` as is legal."""
        unlimited = reach.moves == ANY and not any(key in FIXED for key in wants)
        if unlimited and (after := self.with_ap(wants)):
            return after
        shift = _Shift(self, wants, reach)
        takers = [key for key in wants if key not in FIXED]
        if reach.moves:
            for taker in takers:
                shift.exchange(taker, directions)
        for taker in takers:
            shift.fill(taker)
        shift.return_the_rest()
        return self.model_copy(update={"on": {key: ap for key, ap in shift.on.items() if ap > 0}})

    def read(self, returned: int = 0) -> None:
        """Take a reading, for fatigue. `returned` AP are back in the pool, but part of the same effort."""
        self.readings = [*self.readings, self.assigned + returned]
        if len(self.readings) >= 2:
            self.readings = [min(self.readings), max(self.readings)]

    def fatigue(self) -> int:
        """What the scene would cost if it ended now: the peak's band, less 1 if any reading fell below it."""
        readings = self.readings
        if len(readings) < 2:
            readings = [self.opening, *readings, self.assigned]
        peak = _fatigue_at(max(readings))
        if _fatigue_at(min(readings)) < peak:
            return peak - 1
        return peak


def _fatigue_at(reading: int) -> int:
    return next((hp for least, hp in FATIGUE if reading >= least), 0)


class _Shift:
    """One board's shifts in progress: AP going to where they are wanted, one move at a time."""

    def __init__(self, board: Board, wants: Wants, reach: Reach) -> None:
        self.on = Counter(board.on)
        self.pool = board.pool
        self.wants = wants
        self.moves = reach.moves
        self.from_luck = reach.from_luck

    def exchange(self, taker: TargetKey, directions: Directions) -> None:
        """Fill a target from others in its direction, which takes no moves."""
        if taker not in directions:
            return
        for giver in self._givers():
            if directions.get(giver) == directions[taker]:
                lacking = self.wants[taker] - self.on[taker]
                spare = self.on[giver] - self.wants[giver]
                exchanged = max(0, min(lacking, spare))
                self.on[taker] += exchanged
                self.on[giver] -= exchanged

    def fill(self, taker: TargetKey) -> None:
        """Fill a target from those with more than is wanted, and then from the pool. Each AP takes one move."""
        while self.moves and self.on[taker] < self.wants[taker]:
            if givers := self._givers():
                self._take_from(givers[0])
            elif not self.pool:
                return
            self.pool -= 1
            self.on[taker] += 1
            self.moves -= 1

    def return_the_rest(self) -> None:
        while self.moves and (givers := self._givers()):
            self._take_from(givers[0])
            self.moves -= 1

    def _givers(self) -> list[TargetKey]:
        locked = (INJURY,) if self.from_luck else FIXED
        return [key for key, ap in self.wants.items() if self.on[key] > ap and key not in locked]

    def _take_from(self, giver: TargetKey) -> None:
        self.on[giver] -= 1
        self.pool += 1
        if giver == LUCK:
            self.from_luck -= 1
