"""The two dice, and the positions that decide which of them a roll reads."""

from typing import Literal

Die = Literal["escalation", "trouble"]
Position = Literal["dominant", "daring", "desperate"]

LOWEST_FACE = 1
HIGHEST_FACE = 6
CANNOT_FAIL = 5
"""From this face up, even the lowest stat succeeds at a cost."""

USUAL_POSITION: Position = "daring"


def allowed_dice(faces: dict[Die, int], position: Position, opposition: bool) -> list[Die]:
    """The dice allowed. Dominant: either. Daring: your side's. Desperate: the lower; by our ruling, yours on a tie."""
    own: Die = "trouble" if opposition else "escalation"
    other: Die = "escalation" if opposition else "trouble"
    if position == "dominant":
        return [own, other]
    if position == "desperate" and faces[other] < faces[own]:
        return [other]
    return [own]
