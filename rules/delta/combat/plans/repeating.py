"""Doing as last round: by default, or by choice."""

from rules.delta import targets
from rules.delta.combat import fights
from rules.delta.combat.plans import actions, shifts
from rules.delta.keys import character_key
from rules.delta.state import Character, Delta, Fighter, Plan


def standing_allowance(fighter: Fighter) -> int:
    """A luck allowance carries over to the next plan that is drafted."""
    if fighter.last is None:
        return 0
    return fighter.last.luck


def repeated(last: Plan | None) -> Plan:
    """The same action, with no shifts and no luck, never against the fallen, and never one that needs a ruling.

    A sustained spell is not paid for again.
    """
    if last is None or last.action == "other":
        return Plan()
    if last.casting and last.casting.sustain:
        return Plan()
    skill = last.skill if last.action in actions.TRAVEL else None
    return last.model_copy(update={"wants": {}, "luck": 0, "finishing": False, "skill": skill})


def same_again(state: Delta, who: Character, fighter: Fighter, turn: int = 0) -> Plan:
    """Last round's action and allowance, with a fresh shift; if its target is down, against the next foe."""
    plan = repeated(fighter.last)
    plan.luck = standing_allowance(fighter)
    victim = targets.character_at(state, plan.target)
    fights_on = victim is not None and victim.fighter is not None and victim.sheet.awake
    if actions.hostile(plan) and not fights_on and (foe := _next_foe(state, who, turn)):
        plan.target = character_key(foe.id)
    shifts.propose(state, who, fighter, plan)
    return plan


def _next_foe(state: Delta, who: Character, turn: int) -> Character | None:
    """The most attended. A tie is broken by `turn`, so that a squad spreads out."""
    foes = fights.foes(state, who)
    if not foes:
        return None
    first = turn % len(foes)
    return fights.most_attended(who, foes[first:] + foes[:first])
