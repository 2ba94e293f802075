"""Kinds of fault that other game bots have had: in threads, pins, permissions, and people who cannot be reached."""

import discord
import pytest
from simcord.backend.errors import BackendError
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType
from simcord.http import router

from tests.bot.play.screens import says, step_away, thread_under
from tests.bot.table import text_of


def deny(table, **permissions):
    bot = table.env.bot.user.id
    denied = discord.Permissions(**permissions).value
    table.env.backend.set_overwrite(table.channel.id, Overwrite(bot, OverwriteType.MEMBER, allow=0, deny=denied))


def pinned(channel):
    return [text_of(message) for message in channel.pinned_messages()]


async def test_a_new_thread_has_its_own_game_which_goes_on_when_it_is_archived(table):
    await table.start("escalation")
    table.env.backend.create_thread(table.channel.id, "side story", table.gm.id)
    [thread] = table.channel.threads
    gm, ann = table.gm.at(thread), table.ann.at(thread)
    await gm.do("game start", system="delta")
    await gm.do("game settings", name="deadline", value="2 days")
    await ann.do("character create", template="Wren")
    await gm.do("check", character="Wren", task="climb", difficulty="6")
    card = next(message for message in reversed(gm.messages()) if "climb" in text_of(message))
    await table.wait(47 * 3600)
    table.env.inject_error("PATCH", f"/channels/{thread.id}/messages/*", status=400, code=50083)
    await table.wait(2 * 3600)
    results = [message for message in gm.messages() if "there is no test" in text_of(message)]
    assert len(results) == 1 and results[0].id > card.id
    assert "Wren" in pinned(thread)[0] and "Wren" not in table.tracker


@pytest.mark.parametrize("ending", ["bid", "deadline"])
async def test_what_was_opened_in_a_thread_that_is_then_deleted_ends_in_the_channel(table, ending):
    await table.start("delta", "Wren")
    await table.gm.do("game settings", name="deadline", value="1h")
    thread = await thread_under(table)
    await table.gm.at(thread).do("check", character="Wren", task="Force the hatch", difficulty="6")
    table.env.backend.delete_channel(thread.id)
    await table.wait(1)
    if ending == "bid":
        await table.ann.do("bid", ap=3, skill="Locks")
    await table.wait(3700)
    result = "SI " if ending == "bid" else "there is no test"
    results = [text_of(message) for message in table.public() if result in text_of(message)]
    assert len(results) == 1
    says(results[0], "Force the hatch")
    assert not table.awaited
    assert await table.env.bot.store.open_channels(table.guild.id) == [table.channel.id]


@pytest.fixture
def refuse_files(table, monkeypatch):
    """SimCord does not enforce Attach Files. Give this the paths on which Discord is to."""

    def refuse(*paths):
        def dispatch(backend, method, path, **request):
            if request.get("files") and path.startswith(paths):
                raise BackendError(403, 50013, "Missing Permissions")
            return allowing(backend, method, path, **request)

        allowing = router.dispatch
        monkeypatch.setattr(router, "dispatch", dispatch)
        deny(table, attach_files=True)

    return refuse


async def a_picture_and_a_recap(table):
    await table.start("delta", "Wren")
    for scene in ("The quay", "The hold", "The mast"):
        await table.gm.do("scene start", name=scene)
        await table.gm.do("gm hp", character="Wren", change=-2)
    sheet = await table.ann.do("character show")
    await table.ann.press("Picture")
    await table.ann.do("session recap")
    says(table.newest, "session 1", "The quay", "The mast")
    assert sheet in table.ann.screen()
    says(table.gm.screen(), "I lack Attach Files")


async def test_without_attach_files_a_picture_and_a_recap_still_come_as_answers(table, refuse_files):
    refuse_files("/channels/")
    await a_picture_and_a_recap(table)
    files = [each.filename for message in table.ann.messages() for each in message.attachments]
    assert files == ["sheet.png", "session-1.md", "chart.png"]


async def test_if_even_an_answers_file_is_refused_its_words_stay(table, refuse_files):
    refuse_files("/channels/", "/webhooks/", "/interactions/")
    await a_picture_and_a_recap(table)
    says(table.ann.screen(), "sheet.png", "session-1.md")


async def test_a_full_pin_list_is_named_once_and_the_tracker_is_pinned_when_there_is_room(table):
    table.env.inject_error("PUT", "/channels/*/pins/*", status=400, code=30003, times=None)
    await table.start("escalation", "Sable", "Oriel")
    await table.wait(3600)
    await table.ann.do("roll", stat="DEX")
    assert table.gm.screen().count("pins are full") == 1 and not pinned(table.channel)
    table.env.backend.faults.clear()
    await table.wait(3600)
    await table.bob.do("roll", stat="INT")
    assert "Oriel" in pinned(table.channel)[0]


async def test_a_deleted_tracker_comes_back_pinned(table):
    await table.start("escalation")
    table.env.backend.delete_message(table.channel.id, table.find("📌").id)
    await table.ann.do("character create", template="Sable")
    [tracker] = pinned(table.channel)
    assert "Sable" in tracker


@pytest.mark.parametrize("permission", ["send_messages", "view_channel", "embed_links", "pin_messages"])
async def test_a_missing_permission_is_named_once_and_play_goes_on_and_recovers(table, permission):
    deny(table, **{permission: True})
    await table.start("delta", "Wren")
    await table.gm.do("check", character="Wren", task="climb", difficulty="6")
    await table.ann.press("Bid")
    await table.ann.press("Locks")
    assert "Locks 6" in table.bob.screen()
    name = permission.replace("_", " ").title()
    assert len({each.id for who in table.people for each in who.messages() if name in text_of(each)}) == 1
    deny(table)
    await table.wait(700)
    await table.bob.do("character create", template="Maren")
    [tracker] = pinned(table.channel)
    assert "Maren" in tracker


@pytest.mark.parametrize("ending", ["deadline", "resolve"])
async def test_the_table_goes_on_past_someone_who_never_answers_and_takes_no_direct_messages(table, ending):
    await table.start("delta", "Wren", "Maren")
    table.env.inject_error(
        "POST", f"/channels/{table.bob.member.user.dm_channel.id}/*", status=403, code=50007, times=None
    )
    await table.gm.do("game settings", name="deadline", value="1h")
    await step_away(table)
    await table.gm.do("contest", character="Wren", opponent="Maren", task="a race")
    assert table.bob.id in table.pinged(table.find("a race"))
    await table.ann.say("3 climbing")
    await (table.wait(3700) if ending == "deadline" else table.gm.do("gm resolve"))
    assert "Without **Maren** there is no test" in text_of(table.find("a race"))
    assert not table.awaited
    assert not table.bob.dm.messages()


async def test_edits_that_lose_their_embeds_are_not_taken_for_delivered(table, monkeypatch):
    await table.start("delta", "Wren")
    await table.gm.do("game settings", name="deadline", value="1h")
    await table.gm.do("check", character="Wren", task="climb", difficulty="6")
    edit = table.env.backend.edit_message
    with monkeypatch.context() as without_embed_links:
        without_embed_links.setattr(
            table.env.backend, "edit_message", lambda channel, id, fields: edit(channel, id, fields | {"embeds": []})
        )
        await table.wait(3610)
        assert [message for message in table.public() if not message.embeds and not message.content]
    await table.wait(600)
    assert not [message for message in table.public() if not message.embeds and not message.content]
    assert "Wren" in pinned(table.channel)[0]


async def test_a_voice_channels_chat_is_told_once_that_it_has_no_pins(table):
    voice = table.guild.create_voice_channel("lounge")
    await table.restart()
    gm, ann = table.gm.at(voice), table.ann.at(voice)
    await gm.do("game start", system="escalation")
    await table.restart(downtime=3600)
    await ann.do("character create", template="Sable")
    assert gm.screen().count("has no pins") == 1 and "Pin Messages" not in gm.screen()
    assert not [request for request in table.env.http_requests if "/pins/" in request.path]


async def test_a_game_ends_if_its_channel_was_deleted_during_downtime_but_not_if_it_is_only_out_of_sight(table):
    doomed, hidden = map(table.guild.create_text_channel, ("doomed", "hidden"))
    for channel in (table.channel, doomed, hidden):
        await table.gm.at(channel).do("game start", system="escalation")
    await table.env.bot.close()
    table.env.backend.delete_channel(doomed.id)
    table.env.backend.delete_channel(hidden.id)
    table.env.inject_error("GET", f"/channels/{hidden.id}", status=403, code=50001)
    await table.restart()
    assert set(await table.env.bot.store.open_channels(table.guild.id)) == {table.channel.id, hidden.id}


async def test_a_game_in_a_thread_ends_when_the_channel_above_it_is_deleted(table):
    table.env.backend.create_thread(table.channel.id, "side story", table.gm.id)
    [thread] = table.channel.threads
    await table.gm.at(thread).do("game start", system="escalation")
    store = table.env.bot.store
    assert await store.open_channels(table.guild.id) == [thread.id]
    table.env.backend.delete_channel(table.channel.id)
    await table.wait(1)
    assert await store.open_channels(table.guild.id) == []


async def test_a_bot_that_becomes_ready_as_it_is_stopping_logs_no_error(table):
    await table.start("escalation")
    await table.env.bot.close()
    await table.env.bot.on_ready()
    await table.env.bot._work.drain(5)
    assert table.errors.take() == []
