"""Writing a skill tree out: as it is drawn, and as it would be typed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.delta.model.sheet import Skill

_GAP = "\u2003\u2009"
"""As wide as a stem and its space."""
_ANCHOR = "\u200b"
"""Discord trims the spaces that start a line, unless something comes before them."""


class Branch(NamedTuple):
    """A skill's place in a drawn tree."""

    skill: Skill
    lasts: list[bool]
    """For each ancestor below the root, and then the skill itself: whether it is a last child."""
    repeat: bool
    """Whether it has been drawn already, under another parent."""


def branches(skills: Sequence[Skill]) -> Iterator[Branch]:
    """Each skill under each of its parents, from the top down."""
    seen: set[str] = set()

    def walk(skill: Skill, lasts: list[bool]) -> Iterator[Branch]:
        yield Branch(skill, lasts, repeat=skill.name in seen)
        if skill.name not in seen:
            seen.add(skill.name)
            children = [each for each in skills if skill.name in each.parents]
            for child in children:
                yield from walk(child, [*lasts, child is children[-1]])

    for root in skills:
        if not root.parents:
            yield from walk(root, [])


def write_skills(skills: Sequence[Skill]) -> str:
    lines = []
    for skill, lasts, _ in branches(skills):
        indent = "  " * len(lasts)
        mark = " [magic]" if skill.magic else ""
        lines.append(f"{indent}{skill.name} {skill.level}{mark}")
    return "\n".join(lines)


def stems(lasts: list[bool]) -> str:
    """What is drawn before a skill's name."""
    if not lasts:
        return ""
    *ancestors, is_last = lasts
    trunks = "".join(_GAP if last else "│ " for last in ancestors)
    twig = "└" if is_last else "├"
    return f"{_ANCHOR}{trunks}{twig} "


def draw_skills(skills: Sequence[Skill]) -> list[str]:
    """Draw a tree as lines of plain text, for one that is not on a sheet yet."""
    lines = []
    for skill, lasts, _ in branches(skills):
        mark = " ✨" if skill.magic else ""
        lines.append(f"{stems(lasts)}{skill.name} {skill.level}{mark}")
    return lines
