import re
from pathlib import Path

from tests.bot.play.screens import says, taps
from tests.bot.table import text_of


def channel(table):
    return "\n".join(text_of(message) for message in table.public())


async def test_a_gm_forecasts_a_fight_and_hands_a_round_to_the_bot(table):
    await table.start("delta", "Dame Isolde")
    gm, player = table.people[:2]
    await gm.do("npc add", name="Goblin", template="Goblin")
    says(await gm.do("combat forecast"), "The party won", "HP lost")
    await gm.do("combat start")
    await taps(gm, "GM", "Let the bot plan: simple")
    await player.do("plan", action="hold")
    says(channel(table), "has me plan", "misses")


async def test_a_gm_reads_the_bots_plan_and_takes_the_round_back(table):
    await table.start("delta", "Dame Isolde")
    gm, player = table.people[:2]
    await gm.do("game settings", name="foes", value="cunning")
    await gm.do("npc add", name="Ogre", template="Ogre")
    await gm.do("combat start")
    says(await gm.do("plan"), "Attack", "Sealed")
    await taps(gm, "Take this round back")
    await player.do("plan", action="hold")
    await taps(gm, "Plan", "Yield", "Seal")
    says(channel(table), "yields", "Only the party can fight on")


async def test_the_opposition_spends_trouble_points_only_where_they_change_the_outcome(table):
    await table.start("escalation")
    await table.gm.do("game settings", name="foes", value="simple")
    await table.gm.do("gm roll", bonus=0)
    assert "Succeed" not in channel(table)
    await table.gm.do("gm roll", bonus=3)
    says(channel(table), "Succeed")
    assert "Cost" not in channel(table)


async def test_the_gms_menu_says_how_many_of_a_foe_make_an_even_fight_as_the_manual_does(table):
    manual = (Path(__file__).parents[3] / "docs" / "foes.md").read_text(encoding="utf-8")
    numbers = re.findall(r"^\| ([A-Z][a-z ]+) \| \d \| (\d+) \|", manual, re.MULTILINE)
    assert len(numbers) > 10
    await table.start("delta")
    await taps(table.gm, "GM", "NPCs")
    controls = [control for row in table.gm.last.response.components for control in row["components"]]
    about = {option["label"]: option.get("description") for each in controls for option in each.get("options", [])}
    for name, number in numbers:
        says(about[f"Add: {name}"], number, "even fight")
