"""A button that a release posted does what it did, or is not understood. It is never taken for something else.

`actions.json` has each action's arguments in order, read from the release's own handlers. What one `accepts` is all of
its choices, or else a value of each shape that it takes; "" is an argument left empty.

`forms.json` has each form as format 1 opened it in the games of `waiting.db`.
"""

from contextlib import suppress

import pytest

from tests.release import inside
from tests.release.saved import RELEASES, frozen, post, reopen

KEPT = [(release, name) for release in RELEASES for name in frozen("actions.json", release) if name in inside.ACTIONS]


@pytest.mark.parametrize(("release", "action"), KEPT)
def test_an_action_that_keeps_its_name_keeps_the_meaning_of_its_arguments(release, action):
    for was, now in zip(frozen("actions.json", release)[action], inside.arguments(action), strict=False):
        assert now.name == was["name"]
        for text in was["accepts"]:
            with suppress(ValueError):
                value = now.read(text)
                if not text:
                    assert value is None, now.name
                elif was["type"] == "number":
                    assert value == int(text), now.name
                elif was["type"] == "flag":
                    assert value is (text == "True"), now.name


async def test_a_button_that_opened_a_form_opens_one_or_answers_with_the_current_step(table):
    channels = {"delta": table.channel, "escalation": table.guild.create_text_channel("annex")}
    await reopen(table, "waiting")
    for old in frozen("forms.json"):
        player = table.people[old["person"]].at(channels[old["system"]])
        button = {"type": 2, "style": 1, "label": "Open", "custom_id": old["opener"]}
        answer = await player.press("Open", on=await post(player, [{"type": 1, "components": [button]}]))
        assert player.last.modal or answer == await player.do("game status"), old["opener"]
