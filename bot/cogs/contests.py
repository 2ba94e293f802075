"""Delta's tests: opening them, bidding, and luck."""

from discord.ext import commands

from bot import direct
from bot.call import Call
from bot.cogs.options import Anyone, Difficulty, Focus, Mine, Rung, Several, Skill
from bot.cogs.slash import slash
from bot.panels.bid import show_luck
from rules.delta import checks, luck
from rules.delta.state import Delta, Pace

_PACE = "free: any AP move; hurried: a few; sudden: none"


class Contests(commands.Cog):
    @slash(
        Delta,
        task="What is being attempted",
        focus="The target whose AP count, if not the task itself",
        pace=_PACE,
        hearing="It can be tested with no AP on it",
        secret="Only you learn of it, and only the outcome. Needs a skill",
        skill="The skill that you suggest; in a secret check, the one used",
    )
    async def check(
        self,
        call: Call,
        character: Several,
        task: str,
        difficulty: Difficulty,
        focus: Focus | None = None,
        pace: Pace = "free",
        hearing: bool | None = None,
        secret: bool = False,
        skill: Skill | None = None,
    ) -> None:
        """Delta, GM: open a check against a secret target number"""
        await call.play(checks.check, character, task, difficulty, focus, pace, hearing, secret, skill)

    @slash(
        Delta,
        character="One side: your own, or for a GM anyone",
        opponent="The other side",
        task="What it is about",
        pace=_PACE,
    )
    async def contest(
        self, call: Call, character: Mine, opponent: Anyone, task: str | None = None, pace: Pace = "free"
    ) -> None:
        """Delta: set two characters against each other, with secret bids"""
        await call.play(checks.contest, character, opponent, task, pace)

    @slash(Delta, topic="What is being looked into")
    async def research(self, call: Call, character: Several, topic: str, rung: Rung) -> None:
        """Delta, GM: open a ladder of checks for a hidden fact"""
        await call.play(checks.research, character, topic, rung)

    @slash(Delta, dm=True, ap="The AP that you want on the target")
    async def bid(self, call: Call, ap: int, skill: Skill | None = None, character: Mine | None = None) -> None:
        """Delta: seal or change your secret bid"""
        await direct.bid(call, ap, skill, character)

    @slash(Delta, dm=True, ap="AP to move into Luck; leave it out to see what each amount would do")
    async def luck(self, call: Call, ap: int | None = None, character: Mine | None = None) -> None:
        """Delta: after a test that you did not win, move AP into Luck for +1 each"""
        await (show_luck(call, None, character) if ap is None else call.play(luck.call, ap, character))
