"""The kinds of action, and what each may be aimed at."""

from rules.core.words.refusals import Refusal
from rules.delta import feats
from rules.delta.attention import targets
from rules.delta.fights import fighting
from rules.delta.model.keys import Kind, TargetKey, character_key
from rules.delta.model.terms import PlanAction
from rules.delta.state import Character, DeltaMove, Plan

SPREAD = "spread"
"""In place of a target: share the foes out among the attackers."""

TRAVEL: tuple[PlanAction, ...] = ("move", "flee")
_AT_A_FOE: tuple[PlanAction, ...] = ("attack", "aim")
WITH_A_GUN: tuple[PlanAction, ...] = ("aim", "reload")
_WITH_A_GOAL: tuple[PlanAction, ...] = (*TRAVEL, "other")


def hostile(plan: Plan) -> bool:
    if plan.action in _AT_A_FOE:
        return True
    return plan.casting is not None and plan.casting.effect == "harm"


def target_of(
    move: DeltaMove, who: Character, action: PlanAction, target: str | TargetKey | None, turn: int
) -> TargetKey | None:
    """An action's target, if it has one. Foes are shared out by `turn`, the character's place in their squad."""
    if action == "aim":
        feats.uses_distance(move, "Aiming would gain nothing, so attack.")
    if action in WITH_A_GUN and not who.sheet.gun:
        raise Refusal(f"{who.name} has no gun in hand to {action}.")
    if action in _AT_A_FOE:
        return character_key(_victim(move, who, target, turn).id)
    if action in _WITH_A_GOAL and target:
        return _goal(move, who, target)
    return None


def _goal(move: DeltaMove, who: Character, target: str | TargetKey) -> TargetKey:
    key = targets.resolve(move, who, target)
    if key.kind not in (Kind.CHARACTER, Kind.THING):
        raise Refusal("Head for a character, a thing or a direction.")
    return key


def _victim(move: DeltaMove, who: Character, target: str | TargetKey | None, turn: int) -> Character:
    if target is None or target == SPREAD:
        foes = fighting.foes(move.state, who)
        if not foes:
            raise Refusal("No foe is standing in view. Name a target, or choose another action.")
        return foes[turn % len(foes)]
    victim = _by_key_or_name(move, str(target))
    open_to_attack(who, victim)
    return victim


def _by_key_or_name(move: DeltaMove, text: str) -> Character:
    for each in move.visible():
        if str(character_key(each.id)) == text:
            return each
    return move.find(text)


def can_be_attacked(who: Character) -> bool:
    return who.fighter is not None and not who.hidden and not who.sheet.dead


def open_to_attack(who: Character, victim: Character) -> None:
    if victim is who or not can_be_attacked(victim):
        raise Refusal(f"{who.name} can attack only someone else who is alive, in view and in the fight.")
