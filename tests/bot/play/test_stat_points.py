"""A hero whose stats add up to more than `stat-points` needs the GM, by every way in."""

import json

import pytest

from rules.escalation.state import EscalationSettings
from tests.bot.play.screens import offers, says, taps
from tests.bot.table import text_of

MIGHTY = "STR 3, CON 3, DEX 3"
REASON = ("add up to 9", "more than 5")


async def by_command(player):
    return await player.do("character create", name="Max", stats=MIGHTY)


async def by_form(player):
    await taps(player, "Join", "Make my own")
    return await player.fill(name="Max", stats=MIGHTY)


async def over_a_ready_made(player):
    return await player.do("character create", name="Max", template="Brannoch", stats="CON 3, DEX 3, WIS 0, INT 0")


async def by_file(player):
    stats = {"STR": 3, "CON": 3, "DEX": 3}
    file = {"diceless": "character", "format": 1, "system": "escalation", "name": "Max", "stats": stats}
    return await player.do("character import", file=("max.json", json.dumps(file).encode()))


async def by_text_file(player):
    return await player.do("character import", name="Max", file=("max.txt", MIGHTY.encode()))


async def by_edit(player):
    await player.do("character create", name="Max", stats="STR 3")
    return await player.do("character edit", stats=MIGHTY)


@pytest.mark.parametrize("way", [by_command, by_form, over_a_ready_made, by_file, by_text_file, by_edit])
async def test_the_gm_is_asked_and_can_let_it_in(table, way):
    await table.start("escalation")
    says(await way(table.ann), *REASON)
    await table.ann.press("Ask the GM")
    request = table.public()[-1]
    says(text_of(request), "DEX", "+3")
    await table.gm.press("GM: allow" if way is by_edit else "GM: accept", on=request)
    says(await table.ann.do("character show"), "STR", "+3", "CON", "+3", "DEX", "+3")


@pytest.mark.parametrize("way", [by_command, by_text_file, by_edit])
async def test_an_adventure_refuses_it_with_the_reason(table, way):
    await table.ann.do("adventure start", name="Putting It Back")
    says(await way(table.ann), *REASON, "an adventure")
    assert not offers(table.ann, "Ask the GM")


async def test_a_weakness_pays_for_a_strength_and_an_allowed_total_can_be_moved_about(table):
    await table.start("escalation")
    await table.ann.do("character create", name="Max", stats="STR 3, CON 3, INT -1")
    await table.gm.do("character edit", character="Max", stats="DEX 3")
    await table.ann.do("character edit", stats="DEX 0, WIS 3")
    says(await table.ann.do("character show"), "DEX", "+0", "WIS", "+3")


async def test_a_table_can_have_no_limit_as_a_stored_game_has(table):
    assert EscalationSettings.model_validate({}).stat_points is None
    await table.start("escalation")
    await table.gm.do("game settings", name="stat-points", value="none")
    await by_command(table.ann)
    says(table.tracker, "Max")
