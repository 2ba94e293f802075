"""What posts are called in the outbox. Posts of one name are versions of one message."""

import re

from rules.core.saved.events import EVERYONE, Room
from storage.outbox import Post


def card(id: int) -> str:
    """The name of a card's message where the game's layout gives none, as in format 1."""
    return f"c{id}"


def _in(room: Room) -> str:
    return "" if room == EVERYONE else f"r{room}"


def news(seq: int, room: Room = EVERYONE) -> str:
    return f"m{seq}{_in(room)}"


def further_card(seq: int, card: int) -> str:
    return f"m{seq}.{card}"


def further_page(seq: int, page: int, room: Room) -> str:
    return f"m{seq}p{page}{_in(room)}"


def retold(seq: int) -> str:
    return f"r{seq}"


def direct(seq: int, seat: int, room: Room) -> str:
    return f"d{seq}.{seat}{_in(room)}"


def fault(seq: int) -> str:
    return f"x{seq}"


def first_move(post: Post) -> int:
    """The number of the move that a message tells of, though later ones may have changed it."""
    named = re.match(r"[mrd](\d+)", post.name)
    return int(named[1]) if named else post.seq
