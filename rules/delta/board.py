"""The attention board, and the arithmetic of moving chits on it.

AP are assigned, never spent. The pool is whatever is not on a target, so they are conserved by construction.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from rules.core.text import Model, Words, tag

INJURY = "injury"
LUCK = "luck"
FIXED = (INJURY, LUCK)

MAX_AP = 24
MAX_TARGETS = 40
ANY = 999

# The least peak that costs each number of HP.
FATIGUE = [(13, 3), (10, 2), (7, 1)]

AP = Annotated[int, Field(ge=0, le=MAX_AP)]
Wants = dict[str, AP]
"""The AP that someone wants on some targets."""


def character_key(id: int) -> str:
    return f"c{id}"


def character_of(key: str | None) -> int | None:
    return int(key[1:]) if key and key[0] == "c" else None


def thing_key(name: str) -> str:
    """Keys come from names, so the same door is the same target for everyone and no counter can leak."""
    return f"t{tag(name)}"


def memory_key(contents: str) -> str:
    return f"m{tag(contents)}"


def spell_key(skill: str) -> str:
    return f"s{tag(skill)}"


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
    on: dict[str, Annotated[int, Field(ge=1)]] = {}
    targets: dict[str, Target] = {}
    """What this character alone knows its keys to mean."""
    opening: int = 0
    readings: list[int] = []
    """Of assigned AP this scene. Fatigue needs only the lowest and the highest."""
    known: list[Words] = []
    forgotten: list[Words] = []
    last_skill: dict[str, str] = {}

    @property
    def assigned(self) -> int:
        return sum(self.on.values())

    @property
    def pool(self) -> int:
        return self.total - self.assigned

    def at(self, key: str | None) -> int:
        return self.on.get(key or "", 0)

    def put(self, key: str, ap: int) -> None:
        if ap:
            self.on[key] = ap
        else:
            self.on.pop(key, None)

    def held(self, key: str) -> bool:
        """Memories and sustained spells are lost at 0, so nothing draws on them while it has a choice."""
        return key in self.targets and self.targets[key].kind in ("memory", "spell")

    def loose(self, but: str | None = None) -> list[str]:
        """The targets that can give AP up."""
        return [key for key in self.on if key not in FIXED and key != but]

    def demand(self, key: str, ap: int) -> None:
        """Top a target up to `ap`. While the pool is short, every other target gives 1 back."""
        need = max(0, ap - self.at(key))
        while self.pool < need and (givers := self.loose(but=key)):
            for giver in givers:
                self.put(giver, self.at(giver) - 1)
        self.put(key, self.at(key) + min(need, self.pool))

    def release(self, ap: int, keep: Mapping[str, int] | None = None, spare_held: bool = False) -> None:
        """Return up to `ap` to the pool, one at a time from the largest target."""
        floor = keep or {}
        for _ in range(ap):
            if givers := [key for key in self.loose() if self.at(key) > floor.get(key, 0)]:
                giver = max(givers, key=lambda key: (spare_held and not self.held(key), self.at(key)))
                self.put(giver, self.at(giver) - 1)

    def funding(self, goals: Wants, first: Iterable[str] = ()) -> Wants:
        """The wants that meet some goals: from the `first` targets, the pool, then the largest other target."""
        wants = dict(goals)
        need = sum(ap - self.at(key) for key, ap in goals.items())
        for key in first:
            if key not in goals and key != INJURY and (given := min(need, self.at(key))) > 0:
                wants[key] = self.at(key) - given
                need -= given
        left = {key: self.at(key) for key in self.loose() if key not in wants and not self.held(key)}
        for _ in range(min(need - self.pool, sum(left.values()))):
            giver = max(left, key=lambda key: left[key])
            wants[giver] = left[giver] = left[giver] - 1
        return wants

    def shifted(self, wants: Wants, reach: Reach, directions: Mapping[str, str]) -> "Board":
        """The board after as much of `wants` as is legal. Targets in one direction exchange AP for free."""
        on, pool, moves, from_luck = Counter(self.on), self.pool, reach.moves, reach.from_luck
        takers = [key for key in wants if key not in FIXED]

        def givers() -> list[str]:
            return [key for key, ap in wants.items() if on[key] > ap and key != INJURY and (key != LUCK or from_luck)]

        for taker in takers if moves else []:
            for key in givers():
                if taker in directions and directions[taker] == directions.get(key):
                    exchanged = max(0, min(wants[taker] - on[taker], on[key] - wants[key]))
                    on.update({taker: exchanged, key: -exchanged})
        for goal in [*takers, None]:
            while moves and (goal is None or on[goal] < wants[goal]):
                if giver := next(iter(givers()), None):
                    on[giver] -= 1
                    pool += 1
                    from_luck -= giver == LUCK
                elif goal is None or not pool:
                    break
                if goal:
                    on[goal] += 1
                    pool -= 1
                moves -= 1
        return self.model_copy(update={"on": dict(+on)})

    def read(self) -> None:
        readings = [*self.readings, self.assigned]
        self.readings = readings if len(readings) < 2 else [min(readings), max(readings)]

    def fatigue(self) -> int:
        """What the scene would cost if it ended now: the peak's band, less 1 if any reading fell below it."""
        readings = self.readings if len(self.readings) >= 2 else [self.opening, *self.readings, self.assigned]
        costs = [next((hp for least, hp in FATIGUE if reading >= least), 0) for reading in readings]
        return max(costs) - (min(costs) < max(costs))
