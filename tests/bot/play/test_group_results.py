"""What the card of a check says when a whole party attempts it."""

from tests.bot.play.reader import newest
from tests.bot.table import text_of

FORD = """
title = "The Ford"
game = "delta"
pc = [{ name = "Ada", sheet = "Angler 2 > Wading 4" }, { name = "Bo", sheet = "Wading 2" }]

[[scene]]
name = "The river"
way = [{ name = "Go round", to = "Over" }]

[[scene.test]]
name = "Wade"
opens = "at once"
who = "everyone"
skills = "Wading"
difficulty = 6
success = { go = "Over" }

[[scene]]
name = "Over"
ending = "good"
"""


async def test_a_party_that_gets_through_is_told_each_result_once(table):
    ann, bob = table.ann, table.bob
    await ann.do("adventure start", file=("pack.toml", FORD.encode()))
    await ann.press("Play Ada")
    await bob.press("Play Bo")
    await ann.press("Begin")
    await ann.press("Full bid")
    await bob.press("Full bid")
    told = text_of(newest(ann))
    assert "SI −2" in told
    assert told.count("Wading 2 + 2 AP") == 1
