"""What posts are called in the outbox. Posts of one name are versions of one message."""


def card(id: int) -> str:
    """Where a game's layout does not name a card's message, as in format 1."""
    return f"c{id}"


def news(seq: int) -> str:
    return f"m{seq}"


def further_card(seq: int, card: int) -> str:
    return f"m{seq}.{card}"


def direct(seq: int, seat: int) -> str:
    return f"d{seq}.{seat}"


def fault(seq: int) -> str:
    return f"x{seq}"
