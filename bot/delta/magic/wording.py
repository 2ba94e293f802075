"""Spells, in words."""

from typing import assert_never

from bot.ui import named
from rules.delta.events import magic as events
from rules.delta.events.magic import MagicEvent


def words(event: MagicEvent) -> str:
    match event:
        case events.SpellCast():
            return f"{_deed(event)}\n↳ {', '.join(_figures(event))}"
        case events.SpellChanged(power=None):
            return f"✨ {named(event.spell)}, held by {named(event.who)}, wavers."
        case events.SpellChanged():
            return f"✨ {named(event.spell)}, held by {named(event.who)}, now has power {event.power}."
        case events.SpellEnded():
            return f"✨ {named(event.spell)}, held by {named(event.who)}, ends."
        case _:
            assert_never(event)


def _deed(event: events.SpellCast) -> str:
    if event.target is None:
        return f"✨ {named(event.who)} casts {named(event.spell)}"
    deed = f"✨ {named(event.who)} casts {named(event.spell)} on {named(event.target)}"
    if event.effect == "harm":
        return f"{deed}: **{event.amount} damage**"
    if event.effect == "heal":
        return f"{deed}: **{event.amount} HP** restored"
    return deed


def _figures(event: events.SpellCast) -> list[str]:
    figures = [f"{event.hp} HP paid"]
    if event.power:
        figures.append(f"power {event.power}")
    if event.sustain:
        figures.append("sustained")
    if event.power and event.effect == "harm" and event.amount != event.power:
        figures.append("less the target's AP on the caster")
    return figures
