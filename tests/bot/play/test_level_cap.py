"""In a new game, a level above 6 needs the GM, by every way in."""

import pytest

from tests.bot.play.screens import form, offers, says
from tests.bot.table import text_of

TOWER = "Life 1 > Doing 1 > Things 1 > Well 1 > Fighting 10, Talking 10"
MODEST = TOWER.replace("10", "6")
REASON = "A level above 6 needs the GM"


async def by_command(player):
    return await player.do("character create", name="Max", skills=TOWER)


async def over_a_template(player):
    return await player.do("character create", name="Max", skills=TOWER, template="Wren")


async def by_form(player):
    await player.do("character create")
    return await player.fill(name="Max", skills=TOWER)


async def by_guide(player):
    await player.press("Join", on=player.table.public()[0])
    await player.press("Step by step")
    await player.press("Write my own")
    await player.fill(skills=TOWER)
    await player.press("Next")
    await player.press("Next")
    await player.press("Name and join")
    return await player.fill(name="Max")


async def by_file(player):
    return await player.do("character import", file=("Max.txt", TOWER.encode()))


async def by_edit(player):
    await player.do("character create", name="Max", skills=MODEST)
    return await player.do("character edit", skills=TOWER)


@pytest.mark.parametrize("way", [by_command, over_a_template, by_form, by_guide, by_file, by_edit])
async def test_the_gm_is_asked_and_can_let_it_in(table, way):
    await table.start("delta")
    says(await way(table.ann), REASON, "Fighting 10")
    await table.ann.press("Ask the GM")
    request = table.public()[-1]
    says(text_of(request), "Talking", "10")
    await table.gm.press("GM: allow" if way is by_edit else "GM: accept", on=request)
    await table.ann.do("character edit")
    says(form(table.ann)["skills"], "Fighting 10")


async def test_what_was_typed_can_be_fixed_instead(table):
    await table.start("delta")
    await by_command(table.ann)
    await table.ann.press("Fix")
    assert form(table.ann) == {"name": "Max", "skills": TOWER}
    says(await table.ann.fill(skills=MODEST), "Fighting 6")


async def test_a_level_that_was_allowed_does_not_hold_up_other_edits(table):
    await table.start("delta")
    await table.ann.do("character create", name="Max", skills=MODEST)
    await table.gm.do("character edit", character="Max", skills=TOWER)
    says(await table.ann.do("character edit", skills=f"{TOWER}; Cook 2"), "Cook 2")
    assert not offers(table.ann, "Ask the GM")


@pytest.mark.parametrize("way", [by_command, by_form, by_file, by_edit])
async def test_an_adventure_refuses_it_with_the_reason(table, way):
    await table.ann.do("adventure start", name="Slow Proof")
    says(await way(table.ann), REASON, "an adventure")
    assert not offers(table.ann, "Ask the GM")
