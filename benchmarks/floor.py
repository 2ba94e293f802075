"""The least that a durable bot can do: load a state, decode it, change it, save it with a full sync, and answer."""

import json
import os

import aiosqlite
import discord

from benchmarks.bare import create_bot, run

bot = create_bot()
database: aiosqlite.Connection


async def setup_hook() -> None:
    global database
    database = await aiosqlite.connect(os.environ["STATES"], isolation_level=None)
    await database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;")


@bot.tree.command(description="Count a move")
async def move(interaction: discord.Interaction) -> None:
    ((saved,),) = await database.execute_fetchall(
        "SELECT state FROM states WHERE channel = ?", [interaction.channel_id]
    )
    state = json.loads(saved)
    state["moves"] += 1
    await database.execute_fetchall(
        "UPDATE states SET state = ? WHERE channel = ?", [json.dumps(state), interaction.channel_id]
    )
    await interaction.response.send_message(embed=discord.Embed(description=f"Move {state['moves']}"))


if __name__ == "__main__":
    bot.setup_hook = setup_hook  # type: ignore[method-assign]
    run(bot)
