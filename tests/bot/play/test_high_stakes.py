"""A new Delta game's first card offers its GM the raised AP cap."""

from tests.bot.play.screens import download, says
from tests.bot.table import labels_of, text_of

HIGH_STAKES = "GM: high stakes"


async def test_one_tap_on_the_first_card_raises_the_cap_and_the_numbers(table):
    await table.start("delta", "Wren")
    says(text_of(table.find("begins")), "High stakes", "twice as many AP", "2 higher")
    says(await table.ann.press(HIGH_STAKES), "Only the GM")
    await table.gm.press(HIGH_STAKES)
    says(table.newest, "ap-cap", 2)

    await table.gm.do("check", character="Wren", task="Creep", difficulty="6")
    await table.ann.do("bid", ap=8, skill="Stealth")
    says(table.newest, "Stealth 4 + 8 AP", "vs 8")


async def test_an_imported_game_and_an_escalation_game_are_not_offered_it(table):
    await table.start("delta")
    assert HIGH_STAKES in labels_of(table.find("begins"))
    await table.gm.do("game export")
    saved = download(table.gm)
    await table.gm.do("game end")
    await table.start("escalation")
    assert HIGH_STAKES not in labels_of(table.find("begins"))
    await table.gm.do("game end")
    await table.gm.do("game import", file=saved)
    assert HIGH_STAKES not in labels_of(table.find("from a file"))
