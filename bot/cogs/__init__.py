"""Slash commands, split by what people do at the table. Each declares its options and calls one rule or panel."""

from discord.ext import commands

from bot import panels  # noqa: F401 - importing it registers every button's action
from bot.cogs import attention, characters, combat, contests, game, gear, gm, learning, npcs, personal, rolls, sessions

COGS: list[type[commands.Cog]] = [
    game.Games,
    sessions.Sessions,
    sessions.Past,
    characters.Characters,
    npcs.NPCs,
    gm.GM,
    rolls.Rolls,
    contests.Contests,
    attention.Attention,
    attention.Scenes,
    combat.Combat,
    combat.Actions,
    gear.Gear,
    personal.Notify,
    personal.Privacy,
    learning.Learning,
]


async def load(bot: commands.AutoShardedBot) -> None:
    for cog in COGS:
        await bot.add_cog(cog(), override=True)
