"""The shifts of attention in a plan: how far they reach, and those that are proposed."""

from rules.delta import scoring
from rules.delta.attention import targets
from rules.delta.fights.plans import covering
from rules.delta.model.board import ANY, Board, Reach, Wants
from rules.delta.model.keys import LUCK, spell_key
from rules.delta.skills import trees
from rules.delta.state import Character, Delta, Fighter, Plan


def reach(state: Delta, fighter: Fighter) -> Reach:
    """How many AP may shift. Our ruling: in round 1, all but the surprised shift without limit, except out of Luck."""
    limit = state.settings.shifts
    first_round = state.fight is not None and state.fight.round.number == 1
    if first_round and not fighter.surprised:
        return Reach(moves=ANY, from_luck=limit)
    return Reach(moves=limit, from_luck=limit)


def after_shifts(state: Delta, who: Character, fighter: Fighter, wants: Wants) -> Board:
    """The board after as much of `wants` as this round allows."""
    return targets.shifted(state, who, wants, reach(state, fighter))


def _fighting_skill(who: Character, plan: Plan) -> str | None:
    return plan.skill or trees.combat_skill(who.sheet)


def useful(state: Delta, who: Character, plan: Plan) -> int:
    """The most AP that count on one target."""
    return scoring.cap(state.settings, who, _fighting_skill(who, plan))


def _goals(state: Delta, who: Character, plan: Plan) -> Wants:
    """The AP that an action can use. None are taken off its target."""
    board = who.board
    goals: Wants = {}
    if plan.casting:
        if plan.target:
            goals[plan.target] = max(1, board.at(plan.target))
        goals[spell_key(plan.casting.spell)] = scoring.cap(state.settings, who, plan.casting.spell)
    elif plan.target:
        goals[plan.target] = max(1, board.at(plan.target), useful(state, who, plan))
    return {key: min(ap, board.total) for key, ap in goals.items()}


def _changes(board: Board, after: Board, first: Wants) -> Wants:
    """The wants that turn one board into another. Shifts are made in order, so `first` come first."""
    return {key: after.at(key) for key in [*first, *board.on] if after.at(key) != board.at(key)}


def _funded(state: Delta, who: Character, fighter: Fighter, plan: Plan, goals: Wants) -> Wants:
    """The wants that meet some goals, counting on no more AP from Luck than can leave it this round.

    What the pool lacks comes from the scenery, before any comes off a foe.
    """
    board = who.board
    if LUCK in goals:
        goals = goals | {LUCK: max(goals[LUCK], board.at(LUCK) - reach(state, fighter).from_luck)}
    lacking = sum(ap - board.at(key) for key, ap in goals.items()) - board.pool
    return board.funding(goals, first=covering.scenery(state, who, board, plan) if lacking > 0 else [])


def propose(state: Delta, who: Character, fighter: Fighter, plan: Plan) -> None:
    """Give a plan sensible shifts: any made by hand, then as much on the target as counts, and then the other foes.

    AP come first from the fallen and from Luck.
    """
    board = who.board
    goals = plan.by_hand | {key: ap for key, ap in _goals(state, who, plan).items() if key not in plan.by_hand}
    emptied = {key: 0 for key in [*targets.fallen(state, who), LUCK] if board.at(key) and key not in goals}
    after = after_shifts(state, who, fighter, _funded(state, who, fighter, plan, goals | emptied))

    # Where the round's limit cuts the shift short, free AP may be enough for what is left of it.
    if not after.meets(goals):
        reached = {key: after.at(key) for key in goals}
        thrifty = after_shifts(state, who, fighter, _funded(state, who, fighter, plan, reached | emptied))
        if thrifty.meets(reached):
            after = thrifty
    plan.wants = _changes(board, after, goals)
    if plan.watching:
        _cover(state, who, fighter, plan, after, most=board.total)


def arrange(state: Delta, who: Character, fighter: Fighter, plan: Plan, goals: Wants) -> None:
    """Give a plan these shifts and no others, as far as they can be made. AP on the fallen are free for them."""
    board = who.board
    wants = _funded(state, who, fighter, plan, goals | dict.fromkeys(targets.fallen(state, who), 0))
    plan.wants = _changes(board, after_shifts(state, who, fighter, wants), wants)


def keep_watch(state: Delta, who: Character, fighter: Fighter, plan: Plan) -> None:
    """Plan the shifts of someone who did not answer: onto the foes, for as little fatigue as gives a defence."""
    plan.wants = dict.fromkeys(targets.fallen(state, who), 0)
    _cover(state, who, fighter, plan, after_shifts(state, who, fighter, plan.wants), most=covering.untiring(who))


def _cover(state: Delta, who: Character, fighter: Fighter, plan: Plan, planned: Board, most: int) -> None:
    """Add the shifts that watch the other foes. `planned` is the board after the plan's shifts so far."""
    board = who.board
    used = sum(max(0, ap - board.at(key)) for key, ap in planned.on.items())
    moves = reach(state, fighter).moves - used
    if more := covering.cover(state, who, plan, planned, moves, useful(state, who, plan), most):
        wants = plan.wants | more
        plan.wants = _changes(board, after_shifts(state, who, fighter, wants), wants)
