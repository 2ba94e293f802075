"""/gm set."""

from bot.delta.signatures import DeltaCall
from bot.interactions.slash import Cog, slash
from bot.table.inputs.options import GM_GROUP, Anyone
from rules.delta.model.terms import SheetNumber
from rules.delta.sheets import corrections
from rules.delta.system import DELTA


class Corrections(Cog):
    group = GM_GROUP

    @slash(DELTA, what="Which number", value="What it should be")
    async def set(self, call: DeltaCall, character: Anyone, what: SheetNumber, value: str) -> None:
        """Delta: correct a number on a sheet. The log shows it"""
        await call.play(corrections.correct, character, what, value)
