"""A skill tree drawn from left to right, as the book draws its professor:

Professor(1) -+- Archeology(2) -+- Legends(3)
              |                 +- Explore(3) --- Whip(3)
              |                 |
              +- Teaching(2) ---+- History(3)

A stem that runs down into a junction gives it a second parent, so History has two.
"""

import re
from typing import NamedTuple

from rules.core.words.refusals import Refusal
from rules.core.words.text import NAME_LIMIT

_ASCII = str.maketrans("─━│┃┬├└┼┴╰", "--||++++++")
_JUNCTION = re.compile(r"[\w)\]] {0,3}-{1,60}\+-")
_LINK = re.compile(r"(?<!-)-+\+-+|-{2,}")
_STEMS = re.compile(r"[ |]*")
_BRANCH = re.compile(r"[+`\\]-+")

_LONGEST_ENTRY = 2 * NAME_LIMIT
_MOST_FORKS = 12


class _Fork(NamedTuple):
    column: int
    parents: list[str]


def is_drawing(text: str) -> bool:
    return _JUNCTION.search(text.translate(_ASCII)) is not None


def _place(forks: list[_Fork], line: str, column: int) -> int:
    """Which fork a mark belongs to: by its column, or if the spaces have been squeezed, by the stems before it."""
    columns = [fork.column for fork in forks]
    if column in columns:
        return columns.index(column)
    return line.count("|", 0, column)


def _paths(line: str, start: int, forks: list[_Fork], parents: list[str], joining: _Fork | None) -> list[str]:
    """The paths for each step along one line of a drawing. The forks that it opens are added to `forks`."""
    paths = []
    for link in [*_LINK.finditer(line, start), None]:
        entry = line[start : link.start() if link else None].strip()[:_LONGEST_ENTRY]
        paths += [f"{parent} > {entry}" for parent in parents] or [entry]
        parents = [entry]
        if link is None:
            break
        start = link.end()
        if "+" in link[0]:
            if joining:
                parents = [*joining.parents[:1], entry]
                joining = None
            forks.append(_Fork(line.index("+", link.start()), parents))
    return paths


def as_paths(text: str) -> str:
    """Rewrite a drawing as paths such as "A 1 > B 2", line for line."""
    forks: list[_Fork] = []
    joining = None
    lines = []
    for line in text.translate(_ASCII).expandtabs(4).splitlines():
        stems = _STEMS.match(line)
        assert stems
        start = stems.end()
        if start == len(line):
            place = _place(forks, line, line.rfind("|"))
            joining = forks[place] if "|" in line and 0 < place < len(forks) else None
            lines.append("")
            continue
        parents = []
        if forks and (branch := _BRANCH.match(line, start)):
            del forks[_place(forks, line, start) + 1 :]
            parents = forks[-1].parents
            start = branch.end()
        else:
            forks = []
        if joining in forks:
            joining = None
        lines.append("; ".join(_paths(line, start, forks, parents, joining)))
        joining = None
        if len(forks) > _MOST_FORKS:
            raise Refusal(f"Line {len(lines)}: that drawing is more than {_MOST_FORKS} skills deep.")
    return "\n".join(lines)
