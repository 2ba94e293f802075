"""An outcome's mark and colour are the table's news, whoever's outcome it is."""

import re

import pytest

from bot.ui import Colour
from tests.bot.play.screens import line


def look(table, name):
    """The mark before a name in the newest result, and that result's colour."""
    embed = table.public()[-1].embeds[0]
    return line(embed.description, f"**{name}**").split()[0], embed.colour.value


@pytest.mark.parametrize(
    ("face", "heros", "foes"),
    [
        (1, ("❌", Colour.BAD), ("🛡️", Colour.GOOD)),
        (4, ("⚠️", Colour.MIXED), ("⚠️", Colour.MIXED)),
        (6, ("✅", Colour.GOOD), ("🚨", Colour.BAD)),
    ],
)
async def test_a_foes_roll_is_the_opposite_news_to_a_heros(table, face, heros, foes):
    await table.start("escalation", "Brannoch")
    await table.gm.do("npc add", name="Ogre")
    for die in ("escalation", "trouble"):
        await table.gm.do("gm die", die=die, face=face)
    await table.ann.do("roll", stat="DEX")
    assert look(table, "Brannoch") == heros
    await table.gm.do("gm roll", character="Ogre", stat="DEX")
    assert look(table, "Ogre") == foes


async def test_the_success_of_an_npc_who_fights_for_the_party_is_good_news(table):
    await table.start("escalation", "Brannoch")
    await table.gm.do("npc add", name="Ogre")
    await table.gm.do("npc add", name="Hound", stats="STR 3")
    await table.gm.do("combat start")
    await table.gm.do("combat add", character="Hound", side="party")
    await table.gm.do("gm die", die="escalation", face=3)
    await table.gm.do("gm roll", character="Hound", stat="STR", target="Ogre")
    assert look(table, "Hound") == ("✅", Colour.GOOD)


async def test_a_foes_ands_are_bad_news(table):
    await table.start("escalation")
    await table.gm.do("gm roll", bonus=7)
    await table.gm.press("Spend 2 Ands")
    await table.gm.fill(text="The roof falls")
    assert look(table, "the opposition")[0] == "🚨"


async def sailor_and_guard(table):
    await table.start("delta")
    await table.ann.do("character create", name="Ida", skills="Sailor 2")
    await table.gm.do("npc add", name="Guard", skills="Watching 2")


@pytest.mark.parametrize(
    ("idas", "guards", "winner", "expected"),
    [(2, 0, "Ida", ("✅", Colour.GOOD)), (0, 2, "Guard", ("🚨", Colour.BAD))],
)
async def test_a_contest_is_good_news_only_if_the_party_wins_it(table, idas, guards, winner, expected):
    await sailor_and_guard(table)
    await table.gm.do("contest", character="Ida", opponent="Guard")
    await table.ann.do("bid", ap=idas, skill="Sailor")
    await table.gm.do("bid", ap=guards, skill="Watching", character="Guard")
    assert look(table, winner) == expected


@pytest.mark.parametrize(
    ("fighting", "difficulty", "expected"),
    [(False, "1", ("⚖️", Colour.PLAIN)), (True, "8", ("🛡️", Colour.GOOD))],
)
async def test_an_npcs_check_is_news_by_the_side_that_it_has_taken(table, fighting, difficulty, expected):
    await sailor_and_guard(table)
    if fighting:
        await table.gm.do("combat start")
        await table.gm.do("plan", action="hold")
        await table.ann.do("plan", action="other", text="Cut the rope")
    await table.gm.do("check", character="Guard", task="look", difficulty=difficulty)
    await table.gm.do("bid", ap=0, skill="Watching", character="Guard")
    assert look(table, "Guard") == expected


@pytest.mark.parametrize(("idas", "guards", "marks"), [(6, 1, ["⚔️", "🛡️"]), (1, 6, ["💨", "🚨"])])
async def test_a_blow_is_marked_by_whom_it_is_aimed_at(table, idas, guards, marks):
    await table.start("delta")
    await table.gm.do("game settings", name="depth-cap", value="off")
    await table.ann.do("character create", name="Ida", skills=f"Sailor {idas}")
    await table.gm.do("npc add", name="Guard", skills=f"Watching {guards}", hp=30)
    await table.gm.do("combat start")
    await table.ann.do("plan", action="attack", target="Guard")
    await table.gm.do("plan", action="attack", target="Ida", character="Guard")
    await table.gm.press("Seal")
    blows = [re.search(rf"(\S+) \*\*{name}\*\* (hits|misses)", table.newest) for name in ("Ida", "Guard")]
    assert [blow[1] for blow in blows] == marks
