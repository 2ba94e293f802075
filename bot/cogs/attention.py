"""Delta's attention, and the scenes that it is spent on."""

from discord.ext import commands

from bot.call import Call
from bot.cogs.options import Mine, Target
from bot.cogs.slash import slash
from bot.panels.board import set_attention, show_board
from rules.delta import attention, scenes
from rules.delta.state import Delta


class Attention(commands.Cog):
    @slash(Delta, dm=True)
    async def attention(self, call: Call, character: Mine | None = None) -> None:
        """Delta: open your private attention board"""
        await show_board(call, character)

    @slash(Delta, dm=True, ap="The AP that you want on it; 0 releases it")
    async def attend(self, call: Call, target: Target, ap: int, character: Mine | None = None) -> None:
        """Delta: set the AP on one target, privately"""
        await set_attention(call, character, target, ap)

    @slash(Delta, dm=True, memory="What you hold in mind", ap="AP to hold it with, if not 1")
    async def remember(self, call: Call, memory: str, ap: int = 1, character: Mine | None = None) -> None:
        """Delta: hold a memory with AP. At 0 it is lost; held to the day's end, it stays"""
        await show_board(call, character, await call.play(attention.remember, memory, ap, character))


class Scenes(
    commands.GroupCog, group_name="scene", group_description="Delta: scenes, and what there is to watch in them"
):
    @slash(Delta, name="The scene's name", targets="What there is to watch, with commas between")
    async def start(self, call: Call, name: str, targets: str | None = None) -> None:
        """GM: name this scene; or, if it has a name, end it and begin the next"""
        await call.play(scenes.start, name, targets)

    @slash(
        Delta,
        name="Things or characters, with commas between",
        direction="Where they lie. AP move freely within one direction",
    )
    async def target(self, call: Call, name: str, direction: str | None = None) -> None:
        """GM: name something to watch"""
        await call.play(scenes.add_targets, name, direction)

    @slash(Delta, public=True, day_ends="The day ends too, and held memories become permanent")
    async def end(self, call: Call, day_ends: bool = False) -> None:
        """GM: end the scene. PCs pay fatigue, and their AP return"""
        await call.play(scenes.end, day_ends)
