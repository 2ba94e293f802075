"""Starting and ending a session."""

from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.interactions.slash import Cog, slash
from bot.table.inputs.options import SESSION_GROUP
from bot.ui import Step
from rules.campaign import sessions


@action("session-start")
async def start_session(call: TableCall) -> None:
    await call.play(sessions.start)


@action("session-end")
async def end_session(call: TableCall) -> None:
    await call.play(sessions.end)


START_SESSION = Step("Next session", start_session.route(), "primary")


class Sessions(Cog):
    group = SESSION_GROUP

    @slash(public=True)
    async def start(self, call: TableCall) -> None:
        """GM: begin the next session. Escalation's dice and points are reset"""
        await start_session(call)

    @slash(public=True)
    async def end(self, call: TableCall) -> None:
        """GM: end the session. In Delta its scene ends, and each PC earns an advance"""
        await end_session(call)
