"""Keeping a room in step with its private thread. Without a privileged intent, Discord must be asked who has left."""

from contextlib import suppress

from bot.delivery.posting import TROUBLE
from bot.interactions.services import Services
from bot.moves.saving import Attempt, Repeated, Where
from rules.campaign.seats import rooms
from rules.core.saved.seats import Person
from rules.core.words.refusals import Refusal
from storage.journal import Saved


async def without_leavers(services: Services, saved: Saved, thread: int, mover: Person) -> Saved:
    """Give the game as it stands once all who have left the thread are out of its room. Call it before a move there."""
    sight = services.delivery.poster.sight
    others = [person for person in services.catalogue.game(saved).people_in(thread) if person != mover.id]
    try:
        gone = [person for person in others if await sight.has_left(thread, person)]
    except TROUBLE:
        raise Refusal("Discord did not tell me who is still in this private thread. Please try again.") from None
    if not gone:
        return saved

    async def putting_out(latest: Saved) -> Attempt[None]:
        game = services.catalogue.game(latest)
        return Attempt(game.play(None, rooms.put_out, thread, gone))

    with suppress(Repeated):
        moved = await services.moves.make(Where(saved.id, saved.channel), f"leavers:{saved.seq}", putting_out, saved)
        services.work.start(services.delivery.post(moved.saved, moved.posts))
    return await services.moves.load(Where(saved.id))
