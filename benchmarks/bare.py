"""The lowest baseline: discord.py with its leanest caches, and a /ping that only replies."""

import os

import discord
from discord.ext import commands


class BareBot(commands.AutoShardedBot):
    async def setup_hook(self) -> None:
        await self.tree.sync()


def create_bot() -> BareBot:
    count, ids = os.environ.get("SHARD_COUNT"), os.environ.get("SHARD_IDS")
    bot = BareBot(
        command_prefix=commands.when_mentioned,
        help_command=None,
        intents=discord.Intents(guilds=True, dm_messages=True),
        max_messages=None,
        member_cache_flags=discord.MemberCacheFlags.none(),
        chunk_guilds_at_startup=False,
        shard_count=int(count) if count else None,
        shard_ids=[int(shard) for shard in ids.split(",")] if ids else None,
    )

    @bot.tree.command(description="Reply, and do nothing else")
    async def ping(interaction: discord.Interaction) -> None:
        await interaction.response.send_message("Pong")

    return bot


def run(bot: commands.AutoShardedBot) -> None:
    bot.run(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    run(create_bot())
