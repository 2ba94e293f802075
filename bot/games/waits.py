"""Whom a game is waiting for, and until when. Saved with each move, outside the snapshots."""

from pydantic import BaseModel, Field

from rules.core.saved.events import Room


class Timer(BaseModel):
    progress: str
    length: int
    due: float | None
    remind: float | None
    awaited: list[int] | None = None
    """The owners who have yet to answer, and have been told so. Format 1 did not keep them."""


class Layout(BaseModel):
    """The messages in the channel that have buttons, by their names in the outbox."""

    cards: dict[int, str] = Field(default_factory=dict)
    """The message of each waiting card."""
    buttons: dict[str, list[int]] = Field(default_factory=dict)
    """News, and the results in it about which something can still be done."""
    lingering: dict[str, list[str]] = Field(default_factory=dict)
    """Those among them that are no longer the newest, and the routes of the buttons that they have left."""
    offers: dict[str, str] = Field(default_factory=dict)
    """Requests and offers that have had no answer, and the route of each one's first button."""


class Waits(BaseModel):
    timers: dict[int, Timer] = Field(default_factory=dict)
    """By card."""
    members: dict[int, bool] = Field(default_factory=dict)
    """Everyone seated, and whether they have a part in an open card."""
    layout: Layout = Field(default_factory=Layout)
    next_return: float | None = None
    """Of anyone who is away."""
    threads: dict[int, int] = Field(default_factory=dict)
    """By card, for those that were opened in a public thread under the game's channel."""
    rooms: dict[Room, Layout] = Field(default_factory=dict)
    """The layout of each private thread."""

    @property
    def due(self) -> float | None:
        """The time of the next reminder, deadline or return."""
        times = (timer.remind or timer.due for timer in self.timers.values())
        return min(filter(None, [*times, self.next_return]), default=None)

    def is_open(self, card: int) -> bool:
        return card in self.timers and self.timers[card].progress.startswith("open")

    def deadline(self, card: int) -> float | None:
        return self.timers[card].due if card in self.timers else None
