"""Forms on phones, which remember one by its identifier, and forms that stay open while the game goes on."""

from tests.bot.play.screens import says


def identifier(player):
    return player.last.modal["custom_id"]


def contents(player):
    return "\n".join(label["component"].get("value") or "" for label in player.last.modal["components"])


async def sheet(player):
    return await player.do("character show")


async def open_while_the_gm_edits(table):
    """Ann's form, opened before the GM renamed her hero."""
    await table.start("escalation", "Sable")
    await table.ann.do("character edit")
    form = table.ann.last
    await table.gm.do("character edit", character="Sable", name="Umbra")
    return form


async def test_a_forms_identifier_differs_whenever_its_contents_do(table):
    await table.start("escalation", "Sable")
    ann = table.ann
    await ann.do("character edit")
    first = identifier(ann)
    await ann.do("character edit")
    assert identifier(ann) == first
    await ann.fill(stats="STR much")
    await ann.press("Fix")
    fixing = identifier(ann)
    await ann.fill(stats="STR +3")
    await ann.do("character edit")
    assert len({first, fixing, identifier(ann)}) == 3


async def test_a_form_whose_subject_changed_is_questioned_and_can_be_sent_anyway(table):
    form = await open_while_the_gm_edits(table)
    says(await table.ann.fill(form, stats="STR +3"), "changed while your form was open", "Umbra")
    assert "STR **−1**" in await sheet(table.ann)
    await table.ann.press("Send mine anyway")
    says(await sheet(table.ann), "Sable", "STR +3")


async def test_a_questioned_form_gives_its_text_back_and_is_not_questioned_again(table):
    form = await open_while_the_gm_edits(table)
    await table.ann.fill(form, stats="STR +3")
    await table.restart()
    await table.ann.press("Back to my text")
    assert "STR +3" in contents(table.ann)
    await table.ann.fill(name="Umbra")
    says(await sheet(table.ann), "Umbra", "STR +3")


async def test_a_change_made_between_a_refusal_and_its_fix_is_questioned_too(table):
    await table.start("escalation", "Sable")
    await table.ann.do("character edit")
    await table.ann.fill(stats="STR much")
    await table.gm.do("character edit", character="Sable", name="Umbra")
    await table.ann.press("Fix")
    says(await table.ann.fill(stats="STR +3"), "changed while your form was open")


async def test_other_play_does_not_get_a_form_questioned(table):
    await table.start("escalation", "Sable", "Oriel")
    await table.ann.do("character edit")
    form = table.ann.last
    await table.bob.do("roll", stat="INT")
    says(await table.ann.fill(form, stats="STR +3"), "STR +3")
