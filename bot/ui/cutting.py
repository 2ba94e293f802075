"""Cutting Markdown into pages. A spoiler, a quote or a block of code that a cut runs through goes on after it."""

import re
from collections.abc import Iterator

from bot.ui.text import QUOTE, as_a_line_start

PAGE_SIZE = 3900
SHORTEST_PAGE = 100
_ROOM_FOR_MARKS = 12
"""All that can be open at once, to close them."""

_LISTING = r"(?:> )?(?:\|\|)?```[\w+-]*\n(?s:.*?)```(?:\|\|)?$"
_LINE = re.compile(rf"^(?:{_LISTING}|.*)", re.MULTILINE)
_UNIT = re.compile(r"\\.|`[^`]+`|<[^\s<>]+>|(?P<mark>\*\*?|__?|~~|\|\|)|.")

Marks = list[str]


def lines_of(text: str) -> list[str]:
    """Split Markdown into the parts that can stand alone: its lines, but with each block of code kept whole."""
    return _LINE.findall(text)


def _length(text: str) -> int:
    """The length of a text as an embed shows it, with a mark on each empty line."""
    return max(1, len(text) + text.count("\n\n"))


def _places(line: str, room: int) -> Iterator[tuple[int, Marks]]:
    """Each place where a line can be cut, with the marks that are open there. Nothing short is cut in two."""
    marks: Marks = []
    for unit in _UNIT.finditer(line):
        mark = unit["mark"]
        if mark is None:
            yield unit.start(), marks
        elif mark in marks:
            marks = [each for each in marks if each != mark]
        else:
            marks = [*marks, mark]
        if len(unit[0]) > room // 2:
            inside = [*marks, "`"] if unit[0].startswith("`") else marks
            yield from ((at, inside) for at in range(unit.start() + 2, unit.end() - 1))


def _best_place(line: str, room: int) -> tuple[int, Marks]:
    """Where to cut a line so that it nearly fills `room`: at a space, if there is one in the latter half."""
    anywhere: tuple[int, Marks] = (room, [])
    at_a_space = None
    for at, marks in _places(line, room):
        if at > room:
            break
        if at >= room // 2:
            anywhere = (at, marks)
            if line[at] == " ":
                at_a_space = anywhere
    return at_a_space or anywhere


def _cut_line(line: str, size: int) -> Iterator[str]:
    quote = QUOTE if line.startswith(QUOTE) else ""
    while len(line) >= size:
        at, marks = _best_place(line, size - _ROOM_FOR_MARKS)
        gap = " " if line[at] == " " else ""
        yield "".join([line[:at], *reversed(marks), gap])
        rest = line[at + len(gap) :]
        line = quote + ("".join(marks) + rest if marks else as_a_line_start(rest))
    yield line


def _cut_listing(listing: str, size: int) -> Iterator[str]:
    opening, *rows, closing = listing.split("\n")
    quote = QUOTE if opening.startswith(QUOTE) else ""
    room = size - len(opening) - len(closing) - 4
    width = room - len(quote) - 2
    kept: list[str] = []
    used = 0
    for row in (row.removeprefix(quote) for row in rows):
        for start in range(0, max(1, len(row)), width):
            part = quote + row[start : start + width]
            if used + _length(part) > room:
                yield "\n".join([opening, *kept, closing])
                kept = []
                used = 0
            kept.append(part)
            used += _length(part) + 1
    yield "\n".join([opening, *kept, closing])


def _pieces(text: str, size: int) -> Iterator[str]:
    """Break a text too long for a page between lines, or else between words."""
    if _length(text) < size:
        yield text
        return
    for line in lines_of(text):
        if _length(line) < size:
            yield line
        elif "\n" in line:
            yield from _cut_listing(line, size)
        else:
            yield from _cut_line(line, size)


def paged(lines: list[str], size: int = PAGE_SIZE) -> list[list[str]]:
    if _length("\n".join(lines)) + len(lines) < size:  # Nearly every message, and found without a look at each line.
        return [list(lines)]
    pages: list[list[str]] = [[]]
    used = 0
    for line in (piece for text in lines for piece in _pieces(text, max(size, SHORTEST_PAGE))):
        if used + _length(line) >= size and pages[-1]:
            pages.append([])
            used = 0
        pages[-1].append(line)
        used += _length(line) + 1
    return pages
