"""Discord refuses a whole message or form if one identifier in it has more than 100 characters."""

from typing import get_args

import pytest

import bot.app.client
import bot.app.games  # noqa: F401  Importing these declares every action.
from bot.interactions.actions import ACTIONS
from bot.ui import Form, Route
from bot.ui.controls import parse
from bot.ui.fields import text_field
from bot.ui.forms import subject_of
from rules.campaign.seats.rooms import MAX_ROOMS
from rules.core.play.naming import SECRET_IDS
from rules.core.saved.events import FIRST_OPEN_ROOM

DISCORD_ID = str(2**63 - 1)
HIDDEN_NPC = str(max(SECRET_IDS))
TAG = "f" * 8
LONGEST = {
    **dict.fromkeys(["draft", "game", "holder", "message", "person", "asker"], DISCORD_ID),
    **dict.fromkeys(["character", "target", "who", "ref", "roller"], HIDDEN_NPC),
    **dict.fromkeys(["key", "then", "chosen"], f"c{HIDDEN_NPC}"),
    **dict.fromkeys(["opening", "throw"], "1"),
    "card": "99999",
}
"""By an argument's name. Any other is a small number, one of its choices, or as long as a tag."""


def longest(name, hint):
    kinds = [hint, *get_args(hint)]
    choices = [each for kind in kinds for each in get_args(kind) if isinstance(each, str)]
    if name in LONGEST:
        return LONGEST[name]
    if choices:
        return max(choices, key=len)
    return "99" if int in kinds else TAG


def longest_routes():
    for name, action in ACTIONS.items():
        arguments = tuple(longest(each.name, each.annotation) for each in action._arguments)
        yield Route(name, arguments).in_scene(FIRST_OPEN_ROOM - MAX_ROOMS)


def test_every_control_fits_and_is_read_back_at_its_longest():
    for route in longest_routes():
        identifier = route.identifier(int(DISCORD_ID))
        assert len(identifier) <= 100, route
        assert parse(identifier) == (int(DISCORD_ID), route)


async def test_every_form_fits_and_keeps_its_subject_at_its_longest():
    for route in longest_routes():
        if route.and_scene()[0].action.endswith("!"):
            form = Form("Title", route, {"text": text_field("Text")})
            identifier = form.modal(int(DISCORD_ID), {}).custom_id
            assert len(identifier) <= 100
            assert parse(identifier) == (int(DISCORD_ID), route)
            assert subject_of(identifier) == form.subject, route


@pytest.mark.parametrize("argument", ["0123456789012", "1234567890ab", "#7186efa0", "-1234567890", "1000000000", ""])
def test_an_argument_that_looks_like_a_long_number_is_read_back_as_it_was(argument):
    route = Route("action", (argument, *[DISCORD_ID] * 3))
    assert parse(route.identifier(int(DISCORD_ID))) == (int(DISCORD_ID), route)
