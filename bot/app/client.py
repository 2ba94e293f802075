"""The Discord client: its parts, what it listens to, and how it starts and stops."""

import asyncio
import gc
import logging
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.app.commands import cogs_for, learn_ids, sync
from bot.app.servers import Departures, welcome
from bot.delivery.delivery import Delivery
from bot.delivery.posting import Poster
from bot.delivery.quiet import QuietHours
from bot.delivery.throttle import GLOBAL_LIMIT, Throttle
from bot.delivery.trackers import Trackers
from bot.games.catalogue import Catalogue
from bot.games.presenter import AnyPresenter
from bot.interactions.dispatch import Dispatcher
from bot.interactions.exchange import Exchange
from bot.interactions.permissions import PERMISSIONS
from bot.interactions.services import Services
from bot.interactions.slash import commands_of
from bot.interactions.tree import TreeBuilder
from bot.moves.saving import Moves
from bot.moves.scheduler import Scheduler
from bot.runtime.clock import Alarm, now
from bot.runtime.tasks import Work
from bot.table.cards.announcement import Announcement
from bot.table.cards.tracker import tracker
from bot.table.panels.personal import introduced
from rules.core.words.refusals import Refusal
from storage import Store, open_store
from storage.charges import DEFAULT_ALLOWANCE, Allowance
from storage.ownership import Owner
from storage.store import POOL_SIZE

log = logging.getLogger(__name__)

DRAIN_SECONDS = 5
"""With a goodbye to the gateway and a last wait for SQLite, a shutdown stays within 10."""
GOODBYE_SECONDS = 1
GC_THRESHOLD = 20_000


def invite_link(client: discord.Client) -> str:
    permissions = discord.Permissions(**dict.fromkeys(PERMISSIONS, True))
    return discord.utils.oauth_url(client.application_id or 0, permissions=permissions)


class _Tree(app_commands.CommandTree["Diceless"]):
    async def on_error(self, interaction: discord.Interaction["Diceless"], error: app_commands.AppCommandError) -> None:
        """Answer a command that fails before its handler runs, such as one Discord lists from another release."""

        async def refuse(exchange: Exchange) -> None:
            if isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
                raise Refusal("My commands have just been updated. Restart Discord if it still shows the old ones.")
            if isinstance(error, app_commands.TransformerError):
                raise Refusal("I could not read one of those options. Pick it from the list that Discord offers.")
            raise error

        if interaction.type is discord.InteractionType.application_command:
            await self.client.dispatcher.receive(interaction, refuse)


class Diceless(commands.AutoShardedBot):
    """The Discord client. It has its commands from the start, and makes the parts that need the database at login."""

    store: Store
    dispatcher: Dispatcher
    services: Services
    _departures: Departures

    def __init__(
        self,
        presenters: Sequence[AnyPresenter],
        database_url: str,
        shard_count: int | None = 1,
        shard_ids: list[int] | None = None,
        tracker_interval: float = 5.0,
        pool_size: int = POOL_SIZE,
        calls_a_second: int = GLOBAL_LIMIT,
        allowance: Allowance = DEFAULT_ALLOWANCE,
        move_to_application: int | None = None,
    ) -> None:
        self._throttle = Throttle(calls_a_second)
        self.tracing = self._throttle.tracing()
        """The hooks on every call to Discord. More can be added until login."""
        shards: dict[str, Any] = {"shard_count": shard_count, "shard_ids": shard_ids}
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=_Tree,
            intents=discord.Intents(guilds=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            member_cache_flags=discord.MemberCacheFlags.none(),
            chunk_guilds_at_startup=False,
            max_ratelimit_timeout=30,
            http_trace=self.tracing,
            **shards,
        )
        self.catalogue = Catalogue(presenters)
        self._database_url = database_url
        self._pool_size = pool_size
        self._allowance = allowance
        self._move_to_application = move_to_application
        self._tracker_interval = tracker_interval
        self.opened = False
        """Whether it has its `store` and `services`, and has not begun to close."""
        self._work = Work()
        self._alarm = Alarm(self._work)
        self._cogs = cogs_for(presenters)
        builder = TreeBuilder(self.tree, self.catalogue.presenters)
        for command in commands_of(self._cogs):
            builder.add(command)

    # Starting and stopping

    async def setup_hook(self) -> None:
        owner = Owner.of(self.application_id or 0, self._move_to_application)
        self.store = await open_store(self._database_url, self._pool_size, self._allowance, owner)
        self.opened = True
        scheduler = self._wire(self.store)
        for cog in self._cogs:
            await self.add_cog(cog, override=True)
        if not self.shard_ids or 0 in self.shard_ids:
            await sync(self, self.store)
        else:
            learn_ids(self, await self.tree.fetch_commands())
        log.info("Invite the bot with %s", invite_link(self))
        self._alarm.start(scheduler.run)

    def _wire(self, store: Store) -> Scheduler:
        poster = Poster(self, store, self._alarm, QuietHours(store, self.catalogue, self._alarm), introduced)
        trackers = Trackers(
            self,
            store,
            self.catalogue,
            poster,
            self._throttle,
            self._work,
            self._alarm,
            tracker,
            self._tracker_interval,
        )
        delivery = Delivery(store, poster, self._throttle, trackers, self._work, self._alarm)
        moves = Moves(store, self.catalogue, Announcement)
        entries = [command.entry() for command in commands_of(self._cogs) if not command.slash.on_message]
        self.services = Services(store, self.catalogue, moves, delivery, self._work, entries)
        self.dispatcher = Dispatcher(self, self.services, self._cogs)
        self._departures = Departures(self, self.services)
        return Scheduler(
            store, self.catalogue, moves, delivery, self._work, self._alarm, self._departures.has_removed_bot
        )

    async def connect(self, *, reconnect: bool = True) -> None:
        """Connect, collecting garbage less often than every 700 objects: decoding a fight briefly makes thousands."""
        gc.collect()
        gc.freeze()
        gc.set_threshold(GC_THRESHOLD)
        # A shard that is reconnecting swallows a cancellation, which would leave the process deaf to SIGTERM.
        connection = asyncio.create_task(super().connect(reconnect=reconnect))
        try:
            await asyncio.shield(connection)
        finally:
            connection.cancel()

    async def close(self) -> None:
        """Finish what has begun, refuse what is new, and release everything."""
        self._work.closing = True
        self._alarm.stop()
        was_open = self.opened
        self.opened = False
        if was_open:
            log.info("Stopping")
            self.services.delivery.trackers.stop()
            await self._work.drain(DRAIN_SECONDS)
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(super().close(), GOODBYE_SECONDS)
        finally:
            if was_open:
                await self.store.database.close()

    # What people do

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            await self.dispatcher.receive_control(interaction)

    async def on_message(self, message: discord.Message, /) -> None:
        if message.guild is None and not message.author.bot:
            await self.dispatcher.receive_direct(message)

    async def on_raw_message_edit(self, edit: discord.RawMessageUpdateEvent) -> None:
        """Read an edited direct message. Discord also sends this when it adds a link's preview, which is no edit."""
        if edit.message.edited_at:
            await self.on_message(edit.message)

    # What becomes of servers and channels

    async def on_ready(self) -> None:
        self._work.start(self._departures.catch_up())

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.store.orphan(guild.id, now())

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await welcome(guild)
        await self.store.orphan(guild.id, None)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        """End the game in a deleted channel, and those in its threads, which go with it."""
        await self._departures.abandon(channel.id)
        self._work.start(self._departures.check_channels(channel.guild))

    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self._departures.abandon(thread.thread_id)
