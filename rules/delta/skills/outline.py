"""Reading a skill tree from paths, an outline, a table or a drawing."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import dropwhile, takewhile
from typing import NamedTuple

from rules.core.play.move import TableMove
from rules.core.play.sheets import check_reading
from rules.core.words.labels import read_labels
from rules.core.words.pasting import BODY, TypedLine, bounded, entries, leaving_out, read_page, unframed
from rules.core.words.refusals import Refusal, refuse_all
from rules.core.words.text import NAME_LIMIT, fold
from rules.delta.model.settings import DeltaSettings
from rules.delta.model.sheet import MAX_LEVEL, MAX_SKILLS, Skill
from rules.delta.skills import drawings, trees
from rules.delta.skills.branches import draw_skills
from rules.delta.skills.entries import LONGEST, Entry, ends_in_a_level, family, name_doubt, name_fault, read_entry

MAX_TEXT = 40_000
MAX_ENTRIES = 4000

_ARROW = re.compile(r"-{0,9}>|=>|[→⇒›»↳]| --+ (?=[^\W\d])")
_HP = re.compile(
    r"(?:max )?(?:hp|hit points)\W{0,3}(?:\d{1,4}/)?(\d{1,4})|(?:\d{1,4}/)?(\d{1,4}) ?(?:hp|hit points)", re.IGNORECASE
)
_OTHER_NUMBER = re.compile(
    r"(?:ap|cash|age|total|sum)\W{0,3}\d[\d./]{0,12}(?: ?c)?|\d[\d./]{0,12} ?(?:ap|c)", re.IGNORECASE
)
_HEADLINE = re.compile(r"-?\d{1,7}/(\d{1,4}) HP · .*")
_OWN = re.compile(r"Fights with .*\D|[🌱💡] \d{1,4} (?:advance|skill point).*|[▣▢] .*")
_GEAR = re.compile(r"(?:gear|equipment|inventory|items|notes)(?: ?[:-])?", re.IGNORECASE)


@dataclass(frozen=True)
class TreeReading:
    skills: list[Skill]
    mistakes: list[str]
    doubts: list[str]
    """What the person should look at before it is saved."""
    hp: int | None
    whole: bool
    """Whether every entry could be read as a skill."""

    def breaches(self, points: int, settings: DeltaSettings, had: Sequence[Skill] | None = None) -> list[str]:
        """How the skills break the creation rules. None is judged if one is missing, as its children seem shallow."""
        if not self.whole:
            return []
        return trees.breaches(self.skills, points, settings, had)


@dataclass
class _Node:
    name: str
    where: str
    level: int | None = None
    magic: bool = False
    parents: list[str] = field(default_factory=list)


class _Above(NamedTuple):
    """A line that later ones may hang from, and the last skill that it named."""

    line: TypedLine
    last: _Node | None


class _Reader:
    def __init__(self, known: Iterable[str], takes_hp: bool) -> None:
        self.known = {fold(name): name for name in known}
        self.takes_hp = takes_hp
        self.nodes: dict[str, _Node] = {}
        self.mistakes: list[str] = []
        self.doubts: list[str] = []
        self.left_out: list[str] = []
        self.hp: int | None = None
        self.above: list[_Above] = []
        self.entries = 0
        self.whole = True
        self.where = ""
        """Starts the sentence of any mistake or doubt."""

    def line(self, line: TypedLine) -> None:
        parent = self.parent_of(line)
        last = None
        for path in filter(str.strip, line.text.split(";")):
            last = self.path(path, parent)
        self.above.append(_Above(line, last))

    def parent_of(self, line: TypedLine) -> _Node | None:
        """The skill that a line hangs from, noting a doubt if its indent is uneven or only its bullet nests it."""
        if self.above and _ARROW.search(self.above[-1].line.text[-1]):
            return self.above[-1].last
        closed = None
        while self.above and self.above[-1].line.rank >= line.rank:
            closed = self.above.pop().line
        if not self.above:
            return None
        over, parent = self.above[-1]
        uneven = closed is not None and closed.rank.heading == BODY and closed.rank != line.rank
        by_bullet = over.rank.indent == line.rank.indent and over.marker not in ("", line.marker)
        if parent and (uneven or by_bullet):
            self.doubts.append(f"{self.where}“{line.text[:45]}” is read as under {parent.name}.")
        return parent

    def path(self, text: str, parent: _Node | None) -> _Node | None:
        """Read "A 1 > B 2, C 3" under a parent, and give the last skill named."""
        last = parent
        for step in _ARROW.split(text):
            parent = last
            for entry in entries(step):
                last = self.entry(entry, parent) or last
        return last

    def entry(self, text: str, parent: _Node | None) -> _Node | None:
        self.entries += 1
        if self.entries > MAX_ENTRIES:
            raise Refusal(f"A skill outline can name skills {MAX_ENTRIES:,} times.")
        if entry := self.familiar(text):
            return self.skill(entry, parent)
        if self.is_a_number(text):
            return None
        if kin := family(text):
            head, children = kin
            node = self.entry(head, parent)
            for child in children:
                self.entry(child, node)
            return node
        entry = read_entry(text)
        if fault := name_fault(entry.name):
            advice = "Put commas between skills, as in Whip 3, Sword 2."
            self.mistakes.append(f"{self.where}“{text[:45]}” {fault}. {advice}")
            self.whole = False
            return None
        if doubt := entry.doubt or name_doubt(entry.name):
            self.doubts.append(f"{self.where}{doubt[0].upper()}{doubt[1:]}.")
        return self.skill(entry, parent)

    def familiar(self, text: str) -> Entry | None:
        """The entry for a skill that has been read already or is on the sheet, taken as it is spelt, however oddly."""
        if node := self.nodes.get(fold(text[:LONGEST])):
            return Entry(node.name)
        unmarked = text[:LONGEST].removesuffix(" [magic]")
        name, _, level = unmarked.rpartition(" ")
        if fold(name) in self.known and level.isdecimal():
            return Entry(name, int(level), magic=unmarked != text)
        return None

    def is_a_number(self, text: str) -> bool:
        """Whether an entry is HP, AP, cash or a total, which look like skills. It is kept as HP, or left out."""
        hp = _HP.fullmatch(text)
        if hp and self.takes_hp:
            self.hp = int(hp[1] or hp[2])
        elif hp or _OTHER_NUMBER.fullmatch(text):
            self.left_out.append(text)
        else:
            return False
        return True

    def skill(self, entry: Entry, parent: _Node | None) -> _Node:
        node = self.nodes.setdefault(fold(entry.name), _Node(entry.name, self.where))
        if len(self.nodes) > MAX_SKILLS:
            raise Refusal(f"A character can have {MAX_SKILLS} skills.")
        if entry.magic:
            node.magic = True
        if entry.level is not None:
            self.give_level(node, entry.level)
        if parent and parent.name not in node.parents:
            node.parents.append(parent.name)
        return node

    def give_level(self, node: _Node, level: int) -> None:
        if not 1 <= level <= MAX_LEVEL:
            self.mistakes.append(f"{self.where}{node.name} has level {level}, but levels run from 1 to {MAX_LEVEL}.")
        elif node.level not in (None, level):
            self.mistakes.append(f"{self.where}{node.name} is given two levels, {node.level} and {level}.")
        if node.level is None:
            node.level = level

    def skill_lines(self, lines: list[TypedLine]) -> list[TypedLine]:
        """The lines of a sheet that hold skills. Any others are reported as left out, but for the bot's own."""
        for at, line in enumerate(lines):
            if headline := _HEADLINE.fullmatch(line.text):
                self.hp = int(headline[1])
                self.left_out += [above.text for above in unframed(lines[1:at], _OWN)]
                lines = list(dropwhile(lambda line: line.text.startswith("Fights with "), lines[at + 1 :]))
                break
        lines = unframed(lines, _OWN)
        skills = list(takewhile(lambda line: not _GEAR.fullmatch(line.text), lines))
        labelled = read_labels(skills)
        titles = _titles(labelled.lines)
        self.left_out += [line.text for line in titles] + labelled.left_out
        self.left_out += [line.text for line in lines[len(skills) + 1 :]]
        dropped = set(titles)
        return [line for line in labelled.lines if line not in dropped]


def _titles(lines: list[TypedLine]) -> list[TypedLine]:
    """Lines with no level that come before every skill and have none under them, and headings with no level."""
    first = next((line for line in lines if line.has_a_number), None)
    if first is None:
        return []
    wordy = [line for line in lines if not line.has_a_number]
    return [
        line for line in wordy if line.rank.heading != BODY or (line.number < first.number and line.rank >= first.rank)
    ]


def read(text: str, known: Iterable[str] = (), takes_hp: bool = False) -> TreeReading:
    """Read a skill tree, in which a repeated name is one skill. `known` are the names on the sheet to be replaced."""
    text = bounded(text, MAX_TEXT, "A skill outline")
    reader = _Reader(known, takes_hp)
    if drawings.is_drawing(text):
        text = drawings.as_paths(text)
        reader.doubts.append("It is read as a tree drawn from left to right.")
    page = read_page(text)
    several = len(text.splitlines()) > 1
    for line in reader.skill_lines(page.lines):
        reader.where = f"Line {line.number}: " if several else ""
        reader.line(line)
    skills = []
    for node in reader.nodes.values():
        if node.level is None:
            reader.mistakes.append(f"{node.where}{node.name} needs a level, as in {node.name} 2.")
        level = min(max(node.level or 1, 1), MAX_LEVEL)
        skills.append(Skill(name=node.name, level=level, parents=node.parents, magic=node.magic))
    doubts = list(dict.fromkeys(reader.doubts)) + leaving_out(page.left_out + reader.left_out)
    return TreeReading(skills, reader.mistakes + trees.faults(skills), doubts, reader.hp, reader.whole)


def accepted(move: TableMove, reading: TreeReading, breaches: Iterable[str] = ()) -> list[Skill]:
    """The skills, unless there is a mistake to correct or a doubt to look at."""
    refuse_all([*reading.mistakes, *breaches])
    check_reading(move, draw_skills(reading.skills), reading.doubts)
    return reading.skills


def read_new_skill(name: str) -> Skill:
    """One skill at level 1, from its name alone."""
    reading = read(f"{name} 1")
    if reading.mistakes or len(reading.skills) != 1 or ends_in_a_level(reading.skills[0].name):
        raise Refusal(f"Name one new skill, in up to {NAME_LIMIT} characters and without a level. It starts at 1.")
    return reading.skills[0]
