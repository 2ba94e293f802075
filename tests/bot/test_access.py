"""People and channels that go away, and a bot that is let only half way in."""

import zlib

import discord
import pytest
from simcord.backend.models.channel import Overwrite
from simcord.enums import OverwriteType

from bot.delivery import sight
from bot.interactions import own_games
from bot.runtime.clock import now
from tests.bot.play.screens import DAY, download, says, second_table, taps, thread_under
from tests.bot.table import text_of


async def test_a_removed_player_can_neither_read_nor_play_by_direct_message(table):
    ann = table.ann
    await table.start("delta", "Wren", "Maren")
    await ann.dm.do("attention")
    panel = ann.dm.messages()[-1]
    await table.gm.do("contest", character="Wren", opponent="Maren")
    says(await table.bob.do("game remove", user=ann.member), "Only the GM")
    says(await table.gm.do("game remove", user=ann.member), "cancels")
    await table.gm.press("Confirm")
    says(text_of(table.find("removed")), "Ann")
    for answer in (await ann.dm.do("log"), await ann.dm.press("Back", on=panel), await ann.say("3 locks")):
        assert "Maren" not in answer and "Wren" not in answer
    assert not await ann.dm.suggestions("attend", "target")


async def test_a_removed_player_is_out_until_a_gm_lets_them_back(table):
    ann = table.ann
    await table.start("escalation", "Brannoch", "Sable")
    await ann.do("game leave")
    await table.gm.do("game remove", user=ann.member)
    await table.bob.do("character give", character="Sable", user=ann.member)
    says(await ann.press("Accept"), "was removed")
    says(await ann.do("game join"), "was removed")
    says(await ann.do("character create", template="Oriel"), "was removed")
    says(await ann.do("game remove", user=ann.member, readmit=True), "Only the GM")
    await table.gm.do("game remove", user=ann.member, readmit=True)
    await ann.do("game join")
    says(await ann.dm.do("log"), "Ann", "is back")


async def test_erasing_works_for_a_removed_player_and_is_no_way_back_in(table):
    ann = table.ann
    await table.start("escalation", "Brannoch")
    await table.gm.do("game remove", user=ann.member)
    await ann.do("privacy erase")
    says(await ann.press("Erase my data"), "erased from 1 game")
    says(await ann.do("character create", template="Oriel"), "was removed")
    await table.gm.do("game remove", user=ann.member, readmit=True)
    says(await ann.do("character create", template="Oriel"), "Played by Ann")


async def ban(table, player):
    table.guild.remove_member(player.member)


async def hide_the_channel(table, player):
    hidden = Overwrite(player.id, OverwriteType.MEMBER, deny=discord.Permissions(view_channel=True).value)
    table.env.backend.set_overwrite(table.channel.id, hidden)
    await table.env.settle()


@pytest.mark.parametrize("shut_out", [ban, hide_the_channel])
async def test_direct_messages_serve_only_someone_who_can_still_see_the_table(table, shut_out):
    ann, bob = table.ann.dm, table.bob.dm
    await table.start("delta", "Wren", "Maren")
    await table.gm.do("game settings", name="deadline", value="24h")
    await ann.do("attention")
    panel = ann.messages()[-1]
    await shut_out(table, table.ann)
    await table.wait(sight.REMEMBERED + 1)

    await table.gm.do("check", character="everyone", task="cross the ravine", difficulty="6")
    assert "ravine" in bob.screen() and "ravine" not in ann.screen()
    assert await bob.suggestions("bid", "skill") and not await ann.suggestions("bid", "skill")
    says(await ann.do("log"), "cannot see")
    says(await ann.press("Back", on=panel), "cannot see")
    await table.ann.member.user.send_dm("3 locks")
    says(text_of(ann.messages()[-1]), "cannot see")
    says(table.awaited, "Wren")

    says(await ann.press("Leave that table"), "You have left")
    assert table.find("Ann leaves")
    await ann.do("privacy erase")
    says(await ann.press("Erase my data"), "erased from 1 game")
    assert "ravine" not in ann.screen()


async def test_a_game_in_a_private_thread_serves_only_those_who_are_still_in_it(table):
    thread = await thread_under(table, discord.ChannelType.private_thread)
    await table.gm.at(thread).do("game start", system="escalation")
    await table.ann.at(thread).do("character create", template="Brannoch")
    await table.bob.at(thread).do("character create", template="Sable")
    await table.env.bot.get_channel(thread.id).remove_user(discord.Object(table.ann.id))
    await table.wait(sight.REMEMBERED + 1)
    says(await table.bob.dm.do("log"), "Sable")
    says(await table.ann.dm.do("log"), "cannot see")


async def test_discord_is_asked_about_a_person_once_in_a_while_and_its_silence_lets_nobody_in(table):
    def times_asked():
        return sum(each.path.endswith(f"/members/{table.ann.id}") for each in table.env.http_requests)

    await table.start("escalation", "Brannoch")
    await table.ann.dm.do("log")
    assert times_asked() == 0
    await table.wait(sight.REMEMBERED + 1)
    for _ in range(3):
        says(await table.ann.dm.do("log"), "Brannoch")
    assert times_asked() == 1

    await table.wait(sight.REMEMBERED + 1)
    table.env.inject_error("GET", "/guilds/*/members/*", status=503, code=0, times=1)
    says(await table.ann.dm.do("log"), "try again")
    says(await table.ann.dm.do("log"), "Brannoch")


async def test_a_game_that_was_left_or_whose_channel_is_gone_is_not_offered_by_direct_message(table):
    await table.start("escalation", "Brannoch", "Sable")
    _, ann, bob, *_ = await second_table(table, "escalation", "Annex")
    await ann.do("character create", template="Oriel")
    await bob.do("character create", template="Tamsin")
    await ann.do("game leave")
    says(await table.ann.dm.do("roll"), "Brannoch")
    says(await table.bob.dm.do("roll"), "Which game")
    await table.env.bot.get_channel(bob.channel.id).delete()
    await table.wait(1)
    says(await table.bob.dm.do("roll"), "Sable")


async def test_a_channel_that_refuses_posts_gets_its_cards_as_replies_and_is_told_once(table):
    await table.start("delta", "Wren", "Maren")
    for method, path in (("POST", "/channels/*/messages"), ("PATCH", "/channels/*/messages/*")):
        table.env.inject_error(method, path, status=403, code=50001, times=None)
    await table.gm.do("contest", character="Wren", opponent="Maren")
    await taps(table.ann, "Bid", "Locks")
    await table.bob.do("bid", ap=1, skill="Fire")
    assert table.find("beats")
    await table.gm.do("npc add", name="Ogre")
    assert table.find("Ogre")
    assert sum(each.screen().count("private thread") for each in table.people) == 1


async def test_a_server_that_is_playing_is_never_taken_for_one_that_removed_the_bot(table, monkeypatch):
    await table.start("escalation", "Brannoch")
    bot = table.env.bot
    monkeypatch.setattr(bot, "get_guild", lambda _: None)
    await bot.store.orphan(table.guild.id, now() - 31 * DAY)
    await table.ann.do("roll", stat="STR")
    await bot.store.erase_orphans(now(), among=lambda guild: True)
    says(await table.ann.do("game status"), "Brannoch")


async def test_an_old_undo_button_does_not_take_back_a_later_move(table):
    await table.start("escalation", "Brannoch")
    await table.gm.do("gm panel")
    panel = table.gm.last.response
    await table.wait(5)
    await table.gm.do("gm note", character="Brannoch", text="Soaked")
    says(await table.gm.press("Undo", on=panel), "nothing was undone")
    assert "Soaked" in table.tracker
    await taps(table.gm, "GM", "Undo")
    assert "Soaked" not in table.tracker


async def two_tables(table):
    """Ann is awaited at the first, and idle at the second."""
    await table.start("delta", "Wren")
    await table.gm.do("check", character="Wren", task="climb", difficulty="6")
    _, ann, *_ = await second_table(table, "escalation", "Annex")
    await ann.do("character create", template="Oriel")
    return ann


async def test_a_game_that_cannot_be_read_keeps_nobody_from_their_others(table):
    annex = await two_tables(table)
    spoil = "UPDATE games SET snapshot = $1 WHERE channel = $2"
    await table.env.bot.store.database.fetch(spoil, zlib.compress(b"{}"), annex.channel.id)
    await table.ann.member.send_dm("3 climbing")
    says(table.errors.take()[0], "cannot be read")
    says(table.newest, "Climbing 5")


async def test_games_that_are_large_between_them_take_direct_messages_up_to_a_limit(table, monkeypatch):
    await two_tables(table)
    monkeypatch.setattr(own_games, "LARGE", 1)
    says(await table.ann.say("hello"), "waiting for you")
    with monkeypatch.context() as smaller:
        smaller.setattr(own_games, "MOST", 1)
        says(await table.ann.say("3 climbing"), "own channel")
    says(await table.ann.say("3 climbing"), "Climbing 5")


async def test_a_strangers_copy_of_a_game_does_not_take_away_suggestions_by_direct_message(table):
    await table.start("delta", "Wren")
    await table.gm.do("check", character="Wren", task="climb", difficulty="6")
    await table.gm.do("game export")
    await table.dev.at(table.guild.create_text_channel("annex")).do("game import", file=download(table.gm))
    says(" ".join(await table.ann.dm.suggestions("bid", "skill")), "Climbing")


async def test_an_ended_game_can_be_left(table):
    await table.start("escalation", "Brannoch", "Sable")
    await table.gm.do("game end")
    says(await table.ann.do("game leave"), "Ann leaves")
    await table.gm.do("game remove", user=table.bob.member)
    says(table.newest, "Bob is removed")
