"""Sizes in bytes. Discord fails a message of over about 10 KB of UTF-8, controls included, in however few letters."""

from bot.ui.controls import Component
from bot.ui.text import clip

MOST_BYTES = 9200
"""What is shared out among a message's parts. The rest is for More, links to pictures, and the start of any notices."""

_LENGTHS = [(100, 50), (100, 0), (40, 0), (20, 0), (10, 0)]
"""Ever shorter ones, for a label and a description."""


def bytes_in(part: object) -> int:
    """The size of a text, or of all the texts in a list or in Discord's JSON."""
    if isinstance(part, str):
        return len(part.encode(errors="replace"))
    if isinstance(part, dict):
        return sum(map(bytes_in, part.values()))
    if isinstance(part, list):
        return sum(map(bytes_in, part))
    return 0


def characters_within(text: str, most_bytes: int) -> int:
    """How many characters, from the start of a text, fit in so many bytes."""
    return len(text[:most_bytes].encode(errors="replace")[:most_bytes].decode(errors="ignore"))


def _shortened(control: Component, longest_label: int, longest_description: int) -> Component:
    """A row, a button, a menu or an option, with the words of all that is in it cut short."""
    shorter: Component = {}
    for key, value in control.items():
        if isinstance(value, list):
            shorter[key] = [_shortened(inner, longest_label, longest_description) for inner in value]
        elif key in ("label", "placeholder"):
            shorter[key] = clip(str(value), longest_label)
        elif key != "description":
            shorter[key] = value
        elif longest_description:
            shorter[key] = clip(str(value), longest_description)
    return shorter


def squeezed(rows: list[Component], most_bytes: int) -> list[Component]:
    """Controls whose descriptions, and then labels, are as short as they must be to fit. None is left out."""
    for lengths in _LENGTHS:
        if bytes_in(rows) <= most_bytes:
            break
        rows = [_shortened(row, *lengths) for row in rows]
    return rows
