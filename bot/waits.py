"""Whom a game is waiting for, and until when. Saved with each move, outside the snapshots."""

from dataclasses import dataclass

from pydantic import BaseModel

from rules.campaign.views import CardView
from rules.core.move import AnyViewer

REMIND_AT = 0.75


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
        return min((at for timer in self.timers.values() if (at := timer.remind or timer.due)), default=None)

    def deadline(self, card: int) -> float | None:
        return self.timers[card].due if card in self.timers else None


@dataclass(frozen=True)
class Change:
    """What one move did to the waits."""

    waits: Waits
    begun: set[int]
    """Cards that have started a new wait."""
    retimed: set[int]
    reminded: set[int]


def people(viewer: AnyViewer, owners: list[int]) -> list[int]:
    return list(dict.fromkeys(seat.person for owner in owners for seat in viewer.table.holders(owner) if seat.person))


def update(before: Waits, viewer: AnyViewer, cards: list[CardView], now: float, by_clock: bool) -> Change:
    timers, begun, retimed, reminded = {}, set(), set(), set()
    for card in cards:
        timer, length = before.timers.get(card.id), viewer.state.settings.deadline * card.timed
        if not timer or timer.progress != card.progress:
            begun.add(card.id)
        if not timer or card.id in begun or timer.length != length:
            retimed.add(card.id)
            due, remind = (now + length, now + length * REMIND_AT) if length else (None, None)
            timer = Timer(progress=card.progress, length=length, due=due, remind=remind)
        elif by_clock and timer.remind and timer.due and timer.remind <= now:
            reminded |= {card.id} if now < timer.due else set()
            timer = timer.model_copy(update={"remind": None})
        timers[card.id] = timer
    involved = people(viewer, [each.owner for card in cards for each in card.awaited])
    members = {seat.person: seat.person in involved for seat in viewer.table.seats.values() if seat.person}
    return Change(Waits(timers=timers, members=members), begun, retimed, reminded)
