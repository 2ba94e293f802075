"""An attention board, as lines of text."""

from bot.ui import bold, chits, count, escape
from rules.delta.model.keys import TargetKey
from rules.delta.views.boards import BoardView, Slot, SlotKind

MARKS: dict[SlotKind, str] = {
    "character": "",
    "thing": "",
    "direction": "🧭 ",
    "memory": "💭 ",
    "magic": "✨ ",
    "spell": "✨ ",
    "injury": "🩸 ",
    "luck": "🍀 ",
}


def _slot_line(slot: Slot, chosen: bool) -> str:
    label = bold(slot.label) if chosen else escape(slot.label)
    line = f"{chits(slot.planned)} {MARKS[slot.kind]}{label}"
    if slot.ap != slot.planned:
        line += f" (was {slot.ap})"
    if slot.power:
        line += f" · power {slot.power}"
    if slot.idle:
        line += f" · {slot.idle} would not count"
    return line


def slot_lines(slots: list[Slot], chosen: TargetKey | None = None) -> list[str]:
    """A line for the chosen target, and for each that holds AP now or will."""
    return [_slot_line(slot, slot.key == chosen) for slot in slots if slot.ap or slot.planned or slot.key == chosen]


def placed_lines(slots: list[Slot], pool: int, total: int, chosen: TargetKey | None) -> list[str]:
    """Where a board's AP are: first the free ones, and then those on each target."""
    return [f"{chits(pool, total)} free", *(slot_lines(slots, chosen) or ["Your attention is on nothing."])]


def memory_lines(heading: str, memories: list[str]) -> list[str]:
    if not memories:
        return []
    return [bold(heading), *(f"💭 {escape(memory)}" for memory in memories)]


def board_lines(view: BoardView, chosen: TargetKey | None = None) -> list[str]:
    lines = []
    if view.condition:
        lines.append(f"**{view.condition.capitalize()}.**")
    lines += placed_lines(view.slots, view.pool, view.total, chosen)
    lines.append("")
    if view.fatigue is not None:
        cost = f"{view.fatigue} HP" if view.fatigue else "none"
        lines.append(f"Fatigue if the scene ends now: {cost}")
    if view.forgotten:
        lines.append(f"{count(view.forgotten, 'thing')} forgotten.")
    return lines + memory_lines("Known for good", view.known)
