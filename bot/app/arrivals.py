"""The bot's first message in a server that has just added it."""

from contextlib import suppress

import discord

from bot.delivery.posting import TROUBLE
from bot.table.learning.welcome import WELCOME
from bot.ui.payloads import arguments

_TO_TALK = discord.Permissions(view_channel=True, send_messages=True)
_TO_POST = _TO_TALK | discord.Permissions(embed_links=True)


def _channel_for_welcome(guild: discord.Guild) -> discord.TextChannel | None:
    """The channel that the server keeps for welcomes, or else the first where everyone may talk."""
    channels = [each for each in guild.text_channels if each.permissions_for(guild.me) >= _TO_POST]
    if guild.system_channel in channels:
        return guild.system_channel
    return next((each for each in channels if each.permissions_for(guild.default_role) >= _TO_TALK), None)


async def welcome(guild: discord.Guild) -> None:
    """Post the welcome in a server. A failure is not tried again, as /help offers the same."""
    if channel := _channel_for_welcome(guild):
        with suppress(*TROUBLE):
            await channel.send(**arguments(WELCOME.render(0)))
