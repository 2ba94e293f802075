"""Ending a game, deleting it, and erasing a person."""

from pathlib import Path

import pytest

from tests.bot.play.screens import DAY, says, second_table


def stored(table, text):
    database = Path(table.database_url.removeprefix("sqlite:///"))
    return any(text.encode() in file.read_bytes() for file in database.parent.glob(f"{database.name}*"))


async def test_an_ended_game_is_kept_as_it_stands_and_resumed(table):
    gm, ann = table.gm, table.ann
    await gm.do("game start", system="delta", title="First")
    await ann.do("character create", template="Wren")
    await gm.do("game settings", name="deadline", value="1h")
    await gm.do("check", character="Wren", task="Climb", difficulty="6")
    says(await gm.do("game start", system="escalation"), "already")
    await gm.do("game end")
    assert table.channel.pinned_messages() == []
    says(await ann.do("bid", ap=1, skill="Locks"), "ended")
    await table.wait(DAY)

    await gm.do("game start", system="escalation", title="Second")
    (first,) = await gm.suggestions("game resume", "game", "first")
    says(await gm.do("game resume", game=first), "/game end")
    await gm.do("game end")
    await gm.do("game resume", game="First")
    says(await ann.say("5 climbing"), "Success", 10)

    await gm.do("game delete", game="Second")
    await gm.press("Confirm")
    await gm.do("game end")
    await gm.press("Resume")
    assert await gm.suggestions("game resume", "game") == ["First (1)"]
    says(await ann.do("attention"), "Wren")


async def test_deleting_a_game_asks_first_and_leaves_nothing(table):
    gm, ann = table.gm, table.ann
    await table.start("escalation", "Brannoch")
    await ann.do("roll", stat="STR", action="Xylophone solo")
    says(await ann.do("game delete"), "Only the GM")
    await gm.do("game delete")
    await gm.press("Cancel")
    assert stored(table, "Xylophone")
    await gm.do("game delete")
    await gm.press("Confirm")
    assert not stored(table, "Xylophone")
    assert table.channel.pinned_messages() == []
    says(await ann.press("Roll"), "deleted")
    says(await ann.do("roll"), "/game start")


async def test_erasing_a_person_reaches_every_game_and_its_history(table):
    gm, ann = table.gm, table.ann
    await table.start("escalation")
    await ann.do("character create", name="Zenobia", stats="STR 1")
    await ann.do("roll", stat="STR", action="Xylophone solo")
    _, there, *_ = await second_table(table, "delta", "Annex")
    await there.do("character create", name="Quillon", skills="Yodelling 2")
    says(await ann.dm.do("privacy show"), "2 games")
    await ann.do("privacy erase")
    await ann.press("Cancel")
    assert "Zenobia" in table.tracker
    await ann.dm.do("privacy erase")
    says(await ann.dm.press("Erase"), "2 games")
    says(await ann.do("privacy show"), "0 games")
    await gm.do("undo")
    seen = table.tracker + await gm.do("log") + await gm.do("session recap")
    for word in ("Zenobia", "Xylophone", "Quillon", "Yodelling"):
        assert word not in seen
        assert not stored(table, word)


@pytest.mark.parametrize("offline", [False, True])
async def test_a_game_is_erased_30_days_after_its_server_removed_the_bot(table, offline):
    await table.start("escalation", "Brannoch")
    await table.ann.do("roll", stat="STR", action="Xylophone solo")
    if offline:
        await table.env.bot.close()
    table.env.backend.remove_guild(table.guild.id)
    await table.env.settle()
    await table.restart()
    await table.wait(29 * DAY)
    assert stored(table, "Xylophone")
    await table.wait(2 * DAY)
    assert not stored(table, "Xylophone")
