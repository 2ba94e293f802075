"""What happens on attention boards, in words."""

from typing import assert_never

from bot.ui import count, joined, named, typed
from rules.core.words.text import Words
from rules.delta.events import attention as events
from rules.delta.events.attention import AttentionEvent

_A_MEMORY = "a memory"
"""No event holds a memory's contents."""


def _target(target: Words | None) -> str:
    return named(target) if target else _A_MEMORY


def _slipped(targets: list[Words | None]) -> str:
    if not targets:
        return "It came from free AP."
    names = [typed(target) for target in targets if target]
    if memories := targets.count(None):
        names.insert(0, _A_MEMORY if memories == 1 else f"{memories} memories")
    return f"AP slipped from {joined(names)}."


def words(event: AttentionEvent) -> str:
    match event:
        case events.Attended():
            return f"{named(event.who)} has {event.ap} AP on {_target(event.target)}."
        case events.Remembered():
            return f"{named(event.who)} holds a memory with {event.ap} AP."
        case events.MemoryGiven():
            return f"💭 {named(event.who)} has a memory to hold. It is under **Attention**."
        case events.Forgot():
            return f"💭 {named(event.who)} has forgotten something."
        case events.Memorised():
            return f"💭 {named(event.who)} now knows {count(event.count, 'thing')} for good."
        case events.Startled(names=[]):
            return f"⚡ {named(event.event)} startles everyone, and demands {event.ap} AP."
        case events.Startled():
            return f"⚡ {named(event.event)} startles {named(event.names)}, and demands {event.ap} AP."
        case events.Wrenched():
            return f"⚡ {named(event.who)} now has {event.ap} AP on {_target(event.target)}. {_slipped(event.slipped)}"
        case events.Spotted():
            return f"👁️ {named(event.who)} was watching that way: {event.ap} AP pass to {named(event.target)}."
        case events.Injured():
            return f"🩸 {named(event.who)} now has {event.ap} AP on Injury. {_slipped(event.slipped)}"
        case _:
            assert_never(event)
