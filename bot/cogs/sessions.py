"""Sessions, and looking or stepping back."""

from discord.app_commands import Range
from discord.ext import commands

from bot.call import Call
from bot.cogs.slash import slash
from bot.panels import gm, log
from rules.campaign import sessions


class Sessions(commands.GroupCog, group_name="session", group_description="Start, end and recap a session"):
    @slash(public=True)
    async def start(self, call: Call) -> None:
        """GM: begin the next session. Escalation's dice and points are reset"""
        await call.play(sessions.start)

    @slash(public=True)
    async def end(self, call: Call) -> None:
        """GM: end the session. In Delta its scene ends, and each PC earns an advance"""
        await call.play(sessions.end)

    @slash(public=True, session="Which one, if not the latest")
    async def recap(self, call: Call, session: Range[int, 1] | None = None) -> None:
        """The story so far, as a card and a Markdown file"""
        await log.show_recap(call, session)


class Past(commands.Cog):
    @slash(public=True)
    async def undo(self, call: Call) -> None:
        """Take back the last move: the GM any move, an Escalation player their own roll"""
        await gm.undo(call)

    @slash(dm=True, session="Only this session")
    async def log(self, call: Call, session: Range[int, 1] | None = None) -> None:
        """Page through what has happened, as far as you may know it"""
        await log.show_log(call, 0, session)
