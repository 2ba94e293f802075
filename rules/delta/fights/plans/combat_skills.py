"""A PC's change of combat skill. Like any skill it needs the table's consent, so the GM sees it and can refuse it."""

from typing import NamedTuple

from rules.core.play.access import Who, move_by
from rules.core.play.viewer import Ref
from rules.core.saved.events import GM
from rules.core.words.refusals import Refusal
from rules.delta.attention import attending
from rules.delta.events.fights import SkillChanged, SkillProposed, SkillRefused
from rules.delta.fights.plans import actions, shifts
from rules.delta.skills import trees
from rules.delta.state import Character, DeltaMove, Plan


class SkillSwitch(NamedTuple):
    old: str
    new: str


def planned(who: Character, plan: Plan) -> SkillSwitch | None:
    """The change of combat skill that a plan makes, if any. The skill of a move or a flight is only for running."""
    if plan.skill is None or plan.action in actions.TRAVEL or not who.sheet.level(plan.skill):
        return None
    old = trees.combat_skill(who.sheet)
    if old is None or old == plan.skill:
        return None
    return SkillSwitch(old, plan.skill)


def open_to_refusal(who: Character) -> SkillSwitch | None:
    """The change in a PC's sealed plan, or else their last one, until a fight ends."""
    if who.npc:
        return None
    fighter = who.fighter
    if fighter and fighter.sealed and fighter.plan and (change := planned(who, fighter.plan)):
        return change
    now = who.sheet.combat_skill
    if who.former_skill and now and now != who.former_skill and who.sheet.level(who.former_skill):
        return SkillSwitch(who.former_skill, now)
    return None


def show_gm(move: DeltaMove, who: Character, plan: Plan) -> None:
    """Tell the GM of a PC's sealed change of combat skill, so that it can be refused before it is used."""
    if not who.npc and (change := planned(who, plan)):
        move.whisper([GM], SkillProposed(who=who.words(), old=who.words(change.old), new=who.words(change.new)))


def adopt(move: DeltaMove, who: Character, skill: str) -> None:
    old = trees.combat_skill(who.sheet)
    who.sheet.combat_skill = skill
    if old and old != skill and not who.npc:
        who.former_skill = old
        move.announce(SkillChanged(who=who.words(), old=who.words(old), new=who.words(skill)))


@move_by(Who.GM)
def refuse(move: DeltaMove, character: Ref) -> None:
    """Refuse a new combat skill for the rest of the fight, and bring back the old one. Blows struck stand."""
    who = move.find(character)
    change = open_to_refusal(who)
    if change is None:
        raise Refusal(f"{who.name} has no change of combat skill to refuse.")
    if who.sheet.combat_skill == change.new:
        who.sheet.combat_skill = change.old
        who.former_skill = None
    move.announce(SkillRefused(who=who.words(), old=who.words(change.old), new=who.words(change.new)))
    if fighter := who.fighter:
        fighter.refused_skills.append(change.new)
        plan = fighter.plan
        if plan and plan.action not in actions.TRAVEL and plan.skill in (None, change.new):
            plan.skill = None
            shifts.propose(move.state, who, fighter, plan)
        attending.changed(move, who)
