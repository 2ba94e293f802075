"""Text that is too long is refused whole, and comes back whole."""

import pytest

from tests.bot.play.screens import download, form, says, taps
from tests.bot.table import text_of


def prose(length):
    return ("word " * length)[: length - 4] + "END."


@pytest.mark.parametrize(
    ("command", "options", "field", "length"),
    [
        ("say", {"character": "Wren"}, "text", 3700),
        ("narrate", {}, "text", 4000),
        ("handout add", {"title": "Letter"}, "text", 2500),
        ("handout add", {"text": "Dear Wren"}, "title", 300),
        ("character create", {"skills": "Sailor 2"}, "name", 70),
    ],
)
async def test_fix_holds_all_that_was_typed(table, command, options, field, length):
    await table.start("delta", "Wren")
    await table.gm.do(command, **options, **{field: prose(length)})
    await table.gm.press("Fix")
    assert form(table.gm)[field] == prose(length)


async def test_a_form_takes_a_paste_past_its_limit_and_then_says_so(table):
    ann = table.ann
    await table.start("delta", "Wren")
    await ann.do("say")
    says(await ann.fill(text=prose(3700)), "3,500", "3,700")
    await ann.press("Fix")
    assert form(ann)["text"] == prose(3700)
    await ann.fill(text=prose(3500))
    assert prose(3500) in ann.screen()


@pytest.mark.parametrize("letter", ["雨", "🐉"])
async def test_prose_in_a_script_of_many_bytes_comes_whole_to_the_channel_the_log_and_a_direct_message(table, letter):
    await table.start("delta", "Wren")
    await table.ann.do("notify", when="always")
    await table.gm.do("gm turn", character="Wren")
    await table.gm.do("narrate", text=letter * 3500)
    assert table.bob.screen().count(letter) == 3500
    assert (await table.bob.do("log") + await table.bob.press("Earlier")).count(letter) == 3500
    await table.gm.do("gm tell", character="Wren", text=letter * 2000)
    assert table.ann.dm.screen().count(letter) == 2000
    await table.ann.do("say", text=letter * 3500)
    assert "".join(map(text_of, table.public())).count(letter) == 7000


async def test_text_that_no_form_can_hold_comes_back_as_a_file(table):
    await table.start("delta", "Wren")
    await table.ann.do("say", text=prose(6000))
    await table.ann.press("Fix")
    assert download(table.ann)[1].decode() == prose(6000)


async def test_an_action_that_is_too_long_is_refused_in_its_form_and_not_at_the_roll(table):
    await table.start("escalation", "Brannoch")
    await taps(table.ann, "Roll", "STR", "Describe")
    says(await table.ann.fill(text=prose(300)), 200, 300)
    await table.ann.press("Fix")
    assert form(table.ann)["text"] == prose(300)


async def test_a_sheet_too_long_for_a_form_is_never_offered_in_part(table):
    await table.start("delta")
    skills = ", ".join(
        f"The long and winding art of {first}{second} 1" for first in "bcdfghjklm" for second in "abcdefghijklm"
    )
    await table.gm.do("npc add", name="Sage", skills=skills)
    says(await table.gm.do("npc edit", character="Sage"), "too long for a form")
