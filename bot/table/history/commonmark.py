"""Discord's Markdown, as a Markdown file must have it. Nothing in the result is HTML."""

import re
from datetime import UTC, datetime
from itertools import groupby
from typing import Literal

from bot.ui.cutting import lines_of
from bot.ui.text import BLANK, QUOTE

_DIFFERS = re.compile(
    r"""
      \\. | `[^`]+` | <https?://[^>]*>                   # These mean the same in both.
    | <a?(?P<emoji>:\w+:)\d+>
    | <t:(?P<time>-?\d+)(?::\w)?>
    | (?P<mark> &(?=\#?\w+;) | ^= | (?<=[ ])\#(?=\#*$) )  # An entity, a heading's underline and its closing marks.
    """,
    re.VERBOSE,
)
_ITEM = re.compile(r" *(?:[-*]|\d+\.) ")


def _respelled(found: re.Match[str]) -> str:
    if found["emoji"]:
        return found["emoji"].replace("_", "\\_")
    if found["time"]:
        return f"{datetime.fromtimestamp(int(found['time']), UTC):%Y-%m-%d %H:%M} UTC"
    if found["mark"]:
        return f"\\{found['mark']}"
    return found[0]


def _kind(line: str) -> Literal["quote", "listing", "blank", "list", "text"]:
    if line.startswith(QUOTE):
        return "quote"
    if "\n" in line:
        return "listing"
    if not line.strip(f" {BLANK}"):
        return "blank"
    return "list" if _ITEM.match(line) else "text"


def _quote(lines: list[str]) -> str:
    rows = "\n".join(lines).split("\n")
    inside = commonmark("\n".join(row.removeprefix(QUOTE) for row in rows))
    return "\n".join(f"{QUOTE}{row}" if row else ">" for row in inside.split("\n"))


def commonmark(markdown: str) -> str:
    """Rewrite a text for a file, where blocks need empty lines between them and a line break needs two spaces.

    A file cannot cover a spoiler, which keeps its bars. Those around a block of code would undo the block, so they go.
    """
    blocks = []
    for kind, group in groupby(lines_of(markdown), _kind):
        lines = list(group)
        if kind == "quote":
            blocks.append(_quote(lines))
        elif kind == "listing":
            blocks += [listing.strip("|").replace(f"\n{BLANK}\n", "\n\n") for listing in lines]
        elif kind != "blank":
            between = "\n" if kind == "list" else "  \n"
            blocks.append(between.join(_DIFFERS.sub(_respelled, line) for line in lines))
    return "\n\n".join(blocks)
