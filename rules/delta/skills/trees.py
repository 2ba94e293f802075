"""Skill trees: their shape, and the rules for creating one."""

import re
from collections import Counter
from functools import lru_cache
from graphlib import CycleError, TopologicalSorter

from rules.core.words.matching import pick
from rules.core.words.text import fold
from rules.delta.model.settings import DeltaSettings
from rules.delta.model.sheet import Sheet, Skill

MAX_DEPTH = 12
LEVELS_A_DEPTH = 2
NPC_POINTS = 15
NO_SKILL = "none"


def by_name(skills: list[Skill]) -> dict[str, Skill]:
    """Skills by their folded names."""
    return {fold(skill.name): skill for skill in skills}


def _parents_first(skills: list[Skill]) -> list[Skill]:
    named = {skill.name: skill for skill in skills}
    parents = {skill.name: skill.parents for skill in skills}
    return [named[name] for name in TopologicalSorter(parents).static_order()]


def depths(skills: list[Skill]) -> dict[str, int]:
    """Each skill's depth, where a root has 1. Our ruling for several parents: the shortest path counts."""
    depth: dict[str, int] = {}
    for skill in _parents_first(skills):
        depth[skill.name] = 1 + min((depth[parent] for parent in skill.parents), default=0)
    return depth


def faults(skills: list[Skill]) -> list[str]:
    """What stops these skills from being a tree at all."""
    names = {skill.name for skill in skills}
    spellings = Counter(fold(skill.name) for skill in skills)
    found = [f"{skill.name} is on the sheet twice." for skill in skills if spellings[fold(skill.name)] > 1]
    for skill in skills:
        missing = [parent for parent in skill.parents if parent not in names]
        found += [f"{skill.name} is under {parent}, which is not on the sheet." for parent in missing]
    if found:
        return list(dict.fromkeys(found))
    try:
        deep = [name for name, depth in depths(skills).items() if depth > MAX_DEPTH]
    except CycleError as cycle:
        return [f"A skill cannot be its own ancestor: {' > '.join(cycle.args[1][:8])}."]
    return [f"{name} lies more than {MAX_DEPTH} skills deep." for name in deep[:1]]


def breaches(skills: list[Skill], points: int, settings: DeltaSettings, had: list[Skill] | None = None) -> list[str]:
    """How a tree breaks the creation rules. Levels that it `had` already, perhaps by growth, are not judged again."""
    before = {fold(skill.name): skill.level for skill in had or []}
    spent = sum(skill.level for skill in skills)
    found = []
    if spent > max(points, sum(before.values())):
        found.append(f"These skills cost {spent} points, and there are {points} to spend.")
    if not settings.depth_cap or faults(skills):
        return found
    depth = depths(skills)
    for skill in skills:
        most = LEVELS_A_DEPTH * depth[skill.name]
        if skill.level > max(most, before.get(fold(skill.name), 0)):
            found.append(
                f"{skill.name} {skill.level} is too high for depth {depth[skill.name]}, where the most is {most}. "
                "Lower it, or put it under a more general skill."
            )
    return found


def _starts_magic(skill: Skill) -> bool:
    """Whether a skill starts a magic tree. Our ruling: if it is marked so, or is a root that starts with "Magic"."""
    return skill.magic or (not skill.parents and fold(skill.name).startswith("magic"))


def spells(skills: list[Skill]) -> list[Skill]:
    magic = {skill.name for skill in skills if _starts_magic(skill)}
    if not magic:
        return []
    for skill in _parents_first(skills):
        if magic.intersection(skill.parents):
            magic.add(skill.name)
    return [skill for skill in skills if skill.name in magic]


def find(sheet: Sheet, name: str) -> Skill:
    return pick(name, ((skill.name, skill) for skill in sheet.skills), "skill")


def chosen(sheet: Sheet, name: str) -> str | None:
    """A skill's name, or None for someone who says that no skill fits."""
    if fold(name) in (NO_SKILL, "no skill") and all(fold(skill.name) != fold(name) for skill in sheet.skills):
        return None
    return find(sheet, name).name


_SHOOTING = re.compile("shoot|gun|bow|pistol|rifle|firearm|archer|marksman|sniper")
_FIGHTING = re.compile(f"fight|combat|sword|blade|knife|spear|brawl|boxing|martial|whip|{_SHOOTING.pattern}")
_RUNNING = re.compile(r"\brun|sprint|athlet|acrobat|footwork|hiking")


@lru_cache(maxsize=1024)
def _fights_and_shoots(name: str) -> tuple[bool, bool]:
    """Whether a skill's name sounds like fighting, and whether it sounds like shooting."""
    return _FIGHTING.search(fold(name)) is not None, _SHOOTING.search(fold(name)) is not None


def for_fighting(sheet: Sheet) -> list[Skill]:
    """A sheet's skills, with those that sound right for the weapon first, then for any fight; each lot best first."""
    has_gun = sheet.gun is not None

    def fitness(skill: Skill) -> tuple[bool, bool, int]:
        fights, shoots = _fights_and_shoots(skill.name)
        suits_weapon = fights and shoots == has_gun
        return fights, suits_weapon, skill.level

    return sorted(sheet.skills, key=fitness, reverse=True)


def for_running(sheet: Sheet) -> list[Skill]:
    """A sheet's skills, with those that sound right for running first."""
    return sorted(sheet.skills, key=lambda skill: not _RUNNING.search(fold(skill.name)))


def combat_skill(sheet: Sheet) -> str | None:
    """The skill that a character fights with: the one they named, or until then the likeliest."""
    if sheet.level(sheet.combat_skill):
        return sheet.combat_skill
    return next((skill.name for skill in for_fighting(sheet)), None)
