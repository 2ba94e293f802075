"""What one import, one person and one server may store."""

import gzip
import json
from base64 import b64encode

import pytest

from bot.moves import exporting, pictures
from bot.runtime.clock import now
from storage.charges import GAME_BYTES, MB, Allowance
from storage.store import DAY
from tests.bot.play.screens import download, says
from tests.bot.play.test_long_games import parts_of
from tests.bot.test_pictures import noise, saved
from tests.rules.campaign.files import signed
from tests.storage.writes import webp

ADVENTURE = "Putting It Back"
GAMES_A_MB = MB // GAME_BYTES


async def exported(table):
    await table.start("escalation", "Sable")
    await table.gm.do("game export")
    return json.loads(download(table.gm)[1])


def with_blobs(game, blobs):
    game = {key: value for key, value in game.items() if key != "checksum"}
    game["blobs"] = [{"seat": seat, "data": b64encode(data).decode()} for seat, data in blobs]
    return "game.json.gz", gzip.compress(signed(game).encode(), compresslevel=1)


def elsewhere(player):
    return player.at(player.table.guild.create_text_channel("annex"))


async def count(table, rows):
    ((number,),) = await table.env.bot.store.database.fetch(f"SELECT count(*) FROM {rows}")
    return number


async def start_and_end(player, games):
    for _ in range(games):
        await player.do("game start", system="escalation")
        await player.do("game end")


@pytest.mark.parametrize(
    "blob", [bytes(1_400_000), webp(1_600_000), webp(100) + b"more", b""], ids=["zeros", "large", "padded", "empty"]
)
async def test_an_import_with_a_blob_that_the_bot_would_not_have_kept_is_refused(table, blob):
    file = with_blobs(await exported(table), [(1, webp(100)), (1, blob)])
    says(await elsewhere(table.bob).do("game import", file=file), "neither one of its pictures nor its pack")
    assert (await count(table, "games"), await count(table, "blobs")) == (1, 0)


async def test_an_import_holds_as_many_pictures_as_a_played_game_and_no_more(table):
    game = await exported(table)
    full = [(1, webp(pictures.GAME_LIMIT // 80, mark)) for mark in range(80)]
    bob = elsewhere(table.bob)
    says(await bob.do("game import", file=with_blobs(game, [*full, (1, webp(100))])), "20 MB of pictures")
    assert await count(table, "blobs") == 0
    await bob.do("game import", file=with_blobs(game, [*full, (2, full[0][1])]))
    assert await count(table, "blobs") == 81


async def test_a_game_that_lost_its_pack_still_imports(table):
    await table.start("escalation", "Sable")
    await table.gm.do("pack load", name=ADVENTURE)
    await table.env.bot.store.database.fetch("DELETE FROM blobs")
    await table.restart()
    await table.gm.do("game export")
    bob = elsewhere(table.bob)
    await bob.do("game import", file=("game.json", download(table.gm)[1]))
    says(await bob.do("game status"), "Sable")


async def test_someone_who_is_full_is_told_where_and_how_to_make_room_and_nobody_else_is_stopped(table):
    await table.restart(allowance=Allowance(person=1))
    await start_and_end(table.gm, GAMES_A_MB)
    refusal = await table.gm.do("game start", system="delta")
    says(refusal, "One person can store 1 MB", "game delete", f"<#{table.channel.id}> (1.0 MB)")
    says(await table.gm.do("adventure start", name=ADVENTURE), "One person can store")
    await start_and_end(elsewhere(table.ann), 1)
    await table.gm.do("game delete")
    await table.gm.press("Confirm")
    await table.gm.do("game start", system="delta")
    assert await count(table, "games WHERE open = 1") == 1


async def test_a_full_server_starts_nothing_and_still_plays_exports_leaves_and_erases(table):
    file = with_blobs(await exported(table), [(1, webp(250_000, mark)) for mark in range(5)])
    await elsewhere(table.bob).do("game import", file=file)
    await table.restart(allowance=Allowance(guild=1))
    says(await elsewhere(table.ann).do("game start", system="delta"), "One server can store 1 MB", "Manage Server")
    says(await elsewhere(table.ann).do("game import", file=file), "One server can store")
    await table.ann.do("roll", stat="DEX", action="Vault the gate")
    await table.gm.do("game export")
    assert b"Vault the gate" in download(table.gm)[1]
    await table.ann.do("privacy erase")
    says(await table.ann.press("Erase my data"), "erased")
    assert await count(table, "games") == 2


async def test_importing_again_and_again_stops_at_the_limit(table):
    file = with_blobs(await exported(table), [(1, webp(300_000, mark)) for mark in range(2)])
    await table.restart(allowance=Allowance(person=2))
    for _ in range(2):
        await elsewhere(table.bob).do("game import", file=file)
    says(await elsewhere(table.bob).do("game import", file=file), "One person can store 2 MB")
    assert (await count(table, "games"), await count(table, "blobs")) == (3, 4)


async def test_a_picture_or_a_pack_counts_against_whoever_gives_it(table):
    picture = "map.png", saved(noise(1, 64), "PNG")
    await table.restart(allowance=Allowance(person=1))
    await table.start("escalation", "Sable")
    await table.gm.do("handout add", title="North", picture=picture)
    assert await table.env.bot.store.charges.total("person", table.gm.id) > GAME_BYTES
    await table.gm.do("game end")
    await table.gm.do("game delete")
    await table.gm.press("Confirm")
    await start_and_end(table.gm, GAMES_A_MB - 1)
    await table.start("escalation", "Sable")
    says(await table.gm.do("handout add", title="North", picture=picture), "One person can store")
    says(await table.gm.do("pack load", name=ADVENTURE), "One person can store")
    assert await count(table, "blobs") == 0


async def test_an_imported_log_counts(table):
    game = await exported(table)
    await table.restart(allowance=Allowance(person=1))
    file = "game.json", signed(game | {"log": game["log"] * 2000}).encode()
    says(await elsewhere(table.bob).do("game import", file=file), "One person can store")
    assert await count(table, "games") == 1


async def test_unfinished_imports_count_until_they_expire(table, monkeypatch):
    await table.start("escalation", "Sable")
    with monkeypatch.context() as patch:
        patch.setattr(exporting.archive, "MAX_PIECES", 1)
        await table.gm.do("game export")
    first, *_ = parts_of(table.gm)
    await table.restart(allowance=Allowance(person=1))
    for _ in range(GAMES_A_MB - 1):
        says(await elsewhere(table.bob).do("game import", file=first), "Give part 2")
    says(await elsewhere(table.bob).do("game import", file=first), "while it is unfinished")
    await table.wait(2 * DAY)
    says(await elsewhere(table.bob).do("game import", file=first), "Give part 2")


async def test_games_whose_channel_was_deleted_are_kept_until_their_room_is_needed(table):
    await table.restart(allowance=Allowance(person=1))
    away = elsewhere(table.gm)
    await start_and_end(away, GAMES_A_MB - 1)
    await table.env.bot.get_channel(away.channel.id).delete()
    await table.wait(1)
    await start_and_end(table.gm, 1)
    assert await count(table, "games WHERE stranded = 1") == GAMES_A_MB - 1
    await start_and_end(table.gm, 1)
    assert await count(table, "games WHERE stranded = 1") == GAMES_A_MB - 2


async def test_one_person_has_room_for_over_five_hundred_adventures(table):
    await table.ann.do("adventure start", name=ADVENTURE)
    charges = table.env.bot.store.charges
    assert GAME_BYTES < await charges.total("person", table.ann.id) < charges.allowance.person * MB / 500


async def test_a_server_that_brought_the_bot_back_while_it_was_down_keeps_its_games(table):
    await table.start("escalation", "Sable")
    await table.env.bot.store.orphan(table.guild.id, now())
    await table.restart(downtime=31 * DAY)
    says(await table.ann.do("game status"), "Sable")


async def test_a_server_that_stays_away_loses_its_games_though_the_bot_never_restarts(table, monkeypatch):
    await table.start("escalation", "Sable")
    bot = table.env.bot
    monkeypatch.setattr(bot, "get_guild", lambda _: None)
    await bot.store.orphan(table.guild.id, now() - 30 * DAY)
    await table.wait(DAY)
    assert await count(table, "games") == 0
