"""Direct messages that wait, as through their reader's quiet hours, and whether they are then worth sending."""

from dataclasses import dataclass

from bot.delivery.bodies import from_body
from bot.games.catalogue import Catalogue
from bot.games.views import TableViews, own_chances
from bot.runtime.clock import Alarm, now
from bot.runtime.zones import end_of_quiet
from bot.ui import Message
from rules.campaign.views import CardView, requests_view, status_view, table_view
from rules.core.saved.events import Record
from rules.core.saved.seats import Person
from rules.core.saved.table_events import ChangeAsked, Offered
from storage import Store
from storage.outbox import Post
from storage.store import Hours


def card_key(card: CardView) -> str:
    return f"card:{card.id}:{card.progress}"


def request_key(asked: Record) -> str:
    request = asked.event
    assert isinstance(request, Offered | ChangeAsked)
    return f"request:{request.draft}"


def _wanted_of(views: TableViews) -> set[str]:
    """The key of each answer that the viewer could still give. That of a second chance is its route."""
    scenes = views.in_own_scenes()
    cards = (card_key(card) for scene in scenes for card in scene.get(table_view).yours)
    requests = map(request_key, views.get(requests_view).values())
    chances = (str(chance.step.route) for scene in scenes for chance in own_chances(scene))
    return {*cards, *requests, *chances}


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
        status = views.get(status_view)
        if viewer.seat is None or status.ended or not status.seated:
            return None
        still_wanted = _wanted_of(views).intersection(message.wants)
        if still_wanted - await self._asked_again(game, post):
            return message
        if await self.store.journal.is_old_news(game, post.seq, viewer.seat.id):
            return None
        if message.wants:
            return _only_its_notices(message)
        return message

    async def _asked_again(self, game: int, post: Post) -> set[str]:
        """What later messages to the same reader, such as a reminder, are waiting to ask for."""
        waiting = await self.store.outbox.unposted(game)
        later = [each for each in waiting if each.person == post.person and each.seq > post.seq]
        return {want for each in later for want in from_body(each.body).wants}


def _only_its_notices(prompt: Message) -> Message | None:
    """Cut a prompt down to its private notices, under the line that names its game and over the row of panels."""
    if not prompt.aside:
        return None
    return Message(content=prompt.content.partition("\n")[0], aside=prompt.aside, rows=prompt.rows[-1:])
