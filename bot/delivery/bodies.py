"""A message as the outbox stores it: a `Message`, in JSON.

Releases up to 1.1 stored what they had drawn for Discord. Those rows are read into messages here, and nowhere else.
"""

import re
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import from_json

from bot.ui import Colour, Menu, Message, Row, Step
from bot.ui.controls import Style, parse
from bot.ui.payloads import linked

_MESSAGE = TypeAdapter(Message)


def as_body(message: Message) -> str:
    return _MESSAGE.dump_json(message, exclude_defaults=True).decode()


def from_body(body: str) -> Message:
    if '"embeds":' in body:  # Only a key reads so, since the quotes within a text are escaped.
        return _from_drawing(from_json(body))
    return _MESSAGE.validate_json(body)


# What releases up to 1.1 stored. The numbers are those that they drew with.

_Drawn = dict[str, Any]

_WAITING_CARD = 0xE0A526
"""Those rows say what a message is by nothing but its colour."""
_COLOURS = {
    _WAITING_CARD: Colour.WAITING,
    0x5865F2: Colour.PLAIN,
    0x3BA55C: Colour.GOOD,
    0xE67E22: Colour.MIXED,
    0xD83C3E: Colour.BAD,
    0x9B6BDF: Colour.PRIVATE,
    0x80848E: Colour.FADED,
}
_STYLES: dict[int, Style] = {1: "primary", 2: "plain", 3: "success", 4: "danger"}
_COMMAND = re.compile(r"<(/[a-z -]+):\d+>")


def _from_drawing(drawn: _Drawn) -> Message:
    *above, message = [_from_embed(embed) for embed in drawn["embeds"]] or [Message()]
    message.above = above
    message.content = _as_written(drawn["content"])
    message.rows = [_from_row(row["components"]) for row in drawn["components"]]
    message.pings = drawn["pings"]
    message.tidying = drawn.get("tidying", False)
    message.thread = drawn.get("thread")
    message.private = drawn.get("private", False)
    return message


def _as_written(text: str) -> str:
    """Take out of a text what drawing added, which could make it too long for its page."""
    return _COMMAND.sub(r"\1", text).replace("\n\u200b\n", "\n\n")


def _from_embed(embed: _Drawn) -> Message:
    return Message(
        title=embed.get("title", ""),
        lines=[_as_written(embed["description"])] if "description" in embed else [],
        colour=_COLOURS[embed["color"]],
        footer=embed["footer"]["text"] if "footer" in embed else "",
        waiting=embed["color"] == _WAITING_CARD,
        portrait=linked(embed["thumbnail"]) if "thumbnail" in embed else None,
        picture=linked(embed["image"]) if "image" in embed else None,
    )


def _from_row(controls: list[_Drawn]) -> Row:
    first = controls[0]
    if "options" in first:
        return Menu(first["placeholder"], [_from_control(option, option["value"]) for option in first["options"]])
    return [_from_control(button, button["custom_id"]) for button in controls]


def _from_control(control: _Drawn, identifier: str) -> Step:
    parsed = parse(identifier)
    assert parsed
    game, route = parsed
    style: Style = "disabled" if control.get("disabled") else _STYLES[control.get("style", 2)]
    return Step(control["label"], route, style, control.get("description", ""), game)
