"""A pack in play: how much it posts, whose it is, and what it asks of the GM."""

import pytest

from bot.table.cards.news import MOST_PAGES
from tests.bot.play.screens import download, says
from tests.bot.table import labels_of, text_of
from tests.rules.packs.samples import BELFRY, MANOR, VAULT, chained


async def test_one_tap_posts_a_few_messages_however_long_the_story_and_says_where_the_rest_is(table):
    gm = table.gm
    await gm.do("adventure start", file=("pack.toml", chained().encode()))
    await gm.do("character create", template="Sable")
    await gm.press("Begin")
    before = len(table.public())
    await gm.press("Step 0")
    posted = table.public()[before:]
    assert len(posted) == MOST_PAGES
    assert "H0" in text_of(posted[0])
    says(text_of(posted[-1]), "log", "journal", "Daylight at last")
    assert "Leave" in labels_of(posted[-1])
    assert "H10" not in "".join(map(text_of, posted))
    assert "H10" in await gm.do("journal")
    pages = [await gm.do("log")]
    while "H10" not in pages[-1]:
        pages.append(await gm.press("Earlier", on=gm.messages()[-1]))


@pytest.mark.parametrize("first_goes", [True, False])
async def test_a_pack_that_two_gms_loaded_outlasts_the_erasure_of_one_and_its_export_imports(table, first_goes):
    await table.start("delta")
    await table.gm.do("game gm add", user=table.cat.member)
    for gm in (table.gm, table.cat):
        await gm.do("pack load", file=("prep.toml", BELFRY.encode()))
    erased, other = (table.gm, table.cat) if first_goes else (table.cat, table.gm)
    await erased.do("privacy erase")
    await erased.press("Erase")
    await table.restart()
    assert "The nave" in await other.do("pack show")
    await other.do("game export")
    bob = table.bob.at(table.guild.create_text_channel("annex"))
    await bob.do("game import", file=("game.json", download(other)[1]))
    assert "The nave" in await bob.do("pack show")


async def test_a_gm_who_loads_a_mended_pack_is_told_what_followed_it(table):
    await table.start("delta", "Wren")
    await table.gm.do("pack load", file=("prep.toml", BELFRY.encode()))
    await table.gm.do("handout give", title="The note", character="everyone")
    await table.gm.do("pack load", file=("prep.toml", BELFRY.replace("at nine", "at ten").encode()))
    says(await table.gm.press(labels_of(table.gm.last.response)[0]), "into line", "The note")
    await table.ann.do("journal")
    assert "at ten" in await table.ann.press("The note")


async def test_a_gm_sees_the_draw_and_changes_it_and_the_stored_pack_still_has_every_value(table):
    await table.start("delta", "Wren")
    shown = await table.gm.do("pack load", file=("prep.toml", MANOR.encode()))
    was, other = ("dry", "wet") if "weather:** dry" in shown else ("wet", "dry")
    assert f"Drawn for weather:** {was}" in shown
    assert f"Drawn for weather:** {other}" in await table.gm.press(f"weather: {other}")
    await table.restart()
    await table.gm.do("scene start", name="The hall")
    assert {"wet": "Rain drums", "dry": "A cold hall"}[other] in table.ann.screen()
    assert "Drawn" not in await table.ann.do("pack show")


async def test_a_threat_asks_the_gm_for_trouble_points(table):
    await table.start("escalation", "Sable")
    await table.gm.do("pack load", file=("prep.toml", VAULT.encode()))
    await table.gm.do("scene start", name="The door")
    assert "Trouble Points" in await table.gm.do("scene play", name="He looks round")
    await table.gm.press("Spend 2")
    assert "Seen!" in table.ann.screen()


async def test_the_gm_alone_is_told_that_a_prepared_scene_is_an_ending(table):
    await table.start("delta")
    await table.gm.do("pack load", file=("belfry.toml", BELFRY.encode()))
    await table.gm.do("scene start", name="Too late")
    await table.gm.do("gm panel")
    assert "Too late, a bad ending" in str(table.gm.last.response.components)
    assert "ending" not in table.ann.screen()
