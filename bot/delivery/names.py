"""What posts are called in the outbox. Posts of one name are versions of one message."""


def card(id: int) -> str:
    return f"c{id}"


def news(seq: int) -> str:
    return f"m{seq}"


def nudge(seq: int, card: int) -> str:
    return f"p{seq}.{card}"


def direct(seq: int, seat: int) -> str:
    return f"d{seq}.{seat}"


def is_card_or_news(name: str) -> bool:
    return name.startswith(("c", "m"))
