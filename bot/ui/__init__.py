"""Messages, controls and forms as plain values, and their translation into what Discord accepts."""

from bot.ui.controls import Menu, Route, Row, Step
from bot.ui.forms import Form
from bot.ui.message import Colour, File, Message
from bot.ui.text import bold, chits, count, die, escape, joined, minus, named, signed, typed

__all__ = [
    "Colour",
    "File",
    "Form",
    "Menu",
    "Message",
    "Route",
    "Row",
    "Step",
    "bold",
    "chits",
    "count",
    "die",
    "escape",
    "joined",
    "minus",
    "named",
    "signed",
    "typed",
]
