"""The GM's part in attention: grabbing it, and looking behind a player's screen."""

from bot.delta.attention.lines import board_lines, memory_lines
from bot.delta.signatures import DeltaCall, Focus
from bot.interactions.actions import action
from bot.interactions.slash import Cog, slash
from bot.table.inputs.options import GM_GROUP, Anyone, Several, who_field
from bot.ui import Message, bold, escape
from bot.ui.fields import text_field
from rules.core.words.text import number
from rules.delta.attention import attending
from rules.delta.attention.attending import EVENT_LIMIT, LEAST_STARTLE
from rules.delta.system import DELTA
from rules.delta.table import waiting
from rules.delta.views.boards import PeekView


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


def _message(view: PeekView) -> Message:
    """What a peek shows the GM. It has no further pages, since drawing one would be another look."""
    lines = []
    if view.skill:
        lines.append(f"🔒 Bid sealed with {bold(view.skill)}.")
    if view.action:
        allowance = f" · luck {view.luck}" if view.luck else ""
        lines.append(f"🔒 Plan sealed: **{view.action}** {escape(view.target or '')}{allowance}")
    lines += board_lines(view.board)
    lines += memory_lines("Forgotten", list(reversed(view.forgotten)))
    return Message(f"Behind the screen of {escape(view.board.name)}", lines, rest="/game export has them all.")


class Peeking(Cog):
    group = GM_GROUP

    @slash(DELTA)
    async def peek(self, call: DeltaCall, character: Anyone) -> None:
        """Delta: look behind a player's screen. The table is told, and your own seals become final"""
        view = await call.play(waiting.peek, character)
        await call.show(_message(view))
