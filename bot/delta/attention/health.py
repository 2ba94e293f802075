"""Damage and healing, in words."""

from typing import assert_never

from bot.ui import minus, named, signed
from rules.delta.events import health as events
from rules.delta.events.health import HealthEvent


def words(event: HealthEvent) -> str:
    who = named(event.who)
    match event:
        case events.HPChanged():
            mark = "🩸" if event.change < 0 else "💚"
            return f"{mark} {who}: {signed(event.change)} HP, now {minus(event.hp)}/{event.max_hp}."
        case events.Looks():
            return f"{who} looks {event.condition}."
        case events.Fell():
            mark = "💀" if event.condition == "dead" else "💫"
            return f"{mark} {who} is **{event.condition}**."
        case events.Woke():
            return f"{who} comes round."
        case _:
            assert_never(event)
