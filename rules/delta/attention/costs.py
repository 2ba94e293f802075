"""What a move takes from a board beyond what was asked: memories, sustained spells, and AP from other targets."""

from collections.abc import Collection
from dataclasses import dataclass

from rules.core.words.text import listed, tag
from rules.delta.attention import targets
from rules.delta.model.board import Board
from rules.delta.model.keys import TargetKey
from rules.delta.state import Character, Delta, DeltaMove

AT_A_GLANCE = 90
"""The characters that a control can show of a cost."""


@dataclass(frozen=True)
class Drawn:
    target: str
    ap: int


@dataclass(frozen=True)
class Cost:
    """What a move takes from a board; false if nothing. It names memories, so it stays behind the screen."""

    drawn: tuple[Drawn, ...] = ()
    memories: tuple[str, ...] = ()
    spells: tuple[str, ...] = ()
    """Those that end. One that only weakens is drawn on, like any target."""

    def __bool__(self) -> bool:
        return bool(self.drawn or self.memories or self.spells)

    def __str__(self) -> str:
        """The cost in plain text, to follow a subject: "takes 2 AP from the door; ends Light"."""
        parts = [f"erases the memory “{memory}”" for memory in self.memories]
        if self.spells:
            parts.append(f"ends {listed(self.spells)}")
        if self.drawn:
            parts.append(f"takes {listed(f'{each.ap} AP from {each.target}' for each in self.drawn)}")
        return "; ".join(parts)

    @property
    def stamp(self) -> str | None:
        """A tag for a control that shows this cost to carry. What is lost for good, or long to read, has none."""
        if not self.drawn or self.memories or self.spells or len(str(self)) > AT_A_GLANCE:
            return None
        return tag(str(self))


def as_now(who: Character) -> Character:
    """A copy of a character, whose board keeps its own AP and its own list of targets."""
    board = who.board.model_copy(update={"on": dict(who.board.on), "targets": dict(who.board.targets)})
    return who.model_copy(update={"board": board})


def of(state: Delta, who: Character, after: Board, asked: Collection[TargetKey] = ()) -> Cost:
    """What a move cost `who`, given as they were before it. The `asked` targets were meant to change."""
    before = who.board
    lowered = [key for key in before.loose() if after.at(key) < before.at(key) and key not in asked]
    drawn = []
    memories = []
    spells = []
    for key in lowered:
        named = targets.label_of(state, who, key)
        label = named.text if named else "a target that has gone"
        if after.at(key) or not before.held(key):
            drawn.append(Drawn(label, before.at(key) - after.at(key)))
        elif before.targets[key].kind == "memory":
            memories.append(label)
        else:
            spells.append(label)
    return Cost(tuple(drawn), tuple(memories), tuple(spells))


def confirm(move: DeltaMove, subject: str, cost: Cost, shown: str | None = None) -> None:
    """Ask before a move with a cost, unless its stamp was `shown`. `subject` starts the sentence: "This bid"."""
    if cost and (shown is None or shown != cost.stamp):
        move.confirm(f"{subject} {cost}.")
