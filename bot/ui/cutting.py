"""Cutting Markdown into pages. A spoiler, a quote or a block of code that a cut runs through goes on after it."""

import re
from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from bot.ui.sizes import bytes_in, characters_within
from bot.ui.text import BLANK, QUOTE, as_a_line_start

PAGE_SIZE = 3900
PAGE_BYTES = 7400
"""It leaves room in a message for a title, pings and two rows of buttons."""
SHORTEST_PAGE = 100
FEWEST_BYTES = 300
_ROOM_FOR_MARKS = 12
"""All that can be open at once, to close them."""

_LISTING = r"(?:> )?(?:\|\|)?```[\w+-]*\n(?s:.*?)```(?:\|\|)?$"
_LINE = re.compile(rf"^(?:{_LISTING}|.*)", re.MULTILINE)
_UNIT = re.compile(r"\\.|`[^`]+`|<[^\s<>]+>|(?P<mark>\*\*?|__?|~~|\|\|)|.")

Marks = list[str]


def lines_of(text: str) -> list[str]:
    """Split Markdown into the parts that can stand alone: its lines, but with each block of code kept whole."""
    return _LINE.findall(text)


class _Page(NamedTuple):
    """A page's size, in characters and in bytes. A text is as long as the larger share of either that it takes."""

    size: int
    most_bytes: int

    def length(self, text: str) -> int:
        """The length of a text as an embed shows it, with a mark on each empty line."""
        shown = text.replace("\n\n", f"\n{BLANK}\n") or BLANK
        return max(len(shown), ceil(bytes_in(shown) * self.size / self.most_bytes))

    def holds(self, line: str, room: int) -> int:
        """How many of a line's characters make up this length at most."""
        return min(room, characters_within(line, room * self.most_bytes // self.size))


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


def _cut_line(line: str, page: _Page) -> Iterator[str]:
    quote = QUOTE if line.startswith(QUOTE) else ""
    while page.length(line) >= page.size:
        at, marks = _best_place(line, page.holds(line, page.size - _ROOM_FOR_MARKS))
        gap = " " if line[at] == " " else ""
        yield "".join([line[:at], *reversed(marks), gap])
        rest = line[at + len(gap) :]
        line = quote + ("".join(marks) + rest if marks else as_a_line_start(rest))
    yield line


def _wrapped(row: str, width: int, page: _Page) -> Iterator[str]:
    while (held := max(1, page.holds(row, width))) < len(row):
        yield row[:held]
        row = row[held:]
    yield row


def _cut_listing(listing: str, page: _Page) -> Iterator[str]:
    opening, *rows, closing = listing.split("\n")
    quote = QUOTE if opening.startswith(QUOTE) else ""
    room = page.size - page.length(opening) - len(closing) - 4
    kept: list[str] = []
    used = 0
    for row in rows:
        for part in _wrapped(row.removeprefix(quote), room - len(quote) - 2, page):
            length = page.length(quote + part)
            if used + length > room:
                yield "\n".join([opening, *kept, closing])
                kept = []
                used = 0
            kept.append(quote + part)
            used += length + 1
    yield "\n".join([opening, *kept, closing])


def _pieces(text: str, page: _Page) -> Iterator[str]:
    """Break a text too long for a page between lines, or else between words."""
    if page.length(text) < page.size:
        yield text
        return
    for line in lines_of(text):
        if page.length(line) < page.size:
            yield line
        elif "\n" in line:
            yield from _cut_listing(line, page)
        else:
            yield from _cut_line(line, page)


def paged(lines: list[str], size: int = PAGE_SIZE, most_bytes: int = PAGE_BYTES) -> list[list[str]]:
    """Split lines into pages, each of under `size` characters and `most_bytes` bytes."""
    most_bytes = max(FEWEST_BYTES, most_bytes)
    page = _Page(max(SHORTEST_PAGE, min(size, most_bytes)), most_bytes)
    if page.length("\n".join(lines)) + len(lines) < page.size:
        return [list(lines)]  # Nearly every message, and found without a look at each line.
    pages: list[list[str]] = [[]]
    used = 0
    for line in (piece for text in lines for piece in _pieces(text, page)):
        if used + page.length(line) >= page.size and pages[-1]:
            pages.append([])
            used = 0
        pages[-1].append(line)
        used += page.length(line) + 1
    return pages
