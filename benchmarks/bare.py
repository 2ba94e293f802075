"""The lowest baseline: discord.py with its leanest caches, and a /ping that only replies."""

import gc
import os
from typing import Any

import discord
from discord.ext import commands


class BareBot(commands.AutoShardedBot):
    async def setup_hook(self) -> None:
        await self.tree.sync()


def create_bot() -> BareBot:
    shards: dict[str, Any] = {}
    if count := os.environ.get("SHARD_COUNT"):
        shards["shard_count"] = int(count)
    if ids := os.environ.get("SHARD_IDS"):
        shards["shard_ids"] = [int(each) for each in ids.split(",")]
    bot = BareBot(
        command_prefix=commands.when_mentioned,
        help_command=None,
        intents=discord.Intents(guilds=True, dm_messages=True),
        max_messages=None,
        member_cache_flags=discord.MemberCacheFlags.none(),
        chunk_guilds_at_startup=False,
        **shards,
    )

    @bot.tree.command(description="Reply, and do nothing else")
    async def ping(interaction: discord.Interaction) -> None:
        await interaction.response.send_message("Pong")

    return bot


def run(bot: commands.AutoShardedBot) -> None:
    """With the garbage collector set as Diceless sets it, so that no baseline is flattering."""
    gc.freeze()
    gc.set_threshold(20_000)
    bot.run(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    run(create_bot())
