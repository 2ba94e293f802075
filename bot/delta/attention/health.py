"""The GM's damage, healing and rest."""

from typing import assert_never

from bot.delta.signatures import DeltaCall
from bot.interactions.actions import action
from bot.interactions.slash import Cog, slash
from bot.table.inputs.options import GM_GROUP, Several, who_field
from bot.ui import minus, named, signed
from bot.ui.fields import text_field
from rules.core.words.text import number
from rules.delta.attention import health
from rules.delta.events import health as events
from rules.delta.events.health import HealthEvent
from rules.delta.system import DELTA


def words(event: HealthEvent) -> str:
    who = named(event.who)
    match event:
        case events.HPChanged():
            mark = "🩸" if event.change < 0 else "💚"
            return f"{mark} {who}: {signed(event.change)} HP, now {minus(event.hp)}/{event.max_hp}."
        case events.Looks():
            return f"{who} looks {event.condition}."
        case events.Fell():
            mark = "💀" if event.condition == "dead" else "💫"
            return f"{mark} {who} is **{event.condition}**."
        case events.Woke():
            return f"{who} comes round."
        case _:
            assert_never(event)


@action("hp", DELTA)
async def hp_form(call: DeltaCall) -> None:
    form = change_hp.form(
        "Hurt or heal",
        who=await who_field(call, ""),
        change=text_field("Change in HP", "Such as -3 for damage, or 3 for healing", limit=5),
    )
    await call.ask(form)


@action("hp!", DELTA)
async def change_hp(call: DeltaCall, *, who: str, change: str) -> None:
    await call.play(health.adjust, who, number(change, "The change"))


@action("rest", DELTA)
async def rest_party(call: DeltaCall) -> None:
    await call.play(health.rest)


class HealthCommands(Cog):
    group = GM_GROUP

    @slash(
        DELTA,
        change="Negative for damage, positive for healing",
        wound="False for HP lost to something other than a wound",
    )
    async def hp(self, call: DeltaCall, character: Several, change: int, wound: bool = True) -> None:
        """Delta: deal damage, or heal"""
        await call.play(health.adjust, character, change, wound)

    @slash(DELTA, public=True, character="Who, if not every PC", hp="How many HP, if not all")
    async def rest(self, call: DeltaCall, character: Several = "everyone", hp: int | None = None) -> None:
        """Delta: give rest, which restores HP and frees Injury"""
        await call.guard_names(character)
        await call.play(health.rest, character, hp)
