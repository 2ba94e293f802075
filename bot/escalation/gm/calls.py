"""Setting a character's position, and calling for a roll."""

from typing import get_args

from bot.escalation.signatures import EscalationCall, Stat
from bot.interactions.actions import action
from bot.interactions.slash import Cog, slash
from bot.table.inputs.options import GM_GROUP, PCs, Several, who_field
from bot.ui import Menu, Step
from bot.ui.fields import choice_field, optional, text_field
from rules.campaign.views import TableView
from rules.escalation import calls, pacing
from rules.escalation.dice import Position
from rules.escalation.system import ESCALATION
from rules.escalation.views import stats_view

POSITIONS: dict[Position, str] = {position: position.title() for position in get_args(Position)}
"""Their labels in a form."""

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


@action("ask", ESCALATION)
async def call_on(call: EscalationCall, character: int | None = None) -> None:
    await call.play(calls.ask, character or "everyone")


@action("call", ESCALATION)
async def call_form(call: EscalationCall) -> None:
    form = call_for.form(
        "Call for a roll",
        who=await who_field(call),
        stat=optional(text_field("Stat", names=await call.view(stats_view))),
        position=optional(choice_field("Position, for this roll", POSITIONS)),
    )
    await call.ask(form)


@action("call!", ESCALATION)
async def call_for(call: EscalationCall, *, who: str, stat: str | None, position: Position | None) -> None:
    await call.play(calls.ask, who, stat, position)


def calls_menu(table: TableView) -> Menu:
    """The GM's menu of calls for a roll. It is empty, and so not drawn, while there is nobody to call on."""
    heroes = [who for who in table.figures if not who.npc and not who.away]
    steps = []
    if heroes:
        steps = [
            Step("Call on everyone", call_on.route()),
            *(Step(f"Call on {who.name}", call_on.route(who.id)) for who in heroes),
            Step("Call for a stat or position…", call_form.route()),
        ]
    return Menu("Call for a roll…", steps)


class Calls(Cog):
    group = GM_GROUP

    @slash(ESCALATION, public=True, position="For this roll only")
    async def ask(
        self, call: EscalationCall, character: PCs, stat: Stat | None = None, position: Position | None = None
    ) -> None:
        """Escalation: call for one roll"""
        await call.play(calls.ask, character, stat, position)
