"""Whether a message fits a phone's screen, by an estimate of its height.

Lengths are in points, as measured at the practice table on a screen of 390 by 844.
"""

import re
from textwrap import wrap

from bot.ui.controls import Menu, Row
from bot.ui.message import Message

SCREEN = 720
"""What is left for embeds and controls. The line that names the sender may scroll away."""

LONGEST_LABEL = 36
"""Characters that a button shows without cutting them short."""

_LETTERS_IN_A_LINE = 38
_LETTERS_IN_AN_INDENTED_LINE = 35
_LINE = 19.3
_AROUND_A_QUOTE = 20
_AROUND_AN_EMBED = 32
_TITLE = 30
_FOOTER = 24

_ROW = 40
_MENU = 46
_WIDTH = 302
_LETTER_OF_A_LABEL = 7.2
_AROUND_A_LABEL = 32

_UNSEEN = re.compile(r"[*`\\]")


def _line_height(line: str) -> float:
    letters = _LETTERS_IN_A_LINE
    if line.startswith(("> ", "- ")):
        letters = _LETTERS_IN_AN_INDENTED_LINE
        line = line[2:]
    return _LINE * max(1, len(wrap(_UNSEEN.sub("", line), letters)))


def _embed_height(message: Message) -> float:
    text = "\n".join(message.lines).strip()
    height = _AROUND_AN_EMBED + sum(map(_line_height, text.splitlines()))
    height += _AROUND_A_QUOTE * len(re.findall(r"(?:^>.*\n?)+", text, re.MULTILINE))
    if message.title:
        height += _TITLE
    if message.footer:
        height += _FOOTER
    return height


def _row_height(row: Row) -> float:
    """The height of a menu, or of a row of buttons, which wraps."""
    if isinstance(row, Menu):
        return _MENU
    height = 0
    room = 0.0
    for step in row:
        width = _AROUND_A_LABEL + _LETTER_OF_A_LABEL * len(step.label)
        if width > room:
            height += _ROW
            room = _WIDTH
        room -= width
    return height


def fits_a_phone(message: Message) -> bool:
    """Whether a message's text and controls can all be seen at once. Pictures are not counted."""
    embeds = sum(map(_embed_height, [*message.above, message]))
    return embeds + sum(map(_row_height, message.rows)) <= SCREEN
