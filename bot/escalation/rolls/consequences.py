"""The form in which an And or a Cost is named."""

from dataclasses import dataclass

from bot.escalation.signatures import EscalationCall, EscalationViews
from bot.interactions.actions import action
from bot.ui import Step, count
from bot.ui.fields import choice_field, text_field
from rules.core.saved.events import Record, events_of
from rules.core.saved.state import NOTE_LIMIT
from rules.core.words.refusals import Refusal
from rules.core.words.text import tag
from rules.escalation import consequences
from rules.escalation.consequences import LooseEndView, loose_end_view, loose_ends_view
from rules.escalation.events import Consequence, Rolled
from rules.escalation.system import ESCALATION
from rules.story.views import clocks_view


@dataclass(frozen=True)
class _Lasting:
    label: str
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
    """The ways to keep a consequence, by key, the usual one first."""
    ways = {}
    if end.name:
        ways["note"] = _Lasting(f"A note on {end.name}", as_note=True)
    ways["told"] = _Lasting("Only a line in the story")
    for clock in views.get(clocks_view):
        ways[f"tick:{tag(clock.name)}"] = _Lasting(f"{clock.name} +1", clock=clock.name)
        ways[f"untick:{tag(clock.name)}"] = _Lasting(f"{clock.name} −1", clock=clock.name, change=-1)
    return ways


@action("consequence", ESCALATION)
async def consequence_form(call: EscalationCall, roller: int, key: str | None = None) -> None:
    views = await call.views()
    end = views.get(loose_end_view, roller, key)
    ways = {key: way.label for key, way in _ways(views, end).items()}
    form = name_consequence.form(
        _label_for(end.ands, end.name),
        roller,
        end.key,
        text=text_field("What else goes right" if end.ands else "What it costs", _which_roll(end), limit=NOTE_LIMIT),
        lasting=choice_field("Keep it as", ways, value=next(iter(ways))),
    )
    await call.ask(form)


@action("consequence!", ESCALATION)
async def name_consequence(
    call: EscalationCall, roller: int, key: str | None = None, *, text: str, lasting: str
) -> None:
    views = await call.views()
    ways = _ways(views, views.get(loose_end_view, roller, key))
    as_typed = {way.label: way for way in ways.values()}  # With more clocks than a menu holds, the choice is typed.
    way = ways.get(lasting or "told") or as_typed.get(lasting)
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
