"""Whom a game is waiting for, and until when. Saved with each move, outside the snapshots."""

from pydantic import BaseModel


class Timer(BaseModel):
    progress: str
    length: int
    due: float | None
    remind: float | None


class Waits(BaseModel):
    timers: dict[int, Timer] = {}
    """By card."""
    members: dict[int, bool] = {}
    """Everyone seated, and whether they have a part in an open card."""

    @property
    def due(self) -> float | None:
        """The next reminder or deadline."""
        times = (timer.remind or timer.due for timer in self.timers.values())
        return min(filter(None, times), default=None)

    def deadline(self, card: int) -> float | None:
        return self.timers[card].due if card in self.timers else None
