"""Three games that can be played for ever. A step is who acts (0 is the GM), a command, and its options."""

from dataclasses import dataclass
from typing import Any

Step = tuple[int, str, dict[str, Any]]

SEATS = 5


@dataclass(frozen=True)
class Script:
    opening: list[Step]
    cycle: list[Step]
    typing: Step
    """An autocomplete, of the one option given."""


def _opening(system: str, *templates: str) -> list[Step]:
    joins: list[Step] = [(seat, "character create", {"template": name}) for seat, name in enumerate(templates, 1)]
    return [(0, "game start", {"system": system}), *joins]


ESCALATION = _opening("escalation", "Brannoch", "Sable", "Oriel", "Tamsin")
DELTA = _opening("delta", "Wren", "Fen", "Dame Isolde", "Sergeant Ito")
RESTING_DICE: Step = (0, "game settings", {"name": "at-six", "value": "stays"})
"""As in every release's figures."""

SCRIPTS = {
    "roll": Script(
        [*ESCALATION, RESTING_DICE],
        [(seat, "roll", {"stat": "DEX", "action": "I leap to the next roof"}) for seat in range(1, SEATS)],
        (1, "roll", {"stat": "D"}),
    ),
    "bid": Script(
        DELTA,
        [
            (0, "contest", {"character": "Wren", "opponent": "Fen", "task": "Slipping past the camp"}),
            (1, "bid", {"ap": 3, "skill": "Stealth"}),
            (2, "bid", {"ap": 2, "skill": "Listening"}),
        ],
        (1, "bid", {"skill": "S"}),
    ),
    "plan": Script(
        [*DELTA, (0, "npc add", {"name": "Goblin", "count": 10, "hp": 50}), (0, "combat start", {})],
        [
            *((seat, "plan", {"action": "attack", "target": f"Goblin {seat}"}) for seat in (1, 3, 4)),
            (2, "plan", {"action": "hold"}),
            (0, "plan", {"action": "attack", "target": "Dame Isolde"}),
            (0, "gm rest", {"character": "everyone, NPCs"}),
        ],
        (1, "plan", {"target": "G"}),
    ),
}
"""By the command that each is there to measure."""
