"""The shifts of attention in a plan: how far they reach, and those that are proposed."""

from collections.abc import Iterator

from rules.delta import scoring, skills, targets
from rules.delta.board import ANY, Board, Reach, Wants
from rules.delta.combat import fights
from rules.delta.keys import LUCK, TargetKey, character_key, spell_key
from rules.delta.state import Character, Delta, Fighter, Plan


def reach(state: Delta, fighter: Fighter) -> Reach:
    """Our ruling: in round 1, all but the surprised shift without limit, except out of Luck."""
    limit = state.settings.shifts
    first_round = state.fight is not None and state.fight.round.number == 1
    if first_round and not fighter.surprised:
        return Reach(moves=ANY, from_luck=limit)
    return Reach(moves=limit, from_luck=limit)


def after_shifts(state: Delta, who: Character, fighter: Fighter, wants: Wants) -> Board:
    """The board after as much of `wants` as this round allows."""
    return targets.shifted(state, who, wants, reach(state, fighter))


def meets(board: Board, wants: Wants) -> bool:
    return all(board.at(key) == ap for key, ap in wants.items())


def fighting_skill(who: Character, plan: Plan) -> str | None:
    return plan.skill or skills.combat_skill(who.sheet)


def _useful(state: Delta, who: Character, plan: Plan) -> int:
    """The most AP that count on one target."""
    return scoring.cap(state.settings, who, fighting_skill(who, plan))


def _goals(state: Delta, who: Character, plan: Plan) -> Wants:
    """The AP that an action can use. None are taken off its target."""
    board = who.board
    goals: Wants = {}
    if plan.casting:
        if plan.target:
            goals[plan.target] = max(1, board.at(plan.target))
        goals[spell_key(plan.casting.spell)] = scoring.cap(state.settings, who, plan.casting.spell)
    elif plan.target:
        goals[plan.target] = max(1, board.at(plan.target), _useful(state, who, plan))
    return {key: min(ap, board.total) for key, ap in goals.items()}


def has_fallen(state: Delta, key: TargetKey | None) -> bool:
    character = targets.character_at(state, key)
    return character is not None and not character.sheet.awake


def propose(state: Delta, who: Character, fighter: Fighter, plan: Plan) -> None:
    """The sensible shift: as much on the target as counts, taken first from the fallen and from Luck."""
    board = who.board
    goals = _goals(state, who, plan)
    fallen = [key for key in board.on if has_fallen(state, key)]
    emptied = {key: 0 for key in [*fallen, LUCK] if board.at(key) and key not in goals}
    after = after_shifts(state, who, fighter, board.funding(goals | emptied))

    # Where the round's limit cuts the shift short, free AP may be enough for what is left of it.
    reached = {key: after.at(key) for key in goals}
    thrifty = after_shifts(state, who, fighter, board.funding(reached | emptied))
    if meets(thrifty, reached):
        after = thrifty
    plan.wants = {key: after.at(key) for key in [*goals, *board.on] if after.at(key) != board.at(key)}


def covering(state: Delta, who: Character, fighter: Fighter, plan: Plan) -> Iterator[Wants]:
    """The plan's shifts as each spare AP goes to the least watched foe, as far as they count and may move."""
    foes = [character_key(foe.id) for foe in fights.foes(state, who)]
    useful = _useful(state, who, plan)
    wants = plan.wants
    planned = after_shifts(state, who, fighter, wants)
    while foes and planned.pool:
        least_watched = min(foes, key=planned.at)
        if planned.at(least_watched) >= useful:
            return
        wants = {key: planned.at(key) for key in wants}
        wants[least_watched] = planned.at(least_watched) + 1
        planned = after_shifts(state, who, fighter, wants)
        if not meets(planned, wants):
            return
        yield wants
