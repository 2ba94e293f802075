"""Plans that nobody spelled out: doing as last round, by choice or by default."""

from rules.delta.attention import targets
from rules.delta.bids import allowances
from rules.delta.fights import attacks, fighting
from rules.delta.fights.plans import actions, shifts
from rules.delta.gear import carrying
from rules.delta.model.keys import TargetKey, character_key
from rules.delta.state import Character, Delta, Fighter, Plan


def blank(state: Delta, fighter: Fighter) -> Plan:
    """A new draft. The luck allowance carries over, and so does whether the other foes are watched."""
    watching = fighter.last is None or fighter.last.watching
    return Plan(undecided=True, luck=allowances.proposed(state, fighter), watching=watching)


def repeated(last: Plan | None) -> Plan:
    """Last round's action again: with no shifts or luck, never against the fallen, and never one that needs a ruling.

    A sustained spell is not paid for again. Its words are not told again, unless they say where a run leads.
    """
    if last is None or last.action in ("other", "yield"):
        return Plan(undecided=True)
    if last.casting and last.casting.sustain:
        return Plan(undecided=True)
    plan = last.model_copy(update={"wants": {}, "by_hand": {}, "luck": 0, "finishing": False})
    if plan.action not in actions.TRAVEL:
        plan.skill = None
        plan.text = None
    return plan


def futile(state: Delta, who: Character, fighter: Fighter) -> str | None:
    """Why last round's action could do nothing again, whatever anyone else did; or None."""
    plan = repeated(fighter.last)
    shoots = plan.action == "attack" or plan.action in actions.WITH_A_GUN
    if shoots and attacks.is_empty(state, who) and not carrying.can_reload(who.sheet):
        return f"{who.name}'s gun is out of rounds, with none to load."
    if plan.casting and plan.casting.hp >= who.sheet.hp:
        return f"{who.name} has too few HP to cast that again."
    return None


def same_again(state: Delta, who: Character, fighter: Fighter) -> Plan:
    """Last round's action with a fresh shift, and whatever else this round's draft has chosen.

    Aiming and reloading lead on to the shot, except from hiding, and an empty gun is reloaded. If the target is down,
    the next foe takes its place.
    """
    plan = repeated(fighter.last)
    if plan.action in actions.WITH_A_GUN and not who.hidden:
        plan.action = "attack"
        plan.target = plan.target or fighter.aim or _last_struck(fighter)
    if plan.action == "attack" and attacks.is_empty(state, who):
        plan = Plan(action="reload")
    if futile(state, who, fighter):
        plan = Plan(undecided=True)
    victim = targets.character_at(state, plan.target)
    fights_on = victim is not None and victim.fighter is not None and victim.sheet.awake
    if actions.hostile(plan) and not fights_on and (foe := _next_foe(state, who)):
        plan.target = character_key(foe.id)

    draft = fighter.plan or blank(state, fighter)
    plan.luck = draft.luck
    plan.watching = draft.watching
    plan.by_hand = dict(draft.by_hand)
    if draft.skill and (draft.action in actions.TRAVEL) == (plan.action in actions.TRAVEL):
        plan.skill = draft.skill
    shifts.propose(state, who, fighter, plan)
    return plan


def pending(state: Delta, who: Character, fighter: Fighter) -> Plan:
    """What sealing now would seal. With no draft, an NPC does the same again and a PC holds."""
    if fighter.plan:
        return fighter.plan
    if who.npc:
        return same_again(state, who, fighter)
    plan = blank(state, fighter)
    shifts.propose(state, who, fighter, plan)
    return plan


def default(state: Delta, who: Character, fighter: Fighter) -> Plan:
    """The plan of someone unsealed: their draft, or else last round's action, spending no luck, HP or shot."""
    if fighter.plan and fighter.plan.undecided:
        return same_again(state, who, fighter)
    if fighter.plan:
        return fighter.plan
    plan = repeated(fighter.last)
    if plan.casting or _uses_ammunition(state, who, plan):
        plan = Plan(undecided=True)
    shifts.keep_watch(state, who, fighter, plan)
    return plan


def _uses_ammunition(state: Delta, who: Character, plan: Plan) -> bool:
    return plan.action == "attack" and who.sheet.gun is not None and attacks.tracks_ammunition(state, who)


def _last_struck(fighter: Fighter) -> TargetKey | None:
    if fighter.shown.struck is None:
        return None
    return character_key(fighter.shown.struck)


def _next_foe(state: Delta, who: Character) -> Character | None:
    """The most attended foe. NPCs break a tie by their place among those in view, so that they spread out."""
    foes = fighting.foes(state, who)
    if not foes:
        return None
    in_view = [each.id for each, _ in fighting.standing(state) if each.npc and not each.hidden]
    first = in_view.index(who.id) % len(foes) if who.id in in_view else 0
    return fighting.most_attended(who, foes[first:] + foes[:first])
