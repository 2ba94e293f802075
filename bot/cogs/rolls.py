"""Escalation's roll."""

from dataclasses import replace
from typing import Any

from discord.ext import commands

from bot.call import Call
from bot.cogs.options import Mine, Stat
from bot.cogs.slash import slash
from bot.panels.roll import Choices, begin_roll
from rules.escalation import rolls
from rules.escalation.state import Die, Escalation, Position
from rules.escalation.views import roll_preview

ROLL: dict[str, Any] = {
    "position": "Your footing, if not the one that the GM set",
    "die": "From a Dominant position: which die",
    "points": "Points to spend, for +1 each",
    "action": "What is being attempted",
}


async def roll_or_preview(
    call: Call, choices: Choices, die: Die | None, points: int, action: str | None, bonus: int | None = None
) -> None:
    """It rolls at once if nothing is left to choose."""
    if choices.stat or bonus is not None:
        try:
            return await call.play(
                rolls.roll, choices.character, choices.stat, choices.position, die, points, action, bonus or 0
            )
        except rolls.WhichDie:
            if bonus is not None:
                choices = replace(choices, stat=f"{bonus:+}")
                if choices.stat not in roll_preview(await call.look(), choices.character).added:
                    raise  # The panel has no such bonus, and would roll without it.
    return await begin_roll(call, choices, action)


class Rolls(commands.Cog):
    @slash(Escalation, public=True, dm=True, **ROLL)
    async def roll(
        self,
        call: Call,
        stat: Stat | None = None,
        position: Position | None = None,
        die: Die | None = None,
        points: int = 0,
        action: str | None = None,
        character: Mine | None = None,
    ) -> None:
        """Escalation: roll with a stat, or with none see the exact outcome of every choice first"""
        call.public = character is None
        await roll_or_preview(call, Choices(character, stat, position), die, points, action)
