"""One interaction can end an adventure and start the next, which may be of the other game."""

import pytest

from tests.bot.play.screens import says

ROCKFALL = b"""
title = "Rockfall"
game = "delta"
pc = [{ name = "Ada", sheet = "Sleuth 2" }, { name = "Bo", sheet = "Porter 2" }]

[[scene]]
name = "Cave"

[[scene.test]]
name = "Run"
who = "everyone"
difficulty = 20
skills = "Sleuth, Porter"
success = { go = "Out" }
failure = { hp = -6, go = "Out" }

[[scene]]
name = "Out"
ending = "good"
"""


@pytest.fixture
async def injured(table):
    """Ann, who has yet to read what the host's last move did to her character."""
    await table.gm.do("adventure start", file=("rockfall.toml", ROCKFALL))
    await table.ann.press("Play Ada")
    await table.bob.press("Play Bo")
    await table.gm.press("Begin")
    await table.ann.press("Run")
    await table.gm.do("gm resolve")
    return table.ann


async def test_a_notice_outlasts_the_story(injured):
    says(await injured.do("help"), "Injury")


@pytest.mark.parametrize("title", ["Curtains", "The Lapse"])
async def test_a_new_adventure_carries_no_notice_from_the_one_that_it_replaces(injured, title):
    answer = await injured.do("adventure start", name=title)
    says(answer, title, "is ready")
    assert "Injury" not in answer
