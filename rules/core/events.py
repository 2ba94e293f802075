"""What happened, as facts with an audience. The wording is the bot's business."""

from typing import Any, Literal

from rules.core.text import Model

EVERYONE = -1
GM = 0
"""An audience is a list of seat numbers and these two. GM means whoever holds a GM's seat when it is read."""

Stage = Literal["open", "paused", "won", "done"]


class Event(Model):
    kind: str
    to: list[int]
    facts: dict[str, Any]
    card: int = 0

    @property
    def public(self) -> bool:
        return EVERYONE in self.to


class Card(Model):
    """Something that the table waits on, told in one public message from its opening to its result."""

    id: int
    stage: Stage = "open"
    told: list[Event] = []
