"""The PCs of players who are quiet, who defend themselves as simple foes would."""

from rules.delta.fights import plans
from rules.delta.foes import simple
from rules.delta.foes.field import survey
from rules.delta.model.keys import character_key
from rules.delta.state import Character, DeltaMove, Fighter, Plan


def plan(move: DeltaMove, who: Character, fighter: Fighter) -> bool:
    """Give a PC a plan that costs no luck or HP, and say whether that was done. Nobody gives up or runs for them."""
    field = survey(move, fighter.team, npcs=False)
    turn = [each.id for each in field.ours].index(who.id)
    combatant = field.ours[turn]
    if not field.theirs or combatant.fled:
        return False
    order = simple.engage(field, combatant, simple.opponent(field, combatant, turn))
    fighter.plan = Plan(
        action=order.action,
        target=None if order.target is None else character_key(order.target),
        by_hand=fighter.plan.by_hand if fighter.plan else {},
    )
    plans.propose(move.state, who, fighter, fighter.plan)
    return True
