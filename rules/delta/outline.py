"""Reading a skill tree from paths or an outline, and writing one back."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from string import punctuation
from typing import NamedTuple

from rules.core.refusals import Refusal, refuse_all
from rules.core.text import BULLET, NAME_LIMIT, fold, pasted
from rules.delta import skills as trees
from rules.delta.sheet import MAX_LEVEL, MAX_SKILLS, Skill

MAX_TEXT = 40_000

_LEAD = re.compile(rf"(?P<indent>[\s│|]*(?:[├└][─ ]*)?)(?P<bullet>[-+]+\s*|{BULLET})?")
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


class _Indented(NamedTuple):
    """A line that those indented further hang from."""

    indent: int
    last: _Node | None


class _Reader:
    """In each method, `where` starts the sentence of any mistake."""

    def __init__(self) -> None:
        self.nodes: dict[str, _Node] = {}
        self.mistakes: list[str] = []
        self.above: list[_Indented] = []

    def line(self, text: str, where: str) -> None:
        lead = _LEAD.match(text)
        assert lead
        rest = text[lead.end() :]
        if not rest.strip():
            return
        indent = 2 * len(lead["indent"])
        if lead["bullet"]:
            # It counts as a small indent, so that a list under a bare heading hangs from it.
            indent += 1
        self.above = [each for each in self.above if each.indent < indent]
        parent = self.above[-1].last if self.above else None
        last = None
        for path in filter(str.strip, rest.split(";")):
            last = self.path(path, parent, where)
        self.above.append(_Indented(indent, last))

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
        unmarked, marks = _MAGIC.subn("", text[: NAME_LIMIT * 3])
        name, level = self.name_and_level(_STRAY_BULLETS.sub("", unmarked))
        if fault := _name_fault(name):
            self.mistakes.append(f"{where}“{text[:45]}” {fault}. Put commas between skills, as in Whip 3, Sword 2.")
            return None
        node = self.nodes.setdefault(fold(name), _Node(name, where))
        if len(self.nodes) > MAX_SKILLS:
            raise Refusal(f"A character can have {MAX_SKILLS} skills.")
        if marks:
            node.magic = True
        if level is not None:
            self.give_level(node, name, level, where)
        return node

    def name_and_level(self, text: str) -> tuple[str, int | None]:
        """A skill that has been read already may end in a number of its own."""
        if fold(text) not in self.nodes and (match := _LEVEL.fullmatch(text)):
            return match[1].strip().rstrip(": "), int(match[2])
        return text.rstrip(": "), None

    def give_level(self, node: _Node, name: str, level: int, where: str) -> None:
        if not 1 <= level <= MAX_LEVEL:
            self.mistakes.append(f"{where}{name} has level {level}, but levels run from 1 to {MAX_LEVEL}.")
        elif node.level not in (None, level):
            self.mistakes.append(f"{where}{name} is given two levels, {node.level} and {level}.")
        if node.level is None:
            node.level = level


def _name_fault(name: str) -> str | None:
    if len(name) > NAME_LIMIT:
        return f"is over {NAME_LIMIT} characters"
    if not name.strip(punctuation + " ") or _RUN_ON.search(name):
        return "needs one name and one whole level"
    return None


def read(text: str) -> tuple[list[Skill], list[str]]:
    """The skills that could be read, and every mistake. A repeated name is the same skill."""
    if len(text) > MAX_TEXT:
        raise Refusal(f"A skill outline can be {MAX_TEXT:,} characters long.")
    reader = _Reader()
    lines = pasted(text).expandtabs(4).splitlines()
    for number, line in enumerate(lines, 1):
        reader.line(line, where=f"Line {number}: " if len(lines) > 1 else "")
    skills = []
    for node in reader.nodes.values():
        if node.level is None:
            reader.mistakes.append(f"{node.where}{node.name} needs a level, as in {node.name} 2.")
        level = min(max(node.level or 1, 1), MAX_LEVEL)
        skills.append(Skill(name=node.name, level=level, parents=node.parents, magic=node.magic))
    return skills, reader.mistakes + trees.faults(skills)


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


class Branch(NamedTuple):
    """A skill's place in a drawn tree."""

    skill: Skill
    lasts: list[bool]
    """For each ancestor below the root, and then the skill itself: whether it is a last child."""
    repeat: bool
    """Whether it has been drawn already, under another parent."""


def branches(skills: list[Skill]) -> Iterator[Branch]:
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


def write_skills(skills: list[Skill]) -> str:
    """An outline that `read` takes back."""
    lines = []
    for skill, lasts, _ in branches(skills):
        indent = "  " * len(lasts)
        mark = " [magic]" if skill.magic else ""
        lines.append(f"{indent}{skill.name} {skill.level}{mark}")
    return "\n".join(lines)
