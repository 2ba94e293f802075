"""The form in which an And or a Cost is named."""

from dataclasses import dataclass

from bot.escalation.signatures import EscalationCall, EscalationViews
from bot.interactions.actions import action
from bot.ui import Field, Form, Step, count
from rules.core.saved.events import Record, events_of
from rules.core.saved.state import NOTE_LIMIT
from rules.core.words.refusals import Refusal
from rules.escalation import consequences
from rules.escalation.consequences import LooseEndView, loose_end_view, loose_ends_view
from rules.escalation.events import Consequence, Rolled
from rules.escalation.system import ESCALATION
from rules.story.views import clocks_view

_TOLD = "Only a line in the story"


@dataclass(frozen=True)
class _Lasting:
    as_note: bool = False
    clock: str | None = None
    change: int = 1


def _label(ands: int) -> str:
    return "Name an And" if ands else "Name the Cost"


def _label_for(ands: int, name: str | None) -> str:
    return f"{_label(ands)} for {name or 'the opposition'}"


def _which_roll(end: LooseEndView) -> str:
    if end.rolls_since is None:
        when = "Their last roll"
    elif end.rolls_since:
        when = f"An earlier roll, with {count(end.rolls_since, 'other')} made since"
    else:
        when = "The latest roll"
    return f"{when}: {end.action}" if end.action else when


def _ways(views: EscalationViews, end: LooseEndView) -> dict[str, _Lasting]:
    """The ways to keep an And or a Cost, by their labels, the usual one first."""
    ways = {}
    if end.name:
        ways[f"A note on {end.name}"] = _Lasting(as_note=True)
    ways[_TOLD] = _Lasting()
    for clock in views.get(clocks_view):
        ways[f"{clock.name} +1"] = _Lasting(clock=clock.name)
        ways[f"{clock.name} −1"] = _Lasting(clock=clock.name, change=-1)
    return ways


@action("consequence", ESCALATION)
async def consequence_form(call: EscalationCall, roller: int, key: str | None = None) -> None:
    views = await call.views()
    end = views.get(loose_end_view, roller, key)
    ways = list(_ways(views, end))
    fields = [
        Field("text", "What else goes right" if end.ands else "What it costs", _which_roll(end), limit=NOTE_LIMIT),
        Field("lasting", "Keep it as", value=ways[0], choices=ways),
    ]
    await call.ask(Form(_label_for(end.ands, end.name), name_consequence.route(roller, end.key), fields))


@action("consequence!", ESCALATION)
async def name_consequence(
    call: EscalationCall, roller: int, key: str | None = None, *, text: str = "", lasting: str = _TOLD
) -> None:
    views = await call.views()
    way = _ways(views, views.get(loose_end_view, roller, key)).get(lasting)
    if way is None:
        raise Refusal("That choice has gone since the form was opened. Pick another.")
    await call.play(consequences.name, roller, text, way.as_note, way.clock, way.change, key)


def news_steps(records: list[Record]) -> list[Step]:
    """Buttons to name Ands and Costs, once a table has named one. Among several rolls, each says whose it is."""
    rolls = events_of(records, Rolled)
    steps = []
    for roll in reversed(rolls):
        if roll.naming is None:
            continue
        label = _label(roll.ands)
        if len(rolls) > 1:
            label = _label_for(roll.ands, roll.who.text if roll.who else None)
        steps.append(Step(label, consequence_form.route(roll.naming, roll.key)))
    for named in events_of(records, Consequence):
        if named.naming is not None:
            steps.append(Step("Name another And", consequence_form.route(named.naming, named.key)))
    return steps


def menu_steps(views: EscalationViews) -> list[Step]:
    steps = []
    for end in views.get(loose_ends_view):
        route = consequence_form.route(end.roller, end.key)
        steps.append(Step(f"{_label_for(end.ands, end.name)}…", route, about=_which_roll(end)))
    return steps
