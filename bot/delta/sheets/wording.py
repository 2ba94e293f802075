"""Growth and corrections, in words."""

from typing import assert_never

from bot.ui import count, escape, minus, named, typed
from rules.delta.events import sheets as events
from rules.delta.events.sheets import SheetEvent
from rules.delta.model.terms import SheetNumber

_NUMBERS: dict[SheetNumber, str] = {
    "hp": "HP",
    "max-hp": "maximum HP",
    "wounds": "wounds",
    "ap": "AP",
    "luck": "Luck",
    "cash": "cash",
    "advances": "advances",
    "skill-points": "extra skill points",
    "ammunition": "ammunition",
}


def words(event: SheetEvent) -> str:
    match event:
        case events.AdvancesEarned(names=[_]):
            return f"🌱 {named(event.names)} earns an advance. Press **Grow** to claim it."
        case events.AdvancesEarned():
            return f"🌱 {named(event.names)} each earn an advance. Press **Grow** to claim it."
        case events.Grew():
            return f"🌱 {named(event.who)} now has **{typed(event.skill)} {event.level}**."
        case events.Corrected():
            return f"✏️ The GM sets the {_NUMBERS[event.what]} of {named(event.who)} to {escape(minus(event.value))}."
        case events.NPCAdvice():
            return _advice(event)
        case _:
            assert_never(event)


def _advice(event: events.NPCAdvice) -> str:
    sentences = [f"💡 This NPC has {count(event.spent, 'skill point')}, where {event.usual} is usual."]
    if event.steep:
        sentences.append("Some levels are more than twice their depth.")
    sentences.append("It is allowed as it is.")
    return " ".join(sentences)
