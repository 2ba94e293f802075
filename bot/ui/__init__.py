"""Messages, controls and forms as plain values, and their translation into what Discord accepts."""

from bot.ui.controls import Menu, Row, Step, step
from bot.ui.forms import Field, Form
from bot.ui.message import Colour, Message
from bot.ui.text import bold, chits, count, die, escape, minus, signed

__all__ = [
    "Colour",
    "Field",
    "Form",
    "Menu",
    "Message",
    "Row",
    "Step",
    "bold",
    "chits",
    "count",
    "die",
    "escape",
    "minus",
    "signed",
    "step",
]
