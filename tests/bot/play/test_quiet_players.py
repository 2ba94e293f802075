"""A player who is away, or who misses a deadline, is neither waited for nor punished."""

import pytest

from tests.bot.play.screens import DAY, download, line, says
from tests.bot.table import text_of


async def start(table, system, *templates):
    await table.start(system, *templates)
    await table.gm.do("game settings", name="deadline", value="24h")


@pytest.fixture
async def delta(table):
    await start(table, "delta", "Wren", "Fen")


async def recap(player):
    await player.do("session recap")
    return download(player)[1].decode()


@pytest.mark.parametrize("luck", ["open", "blind"])
async def test_whoever_misses_the_deadline_sits_a_check_out_and_the_recap_has_no_failure_of_theirs(table, delta, luck):
    await table.gm.do("game settings", name="luck", value=luck)
    await table.gm.do("check", character="everyone", task="Keep up", difficulty="20")
    await table.ann.do("bid", ap=1, skill="Stealth")
    await table.wait(DAY + 1)
    assert "Fen" not in table.newest.split("won or lost")[1]
    says(table.newest, "goes on without Fen", "Wren")
    told = [each for each in (await recap(table.gm)).splitlines() if "Keep up" in each]
    assert told
    assert all("Wren" in each and "Fen" not in each for each in told)


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("check", {"character": "Fen", "task": "Leap", "difficulty": "10", "failure": "The rope parts"}),
        ("research", {"character": "Fen", "topic": "The duke", "rung": "10"}),
        ("contest", {"character": "Fen", "opponent": "Wren"}),
    ],
)
async def test_a_test_that_needs_a_quiet_player_is_dropped_and_undo_brings_it_back(table, delta, command, options):
    await table.gm.do(command, **options)
    if command == "contest":
        await table.ann.do("bid", ap=3, skill="Stealth")
    await table.wait(DAY + 1)
    says(table.newest, "Without Fen there is no test")
    assert "Stealth" not in table.newest
    assert "rope" not in await table.bob.do("log")
    assert table.awaited == ""
    await table.gm.do("undo")
    assert "Fen" in table.awaited
    assert "Wren" not in table.awaited


async def test_a_gm_who_names_a_skill_tests_the_silent_but_not_those_who_are_away(table):
    await start(table, "delta", "Wren", "Fen")
    await table.gm.do("check", character="everyone", task="Keep up", difficulty="6")
    await table.bob.do("away")
    await table.gm.do("gm resolve", skill="Stealth")
    says(table.newest, "without Fen", "Wren", "default")


@pytest.mark.parametrize("away", [False, True])
async def test_a_quiet_players_character_fights_back_in_delta(table, delta, away):
    await table.gm.do("npc add", name="Goblin")
    await table.gm.do("combat start")
    if away:
        await table.bob.do("away")
    await table.gm.do("plan", action="hold")
    await table.ann.do("plan", action="hold")
    if not away:
        await table.wait(DAY + 1)
    says(table.newest, "Fen has no plan", "Fen", "Goblin", "damage")


async def test_a_quiet_hero_strikes_if_the_blow_would_land_and_otherwise_holds_back(table):
    await start(table, "escalation")
    await table.ann.do("character create", name="Strong", stats="STR +3")
    await table.bob.do("character create", name="Weak", stats="STR -1")
    await table.gm.do("npc add", name="Ogre", hp=9)
    await table.gm.do("gm die", die="escalation", face=2)
    await table.gm.do("combat start")
    await table.wait(DAY + 1)
    says(text_of(table.find("fights back")), "Strong has not acted", "Strong", "Ogre", "without Weak")
    says(line(table.tracker, "(Ann)"), 4, "5/6")
    says(line(table.tracker, "(Bob)"), 4, "6/6")


@pytest.mark.parametrize(("system", "name"), [("delta", "Wren"), ("escalation", "Sable")])
async def test_a_gm_marks_a_player_away_and_back_and_no_other_player_can(table, system, name):
    await start(table, system, name)
    await table.bob.do("character create", template="Fen" if system == "delta" else "Oriel")
    await table.gm.do("gm turn", character=name)
    says(await table.bob.do("away", character=name), "GM")
    assert name in table.awaited
    await table.gm.do("away", character=name, until="3 days")
    assert table.awaited == ""
    says(text_of(table.ann.dm.messages()[-1]), "marked away", "Ann is away until")
    await table.gm.do("away", character=name, until="back")
    says(table.newest, "Ann is back")
