"""Skill trees: their shape, and the rules for creating one."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from graphlib import CycleError, TopologicalSorter
from operator import attrgetter
from typing import NamedTuple

from rules.core.words.matching import pick
from rules.core.words.text import fold, listed
from rules.delta.model.settings import DeltaSettings
from rules.delta.model.sheet import Sheet, Skill

MAX_DEPTH = 12
LEVELS_A_DEPTH = 2
NPC_POINTS = 15
NO_SKILL = "none"


def by_name(skills: Sequence[Skill]) -> dict[str, Skill]:
    """Skills by their folded names."""
    return {fold(skill.name): skill for skill in skills}


def _parents_first(skills: Sequence[Skill]) -> list[Skill]:
    named = {skill.name: skill for skill in skills}
    parents = {skill.name: skill.parents for skill in skills}
    return [named[name] for name in TopologicalSorter(parents).static_order()]


def depths(skills: Sequence[Skill]) -> dict[str, int]:
    """Each skill's depth, where a root has 1. Our ruling for several parents: the shortest path counts."""
    depth: dict[str, int] = {}
    for skill in _parents_first(skills):
        depth[skill.name] = 1 + min((depth[parent] for parent in skill.parents), default=0)
    return depth


def faults(skills: Sequence[Skill]) -> list[str]:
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


def breaches(
    skills: Sequence[Skill], points: int, settings: DeltaSettings, had: Sequence[Skill] | None = None
) -> list[str]:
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


def excesses(skills: Sequence[Skill], settings: DeltaSettings, had: Sequence[Skill] | None = None) -> list[str]:
    """Why a tree needs the GM: levels above the cap, other than those that it `had` already."""
    before = {fold(skill.name): skill.level for skill in had or []}
    high = [skill for skill in skills if skill.level > max(settings.level_cap, before.get(fold(skill.name), 0))]
    if not high:
        return []
    names = listed(f"{skill.name} {skill.level}" for skill in high)
    return [f"A level above {settings.level_cap} needs the GM, unless it is earned in play: {names}."]


def _starts_magic(skill: Skill) -> bool:
    """Whether a skill starts a magic tree. Our ruling: if it is marked so, or is a root that starts with "Magic"."""
    return skill.magic or (not skill.parents and fold(skill.name).startswith("magic"))


def spells(skills: Sequence[Skill]) -> list[Skill]:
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


_SHOOTING = re.compile("shoot|gun|bow|pistol|revolver|rifle|musket|firearm|archer|marksman|sniper")
_ONE_WEAPON = re.compile(r"sword|knife|dagger|spear|whip|rapier|katana|sab(re|er)|halberd|\b(axe|mace|lance)s?\b")
_ANY_FIGHT = re.compile(
    "fight|combat|melee|blade|brawl|box(ing|er)|martial|wrestl|karate|judo|kung fu|unarmed|duel|self.defen|warrior"
)
_RUNNING = re.compile(r"\brun|sprint|athlet|acrobat|footwork|hiking")


class _Sound(NamedTuple):
    """What a skill's name sounds like."""

    fighting: bool
    shooting: bool
    this_weapon: bool
    another_weapon: bool


def _singular(name: str) -> str:
    """A name, folded, and without the plurals that do not begin with their singular."""
    return fold(name).replace("knives", "knife").replace("staves", "staff")


@lru_cache(maxsize=1024)
def _sound(skill: str, weapon: str) -> _Sound:
    """How a skill's name sounds to someone who holds this weapon. Its last word says what it is: a long sword."""
    name = _singular(skill)
    nouns = re.findall(r"\w{3,}", _singular(weapon))
    this_weapon = bool(nouns) and re.search(rf"\b{nouns[-1].removesuffix('s')}", name) is not None
    shooting = _SHOOTING.search(name) is not None
    one_weapon = _ONE_WEAPON.search(name) is not None
    fighting = this_weapon or shooting or one_weapon or _ANY_FIGHT.search(name) is not None
    return _Sound(fighting, shooting, this_weapon, another_weapon=one_weapon and not this_weapon)


@lru_cache(maxsize=256)
def _fittest_first(skills: tuple[tuple[str, int], ...], weapon: str, is_gun: bool) -> tuple[str, ...]:
    """The names of these skills, each given with its level, in the order of `for_fighting`. A round asks often."""
    levels = dict(skills)
    sounds = {name: _sound(name, weapon) for name in levels}
    trained = any(sound.this_weapon for sound in sounds.values())

    def fitness(name: str) -> tuple[bool, bool, int, bool]:
        sound = sounds[name]
        serves = sound.fighting and sound.shooting == is_gun and not (trained and sound.another_weapon)
        return sound.fighting, sound.this_weapon or serves, levels[name], sound.this_weapon

    return tuple(sorted(levels, key=fitness, reverse=True))


def _fighting_names(sheet: Sheet) -> tuple[str, ...]:
    skills = tuple(map(attrgetter("name", "level"), sheet.skills))
    weapon = sheet.using("hand")
    if weapon is None:
        return _fittest_first(skills, "", is_gun=False)
    return _fittest_first(skills, weapon.name.text, is_gun=weapon.kind == "gun")


def for_fighting(sheet: Sheet) -> list[Skill]:
    """A sheet's skills, with those that sound right for the weapon first, then for any fight; each lot best first.

    A skill with another weapon serves as well as any, until the sheet has one for the weapon in hand.
    """
    named = {skill.name: skill for skill in sheet.skills}
    return [named[name] for name in _fighting_names(sheet)]


def for_running(sheet: Sheet) -> list[Skill]:
    """A sheet's skills, with those that sound right for running first."""
    return sorted(sheet.skills, key=lambda skill: not _RUNNING.search(fold(skill.name)))


def combat_skill(sheet: Sheet) -> str | None:
    """The skill that a character fights with: the one they named, or until then the likeliest."""
    if sheet.combat_skill and sheet.level(sheet.combat_skill):
        return sheet.combat_skill
    return next(iter(_fighting_names(sheet)), None)
