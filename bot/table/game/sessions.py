"""Starting and ending a session, and the house rules."""

from typing import Annotated

from bot.games.views import TableViews
from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.interactions.slash import Cog, slash
from bot.interactions.suggestions import Typing, suggesting
from bot.table.inputs.options import GAME_GROUP, SESSION_GROUP
from bot.table.inputs.times import as_a_plain_length
from bot.ui import Message, Step, bold
from rules.campaign import sessions
from rules.campaign.views import settings_view
from rules.core.words.matching import Fit, certain, pick, suggested
from rules.core.words.refusals import Refusal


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


# House rules


def _names(views: TableViews, typing: Typing) -> list[str]:
    return [setting.name for setting in views.get(settings_view)]


def _values(views: TableViews, typing: Typing) -> list[str]:
    examples = [(setting.name, setting.examples) for setting in views.get(settings_view)]
    return certain(typing.option("name") or "", examples, Fit.PART) or []


Setting = Annotated[str, suggesting("Which house rule", _names)]
SettingValue = Annotated[str, suggesting("Its new value", _values)]


async def _show(call: TableCall, typed: str) -> None:
    settings = await call.view(settings_view)
    names = suggested(typed, (each.name for each in settings))
    shown = [each for each in settings if each.name in names] or settings
    lines = [f"**{each.name}**: {bold(each.value)}\n↳ {each.about}" for each in shown]
    await call.show(Message("Settings", lines, footer="The GM changes one with /game settings name value."))


async def _change(call: TableCall, typed: str, value: str) -> None:
    name = pick(typed, ((each.name, each.name) for each in await call.view(settings_view)), "setting")
    if name == "deadline":
        value = await as_a_plain_length(call, value)
    await call.play(sessions.change_setting, name, value)


class SettingCommands(Cog):
    group = GAME_GROUP

    @slash(public=True)
    async def settings(self, call: TableCall, name: Setting | None = None, value: SettingValue | None = None) -> None:
        """See the house rules, or as GM change one"""
        if name and value:
            await _change(call, name, value)
        elif value:
            raise Refusal("Say which setting, with the name option.")
        else:
            await _show(call, name or "")
