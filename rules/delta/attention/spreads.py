"""Laying out a whole board in one move: clear, even, or as it was before."""

from typing import Literal

from rules.delta import scoring
from rules.delta.attention import targets
from rules.delta.model.board import Wants
from rules.delta.model.keys import TargetKey, character_key
from rules.delta.state import Character, Delta

Spread = Literal["clear", "even", "before"]


def most_that_count(state: Delta, who: Character) -> int:
    """The most AP on one target that any of a character's skills can use, and at least 1."""
    return max(1, scoring.cap(state.settings, who, who.sheet.best_skill))


def of_the_scene(state: Delta, who: Character) -> list[TargetKey]:
    """What the scene gives a character to watch: its things, and then the other side's characters."""
    things = [key for key, target in state.scene.targets.items() if target.kind == "thing"]
    others = [each for each in state.characters.values() if each.npc != who.npc and not each.hidden]
    return things + [character_key(each.id) for each in others if each.sheet.awake]


def _even(state: Delta, who: Character, spare: int, reserved: Wants) -> Wants:
    keys = [key for key in of_the_scene(state, who) if key not in reserved]
    if not keys:
        return {}
    return dict.fromkeys(keys, min(spare // len(keys), most_that_count(state, who)))


def _before(state: Delta, who: Character, spare: int, reserved: Wants) -> Wants:
    """The last spread, on those of its targets that are still there. If AP are short, the largest give way."""
    board = who.board
    wants = {
        key: ap
        for key, ap in board.last_spread.items()
        if key not in reserved and not board.held(key) and targets.label_of(state, who, key)
    }
    for _ in range(sum(wants.values()) - spare):
        wants[max(wants, key=wants.__getitem__)] -= 1
    return wants


def possible(state: Delta, who: Character, reserved: Wants) -> dict[Spread, Wants]:
    """The AP that each spread puts on each target. One with nothing to put them on is left out.

    Memories, sustained spells, Injury and Luck keep theirs, and the `reserved` AP are set aside for a bid.
    """
    movable = who.board.spread()
    spare = max(0, who.board.pool + sum(movable.values()) - sum(reserved.values()))
    cleared = {key: 0 for key in movable if key not in reserved}
    placed: dict[Spread, Wants] = {
        "even": _even(state, who, spare, reserved),
        "before": _before(state, who, spare, reserved),
    }
    return {"clear": cleared, **{how: cleared | wants for how, wants in placed.items() if any(wants.values())}}
