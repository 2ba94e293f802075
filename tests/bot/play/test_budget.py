"""Quicker than paper: the most interactions that each everyday job may take."""

from contextlib import contextmanager

from tests.bot.play.screens import line, says, taps
from tests.bot.table import text_of


@contextmanager
def within(most, player):
    before = player.interactions
    yield
    assert player.interactions - before <= most


async def test_escalation_is_within_its_budget(table):
    gm, ann = table.gm, table.ann
    await table.start("escalation")
    with within(2, ann):
        await taps(ann, "Join", "Sable")
    with within(3, ann):
        await taps(ann, "Roll", "DEX", "2 points")
    says(table.newest, "Sable", "Succeed", 6)
    with within(1, gm):
        await gm.press("GM: Escalation")
    says(line(table.tracker, "Escalation **"), 1, "Trouble", 1)


async def test_delta_is_within_its_budget(table):
    gm, ann, bob, cat, dev = table.people
    await table.start("delta", "Wren", "Fen", "Maren", "Dame Isolde")
    await gm.do("check", character="everyone", task="Ford the river", difficulty="6")
    with within(2, ann), within(3, bob), within(1, cat), within(1, dev):
        await taps(ann, "Bid", "Climbing")
        await taps(bob, "Bid", "2 AP on Ford", "Boats")
        await cat.do("bid", ap=3, skill="Legends")
        await dev.say("4 riding")
    says(text_of(table.find("Ford")), "Climbing", 10, "Boats", 5, "Legends", 7, "Riding", 8)

    for name in ("Guard", "Thug"):
        with within(1, gm):
            await gm.do("npc add", name=name, count=5)
    with within(1, gm):
        await gm.do("gm startle", event="a horn")
    says(await dev.do("attention"), 2, "a horn")

    await gm.do("combat start")
    with within(3, dev), within(4, gm):
        await taps(dev, "Plan", "Guard 1", "Seal")
        says(await taps(gm, "Plan", "Spread", "Seal"), "Guard 5", "Sealed")
    await gm.do("gm resolve")
    with within(1, dev), within(1, gm):
        says(await dev.press("Same again"), "Round 2", "Attack", "Guard", "Sealed")
        says(await gm.press("Same again"), "Round 2", "Attack", "Sealed")
    assert not any(name in table.awaited for name in ("Isolde", "GM"))


async def test_the_gm_narrates_from_the_news_the_tracker_or_a_prompt(table):
    gm = table.gm
    await table.start("escalation", "Sable")
    await gm.do("game settings", name="deadline", value="1d")
    await table.ann.do("roll", stat="DEX")
    places = [(gm, table.public()[-1]), (gm, table.find("📌")), (gm.dm, gm.dm.messages()[-1])]
    for number, (narrator, message) in enumerate(places):
        with within(2, narrator):
            await narrator.press("GM: narrate", on=message)
            await narrator.fill(text=f"Thunder {number}")
        says(table.newest, f"Thunder {number}")
