"""With `physical` off, no screen measures or asks for a distance."""

import re

import pytest

from tests.bot.play.screens import form, offers, says

MEASURES = re.compile(r"\d m\b|\brange\b|metres")


async def a_table(table, physical):
    await table.start("delta", "Sergeant Ito")
    if not physical:
        await table.gm.do("game settings", name="physical", value="off")
    await table.gm.do("npc add", name="Guard")


@pytest.mark.parametrize("physical", [True, False])
async def test_a_fight_is_measured_only_with_the_physical_rules(table, physical):
    await a_table(table, physical)
    sheet = await table.ann.do("character show")
    await table.gm.do("combat start")
    opening = table.gm.screen().split("Guard")[-1]
    plan = await table.ann.do("plan", target="Guard")
    assert offers(table.ann, "Aim") == offers(table.ann, "Move") == physical
    assert [bool(MEASURES.search(each)) for each in (sheet, opening, plan)] == [physical] * 3
    await table.gm.do("plan", action="flee")
    says(table.ann.screen(), "shoots", "Guard")


@pytest.mark.parametrize("physical", [True, False])
async def test_the_panels_ask_for_a_distance_only_with_them(table, physical):
    await a_table(table, physical)
    await table.ann.press("For you")
    assert offers(table.ann, "Run, jump or throw") == physical
    await table.gm.do("gm panel")
    await table.gm.press("Start an ambush")
    assert ("distance" in form(table.gm)) == physical
    await table.gm.fill(surprised="PCs")
    says(table.gm.screen(), "A fight begins", "Surprised")


async def test_a_command_that_measures_says_why_it_cannot(table):
    await a_table(table, physical=False)
    answers = [
        await table.ann.do("feat"),
        await table.ann.do("feat", feat="run"),
        await table.ann.do("feat", feat="run", distance=90),
        await table.gm.do("combat start", distance=40),
        await table.gm.do("combat forecast", distance=40),
    ]
    await table.gm.do("combat start")
    answers.append(await table.gm.do("combat distance", metres=40))
    answers.append(await table.ann.do("plan", action="aim"))
    answers.append(await table.ann.do("plan", action="move"))
    for answer in answers:
        says(answer, "physical is off")
