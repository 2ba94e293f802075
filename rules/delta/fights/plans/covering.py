"""Watching the rest: spare AP go one at a time to the least watched foe."""

from rules.delta.attention import targets
from rules.delta.fights import fighting
from rules.delta.model.board import FATIGUE, Board, Wants
from rules.delta.model.keys import Kind, TargetKey, character_key
from rules.delta.state import Character, Delta, Plan


def untiring(who: Character) -> int:
    """The most AP that can be assigned without tiring someone more than the scene already has."""
    board = who.board
    peak = max([board.assigned, *board.readings])
    tiring = [least for least, _ in FATIGUE if least > peak]
    if who.npc or not tiring:
        return board.total
    return min(tiring) - 1


def idle(state: Delta, who: Character, board: Board, plan: Plan) -> list[TargetKey]:
    """The things, directions, bystanders and allies that have AP on them, and for which a plan has no use."""
    unused = [key for key in board.on if key != plan.target and key not in plan.by_hand]
    return [key for key in unused if key.kind is Kind.THING or _is_no_foe(state, who, key)]


def scenery(state: Delta, who: Character, board: Board, plan: Plan) -> list[TargetKey]:
    """The idle targets, less the directions, which may be guarding against an ambush."""
    return [key for key in idle(state, who, board, plan) if not _is_direction(state, key)]


def cover(state: Delta, who: Character, plan: Plan, planned: Board, moves: int, useful: int, most: int) -> Wants:
    """The further wants that cover the foes, from a board that has the plan's own shifts, in `moves` at most.

    Idle AP on scenery go first, since they are tiring already; then free ones; and last those on a direction.
    Beyond `most` assigned, a foe gets only the one AP without which there is no defence at all.
    """
    foes = [key for foe in fighting.foes(state, who) if (key := character_key(foe.id)) not in plan.by_hand]
    if not foes:
        return {}
    board = planned.model_copy(update={"on": dict(planned.on)})
    spare = idle(state, who, board, plan)
    spare_first = scenery(state, who, board, plan)

    for _ in range(moves):
        foe = min(foes, key=board.at)
        if board.at(foe) >= useful:
            break
        givers = [key for key in spare_first if board.at(key)]
        if not givers and not board.pool:
            givers = [key for key in spare if board.at(key)]
        if givers:
            board.put(givers[0], board.at(givers[0]) - 1)
        elif not board.pool or (board.assigned >= most and board.at(foe)):
            break
        board.put(foe, board.at(foe) + 1)
    return {key: board.at(key) for key in [*foes, *spare] if board.at(key) != planned.at(key)}


def _is_no_foe(state: Delta, who: Character, key: TargetKey) -> bool:
    """Whether a target is a character who is outside the fight, or on this one's side."""
    assert who.fighter
    other = targets.character_at(state, key)
    if other is None:
        return False
    return other.fighter is None or other.fighter.team == who.fighter.team


def _is_direction(state: Delta, key: TargetKey) -> bool:
    target = state.scene.targets.get(key)
    return target is not None and target.kind == "direction"
