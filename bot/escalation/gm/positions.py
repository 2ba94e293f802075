"""Setting a character's position."""

from typing import get_args

from bot.escalation.signatures import EscalationCall
from bot.interactions.actions import action
from bot.interactions.slash import Cog, slash
from bot.table.inputs.fields import who_field
from bot.table.inputs.options import GM_GROUP, Several
from bot.ui.fields import choice_field
from rules.escalation import pacing
from rules.escalation.dice import Position
from rules.escalation.system import ESCALATION

POSITIONS: dict[Position, str] = {position: position.title() for position in get_args(Position)}
"""By the names that a form offers."""

_HOW_LONG = "It lasts until you change it, or the session ends"


@action("position", ESCALATION)
async def position_form(call: EscalationCall) -> None:
    form = set_position.form(
        "Set a position", who=await who_field(call), position=choice_field("Position", POSITIONS, _HOW_LONG)
    )
    await call.ask(form)


@action("position!", ESCALATION)
async def set_position(call: EscalationCall, *, who: str, position: Position) -> None:
    await call.play(pacing.set_position, who, position)


class Positions(Cog):
    group = GM_GROUP

    @slash(ESCALATION, position=_HOW_LONG)
    async def position(self, call: EscalationCall, character: Several, position: Position) -> None:
        """Escalation: set a character's position"""
        await call.play(pacing.set_position, character, position)
