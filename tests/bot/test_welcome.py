"""The bot's first message in a server, and the three ways in."""

import discord

from tests.bot.table import labels_of

SILENT = discord.PermissionOverwrite(send_messages=False)


async def joined(env, guild):
    env.bot.dispatch("guild_join", env.bot.get_guild(guild.id))
    await env.settle()


async def empty_server(env):
    guild = env.create_guild("New")
    await env.settle()
    return guild


async def test_the_welcome_goes_where_both_the_bot_and_everyone_may_talk(table):
    guild = await empty_server(table.env)
    me = table.env.bot.user
    allowed = discord.PermissionOverwrite(send_messages=True)
    channels = [
        guild.create_text_channel("rules", overwrites={guild.default_role: SILENT, me: allowed}),
        guild.create_text_channel("no-bots", overwrites={me: SILENT}),
        guild.create_text_channel("no-embeds", overwrites={me: discord.PermissionOverwrite(embed_links=False)}),
        guild.create_text_channel("general"),
        guild.create_text_channel("other"),
    ]
    await joined(table.env, guild)
    assert [len(each.history()) for each in channels] == [0, 0, 0, 1, 0]
    table.check()


async def test_the_welcome_prefers_the_channel_that_a_server_keeps_for_them(table):
    guild = await empty_server(table.env)
    channels = [guild.create_text_channel("general"), guild.create_text_channel("welcome")]
    table.env.backend.edit_guild(guild.id, {"system_channel_id": channels[1].id})
    await joined(table.env, guild)
    assert [len(each.history()) for each in channels] == [0, 1]


async def test_a_server_with_nowhere_to_post_gets_no_welcome(table):
    guild = await empty_server(table.env)
    guild.create_text_channel("no-bots", overwrites={table.env.bot.user: SILENT})
    asked = len(table.env.http_requests)
    await joined(table.env, guild)
    assert table.env.http_requests[asked:] == []
    table.check()


async def test_each_way_in_works_in_a_channel_with_no_game(table):
    await joined(table.env, table.guild)
    (welcome,) = table.channel.history()
    assert labels_of(welcome) == ["Learn a game", "Play an adventure alone", "Run a table"]
    assert "Learn by playing" in await table.ann.press("Learn a game")
    assert "Slow Proof" in await table.ann.press("Play an adventure alone")
    await table.gm.press("Run a table")
    await table.gm.press("Delta-System")
    assert "GM: Gwen" in table.bob.screen()
    await table.bob.press("Run a table", on=welcome)
    assert "already has a game" in await table.bob.press("Escalation")
