"""Skill trees: their shape, and the rules for creating one."""

import re
from graphlib import CycleError, TopologicalSorter

from rules.core.text import fold, pick
from rules.delta.settings import DeltaSettings
from rules.delta.sheet import Sheet, Skill

MAX_DEPTH = 12
NPC_POINTS = 15
NO_SKILL = "none"


def _parents_first(skills: list[Skill]) -> list[Skill]:
    named = {skill.name: skill for skill in skills}
    return [named[name] for name in TopologicalSorter({s.name: s.parents for s in skills}).static_order()]


def depths(skills: list[Skill]) -> dict[str, int]:
    """A root has depth 1. Our ruling for a skill with several parents: the shortest path counts."""
    depth: dict[str, int] = {}
    for skill in _parents_first(skills):
        depth[skill.name] = 1 + min((depth[parent] for parent in skill.parents), default=0)
    return depth


def faults(skills: list[Skill]) -> list[str]:
    """What stops these skills from being a tree at all."""
    names = {skill.name for skill in skills}
    if len({fold(name) for name in names}) < len(skills) or any(not names.issuperset(s.parents) for s in skills):
        return ["Each skill needs a name of its own, and parents that are on the sheet."]
    try:
        deep = [name for name, depth in depths(skills).items() if depth > MAX_DEPTH]
    except CycleError as cycle:
        return [f"A skill cannot be its own ancestor: {' > '.join(cycle.args[1][:8])}."]
    return [f"{name} lies more than {MAX_DEPTH} skills deep." for name in deep[:1]]


def breaches(skills: list[Skill], points: int, settings: DeltaSettings, had: list[Skill] | None = None) -> list[str]:
    """How a tree breaks the creation rules. Levels that it `had` already, perhaps by growth, are not judged again."""
    before, spent = {fold(skill.name): skill.level for skill in had or []}, sum(skill.level for skill in skills)
    found = []
    if spent > max(points, sum(before.values())):
        found.append(f"These skills cost {spent} points, and there are {points} to spend.")
    if settings.depth_cap and not faults(skills):
        depth = depths(skills)
        found += [
            f"{s.name} {s.level} is too high for depth {depth[s.name]}, where the most is {2 * depth[s.name]}. "
            "Lower it, or put it under a more general skill."
            for s in skills
            if s.level > max(2 * depth[s.name], before.get(fold(s.name), 0))
        ]
    return found


def spells(skills: list[Skill]) -> list[Skill]:
    """Our ruling: a tree is magic if it is marked so, or if its root starts with "Magic"."""
    magic = {skill.name for skill in skills if skill.magic or (not skill.parents and fold(skill.name)[:5] == "magic")}
    for skill in _parents_first(skills) if magic else []:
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


def combat_skill(sheet: Sheet) -> str | None:
    """The one that the character named; until then, the best that sounds right for the weapon, or else the best."""
    if sheet.level(sheet.combat_skill):
        return sheet.combat_skill
    armed = bool((held := sheet.using("hand")) and held.kind == "gun")

    def fitness(skill: Skill) -> tuple[bool, bool, int]:
        fights = bool(_FIGHTING.search(fold(skill.name)))
        return fights, fights and bool(_SHOOTING.search(fold(skill.name))) == armed, skill.level

    return max(sheet.skills, key=fitness).name if sheet.skills else None
