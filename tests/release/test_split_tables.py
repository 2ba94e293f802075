"""What 1.2 newly stored, on SQLite and on PostgreSQL. Its own bot made `tables`, as `test_waiting.py` describes.

- Delta by post, in #table, with a prepared scene. Wren (Ann) has failed a check that has a meanwhile, and may call on
  blind luck. It is the turn of Fen (Cat), who has edited a post. Discord has refused the GM's narration.
- The same game, in a private thread: a Smuggler has sealed an attack on Maren (Bob).
- Escalation, in #annex: Brannoch (Ann) has thrown a Monster, and made an opening for Sable (Bob).
- Ann's direct messages: she has found one ending of an adventure, and begun it again. The maid was drawn.

Both games were exported, and so were Wren and Brannoch. `buttons.json` has live controls, each with its place and
person. `saved-pack.toml` is what `/pack save` made of the Delta game. In `fled-game.json`, the party has just fled a
prepared fight, which leads to the Tree where a defeat leads to the Den.
"""

from types import SimpleNamespace

import discord
import pytest

from tests.bot.play.screens import offered, says, thread_under
from tests.release.saved import frozen, post, reopen, upload, use_each

RELEASE = "v1.2"


@pytest.fixture
async def places(table):
    """Made in the order that gave them their ids."""
    annex = table.guild.create_text_channel("annex")
    vault = await thread_under(table, discord.ChannelType.private_thread)
    assert table.ann.member.user.dm_channel
    return SimpleNamespace(table=table.channel, annex=annex, vault=vault, direct=None)


async def finish_delta(table):
    gm, ann, bob, cat = table.people[:4]
    says(await bob.do("log"), "edited", "Bells do not ring")
    says(await gm.do("log"), "Was my brother aboard")
    says(await gm.do("game settings"), "invited")
    await ann.do("luck", ap=2)
    says(bob.screen(), "Wren", "Locks 6 + 3 AP", 11)
    says(await ann.do("journal"), "A guard is coming down")
    says(await cat.do("game status"), "waiting for you")
    assert "Smuggler" not in await cat.do("game status") + await cat.do("log")
    says(await bob.do("game status"), "The vault", "Round 1", "Smuggler")
    await gm.do("scene prepare", name="The loft")
    says(gm.screen(), "Dust and pigeons", "Listen")


async def finish_escalation(gm, bob):
    await bob.do("roll", stat="DEX", target="Monster")
    await bob.press("Deal 4")
    says(bob.screen(), "Sable", 9, "Dominant", "Monster takes 4", "5/12")
    await gm.do("gm roll", stat="STR", target="Sable")
    says(bob.screen(), "Monster", "Desperate", "Round 2")


async def test_every_saved_game_plays_on(table, places, database_url):
    table.database_url = database_url
    await reopen(table, "tables", release=RELEASE)

    assert len(table.find("Fog rolls in").attachments) == 1
    says(await table.ann.do("notify"), "Tokyo", "22:00", "08:00")
    await finish_delta(table)
    await table.bob.at(places.vault).do("plan", action="hold")
    says(table.bob.at(places.vault).screen(), "Smuggler", "Maren", "Round 2")
    assert "Smuggler" not in table.cat.screen()

    await finish_escalation(table.gm.at(places.annex), table.bob.at(places.annex))

    alone = table.ann.dm
    await alone.do("game status")
    await alone.press(offered(alone)[0])
    await alone.press("Accuse the maid")
    says(alone.screen(), "Daylight", "The end")
    says(await alone.do("adventure start", file=upload("cellar.toml", RELEASE)), "2 of 2")


async def test_the_exported_games_play_on(table, places):
    await table.gm.do("game import", file=upload("delta-game.json", RELEASE))
    await finish_delta(table)
    await table.gm.at(places.annex).do("game import", file=upload("escalation-game.json", RELEASE))
    await finish_escalation(table.gm.at(places.annex), table.bob.at(places.annex))


async def test_an_exported_game_keeps_how_its_last_fight_ended(table):
    await table.gm.do("game import", file=upload("fled-game.json", RELEASE))
    await table.gm.do("game status")
    await table.gm.press("GM")
    steps = offered(table.gm)
    assert steps.index("Go: Tree") < steps.index("Notes and outcomes…") < steps.index("Go: Den")


@pytest.mark.parametrize(("system", "about"), [("delta", "Small and quick"), ("escalation", "Broad and slow")])
async def test_an_exported_character_keeps_a_description_a_note_and_a_portrait(table, system, about):
    await table.start(system)
    await table.ann.do("character import", file=upload(f"{system}-character.json", RELEASE))
    says(await table.ann.do("character show"), about, "Owes the ferryman")
    assert table.ann.last.response.attachments


async def test_posted_buttons_are_answered(table, places):
    await reopen(table, "tables", release=RELEASE)
    for place, who, rows in frozen("buttons.json", RELEASE):
        player = table.people[who].at(getattr(places, place))
        await use_each(player, await post(player, rows), rows)


async def test_a_saved_pack_is_loaded(table):
    await table.start("delta")
    await table.gm.do("pack load", file=upload("saved-pack.toml", RELEASE))
    await table.gm.do("scene start", name="The loft")
    says(table.ann.screen(), "Dust and pigeons")
