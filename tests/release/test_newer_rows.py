"""A move that a newer release wrote is refused as its game would be, and never misread."""

import pytest

from tests.bot.play.screens import says
from tests.release.saved import sqlite_of

NEWER = 1000


async def erase(gm):
    await gm.do("privacy erase")
    return await gm.press("Erase my data")


READERS = {
    "log": lambda gm: gm.do("log"),
    "recap": lambda gm: gm.do("session recap"),
    "export": lambda gm: gm.do("game export"),
    "undo": lambda gm: gm.do("undo"),
    "erase": erase,
}


@pytest.mark.parametrize("reader", READERS)
async def test_a_row_of_a_newer_format_gets_the_refusal_that_its_game_would(table, reader):
    await table.start("escalation", "Sable")
    with sqlite_of(table) as database:
        database.execute("UPDATE moves SET format = ? WHERE seq = (SELECT max(seq) FROM moves)", (NEWER,))
    for_the_row = await READERS[reader](table.gm)
    says(for_the_row, "newer", "upgrade")
    says(await table.gm.do("game status"), "Gwen")

    with sqlite_of(table) as database:
        database.execute("UPDATE games SET format = ?", (NEWER,))
    assert await table.gm.do("game status") == for_the_row
