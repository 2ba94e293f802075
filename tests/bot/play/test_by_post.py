"""Playing over days: deadlines, reminders and direct messages."""

import re

import pytest

from tests.bot.play.screens import DAY, HOUR, close_dms, line, offers, pings, says, step_away, taps
from tests.bot.table import labels_of, text_of


def current_round(table):
    found = re.search(r"Round (\d+)", table.tracker)
    return found and int(found[1])


async def test_four_pcs_and_ten_npcs_fight_by_post_with_restarts_closed_dms_and_a_silent_player(table):
    gm, ann, bob, closed, silent = table.people
    await table.start("delta", "Dame Isolde", "Sergeant Ito", "Inspector Vane", "Fen")
    await gm.do("npc add", name="Goblin", count=10)
    await gm.do("game settings", name="deadline", value="24h")
    close_dms(table, closed)
    await gm.do("combat start")
    await taps(ann.dm, "Plan", "Goblin 1", "Seal")
    await taps(bob.dm, "Plan", "Goblin 2", "Seal")
    await taps(closed, "Plan", "Goblin 3", "Seal")
    await taps(gm, "Plan", "Spread", "Seal")
    await table.restart(downtime=HOUR)
    await table.wait(DAY)
    says(text_of(table.find("default")), "Fen", "default")
    says(text_of(ann.dm.messages()[-1]), "Round 2", "Isolde", "Goblin 1", "damage")

    for day in range(2, 12):
        if any("Fight on" in labels_of(message) for message in table.public()):
            break
        assert current_round(table) == day
        awaited = line(table.tracker, "Round")
        for player, name in [(ann.dm, "Isolde"), (bob.dm, "Ito"), (closed, "Vane"), (gm.dm, "GM")]:
            if name in awaited:
                await player.press("Same again")
        if day == 3:
            await table.restart(downtime=2 * HOUR)
        if current_round(table) == day and "Fen" in line(table.tracker, "Round"):
            await table.wait(DAY + 1)
    await table.wait(DAY + 1)
    assert current_round(table) is None
    says(table.tracker, "unconscious")
    assert closed.dm.messages() == []
    assert silent.interactions == 1


@pytest.fixture
async def by_post(table):
    await table.start("delta", "Wren", "Fen")
    await table.gm.do("game settings", name="deadline", value="24h")


async def check(table):
    await step_away(table)
    await table.gm.do("check", character="everyone", task="Keep up", difficulty="6")


async def test_those_awaited_are_pinged_once_and_reminded_once(table, by_post):
    ann, bob = table.ann, table.bob
    await check(table)
    assert re.search(r"<t:\d+:R>", table.newest)
    await ann.do("bid", ap=2, skill="Stealth")
    await table.wait(12 * HOUR)
    assert [pings(table, each) for each in table.people] == [0, 1, 1, 0, 0]
    await table.wait(7 * HOUR)
    await table.restart()
    await table.wait(4 * HOUR)
    assert [pings(table, each) for each in (ann, bob)] == [len(each.dm.messages()) for each in (ann, bob)] == [1, 2]
    await table.wait(2 * HOUR)
    says(text_of(table.find("Keep up")), "without Fen", "Stealth", 6)
    assert pings(table, bob) == 2


async def test_each_person_chooses_whether_prompts_come_by_dm(table):
    ann, bob, cat = table.people[1:4]
    await table.start("delta", "Wren", "Fen", "Maren")
    await ann.do("notify", when="always")
    await bob.do("notify", when="never")
    await check(table)
    assert [len(each.dm.messages()) for each in (ann, bob, cat)] == [1, 0, 0]
    await table.gm.do("gm resolve")
    await table.gm.do("game settings", name="deadline", value="10m")
    await check(table)
    assert [len(each.dm.messages()) for each in (ann, bob, cat)] == [2, 0, 1]
    assert pings(table, bob) == 2
    assert await ann.do("notify") != await bob.dm.do("notify")


async def test_a_deadline_missed_while_the_bot_was_down_fires_once(table, by_post):
    await table.gm.do("npc add", name="Ogre")
    await step_away(table)
    await table.gm.do("combat start")
    await table.ann.do("plan", target="Ogre")
    await table.restart(downtime=5 * DAY)
    assert current_round(table) == 2
    await table.restart(downtime=HOUR)
    assert current_round(table) == 2
    assert pings(table, table.bob) == 2
    assert (await table.gm.do("log")).count("Round 2") == 1


async def test_a_table_where_nobody_answers_pauses_until_someone_plans(table, by_post):
    await table.gm.do("npc add", name="Ogre")
    await step_away(table)
    await table.gm.do("combat start")
    await table.wait(10 * DAY)
    assert current_round(table) == 1
    says(text_of(table.find("Nobody")), "paused")
    assert pings(table, table.ann) == 2
    await table.ann.say("I attack the ogre")
    await taps(table.ann.dm, "Plan", "Ogre", "Seal")
    await table.wait(DAY + 1)
    assert current_round(table) == 2


async def test_a_standoff_is_not_played_out_by_the_clock(table, by_post):
    await table.gm.do("npc add", name="Ogre")
    await table.gm.do("combat start")
    for _ in range(2):
        for each in table.people[:3]:
            await each.do("plan", action="hold")
    await table.gm.do("plan", action="hold")
    await table.ann.do("plan", action="hold")
    await table.wait(10 * DAY)
    assert current_round(table) == 3
    says(text_of(table.find("standoff")), "Round 2", "standoff", "luck", "Round 3")


async def test_whoever_seals_last_by_dm_is_offered_the_next_round(table, by_post):
    gm, bob = table.gm, table.bob.dm
    await gm.do("npc add", name="Ogre")
    await gm.do("combat start")
    await gm.do("plan", action="hold")
    await table.ann.do("plan", action="hold")
    says(await taps(bob, "Plan", "Ogre", "Seal"), "Fen", "Ogre", "damage")
    assert offers(bob, "Plan")
