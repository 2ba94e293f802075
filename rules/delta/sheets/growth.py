"""Advances: earned at a session's end or an adventure's, and claimed as +1 to a skill or a new skill."""

from rules.core.play.access import Who, move_by
from rules.core.play.viewer import Ref
from rules.core.saved.state import names_of
from rules.core.words.matching import existing
from rules.core.words.refusals import Refusal, refuse_all
from rules.core.words.text import tag
from rules.delta.attention import attending
from rules.delta.events.sheets import AdvancesEarned, Grew
from rules.delta.model.sheet import MAX_LEVEL, MAX_NUMBER, MAX_SKILLS, Sheet, Skill
from rules.delta.skills import outline, trees
from rules.delta.state import Character, DeltaMove


def award(move: DeltaMove) -> None:
    """Give one advance to each living PC at the table."""
    earners = [who for who in move.party() if not who.sheet.dead]
    for who in earners:
        who.sheet.advances = min(MAX_NUMBER, who.sheet.advances + 1)
    if earners:
        move.announce(AdvancesEarned(names=names_of(earners)))


def may_grow(who: Character) -> None:
    if not who.sheet.advances:
        raise Refusal(f"{who.name} has no advance to claim. Each PC earns one when a session or an adventure ends.")


@move_by(Who.PLAYER)
def grow(
    move: DeltaMove, skill: str, parent: str | None = None, character: Ref | None = None, new: bool = False
) -> None:
    """Claim an advance: +1 to a skill, or a new skill at 1. Our ruling is that depth no longer caps it."""
    who = move.acting(character)
    sheet = who.sheet
    attending.at_leisure(move, who)
    may_grow(who)
    grown = None if new or parent else existing(skill, ((each.name, each) for each in sheet.skills), "skill")
    if grown is None:
        grown = _learn(sheet, skill, parent)
    elif grown.level == MAX_LEVEL:
        raise Refusal(f"{grown.name} is already at {MAX_LEVEL}, the highest level.")
    else:
        grown.level += 1
    sheet.advances -= 1
    sheet.grown = min(MAX_NUMBER, sheet.grown + 1)
    move.report(who, Grew(who=who.words(), skill=who.words(grown.name), level=grown.level))
    attending.changed(move, who)


@move_by(Who.PLAYER)
def raise_tagged(move: DeltaMove, character: int, skill: str) -> None:
    """Claim an advance for a skill picked from a menu. The tag of one that has since gone is refused, not learnt."""
    if skill not in (tag(each.name) for each in move.controlled(character).sheet.skills):
        raise Refusal("That skill is no longer on the sheet. Press Grow again.")
    grow(move, skill, character=character)


def _learn(sheet: Sheet, name: str, parent: str | None) -> Skill:
    if len(sheet.skills) >= MAX_SKILLS:
        raise Refusal(f"A character can have {MAX_SKILLS} skills. Raise one of those instead.")
    skill = outline.read_new_skill(name)
    if parent:
        skill.parents = [trees.find(sheet, parent).name]
    sheet.skills.append(skill)
    refuse_all(trees.faults(sheet.skills))
    return skill
