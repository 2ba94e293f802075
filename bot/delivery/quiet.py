"""Direct messages that wait, as through their reader's quiet hours, and whether they are then worth sending."""

from dataclasses import dataclass

from bot.delivery.bodies import from_body
from bot.games.catalogue import Catalogue
from bot.runtime.clock import Alarm, now
from bot.runtime.zones import end_of_quiet
from bot.ui import Message
from rules.campaign.views import table_view
from rules.core.saved.seats import Person
from storage import Store
from storage.outbox import Post
from storage.store import Hours


@dataclass(frozen=True)
class QuietHours:
    store: Store
    catalogue: Catalogue
    alarm: Alarm

    async def change(self, person: int, hours: Hours) -> None:
        await self.store.set_hours(person, hours, now())
        self.alarm.set(now())

    async def put_off(self, game: int, post: Post) -> bool:
        """Have a direct message wait, if its reader's quiet hours are on. Give whether it does."""
        assert post.person
        hours = await self.store.hours(post.person)
        until = end_of_quiet(now(), hours.zone, hours.quiet)
        if until is None:
            return False
        await self.store.outbox.hold(game, [post], until)
        self.alarm.set(until)
        return True

    async def still_news(self, game: int, post: Post, message: Message) -> Message | None:
        """What is left to say of a direct message that has waited."""
        assert post.person
        saved = await self.store.journal.load(game)
        choices = await self.store.notify([post.person])
        if saved is None or choices.get(post.person) == "never":
            return None
        saved = await self.catalogue.packs.supply(self.store.blobs, saved)
        viewer = self.catalogue.game(saved).viewer(Person(post.person, "Reader"))
        views = self.catalogue.views_through(viewer, saved)
        table = views.get(table_view)
        if viewer.seat is None or table.ended or not table.seated:
            return None
        if await self.store.journal.is_old_news(game, post.seq, viewer.seat.id):
            return None
        if message.waiting and (not table.yours or await self._asked_again(game, post)):
            return _only_its_notices(message)
        return message

    async def _asked_again(self, game: int, post: Post) -> bool:
        """Whether a later card, or a reminder of this one, is waiting to be sent to the same reader."""
        waiting = await self.store.outbox.unposted(game)
        later = [each for each in waiting if each.person == post.person and each.seq > post.seq]
        return any(from_body(each.body).waiting for each in later)


def _only_its_notices(prompt: Message) -> Message | None:
    """Cut a prompt down to its private notices, under the line that names its game and over the row of panels."""
    if not prompt.aside:
        return None
    return Message(content=prompt.content.partition("\n")[0], aside=prompt.aside, rows=prompt.rows[-1:])
