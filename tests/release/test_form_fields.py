"""What a release's forms sent, and its drafts hold, still reaches their handlers.

`forms.json` has each form as format 1 opened it, with the choices that are the same in every game. `fields.json` names
the fields of later forms.
"""

from unittest.mock import patch

import pytest

from bot.interactions.actions import ACTIONS
from bot.table.inputs.options import READERS
from bot.ui.controls import parse
from bot.ui.forms import migrated
from tests.release.saved import frozen

FIELDS = [each for release in ("v1.1", "v1.2") for each in frozen("fields.json", release).items()]


@pytest.mark.parametrize("form", frozen("forms.json"), ids=lambda form: form["form"].split(":")[2])
def test_a_form_that_was_left_open_is_understood_with_each_of_its_choices(form):
    _game, route = parse(form["form"])
    choices = {name: field.get("choices", ["2"]) for name, field in form["fields"].items()}
    first = {name: texts[0] for name, texts in choices.items()}
    for name, texts in choices.items():
        read = [ACTIONS[route.action].read(route.args, migrated(first | {name: text})).kwargs[name] for text in texts]
        assert len(set(read) - {None}) == len(texts)


@pytest.mark.parametrize(("action", "fields"), FIELDS)
def test_a_form_keeps_the_names_of_its_fields(action, fields):
    assert set(fields) <= set(ACTIONS[action].fields)


async def test_a_choice_sent_as_its_label_is_kept_by_fix_and_means_what_it_did(table):
    await table.start("escalation")
    await table.gm.do("gm panel")
    await table.gm.press("The story")
    panel = table.gm.last.response
    opened = []
    for _ in range(2):
        with patch.dict(READERS, {label: label for label in ["Everyone", "Only the GM"]}, clear=True):
            await table.gm.press("Start a clock", on=panel)
        opened.append(table.gm.last)

    await table.gm.fill(opened[0], name="Doom", readers="Only the GM")
    await table.gm.fill(opened[1], name="Gloom", segments="many", readers="Only the GM")
    await table.gm.press("Fix")
    await table.gm.fill(segments="4")

    shown = await table.gm.do("gm panel")
    assert "🤫 Doom" in shown and "🤫 Gloom" in shown
