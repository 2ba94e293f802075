"""The GM grabs everyone's attention."""

from bot.delta.signatures import DeltaCall, Focus
from bot.interactions.actions import action
from bot.interactions.slash import Cog, slash
from bot.table.inputs.fields import who_field
from bot.table.inputs.options import GM_GROUP, Several
from bot.ui.fields import text_field
from rules.core.words.text import number
from rules.delta.attention import attending
from rules.delta.attention.attending import EVENT_LIMIT, LEAST_STARTLE
from rules.delta.system import DELTA


@action("startle", DELTA)
async def startle_form(call: DeltaCall) -> None:
    form = startle.form(
        "Startle",
        event=text_field("What happens?", "Such as: a scream upstairs", limit=EVENT_LIMIT),
        who=await who_field(call),
        ap=text_field("AP that it demands", value=str(LEAST_STARTLE), limit=2),
    )
    await call.ask(form)


@action("startle!", DELTA)
async def startle(call: DeltaCall, *, event: str, who: str, ap: str) -> None:
    await call.play(attending.startle, event, who, number(ap, "AP"))


class Startling(Cog):
    group = GM_GROUP

    @slash(
        DELTA,
        event="What happens, such as a scream upstairs",
        character="Who, if not everyone",
        ap="AP that it demands, if not 2",
    )
    async def startle(
        self, call: DeltaCall, event: Focus, character: Several | None = None, ap: int = LEAST_STARTLE
    ) -> None:
        """Delta: something grabs attention. Each player learns privately what slipped"""
        await call.play(attending.startle, event, character, ap)
