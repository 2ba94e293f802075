"""Taking back the last move."""

from bot.interactions.actions import Outdated, action
from bot.interactions.call import TableCall
from bot.interactions.places import GM_PANEL
from bot.interactions.slash import Cog, slash
from bot.moves.undoing import UndoRequest


@action("undo")
async def undo_move(call: TableCall, drawn: int | None = None, mark: int | None = None) -> None:
    """Undo the last move. A player's button has no arguments, and takes back only their own roll.

    The GM's carries the interaction that drew it, and the undo mark. So it acts once, on the move meant.
    """
    if drawn is None:
        await call.history.undo(UndoRequest(only_own=True))
        return
    if mark is None:
        raise Outdated
    call.act_once(f"undo:{drawn}")
    await call.history.undo(UndoRequest(mark=mark))
    await GM_PANEL(call)


@action("host-undo")
async def undo_as_host(call: TableCall, mark: int) -> None:
    await call.history.undo(UndoRequest(mark=mark))


class Undo(Cog):
    @slash(public=True, solo=True)
    async def undo(self, call: TableCall) -> None:
        """Take back the last move: the GM any move, an Escalation player their own roll"""
        await call.history.undo(UndoRequest())
