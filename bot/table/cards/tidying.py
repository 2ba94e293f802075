"""How an earlier message changes. A waiting card is its message's last embed, and any news above it stays."""

from dataclasses import replace

from bot.moves.outcome import Edit
from bot.ui import Colour, Message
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


def without_buttons(posted: Payload | None) -> Payload | None:
    if posted is None:
        return None
    return Payload(
        content=posted["content"], embeds=posted["embeds"], components=[], pings=posted["pings"], tidying=True
    )
