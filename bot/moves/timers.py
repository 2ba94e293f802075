"""Starting, keeping and ending the timers of the cards that a game waits on."""

from dataclasses import dataclass, field

from bot.games.waits import Timer, Waits
from rules.campaign.views import CardView
from rules.core.play.move import TableMove
from rules.core.play.viewer import TableViewer
from rules.core.saved.events import events_of
from rules.core.saved.table_events import Extended

REMIND_AT = 0.75
"""Of the way to a deadline."""


@dataclass(frozen=True)
class Timing:
    """What one move did to the waits."""

    waits: Waits
    begun: set[int] = field(default_factory=set)
    """Cards that have started a new wait."""
    retimed: set[int] = field(default_factory=set)
    """Those whose deadline has changed, or whom they wait for."""
    reminded: set[int] = field(default_factory=set)
    called: dict[int, list[int]] = field(default_factory=dict)
    """By card, the owners who must be told that it waits for them: those newly awaited, or all at a reminder."""


def _started(card: CardView, length: int, now: float) -> Timer:
    if not length:
        return Timer(progress=card.progress, length=0, due=None, remind=None)
    return Timer(progress=card.progress, length=length, due=now + length, remind=now + length * REMIND_AT)


def _extended(timer: Timer, seconds: int, now: float) -> Timer:
    """Put off a timer's deadline. Its reminder comes as long before the new one as the old, unless that is past."""
    assert timer.due
    due = timer.due + seconds
    remind = due - timer.length * (1 - REMIND_AT)
    return timer.model_copy(update={"due": due, "remind": remind if remind > now else None})


def _members(viewer: TableViewer, cards: list[CardView]) -> dict[int, bool]:
    owners = {each.owner for card in cards for each in card.awaited}
    involved = {seat.id for owner in owners for seat in viewer.table.holders(owner)}
    return {seat.person: seat.id in involved for seat in viewer.table.seats.values() if seat.person}


def _to_call(timing: Timing, card: CardView, before: Timer | None) -> list[int]:
    if before is None or card.id in timing.begun or card.id in timing.reminded:
        return card.waiting_for
    if before.awaited is None:
        return []
    return [owner for owner in card.waiting_for if owner not in before.awaited]


def update(before: Waits, move: TableMove, cards: list[CardView], now: float) -> Timing:
    next_return = min((seat.back_at for seat in move.table.expected() if seat.back_at), default=None)
    timing = Timing(Waits(members=_members(move, cards), next_return=next_return))
    extension = sum(event.seconds for event in events_of(move.records, Extended))
    by_clock = move.person is None
    for card in cards:
        timer = before.timers.get(card.id)
        length = move.state.settings.deadline if card.timed else 0
        if timer is None or timer.progress != card.progress:
            timing.begun.add(card.id)
        if timer is None or card.id in timing.begun or timer.length != length:
            timing.retimed.add(card.id)
            timer = _started(card, length, now)
        elif extension and timer.due:
            timing.retimed.add(card.id)
            timer = _extended(timer, extension, now)
        elif by_clock and timer.remind and timer.due and timer.remind <= now:
            if now < timer.due:
                timing.reminded.add(card.id)
            timer = timer.model_copy(update={"remind": None})
        if owners := _to_call(timing, card, before.timers.get(card.id)):
            timing.called[card.id] = owners
        if timer.awaited not in (None, card.waiting_for):
            timing.retimed.add(card.id)
        timing.waits.timers[card.id] = timer.model_copy(update={"awaited": card.waiting_for})
    return timing
