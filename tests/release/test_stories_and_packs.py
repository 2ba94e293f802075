"""What 1.1 saved of stories, packs and adventures. Its own bot played each game through SimCord.

- `story`: Delta, with Gwen as GM and a pack loaded, in its first scene. Wren (Ann) has a portrait, a note and a handout
  with a picture. One clock is open and one is hidden, and Maren (Bob) has a check to bid on, with words sealed in it.
- `delta-adventure`: Gwen hosts, and plays Ada, who has found a clue. Ann plays Bo. Gwen has voted to go home.
- `escalation-adventure`: Gwen plays Ada alone, and is called on to pick a lock.

Each has its database, its export, and its live controls, the waiting card's first. `delta-pack.toml` and
`escalation-pack.toml` were built in, and `saved-pack.toml` is what `/pack save` made of `story`.
"""

import pytest

from tests.bot.play.screens import offered, says
from tests.release.saved import frozen, post, reopen, upload, use_each

RELEASE = "v1.1"


async def finish_story(table):
    gm, ann, bob = table.people[:3]
    says(await ann.do("journal"), "The map", "Never trust a ringer")
    await ann.press("The map")
    assert ann.last.response.attachments
    says(await ann.do("character show"), "Small and quick")
    assert ann.last.response.attachments
    assert "The map" not in await bob.do("journal")
    says(await gm.do("game status"), "The tide", "1/4")
    assert "Treachery" not in await ann.do("game status")
    says(await bob.do("log"), "The bell is silent", "Who goes there")
    await bob.do("bid", ap=4, skill="Fire")
    says(bob.screen(), "The wax runs red")
    await gm.do("scene play", name="Search the pews", character="Wren", outcome="success")
    says(bob.screen(), "The rope was cut")


async def finish_delta_adventure(table):
    says(await table.ann.do("journal"), "The rope was cut")
    await table.ann.press("Go home")
    says(table.ann.screen(), "Too late", "The end")


async def finish_escalation_adventure(table):
    await table.gm.do("roll", stat="DEX", points=2)
    says(table.gm.screen(), "Ada", "DEX")
    assert "Slip away" in offered(table.gm)


FINISH = {
    "story": finish_story,
    "delta-adventure": finish_delta_adventure,
    "escalation-adventure": finish_escalation_adventure,
}


@pytest.mark.parametrize("name", FINISH)
async def test_a_saved_game_plays_on(table, name):
    await reopen(table, name, release=RELEASE)
    _who, card = frozen(f"{name}-buttons.json", RELEASE)[0]
    await post(table.gm, card)
    await FINISH[name](table)


@pytest.mark.parametrize("name", FINISH)
async def test_an_exported_game_plays_on(table, name):
    await table.gm.do("game import", file=upload(f"{name}-game.json", RELEASE))
    await FINISH[name](table)


@pytest.mark.parametrize("name", ["story", "delta-adventure"])
async def test_posted_buttons_are_answered(table, name):
    await reopen(table, name, release=RELEASE)
    for who, rows in frozen(f"{name}-buttons.json", RELEASE):
        await use_each(table.people[who], await post(table.gm, rows), rows)


async def test_a_saved_pack_is_loaded(table):
    await table.start("delta")
    await table.gm.do("pack load", file=upload("saved-pack.toml", RELEASE))
    await table.gm.do("scene start", name="The nave")
    says(table.ann.screen(), "Cold stone")
