"""Servers that add or remove the bot, and channels that are deleted, whether or not it was there to hear of it."""

from contextlib import suppress

import discord

from bot.delivery.posting import TROUBLE
from bot.interactions.services import Services
from bot.moves.saving import Attempt, Where
from bot.runtime.clock import now
from bot.table.learning.welcome import WELCOME
from bot.ui.payloads import arguments
from rules.campaign import lifetime
from rules.core.words.refusals import Refusal
from storage.charges import MB
from storage.journal import NOWHERE, Saved

HEAVY = 5 * MB
"""A channel with no open game is asked after only if its games take this much room."""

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


class Departures:
    def __init__(self, client: discord.AutoShardedClient, services: Services) -> None:
        self._client = client
        self._services = services
        self._store = services.store

    def _is_ours(self, guild: int) -> bool:
        shard = (guild >> 22) % (self._client.shard_count or 1)
        return self._client.shard_ids is None or shard in self._client.shard_ids

    def has_removed_bot(self, guild: int) -> bool:
        """Whether Discord says the bot has left a server. The database may be stale, after an outage or a restore."""
        return self._client.is_ready() and self._is_ours(guild) and self._client.get_guild(guild) is None

    async def catch_up(self) -> None:
        """Handle the servers and channels lost while offline. A bot that is stopping leaves that to its next start."""
        if self._services.work.closing:
            return
        ours = {id: orphaned for id, orphaned in (await self._store.guilds()).items() if self._is_ours(id)}
        for id, orphaned in ours.items():
            gone = self._client.get_guild(id) is None
            if gone != orphaned:
                await self._store.orphan(id, now() if gone else None)
        await self._store.erase_orphans(now(), among=self.has_removed_bot)
        for id in ours:
            if guild := self._client.get_guild(id):
                await self.check_channels(guild)

    async def check_channels(self, guild: discord.Guild) -> None:
        """End the games whose channels have gone. An archived thread is not cached either, so Discord is asked."""
        if guild.unavailable or self._services.work.closing:
            return
        sizes = await self._store.charges.by_channel("guild", guild.id)
        heavy = [channel for channel, size in sizes.items() if size >= HEAVY and channel != NOWHERE]
        for channel in dict.fromkeys([*await self._store.open_channels(guild.id), *heavy]):
            if self._services.work.closing:
                return
            if guild.get_channel_or_thread(channel) is None and await self._is_deleted(channel):
                await self.abandon(channel)

    async def _is_deleted(self, channel: int) -> bool:
        try:
            await self._client.fetch_channel(channel)
        except TROUBLE as error:
            return isinstance(error, discord.NotFound)
        return False

    async def abandon(self, channel: int) -> None:
        """End a deleted channel's game, which nobody else could end and would stay in its players' direct messages."""

        async def attempt(saved: Saved) -> Attempt[None]:
            return Attempt(self._services.catalogue.game(saved).play(None, lifetime.abandon))

        await self._store.charges.strand(channel)
        with suppress(Refusal):
            await self._services.moves.make(Where(channel=channel), "abandoned", attempt)
