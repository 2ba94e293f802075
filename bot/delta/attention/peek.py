"""The GM looks behind a player's screen."""

from bot.delta.attention.lines import board_lines, memory_lines
from bot.delta.signatures import DeltaCall
from bot.interactions.slash import Cog, slash
from bot.table.inputs.options import GM_GROUP, Anyone
from bot.ui import Message, bold, escape
from rules.delta.system import DELTA
from rules.delta.table import waiting
from rules.delta.views.boards import PeekView


def _message(view: PeekView) -> Message:
    """What a peek shows the GM. It has no further pages, since drawing one would be another look."""
    lines = []
    if view.skill:
        lines.append(f"🔒 Bid sealed with {bold(view.skill)}.")
    if view.action:
        lines.append(f"🔒 Plan sealed: **{view.action}** {escape(view.target or '')} · luck {view.luck}")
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
