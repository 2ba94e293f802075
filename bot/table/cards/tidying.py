"""How an earlier message changes. A waiting card is its message's last embed, and any news above it stays."""

from dataclasses import replace

from bot.moves.outcome import Edit
from bot.ui import Colour, Message, Step
from bot.ui.controls import ROW_WIDTH
from bot.ui.payloads import Embed, Payload


def redrawn(card: Message, game: int) -> Edit:
    def edit(posted: Payload | None) -> Payload:
        above = posted["embeds"][:-1] if posted else []
        return replace(card, above=above).render(game)

    return edit


def shrunk(posted: Payload | None) -> Payload | None:
    """Once its wait is over, or the card has been posted again further down."""
    if posted is None:
        return None
    *news, card = posted["embeds"]
    line = Embed(color=int(Colour.FADED), description=f"{card.get('title', '')} · see below")
    return Payload(content="", embeds=[*news, line], components=[], pings=[], tidying=True)


def withdrawn(posted: Payload | None) -> Payload | None:
    """As `shrunk`, where the story above the card reads on without it."""
    if posted is None or len(posted["embeds"]) < 2:
        return shrunk(posted)
    return Payload(content="", embeds=posted["embeds"][:-1], components=[], pings=[], tidying=True)


def left_with(steps: list[Step], game: int) -> Edit:
    """News that is no longer the newest, with these buttons in place of its own."""

    def edit(posted: Payload | None) -> Payload | None:
        if posted is None:
            return None
        buttons = Message(rows=[steps[:ROW_WIDTH]]).render(game)["components"]
        return {**posted, "components": buttons, "tidying": True}

    return edit
