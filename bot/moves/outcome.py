"""What a move did, as views, and what must be made of it before it is saved."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from bot.games.views import TableViews
from bot.games.waits import Layout, Waits
from bot.moves.timers import Timing
from bot.ui import Message, Step
from rules.campaign.views import CardView, card_view
from rules.core.play.move import TableMove
from rules.core.saved.events import EVERYONE, GM, Record, Room, events_of
from rules.core.saved.table_events import MarkedAway, Undone

Redrawing = Callable[[Message | None], Message | None]
"""From a message as it was posted, if that is still known, to how it must now read, if it is to change."""


@dataclass(frozen=True)
class Listener:
    """Someone at the table, other than the mover."""

    seat: int
    person: int
    gm: bool
    reachable: bool
    """Whether they may be written to privately."""
    notices: list[Record]
    """What the move whispered to them."""
    room: Room = EVERYONE
    """The one whose news they are listening to."""

    def answers_for(self, owner: int) -> bool:
        return self.gm if owner == GM else self.seat == owner


@dataclass(frozen=True)
class MoveOutcome:
    """What a move did and whom it concerns: all that its announcement is written from."""

    seq: int
    views: TableViews
    """Those of the whole table, after the move."""
    public: list[Record]
    """What was said aloud."""
    waiting: list[CardView]
    changed: list[CardView]
    """The cards to draw or draw again, oldest first."""
    before: Waits
    timing: Timing
    listeners: list[Listener]
    by_gm: bool
    by_post: bool
    room: Room = EVERYONE
    """Where it is told."""

    @property
    def touches_tracker(self) -> bool:
        """Whether the tracker must be redrawn. An answer that is only ticked off shows there only under a deadline."""
        if self.before.due or self.timing.waits.due:
            return bool(self.timing.retimed or self.public)
        return bool(self.timing.begun) or any(record.type.told for record in self.public)

    @property
    def is_undo(self) -> bool:
        return any(record.type is Undone for record in self.public)


class Announced(Protocol):
    """Everything that one move has to say, and to whom. It is saved with the move."""

    onward: list[Step]
    """The next steps that it offers."""
    messages: dict[str, Message]
    """The new ones in the channel, by their names in the outbox, in the order in which they are to appear."""
    edits: dict[str, Redrawing]
    layout: Layout

    def readers(self) -> list[Listener]:
        """Those who would be sent a direct message, if they want one."""

    def direct(self, reader: Listener) -> Message: ...


Announcer = Callable[[MoveOutcome], Announced]


def _listeners(move: TableMove) -> list[Listener]:
    private = [record for record in move.records if not record.aloud]
    mover = move.person.id if move.person else None
    just_marked = [event.number for event in events_of(move.records, MarkedAway)]
    seats = [seat for seat in move.table.seats.values() if move.table.here(seat.id) or seat.id in just_marked]
    return [
        Listener(seat.id, seat.person, seat.gm, not seat.imported, list(filter(seat.hears, private)))
        for seat in seats
        if seat.person and seat.person != mover
    ]


def outcome_of(
    move: TableMove, seq: int, views: TableViews, waiting: list[CardView], before: Waits, timing: Timing
) -> MoveOutcome:
    changed = {card.id: card for card in waiting if card.id in move.shown or card.id in timing.retimed}
    for id, card in move.shown.items():
        if id not in changed:
            changed[id] = card_view(move.anyone(card.room), card)
    return MoveOutcome(
        seq=seq,
        views=views,
        public=[record for record in move.records if record.aloud],
        waiting=waiting,
        changed=[changed[id] for id in sorted(changed)],
        before=before,
        timing=timing,
        listeners=_listeners(move),
        by_gm=move.is_gm,
        by_post=bool(move.state.settings.deadline),
    )
