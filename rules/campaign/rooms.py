"""Private rooms. What is said or learned in one reaches the GMs and those who have taken part there."""

from rules.core.events import EVERYONE, GM, Room
from rules.core.move import TableMove
from rules.core.questions import ask
from rules.core.refusals import Refusal
from rules.core.seats import Seat

MAX_ROOMS = 200


def check_privacy(move: TableMove) -> None:
    """Stop a GM from putting something on the tracker from a private room, until they say that they mean to."""
    if move.room == EVERYONE:
        return
    if len(move.table.rooms) > MAX_ROOMS:
        raise Refusal(f"A game can be played in {MAX_ROOMS} private threads. Go on in one that it has used before.")
    if move.is_gm and any(record.public and record.type.reach == "tracker" for record in move.records):
        question = (
            "This thread is private, but the scene, its NPCs, notes, clocks and fight are the whole table's. "
            "That would show on the tracker, and be told in the channel."
        )
        ask(question, {"Tell the whole table": True})


def admit(move: TableMove) -> None:
    """Let the mover into the room of their move, and whoever a card waits for into the room of that card."""
    if not move.table.rooms:
        return
    if move.seat and move.present:
        _let_in(move.seat, move.room)
    for card in move.shown.values():
        if card.room == EVERYONE or card.stage == "done":
            continue
        for owner in {each.owner for each in move.awaited(card)} - {GM}:
            _let_in(move.table.seats[owner], card.room)


def _let_in(seat: Seat, room: Room) -> None:
    if not seat.is_among([room]):
        seat.rooms.append(room)
