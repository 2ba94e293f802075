"""A person's own notes. They belong to the seat, so nobody's undo takes one back."""

from rules.core.play.access import Who, move_by
from rules.core.play.move import TableMove
from rules.core.saved.seats import MAX_JOTTINGS
from rules.core.words.refusals import Refusal
from rules.core.words.text import tag

JOTTING_LIMIT = 300


@move_by(Who.SEATED)
def jot(move: TableMove, text: str) -> None:
    move.housekeeping = True
    seat = move.seated()
    if len(seat.jottings) >= MAX_JOTTINGS:
        raise Refusal(f"You can keep {MAX_JOTTINGS} notes. Strike one out first, in /journal.")
    words = move.prose(text, "A note", JOTTING_LIMIT)
    if words not in seat.jottings:
        seat.jottings.append(words)


@move_by(Who.SEATED)
def strike(move: TableMove, which: str) -> None:
    """Strike out one of one's own notes, by the tag of its text."""
    move.housekeeping = True
    seat = move.seated()
    seat.jottings = [words for words in seat.jottings if tag(words.text) != which]
