"""With `reveal: outcome`, two games that differ only in what a player was up against look the same to that player."""

import pytest

from tests.bot.play.screens import says
from tests.bot.test_secrecy import by_post, records  # noqa: F401  # A fixture.

LUCK = [("luck", {}), ("luck", {"ap": 99}), ("journal", {})]


async def outcomes_only(table):
    await by_post(table, "Wren", "Maren")
    await table.gm.do("game settings", name="reveal", value="outcome")


async def push_luck_and_undo(table, pry):
    await pry(*LUCK)
    await table.ann.do("luck", ap=1)
    await pry(*LUCK)
    await table.gm.do("undo")
    await table.gm.do("undo")


async def a_failed_check(table, pick, pry):
    await outcomes_only(table)
    await table.gm.do("check", character="Wren", task="climb", difficulty=pick("11", "14"))
    await table.ann.say("1 climbing")
    await push_luck_and_undo(table, pry)


async def failed_research(table, pick, pry):
    await outcomes_only(table)
    await table.gm.do("research", character="Wren", topic="the vault", rung=pick("12", "14"))
    await table.ann.do("bid", ap=1, skill="Climbing")
    await push_luck_and_undo(table, pry)


async def a_contest_lost_to_a_player(table, pick, pry):
    await outcomes_only(table)
    await table.gm.do("contest", character="Wren", opponent="Maren")
    await table.bob.do("bid", ap=pick(3, 4), skill="Fire")
    await table.ann.do("bid", ap=1, skill="Burglar")
    await push_luck_and_undo(table, pry)


@pytest.mark.parametrize("story", [a_failed_check, failed_research, a_contest_lost_to_a_player])
async def test_the_loser_cannot_tell_what_they_were_up_against_though_the_gm_can(records, story):  # noqa: F811
    found = await records(story, prying=["ann"], watching=["gm"])
    for seen, twin in zip(*found["ann"], strict=True):
        assert seen == twin
    assert found["gm"][0] != found["gm"][1]


async def test_the_luck_panel_gives_totals_and_luck_still_turns_the_check(table):
    await outcomes_only(table)
    await table.gm.do("check", character="Wren", task="climb", difficulty="11")
    await table.ann.do("bid", ap=1, skill="Climbing")
    says(await table.ann.do("luck"), "secret")
    await table.ann.press("5 AP: a total of 11")
    says(table.newest, "Narrow success")
