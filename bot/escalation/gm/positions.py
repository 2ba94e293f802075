"""Setting a character's position."""

from typing import get_args

from bot.escalation.signatures import EscalationCall
from bot.interactions.actions import Outdated, action
from bot.interactions.slash import Cog, slash
from bot.table.inputs.fields import who_field
from bot.table.inputs.options import GM_GROUP, Several
from bot.ui import Field, Form
from rules.escalation import pacing
from rules.escalation.dice import Position
from rules.escalation.system import ESCALATION

POSITIONS: dict[str, Position] = {position.title(): position for position in get_args(Position)}
"""By the names that a form offers."""

_HOW_LONG = "It lasts until you change it, or the session ends"


@action("position", ESCALATION)
async def position_form(call: EscalationCall) -> None:
    fields = [await who_field(call), Field("position", "Position", _HOW_LONG, choices=list(POSITIONS))]
    await call.ask(Form("Set a position", set_position.route(), fields))


@action("position!", ESCALATION)
async def set_position(call: EscalationCall, *, who: str = "", position: str = "") -> None:
    if position not in POSITIONS:
        raise Outdated
    await call.play(pacing.set_position, who, POSITIONS[position])


class Positions(Cog):
    group = GM_GROUP

    @slash(ESCALATION, position=_HOW_LONG)
    async def position(self, call: EscalationCall, character: Several, position: Position) -> None:
        """Escalation: set a character's position"""
        await call.play(pacing.set_position, character, position)
