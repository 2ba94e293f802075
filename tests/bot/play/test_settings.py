from itertools import cycle

import pytest

from tests.bot.play.screens import line, offered, says, taps
from tests.bot.table import text_of


@pytest.mark.parametrize("system", ["escalation", "delta"])
async def test_every_setting_is_listed_and_takes_a_suggested_value(table, system):
    gm = table.gm
    await table.start(system)
    names = await gm.suggestions("game settings", "name")
    before = await table.ann.do("game settings")
    says(before, *names)
    for name in names:
        values = await gm.suggestions("game settings", "value", name=name)
        was = line(before, f"**{name}**")
        await gm.do("game settings", name=name, value=next((each for each in values[::-1] if each not in was), "Grit"))
        assert line(await gm.do("game settings", name=name), f"**{name}**") != was
    says(await table.ann.do("game settings", name="deadline", value="1h"), "GM")


async def test_house_rules_change_what_is_played(table):
    gm, ann = table.gm, table.ann
    await table.start("delta")
    house = {"skill-points": "8", "depth-cap": "off", "hp": "30", "ap-cap": "2", "injury": "1", "run": "2"}
    for name, value in (house | {"round-seconds": "30", "reveal": "outcome"}).items():
        await gm.do("game settings", name=name, value=value)
    says(await ann.do("character create", name="Max", skills="Boxer 9"), 9, 8)
    says(await ann.do("character create", name="Max", skills="Boxer 3"), "30/30")
    says(await ann.do("feat", feat="run", ap=0), "60 m")
    await gm.do("check", character="Max", task="Duck", difficulty="6", pace="hurried")
    says(await ann.press("Bid"), "Max")
    assert offered(ann)[0].endswith("5 AP → 8")
    await ann.press("Boxer")
    says(text_of(table.find("Duck")), "Narrow success")
    assert "Boxer" not in text_of(table.find("Duck"))
    await gm.do("gm hp", character="Max", change=-4)
    says(line(await ann.do("attention"), "Injury"), 4)


@pytest.fixture
def loaded_dice(monkeypatch):
    faces = cycle([2, 3])
    monkeypatch.setattr("bot.games.catalogue.chance", lambda low, high: next(faces))


async def test_two_dice_take_the_place_of_attention(table, loaded_dice):
    gm, ann = table.gm, table.ann
    await table.start("delta", "Wren")
    await gm.do("game settings", name="dice", value="2d6")
    says(await ann.do("attention"), "2d6")
    await gm.do("check", character="Wren", task="Pick it", difficulty="10")
    await taps(ann, "Bid", "Locks")
    says(text_of(table.find("Pick it")), "Narrow success", "Locks", 6, 2, 3, 11)
    await gm.do("npc add", name="Goblin")
    await gm.do("combat start")
    await taps(ann, "Plan", "Goblin")
    assert not any("luck" in each or "Shift" in each for each in offered(ann))
    await ann.press("Seal")
    await gm.do("plan", target="Wren")
    says(text_of(table.find("Round 1")), "Wren", "Goblin", "Knife fighting", 4, 2, 3, 9)


async def test_one_die_joins_ten_ap_and_undo_keeps_its_face(table, loaded_dice):
    gm, ann = table.gm, table.ann
    await table.start("delta", "Wren")
    await gm.do("game settings", name="dice", value="1d6")
    says(line(await ann.do("attention"), " free"), 10, "free")
    await gm.do("check", character="Wren", task="Pick it", difficulty="10")
    says(await ann.say("1 locks"), "Failed", 6, 1, 2, 9)
    await gm.do("undo")
    says(await ann.say("2 locks"), "Narrow success", 6, 2, 2, 10)
