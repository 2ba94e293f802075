"""What the plan's panel and the round's card say of luck."""

from tests.bot.play.screens import offered, says, taps
from tests.bot.play.test_fights import round_card


async def duel(table, luck):
    await table.start("delta", "Wren")
    if luck != "blind":
        await table.gm.do("game settings", name="luck", value=luck)
    await table.gm.do("npc add", name="Black knight")
    await table.gm.do("combat start")
    return await taps(table.ann, "Plan", "Black knight")


async def test_the_panel_says_what_blind_luck_will_do_and_the_card_what_it_did(table):
    says(await duel(table, "blind"), "🍀 2", "first miss or hit taken", "2 AP", "enough or not")
    says(await table.ann.press("5 AP of luck"), "5 AP", "Fatigue would be", "3 rounds")
    await table.ann.press("Seal")
    await table.gm.do("plan", target="Wren")
    says(round_card(table, 1), "6+6+🍀2 = 14", "4+4+🍀5 = 13", "not enough for Wren")


async def test_open_luck_is_offered_as_a_limit(table):
    assert "🍀" not in await duel(table, "open")
    says(await table.ann.press("Up to 3 AP"), "🍀 up to 3")


async def test_with_luck_off_no_panel_has_an_allowance(table):
    assert "🍀" not in await duel(table, "off")
    assert "luck" not in str(offered(table.ann)).lower()
    says(await table.ann.do("plan", luck=2), "without luck")
    assert "🍀" not in await taps(table.gm, "Plan", "Wren")
    assert "luck" not in str(offered(table.gm)).lower()
