"""Checking that a scene in a private thread can be played there."""

from bot.delivery.posting import TROUBLE
from bot.delivery.sight import Sight
from rules.core.play.move import TableMove
from rules.core.saved.events import events_of, is_private
from rules.core.saved.seats import Seat
from rules.core.saved.story_events import Arrived
from rules.core.words.refusals import Refusal
from rules.core.words.text import listed

SHUT_OUT = (
    "I cannot post in this private thread, so nothing was changed. @mention me here to let me in, and try again. "
    "If I am in it already, I need the permissions Send Messages in Threads and Embed Links."
)


async def check_arrivals(sight: Sight, move: TableMove) -> None:
    """Refuse a move that takes characters to a private thread, unless the bot and their players are all in it."""
    thread = move.table.rooms.get(move.scene)
    if not thread or not is_private(move.scene):
        return
    arrivals = events_of(move.records, Arrived)
    if not arrivals:
        return
    players = [move.table.seats[seat] for arrived in arrivals for seat in arrived.players]
    try:
        if not await sight.can_post(thread):
            raise Refusal(SHUT_OUT)
        outside = [seat.name for seat in players if await _is_outside(sight, thread, seat)]
    except TROUBLE:
        raise Refusal("Discord did not tell me who is in this private thread. Please try again.") from None
    if outside:
        raise Refusal(f"Nothing was changed, as this private thread lacks {listed(outside)}. @mention them here first.")


async def _is_outside(sight: Sight, thread: int, seat: Seat) -> bool:
    return seat.present and seat.person is not None and not await sight.sees_now(thread, seat.person)
