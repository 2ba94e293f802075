"""Learning to play."""

from discord.ext import commands


class Learning(commands.Cog):
    pass
