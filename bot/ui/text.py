"""Small pieces of Discord's Markdown."""

import re
from collections.abc import Sequence

from rules.core.words.text import Words

QUOTE = "> "
BLANK = "\u200b"
"""A space of no width. It fills a line that Discord would drop, or parts two marks."""

# discord.py's own escape_markdown misses mentions, lists, addresses and some masked links.
_INLINE = re.compile(r"[\\*_~|`\[\]<]|@(?=everyone|here)|:(?=//|[\w+-]+:)|(?<![\w/:])/(?=[a-z])")
_LINE_START = re.compile(r"^(\s*)(?:([#>+-])|(\d+)([.)])(?=\s|$))", re.MULTILINE)


def escape(text: str) -> str:
    """Escape text so that it shows as it was typed, and is never taken for the name of a command."""
    if text.replace(" ", "").isalnum():
        return text
    return as_a_line_start(_INLINE.sub(r"\\\g<0>", text))


def as_a_line_start(text: str) -> str:
    """Escape whatever would make a line of this text a heading, a quote or an item of a list."""
    return _LINE_START.sub(r"\1\3\\\2\4", text)


def bold(text: str) -> str:
    return f"**{escape(text)}**"


def typed(words: Words) -> str:
    """What someone typed, escaped so that it shows as they typed it."""
    return escape(words.text)


def named(names: Words | Sequence[Words]) -> str:
    """A name, or a list of them, in bold."""
    if isinstance(names, Words):
        return bold(names.text)
    return joined([bold(name.text) for name in names])


def joined(parts: list[str], most: int = 12) -> str:
    """Join parts as in "A, B and C". Past `most`, the rest are only counted."""
    if len(parts) > most:
        parts = [*parts[: most - 1], f"{len(parts) - most + 1} more"]
    if len(parts) < 2:
        return "".join(parts)
    return f"{', '.join(parts[:-1])} and {parts[-1]}"


def clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit - 1]}…"


def minus(figures: object) -> str:
    """Write figures with a real minus sign, which cannot be read as a dash or start a list."""
    return str(figures).replace("-", "−")


def signed(number: int) -> str:
    return minus(f"{number:+}")


def count(number: int, thing: str) -> str:
    return f"1 {thing}" if number == 1 else f"{number} {thing}s"


def die(face: int) -> str:
    return f"{'⚀⚁⚂⚃⚄⚅'[face - 1]} {face}"


def chits(filled: int, of: int = 0) -> str:
    """Draw an amount as chits in fives, with the number beside them. Past 25, give the number alone."""
    if max(filled, of) > 25:
        return str(filled)
    marks = "●" * filled + "○" * (of - filled)
    fives = [marks[at : at + 5] for at in range(0, len(marks), 5)]
    return " ".join([*fives, str(filled)])


def dated(time: float) -> str:
    """A timestamp that each reader's Discord shows as a day and a time, in their own zone."""
    return f"<t:{int(time)}:F>"


def relative(time: float) -> str:
    """A timestamp that each reader's Discord shows as a time from now, such as "in 2 hours"."""
    return f"<t:{int(time)}:R>"
