"""The lines of a pasted sheet that label a list: the rungs of a ladder, and asides such as "Gear: rope, lantern"."""

import re
from dataclasses import replace
from itertools import takewhile

from rules.core.words.pasting import BODY, TypedLine, TypedPage, bare, entries
from rules.core.words.text import fold

_RUNG = re.compile(r"(?P<word>[^\d(\[:>,;+-]{0,40}+)[(\[]?(?P<level>[+-]?\d{1,2})[)\]]?(?P<after>[^\d:>,;]{0,40})")
_BETWEEN_NAMES = re.compile("[,;>]")
_DASHED = re.compile(r"(?P<label>[^,;>:]{1,40}?) [-=] (?P<rest>.+)")


def _numbered_names(lines: list[TypedLine]) -> set[str]:
    """The names that have a number after them somewhere, and so need none where they come again."""
    pieces = (re.split(r"\d", piece) for line in lines for piece in _BETWEEN_NAMES.split(line.text))
    return {fold(bare(piece[0])) for piece in pieces if len(piece) > 1}


def _has_a_number(text: str) -> bool:
    return any(map(str.isdigit, text))


def _wordy_lines_under(lines: list[TypedLine], at: int) -> list[TypedLine]:
    """The lines with no number that a label heads, by its colon or by their being nested under it."""
    label = lines[at]

    def is_under(line: TypedLine) -> bool:
        follows = label.text.endswith(":") and line.rank >= label.rank and not line.text.endswith(":")
        return not line.has_a_number and (follows or line.rank > label.rank)

    return list(takewhile(is_under, (lines[below] for below in range(at + 1, len(lines)))))


def _items_in(texts: list[str]) -> list[str]:
    items = []
    for text in texts:
        items += entries(text.replace(";", ","))
    return items


def _rung(label: str, names: list[str]) -> re.Match[str] | None:
    """The label as a rung of a ladder, if it has the number that these names lack. "1: Sailor" may only count."""
    rung = _RUNG.fullmatch(label.strip())
    if rung is None or not names or any(_has_a_number(name) or ">" in name for name in names):
        return None
    if label.strip().isdigit() and len(names) == 1:
        return None
    return rung


def _is_an_aside(label: str, items: list[str]) -> bool:
    """Whether a label with no number has a list of things, and not its own number or skills with theirs."""
    if _has_a_number(label) or not items or not any(map(str.isalpha, items[0])):
        return False
    return not all(map(_has_a_number, items))


def _is_a_dashed_aside(text: str, numbered: set[str]) -> bool:
    """Whether a line is like "Gear - rope, lantern". A name may hold a dash too, but it has a number somewhere."""
    dashed = _DASHED.fullmatch(text)
    if dashed is None or fold(bare(_BETWEEN_NAMES.split(text)[0])) in numbered:
        return False
    items = _items_in([dashed["rest"]])
    return _is_an_aside(dashed["label"], items) and not any(item[-1].isdigit() for item in items)


def read_labels(lines: list[TypedLine]) -> TypedPage:
    """Give each name on a ladder its rung's number, as in "Fair (+2): Sailor, Cook", and leave out the asides."""
    if not any(line.has_a_number for line in lines):
        return TypedPage(lines, [])
    page = TypedPage([], [])
    numbered = _numbered_names(lines)
    at = 0
    while at < len(lines):
        line = lines[at]
        label, colon, rest = line.text.partition(":")
        is_a_label = bool(colon) or line.rank.heading != BODY or "+" in label
        under = _wordy_lines_under(lines, at) if is_a_label and not rest else []
        items = _items_in([rest, *(each.text for each in under)])
        if under and any(fold(bare(item)) in numbered for item in items):
            page.lines.extend((line, *under))
        elif rung := _rung(label, items):
            page.lines.append(replace(line, text=", ".join(f"{name} {rung['level']}" for name in items)))
            page.left_out.extend(filter(None, map(bare, (rung["word"], rung["after"]))))
        elif _is_an_aside(label, items) or _is_a_dashed_aside(line.text, numbered):
            page.left_out.extend(each.text for each in (line, *under))
        else:
            page.lines.extend((line, *under))
        at += 1 + len(under)
    return page
