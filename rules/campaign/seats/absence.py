"""Playing by post: not waiting for someone who is away, and waiting longer for everyone else."""

from collections.abc import Iterator
from contextlib import contextmanager

from rules.campaign.views import all_waiting_view
from rules.core.play.access import Who, move_by
from rules.core.play.move import TableMove
from rules.core.play.viewer import Ref
from rules.core.saved.events import GM, Card, events_of
from rules.core.saved.seats import Seat
from rules.core.saved.state import names_of
from rules.core.saved.table_events import Extended, MarkedAway, Returned, WentAway
from rules.core.words.refusals import Refusal


@move_by(Who.SEATED)
def go_away(move: TableMove, until: int | None = None) -> None:
    """Mark the mover as away. Their seat and characters stay, and whatever waits for them takes its default."""
    seat = move.seated()
    _excuse(seat, until)
    move.announce(WentAway(seat=seat.words, until=until))


@move_by(Who.HOST)
def mark_away(move: TableMove, character: Ref, until: int | None = None) -> None:
    """Mark a character's player as away."""
    seat = _player_of(move, character)
    if seat is move.seat:
        go_away(move, until)
        return
    _excuse(seat, until)
    move.announce(MarkedAway(seat=seat.words, until=until, number=seat.id, marked_by=move.seated().words))


@move_by(Who.HOST)
def mark_back(move: TableMove, character: Ref) -> None:
    """Have the table wait for a character's player again."""
    seat = _player_of(move, character)
    if not seat.away:
        raise Refusal(f"{seat.name} is not away.")
    _welcome(move, seat)


def _player_of(move: TableMove, character: Ref) -> Seat:
    who = move.find(character)
    if who.npc:
        raise Refusal(f"{who.name} is an NPC, and has no player to be away.")
    seat = move.table.seats[who.owner]
    if not seat.present:
        raise Refusal(f"{seat.name} has left the table, which does not wait for them.")
    return seat


@contextmanager
def counting_misses(move: TableMove, card: Card) -> Iterator[None]:
    """Go on with a card at its deadline, and then mark away whoever has now missed two in a row.

    Cards that were waiting at the same time are one silence, and count once.
    """
    owners = {each.owner for each in move.awaited(card) if not each.answered}
    silent = [move.table.seats[owner] for owner in sorted(owners - {GM})]
    newest = move.table.last_id
    yield
    for seat in silent:
        if seat.gm:
            continue
        if seat.missed is None:
            seat.missed = newest
        elif card.id > seat.missed:
            _excuse(seat, until=None)
            move.announce(MarkedAway(seat=seat.words, until=None, number=seat.id, marked_by=None))


def _excuse(seat: Seat, until: int | None) -> None:
    if seat.gm:
        raise Refusal(
            "The table cannot go on without its GM. Give it more time with /gm extend, or hand the seat over."
        )
    seat.away = True
    seat.back_at = until
    seat.missed = None


def _welcome(move: TableMove, seat: Seat) -> None:
    seat.away = False
    seat.back_at = None
    theirs = [who for who in move.state.everyone() if who.owner == seat.id]
    move.announce(Returned(seat=seat.words, names=names_of(theirs)))


@move_by(Who.SEATED)
def be_back(move: TableMove) -> None:
    seat = move.seated()
    if not seat.away:
        raise Refusal("You are not away.")
    _welcome(move, seat)


def notice_return(move: TableMove) -> None:
    """Welcome back someone who was away, once they make any move in play.

    A missed deadline is forgotten only at a move that others see, or being waited for would betray a private one.
    """
    seat = move.seat
    if seat and any(record.aloud for record in move.records):
        seat.missed = None
    if seat and seat.present and seat.away and not events_of(move.records, WentAway):
        _welcome(move, seat)


def return_on_time(move: TableMove, time: float) -> None:
    for seat in move.table.expected():
        if seat.back_at and seat.back_at <= time:
            _welcome(move, seat)


@move_by(Who.HOST)
def extend(move: TableMove, seconds: int) -> None:
    """Extend the running deadlines, which the host does on reading the event. Undo does not take the time back."""
    if not move.state.settings.deadline or not any(card.timed for card in all_waiting_view(move)):
        raise Refusal("No deadline is running. To set one for every wait, use /game settings.")
    move.housekeeping = True
    move.announce(Extended(seconds=seconds))
