"""The Discord client: its parts, what it listens to, and how it starts and stops."""

import asyncio
import gc
import json
import logging
from contextlib import suppress
from hashlib import sha256
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot import actions, cogs, direct
from bot.call import Call, person_of
from bot.delivery import Courier, Sender
from bot.desk import Desk
from bot.notices import Shown
from bot.permissions import PERMISSIONS
from bot.replies import DirectReply
from bot.road import LEASE, Attempt, Moved, Road, Where, chance, game_of
from bot.scheduler import Scheduler
from bot.tracking import Trackers
from bot.ui import controls, forms
from bot.work import Work, now
from rules import Refusal
from rules.campaign import seating
from storage import Store, Unavailable, open_store
from storage.journal import Saved
from storage.outbox import TRACKER, Post

log = logging.getLogger(__name__)

DRAIN_SECONDS = 5
"""With a goodbye to the gateway and a last wait for SQLite, a shutdown stays within 10."""
GOODBYE_SECONDS = 1
GC_THRESHOLD = 20_000


class _Tree(app_commands.CommandTree["Diceless"]):
    async def on_error(self, interaction: discord.Interaction["Diceless"], error: app_commands.AppCommandError) -> None:
        """For what fails before a handler runs, such as a command that Discord still lists from another release."""

        async def refuse(call: Call) -> None:
            if isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
                raise Refusal("My commands have just been updated. Restart Discord if it still shows the old ones.")
            if isinstance(error, app_commands.TransformerError):
                raise Refusal("I could not read one of those options. Pick it from the list that Discord offers.")
            raise error

        if interaction.type is discord.InteractionType.application_command and not interaction.response.is_done():
            await self.client.desk.receive(interaction, refuse)


class Diceless(commands.AutoShardedBot):
    store: Store
    road: Road
    courier: Courier
    trackers: Trackers

    def __init__(
        self, database_url: str, shard_count: int | None, shard_ids: list[int] | None, tracker_interval: float
    ) -> None:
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
            **shards,
        )
        self._database_url, self._tracker_interval = database_url, tracker_interval
        self._opened = self.closing = False
        self.work = Work()
        self.desk = Desk(self)
        self.shown = Shown()
        self.scheduler = Scheduler(self)

    async def setup_hook(self) -> None:
        self.store = await open_store(self._database_url)
        self._opened = True
        self.road = Road(self.store)
        self.courier = Courier(self, self.store, self.scheduler.wake)
        self.trackers = Trackers(self, self._tracker_interval)
        await cogs.load(self)
        if not self.shard_ids or 0 in self.shard_ids:
            await self._sync_commands()
        permissions = discord.Permissions(**dict.fromkeys(PERMISSIONS, True))
        log.info("Invite the bot with %s", discord.utils.oauth_url(self.application_id or 0, permissions=permissions))
        self.scheduler.wake(now())

    async def connect(self, *, reconnect: bool = True) -> None:
        """Decoding one fight makes thousands of short-lived objects, and by default every 700 start a collection."""
        gc.collect()
        gc.freeze()
        gc.set_threshold(GC_THRESHOLD)
        await super().connect(reconnect=reconnect)

    async def _sync_commands(self) -> None:
        """Only if our commands have changed since the last sync, or those that Discord holds have."""
        tree = [command.to_dict(self.tree) for command in self.tree.get_commands()]

        def digest(held: list[app_commands.AppCommand]) -> str:
            return sha256(json.dumps([tree, sorted(each.id for each in held)], sort_keys=True).encode()).hexdigest()

        name = f"commands:{self.application_id}"
        if await self.store.recall(name) != digest(await self.tree.fetch_commands()):
            await self.store.note(name, digest(await self.tree.sync()))
            log.info("The slash commands have been synced")

    async def close(self) -> None:
        """Finish what has begun, refuse what is new, and release everything."""
        self.closing = True
        self.scheduler.stop()
        if opened := self._opened:
            self._opened = False
            log.info("Stopping")
            self.trackers.stop()
            await self.work.drain(DRAIN_SECONDS)
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(super().close(), GOODBYE_SECONDS)
        finally:
            if opened:
                await self.store.database.close()

    async def post(
        self,
        saved: Saved,
        posts: list[Post],
        may_pin: bool = False,
        sender: Sender | None = None,
        moved: Moved[Any] | None = None,
    ) -> None:
        """Tell the table of a saved move. If the database fails meanwhile, the scheduler takes it up again."""
        if saved.due:
            self.scheduler.wake(saved.due)
        try:
            if cards := [post for post in posts if post.name != TRACKER]:
                await self.courier.deliver(saved.id, saved.channel, cards, sender)
        except Unavailable as error:
            log.error("The database failed: %s", error)
            self.scheduler.wake(now() + LEASE)
        if any(post.name == TRACKER for post in posts):
            self.trackers.touch(saved.id, may_pin, sender, moved)

    async def catch_up(self, game: int) -> None:
        """Post now whatever has failed in a game."""
        if (held := await self.store.outbox.claim(now(), now() + LEASE, game)) and (
            saved := await self.store.journal.load(game)
        ):
            await self.post(saved, [post for _, post in held], may_pin=True)

    async def repeat(self, call: Call, request: dict[str, Any]) -> None:
        """Run again the command or click that a draft holds."""
        if "route" in request:
            return await actions.follow(call, request["route"], request["fields"])
        for command in self.tree.walk_commands():
            if isinstance(command, app_commands.Command) and command.qualified_name == request["command"]:
                await command.extras["run"](command, call, request["options"])
                call.public = False
        return None

    async def on_interaction(self, interaction: discord.Interaction["Diceless"]) -> None:
        """Every control and form is routed here, where one that is unknown or fails can still be answered."""
        submitted = interaction.type is discord.InteractionType.modal_submit
        if not submitted and interaction.type is not discord.InteractionType.component:
            return
        data: dict[str, Any] = dict(interaction.data or {})

        async def handle(call: Call) -> None:
            if not (found := controls.parse((data.get("values") or [data["custom_id"]])[0])):
                raise Refusal(actions.STALE)
            call.game = found[0] or None
            await actions.follow(call, found[1], forms.answers(data) if submitted else None)

        await self.desk.receive(interaction, handle)

    async def on_message(self, message: discord.Message, /) -> None:
        if message.guild is None and not message.author.bot:
            call = Call(
                self, message.id, person_of(message.author), DirectReply(message.channel), None, message.channel.id
            )
            await self.desk.attend(call, lambda call: direct.read(call, message.content), [])

    async def on_ready(self) -> None:
        """A server may have removed the bot, or taken it back, while it was offline."""
        for guild, orphaned in (await self.store.guilds()).items():
            ours = self.shard_ids is None or (guild >> 22) % (self.shard_count or 1) in self.shard_ids
            if ours and orphaned != (gone := self.get_guild(guild) is None):
                await self.store.orphan(guild, now() if gone else None)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.store.orphan(guild.id, now())

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.store.orphan(guild.id, None)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._abandon(channel.id)

    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self._abandon(thread.thread_id)

    async def _abandon(self, channel: int) -> None:
        """Nobody could end a game whose channel has gone, and it would stay in its players' direct messages."""

        async def attempt(saved: Saved) -> Attempt[None]:
            return Attempt(game_of(saved).apply(None, seating.abandon, chance))

        with suppress(Refusal):
            await self.road.travel(Where(channel=channel), "abandoned", attempt)
