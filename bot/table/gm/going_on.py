"""Going on without those who have not answered."""

from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.interactions.slash import Cog, slash
from bot.table.groups import GM_GROUP
from bot.table.options import Skill
from rules.campaign import sessions


@action("resolve")
async def go_on(call: TableCall, card: int, progress: str) -> None:
    await call.play(sessions.resolve, card, progress)


class GoingOn(Cog):
    group = GM_GROUP

    @slash(skill="Delta: the skill for those who have not bid")
    async def resolve(self, call: TableCall, skill: Skill | None = None) -> None:
        """Go on without those who have not answered"""
        await call.play(sessions.resolve, skill=skill)
