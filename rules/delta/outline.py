"""Reading a skill tree from paths or an outline, and writing one back."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from string import punctuation

from rules.core.refusals import Refusal, refuse_all
from rules.core.text import BULLET, NAME_LIMIT, fold, pasted
from rules.delta import skills as trees
from rules.delta.sheet import MAX_LEVEL, MAX_SKILLS, Skill

MAX_TEXT = 40_000

_LEAD = re.compile(rf"([\s│|]*(?:[├└][─ ]*)?)(?:[-+]+\s*|{BULLET})?")
_STRAY_BULLETS = re.compile(rf"^(?:[-+\s│|├└─]|{BULLET})*")
_ARROW = re.compile(r"(?<!-)-*>|=>|[→⇒›»]|\s--+\s+(?=[^\W\d])")
_MAGIC = re.compile(r"\s*[\[(]magic[\])]", re.IGNORECASE)
_LEVEL = re.compile(
    r"(.*?)(?:\s+-\s+|[\s:=]*)[(\[]?\s*(?:\b(?:level|lv\.?)\s*)?([+-]?\d{1,9})\s*[)\]]?[.:]?", re.IGNORECASE
)
# A level inside a name means two skills with no comma between. "K9 handling" and "Web 2.0" are names.
_INNER_LEVEL = r"(?:[\s:=(\[]|[^\W\d]{3}|[^\x00-\x7f])(?:10|[1-9])"
_RUN_ON = re.compile(rf"{_INNER_LEVEL}(?:[)\]]\s*\S|[\s:/|・]+\S|\.\s*\D)|\d\.$")


@dataclass
class _Node:
    name: str
    where: str
    level: int | None = None
    magic: bool = False
    parents: list[str] = field(default_factory=list)


class _Reader:
    def __init__(self) -> None:
        self.nodes: dict[str, _Node] = {}
        self.mistakes: list[str] = []

    def path(self, text: str, parent: _Node | None, where: str) -> _Node | None:
        """Read "A 1 > B 2, C 3" under a parent, and give the last skill named."""
        last = parent
        for step in _ARROW.split(text):
            parent = last
            for entry in filter(str.strip, step.split(",")):
                if node := self.entry(" ".join(entry.split()), where):
                    last = node
                    if parent and parent.name not in node.parents:
                        node.parents.append(parent.name)
        return last

    def entry(self, text: str, where: str) -> _Node | None:
        name, marked = _MAGIC.subn("", text[: NAME_LIMIT * 3])
        name, level = _STRAY_BULLETS.sub("", name), None
        if fold(name) not in self.nodes and (match := _LEVEL.fullmatch(name)):
            name, level = match[1].strip(), int(match[2])
        name = name.rstrip(": ")
        if not name.strip(punctuation + " ") or len(name) > NAME_LIMIT or _RUN_ON.search(name):
            advice = (
                f"is over {NAME_LIMIT} characters" if len(name) > NAME_LIMIT else "needs one name and one whole level"
            )
            self.mistakes.append(f"{where}“{text[:45]}” {advice}. Put commas between skills, as in Whip 3, Sword 2.")
            return None
        node = self.nodes.setdefault(fold(name), _Node(name, where))
        if len(self.nodes) > MAX_SKILLS:
            raise Refusal(f"A character can have {MAX_SKILLS} skills.")
        node.magic |= bool(marked)
        if level is not None and not 1 <= level <= MAX_LEVEL:
            self.mistakes.append(f"{where}{name} has level {level}, but levels run from 1 to {MAX_LEVEL}.")
        elif None not in (level, node.level) and level != node.level:
            self.mistakes.append(f"{where}{name} is given two levels, {node.level} and {level}.")
        node.level = level if node.level is None else node.level
        return node


def read(text: str) -> tuple[list[Skill], list[str]]:
    """The skills that could be read, and every mistake. A repeated name is the same skill."""
    if len(text) > MAX_TEXT:
        raise Refusal(f"A skill outline can be {MAX_TEXT:,} characters long.")
    reader = _Reader()
    lines = pasted(text).expandtabs(4).splitlines()
    above: list[tuple[int, _Node | None]] = []
    for number, line in enumerate(lines, 1):
        lead = _LEAD.match(line)
        assert lead
        if not (rest := line[lead.end() :]).strip():
            continue
        # A bullet counts as an indent, so that a list under a bare heading hangs from it.
        indent = 2 * len(lead[1]) + (lead.end() > len(lead[1]))
        above = [(depth, node) for depth, node in above if depth < indent]
        where = f"Line {number}: " if len(lines) > 1 else ""
        ends = [reader.path(path, above[-1][1] if above else None, where) for path in rest.split(";") if path.strip()]
        above.append((indent, ends[-1] if ends else None))
    nodes = reader.nodes.values()
    unlevelled = [
        f"{node.where}{node.name} needs a level, as in {node.name} 2." for node in nodes if node.level is None
    ]
    skills = [
        Skill(name=node.name, level=min(max(node.level or 1, 1), MAX_LEVEL), parents=node.parents, magic=node.magic)
        for node in nodes
    ]
    return skills, reader.mistakes + unlevelled + trees.faults(skills)


def read_skills(text: str) -> list[Skill]:
    skills, mistakes = read(text)
    refuse_all(mistakes)
    return skills


def read_new_skill(name: str) -> Skill:
    """One skill at level 1, from its name alone."""
    skills, mistakes = read(f"{name} 1")
    if mistakes or len(skills) != 1 or re.search(rf"{_INNER_LEVEL}[)\]]?$", skills[0].name):
        raise Refusal(f"Name one new skill, in up to {NAME_LIMIT} characters and without a level. It starts at 1.")
    return skills[0]


def branches(skills: list[Skill]) -> Iterator[tuple[Skill, list[bool], bool]]:
    """Each skill under each parent: whether it and each ancestor is a last child, and whether it is a repeat."""
    seen: set[str] = set()

    def walk(skill: Skill, lasts: list[bool]) -> Iterator[tuple[Skill, list[bool], bool]]:
        yield skill, lasts, skill.name in seen
        if skill.name not in seen:
            seen.add(skill.name)
            children = [each for each in skills if skill.name in each.parents]
            for child in children:
                yield from walk(child, [*lasts, child is children[-1]])

    for root in skills:
        if not root.parents:
            yield from walk(root, [])


def write_skills(skills: list[Skill]) -> str:
    """An outline that `read` takes back."""
    return "\n".join(
        f"{'  ' * len(lasts)}{skill.name} {skill.level}{' [magic]' * skill.magic}"
        for skill, lasts, _ in branches(skills)
    )
