"""A form's fields are its handler's, and a choice is known by its key. `test_type_checks.py` has mypy's part."""

import ast
from pathlib import Path

import pytest

import bot.app.client
import bot.app.games
from bot.interactions.actions import ACTIONS, action
from bot.table.characters.sheet import ROLES
from bot.table.inputs.options import READERS

CALLS = [
    (path.name, node)
    for path in Path(bot.__file__).parent.rglob("*.py")
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
    if isinstance(node, ast.Call)
]


def calls_of(name):
    return [(file, call) for file, call in CALLS if ast.unparse(call.func).split(".")[-1] == name]


def test_every_form_is_made_by_its_handler_so_that_mypy_checks_it():
    assert [file for file, _ in calls_of("Form")] == ["actions.py"]


def test_a_field_cannot_have_a_default_which_would_hide_that_its_form_lacks_it():
    async def handler(call: object, *, name: str = "") -> None:
        pass

    with pytest.raises(TypeError, match="default"):
        action("lax!")(handler)


def test_every_form_has_an_action_that_opens_it_again_for_fix():
    forms = {name for name, each in ACTIONS.items() if each.fields}
    assert forms and forms == {f"{name}!" for name in ACTIONS} & ACTIONS.keys()


def test_whatever_is_filled_in_ahead_names_fields_of_one_form():
    filling = [*calls_of("prefill"), *calls_of("offer_fix")]
    assert filling
    for file, call in filling:
        names = {keyword.arg for keyword in call.keywords if keyword.arg}
        assert any(names <= set(each.fields) for each in ACTIONS.values()), (file, names)


@pytest.mark.parametrize(("key", "hidden"), [("gm", True), ("table", False)])
async def test_whether_a_clock_is_hidden_does_not_depend_on_a_label(table, monkeypatch, key, hidden):
    for each, label in zip(list(READERS), reversed(list(READERS.values())), strict=True):
        monkeypatch.setitem(READERS, each, label)
    await table.start("escalation")
    await table.gm.do("gm panel")
    await table.gm.press("The story")
    await table.gm.press("Start a clock")
    await table.gm.fill(name="Doom", readers=READERS[key])
    assert ("Doom" not in await table.bob.do("game status")) is hidden


async def test_a_form_whose_panel_has_gone_is_played_and_keeps_its_secret(table):
    await table.start("escalation", "Sable")
    await table.gm.do("gm panel")
    await table.gm.press("The story")
    panel = table.gm.last.response
    await table.gm.press("Pass a private word")
    table.env.backend.delete_message(table.channel.id, panel.id)
    await table.gm.fill(who="Sable", text="The butler lies")
    assert "The butler lies" in await table.ann.do("log")
    assert "The butler lies" not in table.bob.screen()


def test_a_last_argument_that_is_none_is_read_back_though_it_has_no_default():
    assert ROLES.read(ROLES.route(None).args, {}).args == (None,)
