"""Playing by post: not waiting for someone who is away, and waiting longer for everyone else."""

from rules.campaign.views import waiting_view
from rules.core.play.access import Who, move_by
from rules.core.play.move import TableMove
from rules.core.saved.events import events_of
from rules.core.saved.seats import Seat
from rules.core.saved.state import names_of
from rules.core.saved.table_events import Extended, Returned, WentAway
from rules.core.words.refusals import Refusal


@move_by(Who.SEATED)
def go_away(move: TableMove, until: int | None = None) -> None:
    """Mark the mover as away. Their seat and characters stay, and whatever waits for them takes its default."""
    seat = move.seated()
    if seat.gm:
        raise Refusal(
            "The table cannot go on without its GM. Give it more time with /gm extend, or hand the seat over."
        )
    seat.away = True
    seat.back_at = until
    move.announce(WentAway(seat=seat.words, until=until))


def _welcome(move: TableMove, seat: Seat) -> None:
    seat.away = False
    seat.back_at = None
    theirs = [who for who in move.characters.values() if who.owner == seat.id]
    move.announce(Returned(seat=seat.words, names=names_of(theirs)))


@move_by(Who.SEATED)
def be_back(move: TableMove) -> None:
    seat = move.seated()
    if not seat.away:
        raise Refusal("You are not away.")
    _welcome(move, seat)


def notice_return(move: TableMove) -> None:
    """Welcome back someone who was away, once they make any move in play."""
    seat = move.seat
    if seat and seat.present and seat.away and not events_of(move.records, WentAway):
        _welcome(move, seat)


def return_on_time(move: TableMove, time: float) -> None:
    for seat in move.table.expected():
        if seat.back_at and seat.back_at <= time:
            _welcome(move, seat)


@move_by(Who.HOST)
def extend(move: TableMove, seconds: int) -> None:
    """Extend the running deadlines, which the host does on reading the event. Undo does not take the time back."""
    if not move.state.settings.deadline or not any(card.timed for card in waiting_view(move)):
        raise Refusal("No deadline is running. To set one for every wait, use /game settings.")
    move.housekeeping = True
    move.announce(Extended(seconds=seconds))
