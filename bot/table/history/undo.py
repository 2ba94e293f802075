"""Taking back the last move."""

import discord

from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.interactions.places import GM_PANEL
from bot.interactions.slash import Cog, slash


@action("undo")
async def undo_move(call: TableCall, drawn: int | None = None) -> None:
    """The GM's button carries the interaction that drew it. So it acts once, and never on a move made since."""
    if drawn is None:
        await call.history.undo()
        return
    call.act_once(f"undo:{drawn}")
    await call.history.undo(seen_until=discord.utils.snowflake_time(drawn).timestamp())
    await GM_PANEL(call)


class Undo(Cog):
    @slash(public=True)
    async def undo(self, call: TableCall) -> None:
        """Take back the last move: the GM any move, an Escalation player their own roll"""
        await undo_move(call)
