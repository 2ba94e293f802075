"""A Delta game that 1.1 stored keeps the rules that it had, though new games have others."""

from tests.bot.play.screens import form, says
from tests.release.saved import reopen


async def test_a_level_of_ten_needs_no_gm(table):
    await reopen(table, "waiting", release="v1.1")
    await table.cat.do("character create", name="Max", skills="Life 1 > Doing 1 > Things 1 > Well 1 > Fighting 10")
    await table.cat.do("character edit")
    says(form(table.cat)["skills"], "Fighting 10")


async def test_feats_are_measured_as_they_were(table):
    await reopen(table, "waiting", release="v1.1")
    await table.cat.do("character create", name="Max", skills="Runner 2")
    says(await table.cat.do("feat", feat="long-jump", skill="Runner"), "96 cm")
