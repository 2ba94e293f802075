"""How an earlier message changes. Any news above a waiting card stays, whatever becomes of the card."""

from dataclasses import replace

from bot.moves.outcome import Redrawing
from bot.ui import Colour, Message, Step
from bot.ui.controls import ROW_WIDTH


def redrawn(card: Message) -> Redrawing:
    """An edit that redraws a card that still waits, as it now stands."""

    def edit(posted: Message | None) -> Message:
        return replace(card, above=posted.above if posted else [])

    return edit


def shrunk(posted: Message | None) -> Message | None:
    """Cut a card down to one line, once its wait is over or it has been posted again further down."""
    if posted is None:
        return None
    return Message(lines=[f"{posted.title} · see below"], colour=Colour.FADED, above=posted.above, tidying=True)


def withdrawn(posted: Message | None) -> Message | None:
    """Take a card out of its message, so that the story above it reads on. With nothing above it, shrink it."""
    if posted is None or not posted.above:
        return shrunk(posted)
    *earlier, news = posted.above
    return replace(news, above=earlier, tidying=True)


def left_with(steps: list[Step]) -> Redrawing:
    """An edit that gives news that is no longer the newest these buttons, in place of its own."""

    def edit(posted: Message | None) -> Message | None:
        if posted is None:
            return None
        return replace(posted, rows=[steps[:ROW_WIDTH]], tidying=True)

    return edit
