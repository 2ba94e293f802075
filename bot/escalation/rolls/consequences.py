"""Spending a roll's Ands, and naming its Cost."""

from dataclasses import dataclass

from bot.escalation.signatures import EscalationCall, EscalationViews
from bot.interactions.actions import action
from bot.ui import Menu, Message, Route, Row, Step, count, escape, signed
from bot.ui.controls import ROW_WIDTH
from bot.ui.fields import choice_field, optional, text_field
from rules.core.saved.events import Record, events_of
from rules.core.saved.state import NOTE_LIMIT
from rules.core.words.refusals import Refusal
from rules.core.words.text import tag
from rules.escalation import consequences
from rules.escalation.consequences import LooseEndView, loose_end_view, loose_ends_view
from rules.escalation.events import Consequence, Rolled
from rules.escalation.system import ESCALATION
from rules.story.views import ClockView, clocks_view


@dataclass(frozen=True)
class _Lasting:
    label: str
    as_note: bool = False
    clock: str | None = None
    change: int = 1


def _label(ands: int) -> str:
    return f"Spend {count(ands, 'And')}" if ands else "Name the Cost"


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


def _reach(clock: ClockView, most: int) -> list[int]:
    """The furthest that a clock can go each way, within `most`. How far a hidden one has to go must not show."""
    if clock.hidden:
        return [most, -most]
    changes = [min(most, clock.segments - clock.filled), -min(most, clock.filled)]
    return [change for change in changes if change]


def _on_clocks(views: EscalationViews, most: int) -> dict[str, _Lasting]:
    ways = {}
    for clock in views.get(clocks_view):
        for change in _reach(clock, most):
            key = f"{'tick' if change > 0 else 'untick'}:{tag(clock.name)}"
            ways[key] = _Lasting(f"{clock.name} {signed(change)}", clock=clock.name, change=change)
    return ways


def _ways(views: EscalationViews, end: LooseEndView) -> dict[str, _Lasting]:
    """The ways to keep a consequence, by key, the usual one first."""
    ways = {}
    if end.name:
        ways["note"] = _Lasting(f"A note on {end.name}", as_note=True)
    ways["told"] = _Lasting("Only a line in the story")
    return ways | _on_clocks(views, end.ands or 1)


def _clock_steps(views: EscalationViews, end: LooseEndView, most: int) -> list[Step]:
    return [
        Step(way.label, spend_on_clock.route(end.roller, end.key, tag(way.clock), way.change), "primary")
        for way in _on_clocks(views, most).values()
        if way.clock
    ]


@action("ands", ESCALATION)
async def spend_ands(call: EscalationCall, roller: int, key: str | None = None) -> None:
    """Offer the clocks that a roll's Ands could move. With none, go straight to the form."""
    views = await call.views()
    end = views.get(loose_end_view, roller, key)
    together = _clock_steps(views, end, end.ands)
    if not together:
        await consequence_form(call, roller, key)
        return
    rows: list[Row] = [Menu("Move a clock…", together)] if len(together) > ROW_WIDTH else [together]
    if end.ands > 1:
        rows.append(Menu("Spend just one…", _clock_steps(views, end, 1)))
    rows.append([Step("On a detail…", consequence_form.route(roller, end.key))])
    lines = [escape(_which_roll(end)), "Each And moves a clock by 1, or is a detail in your favour."]
    title = escape(_label_for(end.ands, end.name))
    await call.show(Message(title, lines, rows, again=spend_ands.route(roller, end.key)))


@action("ands-clock", ESCALATION)
async def spend_on_clock(call: EscalationCall, roller: int, key: str, clock: str, change: int) -> None:
    """Move the clock with this tag, with no words."""
    names = {tag(each.name): each.name for each in await call.view(clocks_view)}
    if clock not in names:
        raise Refusal("That clock has been put away.")
    await call.play(consequences.name, roller, clock=names[clock], change=change, key=key)


@action("consequence", ESCALATION)
async def consequence_form(call: EscalationCall, roller: int, key: str | None = None) -> None:
    views = await call.views()
    end = views.get(loose_end_view, roller, key)
    ways = {key: way.label for key, way in _ways(views, end).items()}
    words = text_field("What else goes right" if end.ands else "What it costs", _which_roll(end), limit=NOTE_LIMIT)
    form = name_consequence.form(
        _label_for(end.ands, end.name),
        roller,
        end.key,
        text=optional(words) if end.ands else words,
        lasting=choice_field("Keep it as", ways, value=next(iter(ways))),
    )
    await call.ask(form)


@action("consequence!", ESCALATION)
async def name_consequence(
    call: EscalationCall, roller: int, key: str | None = None, *, text: str | None, lasting: str
) -> None:
    views = await call.views()
    ways = _ways(views, views.get(loose_end_view, roller, key))
    as_typed = {way.label: way for way in ways.values()}  # With more clocks than a menu holds, the choice is typed.
    way = ways.get(lasting or "told") or as_typed.get(lasting)
    if way is None:
        raise Refusal("That choice has gone since the form was opened. Pick another.")
    await call.play(consequences.name, roller, text, way.as_note, way.clock, way.change, key)


def _route(ands: int, roller: int, key: str | None) -> Route:
    return spend_ands.route(roller, key) if ands else consequence_form.route(roller, key)


def news_steps(records: list[Record]) -> list[Step]:
    """Buttons for a roll's Ands, and its Cost at a table that names them. Among several rolls, each says whose."""
    rolls = events_of(records, Rolled)
    steps = []
    for roll in reversed(rolls):
        if roll.naming is None:
            continue
        ands = roll.kept or roll.ands
        label = _label(ands)
        if len(rolls) > 1:
            label = _label_for(ands, roll.who.text if roll.who else None)
        steps.append(Step(label, _route(ands, roll.naming, roll.key)))
    for spent in events_of(records, Consequence):
        if spent.naming is not None:
            steps.append(Step("Spend the other Ands", spend_ands.route(spent.naming, spent.key)))
    return steps


def menu_steps(views: EscalationViews) -> list[Step]:
    steps = []
    for end in views.get(loose_ends_view):
        route = _route(end.ands, end.roller, end.key)
        steps.append(Step(f"{_label_for(end.ands, end.name)}…", route, about=_which_roll(end)))
    return steps
