"""A game that leaves in parts and comes back, and one whose deadline keeps failing."""

import json

from bot.moves import exporting
from rules.campaign import sessions
from storage.blobs import Blob
from storage.journal import Journal
from tests.bot.play.screens import HOUR, download, says
from tests.bot.table import text_of
from tests.storage.writes import webp


def parts_of(player):
    messages = [player.last.response, *player.last.followups]
    return [(file.filename, player.table.contents(file)) for message in messages for file in message.attachments]


async def test_a_game_leaves_in_parts_and_comes_back_whole_whatever_is_tried_in_between(table, monkeypatch):
    await table.start("escalation", "Sable")
    for number in range(3):
        await table.ann.do("roll", stat="DEX", action=f"Leap {number}")
    store = table.env.bot.store
    (game,) = await store.journal.in_channel(table.channel.id)
    portrait = Blob(2, webp(256))
    await store.blobs.put(game.id, portrait)
    monkeypatch.setattr(exporting.archive, "MAX_PIECES", 3)
    await table.gm.do("game export")
    first, second, third = parts_of(table.gm)
    await table.gm.do("game export")
    _, _, of_another_export = parts_of(table.gm)
    monkeypatch.undo()

    annex = table.guild.create_text_channel("annex")
    gm = table.gm.at(annex)
    says(await gm.do("game import", file=second), "part 1 next")
    says(await gm.do("game import", file=first), "Give part 2")
    says(await gm.do("game status"), "no game")
    says(await gm.do("game import", file=third), "part 2 next")
    says(await gm.do("game import", file=(second[0], second[1][:-30])), "damaged")
    await table.restart()
    says(await gm.do("game import", file=second), "Give part 3")
    await gm.do("game import", file=third)
    says(await gm.do("game import", file=of_another_export), "already")

    await gm.do("game export")
    there = json.loads(download(gm)[1])
    await table.gm.do("game export")
    here = json.loads(download(table.gm)[1])
    assert (there["state"], there["log"][:6], there["blobs"]) == (here["state"], here["log"][:6], here["blobs"])
    store = table.env.bot.store
    (copy,) = await store.journal.in_channel(annex.id)
    assert await store.blobs.get(copy.id, portrait.name) == portrait.data


async def test_a_failing_deadline_is_tried_less_and_less_often_and_its_table_is_told_once(table, monkeypatch):
    tries = []

    def fail(move, card):
        tries.append(card)
        raise KeyError

    await table.start("delta", "Wren")
    await table.gm.do("game settings", name="deadline", value="1h")
    await table.gm.do("check", character="Wren", task="Keep up", difficulty="6")
    monkeypatch.setattr(sessions, "expire", fail)
    await table.env.advance_time(2 * HOUR)
    assert len(table.errors.take()) == len(tries) == 9
    assert sum("could not act" in text_of(message) for message in table.public()) == 1
    monkeypatch.undo()
    await table.wait(2 * HOUR)
    assert "waiting for" not in table.tracker


async def test_an_erasure_that_was_cut_short_is_finished_at_the_next_start(table, monkeypatch):
    async def none_yet(journal, game):
        return []

    await table.start("escalation", "Sable")
    await table.ann.do("roll", stat="DEX", action="Vault the gate")
    monkeypatch.setattr(Journal, "erasures", none_yet)
    await table.ann.do("privacy erase")
    await table.ann.press("Erase my data")
    monkeypatch.undo()
    assert "Vault" in await table.gm.do("log")
    await table.restart()
    assert "Vault" not in await table.gm.do("log")
