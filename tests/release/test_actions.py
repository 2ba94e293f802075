"""A button or form that a release posted still fits the action behind it.

`actions.json` has each action's arguments in order, read from the release's own handlers. What one `accepts` is all of
its choices, or else a value of each shape that it takes; "" is an argument left empty.

`forms.json` has each form as format 1 opened it in the games of `waiting.db`, with the choices that are the same in
every game. `fields.json` says of each field of a later form whether its action insisted on it.
"""

import pytest

from tests.release import inside
from tests.release.saved import RELEASES, frozen, post, reopen

ACTIONS = [(release, action) for release in RELEASES for action in frozen("actions.json", release)]
FIELDS = frozen("fields.json", "v1.1")
FORMS = frozen("forms.json")


def action_of(identifier):
    return identifier.partition("~")[0].split(":")[2]


@pytest.mark.parametrize(("release", "action"), ACTIONS)
def test_an_action_takes_the_same_arguments_in_the_same_order(release, action):
    old = frozen("actions.json", release)[action]
    new = inside.arguments(action)
    assert [each.name for each in new[: len(old)]] == [each["name"] for each in old]
    assert all(gained.optional for gained in new[len(old) :])
    for was, now in zip(old, new, strict=False):
        assert now.optional or not was["optional"], now.name
        for text in was["accepts"]:
            value = now.read(text)
            if not text:
                assert value is None, now.name
            elif was["type"] == "number":
                assert value == int(text), now.name
            elif was["type"] == "flag":
                assert value is (text == "True"), now.name


@pytest.mark.parametrize("form", FORMS, ids=lambda form: f"{form['system']}-{action_of(form['form'])}")
def test_a_form_that_was_left_open_can_be_submitted(form):
    """A field left empty is not sent, so the action can insist only on those that the form did."""
    new = inside.fields(action_of(form["form"]))
    assert form["fields"].keys() <= new.keys()
    required = {name for name, field in form["fields"].items() if field["required"]}
    assert {name for name, field in new.items() if not field.optional} <= required
    for name, field in form["fields"].items():
        for text in field.get("choices", ["2"]):
            assert new[name].read(text) is not None


@pytest.mark.parametrize("action", FIELDS)
def test_an_action_takes_the_same_fields_and_insists_on_no_more(action):
    old = FIELDS[action]
    new = inside.fields(action)
    assert old.keys() <= new.keys()
    assert all(field.optional or old.get(name) for name, field in new.items())


async def test_each_form_opens_with_the_fields_and_choices_that_it_had(table):
    channels = {"delta": table.channel, "escalation": table.guild.create_text_channel("annex")}
    await reopen(table, "waiting")
    for old in FORMS:
        player = table.people[old["person"]].at(channels[old["system"]])
        button = {"type": 2, "style": 1, "label": "Open", "custom_id": old["opener"]}
        await player.press("Open", on=await post(player, [{"type": 1, "components": [button]}]))
        form = player.last.modal
        assert action_of(form["custom_id"]) == action_of(old["form"])
        controls = {label["component"]["custom_id"]: label["component"] for label in form["components"]}
        assert old["fields"].keys() <= controls.keys(), old["form"]
        for name, field in old["fields"].items():
            offered = {option["value"] for option in controls[name].get("options", [])}
            assert set(field.get("choices", [])) <= offered, (old["form"], name)
