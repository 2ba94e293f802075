"""The GM's buttons and forms in Escalation: the dice, calls for a roll, and positions."""

from bot.actions import action
from bot.call import Call
from bot.panels.gm import who_field
from bot.panels.roll import POSITIONS
from bot.ui import Field, Form, step
from rules.escalation import pacing, rolls
from rules.escalation.state import Die, Escalation

_POSITIONS = {position.title(): position for position in POSITIONS}


@action("lower", Escalation)
async def lower(call: Call, die: Die, reset: bool = False) -> None:
    await call.play(pacing.deescalate, die, reset)


@action("ask", Escalation)
async def ask(call: Call, character: int | None = None) -> None:
    await call.play(rolls.ask, character or "everyone")


@action("call", Escalation)
async def call_form(call: Call) -> None:
    fields = [
        await who_field(call),
        Field("stat", "Stat", required=False, choices=(await call.look()).state.settings.stats),
        Field("position", "Position, for this roll", required=False, choices=list(_POSITIONS)),
    ]
    await call.ask(Form("Call for a roll", step("", "call"), fields))


@action("call!", Escalation)
async def call_for(call: Call, *, who: str = "", stat: str | None = None, position: str = "") -> None:
    await call.play(rolls.ask, who, stat, _POSITIONS.get(position))


@action("position", Escalation)
async def position_form(call: Call) -> None:
    position = Field(
        "position", "Position", "It lasts until you change it, or the session ends", choices=list(_POSITIONS)
    )
    await call.ask(Form("Set a position", step("", "position"), [await who_field(call), position]))


@action("position!", Escalation)
async def set_position(call: Call, *, who: str = "", position: str) -> None:
    await call.play(pacing.set_position, who, _POSITIONS[position])
