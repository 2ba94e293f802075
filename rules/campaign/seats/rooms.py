"""Private rooms. What is said or learned in one reaches the GMs and those who have taken part there."""

from rules.core.play.access import Who, move_by
from rules.core.play.move import TableMove
from rules.core.saved.events import EVERYONE, GM, Card, Record, Room, is_private
from rules.core.saved.seats import Seat
from rules.core.words.questions import Meaning, ask
from rules.core.words.refusals import Refusal
from rules.core.words.text import listed

MAX_ROOMS = 200


def check_privacy(move: TableMove) -> None:
    """Stop a move in a private room from changing what the whole table sees, until its maker says that they mean to."""
    if move.room == EVERYONE:
        return
    if len(move.table.rooms) > MAX_ROOMS:
        raise Refusal(f"A game can be played in {MAX_ROOMS} threads. Go on in one that it has used before.")
    if move.room != move.scene:
        _check_side_room(move)
    elif any(record.room == EVERYONE and _is_the_tables(record) for record in move.records):
        move.ask_to_make_public()


def _is_the_tables(record: Record) -> bool:
    return record.type.reach == "tracker" and not record.type.of_the_scene


def _check_side_room(move: TableMove) -> None:
    """Check a move that comes from a private room, and is for a scene that is played somewhere else."""
    is_apart = move.scene != EVERYONE or move.room in move.state.scenes
    if is_apart and any(card.room == move.room for card in move.shown.values()):
        raise Refusal("That is for a scene that is not played in this thread. Ask again where that scene is.")
    if any(record.room not in (None, move.room) and record.type.reach == "tracker" for record in move.records):
        move.ask_to_make_public()


def enter(seat: Seat, room: Room) -> None:
    """Have someone who is at the table take part in a room, if it is private."""
    if seat.present and is_private(room) and room not in seat.rooms:
        seat.rooms.append(room)


def admit(move: TableMove) -> None:
    """Let the mover into the room of their move, and then, if they agree, any outsider on whom they open a card."""
    if not is_private(move.room) or not move.seat or not move.present:
        return
    if not move.seat.is_among([move.room]):
        move.seat.rooms.append(move.room)
    opened = [card for card in move.shown.values() if card.room == move.room and card.told[0] in move.records]
    outsiders = {seat.id: seat for card in opened for seat in _awaited(move, card) if not seat.is_among([move.room])}
    if not outsiders:
        return
    names = listed(seat.name for seat in outsiders.values())
    question = (
        f"That calls on {names}, who took no part in this private thread so far. "
        "It would bring them in, and they could read all that has been said here."
    )
    ask("outsiders", question, [Meaning("yes", "Bring them in", True)], about=list(outsiders))
    for seat in outsiders.values():
        seat.rooms.append(move.room)


def _awaited(move: TableMove, card: Card) -> list[Seat]:
    if card.stage == "done":
        return []
    return [move.table.seats[each.owner] for each in move.awaited(card) if each.owner != GM]


@move_by(Who.CLOCK)
def put_out(move: TableMove, place: int, people: list[int]) -> None:
    """Take people out of a room, as they are no longer let into its place."""
    move.housekeeping = True
    room = move.table.room_at(place)
    for seat in move.table.seats.values():
        if seat.person in people and room in seat.rooms:
            seat.rooms.remove(room)
