"""A plan's own words reach the round."""

import pytest

from tests.bot.play.screens import says

WORDS = "with a weary sigh"


async def a_fight(table, **guards):
    await table.start("delta", "Sergeant Ito")
    await table.gm.do("npc add", name="Guard", hp=90, **guards)
    await table.gm.do("combat start")


@pytest.mark.parametrize("action", ["attack", "aim", "reload", "move", "flee", "other", "hold", "yield"])
async def test_they_are_secret_until_the_round_and_then_told_once(table, action):
    await a_fight(table)
    says(await table.ann.do("plan", action=action, text=WORDS), WORDS)
    assert WORDS not in table.gm.screen()
    await table.gm.do("plan", action="hold")
    assert table.bob.screen().count(WORDS) == 1


async def test_a_squads_are_told_once_and_same_again_does_not_repeat_them(table):
    await a_fight(table, count=3)
    await table.gm.do("plan", action="hold", text=WORDS)
    await table.ann.do("plan", action="hold")
    await table.gm.press("Same again")
    await table.ann.press("Same again")
    says(table.bob.screen(), "Round 3")
    assert table.bob.screen().count(WORDS) == 1


@pytest.mark.parametrize(("action", "told"), [("attack", True), ("aim", False), ("hold", False)])
async def test_they_give_away_nobody_who_stays_hidden(table, action, told):
    await a_fight(table)
    await table.gm.do("npc add", name="Assassin", hidden=True)
    await table.gm.do("plan", action=action, text=WORDS, character="Assassin")
    await table.gm.do("plan", action="hold")
    await table.ann.do("plan", action="hold")
    assert (WORDS in table.bob.screen()) == told
