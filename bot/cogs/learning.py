"""Learning to play."""

from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.call import Call
from bot.cogs.options import in_time, viewer_at
from bot.cogs.slash import slash
from bot.learning import guidance, reference, topics, tutorial
from bot.ui.controls import MAX_OPTIONS
from rules.campaign.game import System


class Learning(commands.Cog):
    @slash(dm=True)
    async def help(self, call: Call) -> None:
        """See what the table is waiting for, and what you can do next"""
        await guidance.guide(call)

    @slash(dm=True, topic="A rule, or a word for it, such as luck, position, SI or shop")
    async def rules(self, call: Call, topic: str | None = None) -> None:
        """Look up a rule of either game"""
        await reference.look_up(call, topic)

    @rules.autocomplete("topic")
    async def _topics(self, interaction: discord.Interaction[Any], typed: str) -> list[app_commands.Choice[str]]:
        """Unlike other suggestions, these need no game."""
        viewer = None
        async with in_time():
            viewer = await viewer_at(interaction)
        found = topics.search(typed, viewer.state.system if viewer else None)[:MAX_OPTIONS]
        return [app_commands.Choice(name=f"{t.name} · {topics.SHELVES[t.shelf]}", value=t.name) for t in found]

    @slash(dm=True, system="Which of the two games")
    async def tutorial(self, call: Call, system: System | None = None) -> None:
        """Learn a game in five minutes, in a private solo adventure"""
        await tutorial.tutorial(call, system)
