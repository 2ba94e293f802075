"""Telling a table of a saved move: its cards first, then its tracker."""

import logging
from contextlib import suppress
from dataclasses import replace

from bot.delivery.edits import Edits
from bot.delivery.posting import TROUBLE, Poster
from bot.delivery.throttle import Lane, Throttle
from bot.delivery.trackers import LEASE, Access, Loaded, Trackers
from bot.games.views import TableViews
from bot.runtime.clock import Alarm, now
from bot.runtime.tasks import Work
from bot.ui import Colour, Message
from rules.campaign.views import notices_view, waiting_view
from rules.core.saved.seats import Person
from storage import Store, Unavailable
from storage.journal import Saved
from storage.outbox import TRACKER, Post

log = logging.getLogger(__name__)

LAPSED = Message(lines=["That wait is over. The newest card shows what came of it."], colour=Colour.FADED)


def _with_what_was_learned(owner: TableViews) -> Message:
    """A private panel whose wait is over, telling its owner what only they have learned."""
    learned = [record for record in owner.get(notices_view) if not record.type.receipt]
    return replace(LAPSED, aside=owner.lines(learned))


def _opens_on_a_card(saved: Saved, views: TableViews) -> bool:
    """Whether a new game starts with a card, such as a cover, which a later tracker would push off a phone's screen."""
    return saved.seq == 1 and bool(views.get(waiting_view))


class Delivery:
    def __init__(
        self, store: Store, poster: Poster, throttle: Throttle, trackers: Trackers, work: Work, alarm: Alarm
    ) -> None:
        self.poster = poster
        self.trackers = trackers
        self.throttle = throttle
        self._work = work
        self._edits = Edits(poster, throttle, work, alarm)
        self._store = store
        self._alarm = alarm
        self._to_close: set[int] = set()
        """The games whose lapsed panels are waiting to be closed."""

    def wants_views(self, saved: Saved) -> bool:
        """Whether to pass `post` the views: not if posts may wait, except a new game's, which place its tracker."""
        return saved.seq == 1 or not self.throttle.crowded

    async def post(
        self, saved: Saved, posts: list[Post], access: Access | None = None, views: TableViews | None = None
    ) -> None:
        """Post a move's cards and tracker, which `views` spares a load. If the database fails, the clock retries."""
        access = access or Access()
        if saved.due:
            self._alarm.set(saved.due)
        cards = [post for post in posts if post.name != TRACKER]
        try:
            if views and _opens_on_a_card(saved, views):
                await self.trackers.post_first(access, Loaded(saved, views))
            if in_channel := [post for post in cards if not post.person]:
                for edit in await self.poster.deliver_new(saved.id, saved.channel, in_channel, access.sender):
                    self._edits.add(saved, edit, access.sender)
            for post in cards:
                if post.person:
                    await self.poster.deliver_direct(saved.id, saved.channel, post)
        except Unavailable as error:
            log.error("The database failed: %s", error)
            self._alarm.set(now() + LEASE)
        if len(cards) < len(posts):
            self.trackers.touch(saved.id, access, Loaded(saved, views) if views else None)
        if saved.id not in self._to_close and self.poster.tokens.lapsed(saved):
            self._to_close.add(saved.id)
            self._work.start(self._close_panels(saved.id))

    async def _close_panels(self, game: int) -> None:
        await self.throttle.lull(Lane(counted=False))
        self._to_close.remove(game)
        # A later move may have opened a card that the one before knew nothing of.
        latest = await self._store.journal.load(game)
        if latest is None:
            return
        catalogue = self.trackers.catalogue
        game_now = catalogue.game(await catalogue.packs.supply(self._store.blobs, latest))
        tokens = self.poster.tokens
        for message, token in tokens.lapsed(latest).items():
            if tokens.of(message) is not token:
                continue  # While another was being closed, its owner has put it to a new use.
            tokens.forget(message)
            panel = LAPSED
            owner = Person(token.person, "Reader")
            if game_now.has_news_for(owner):
                panel = _with_what_was_learned(catalogue.views_through(game_now.viewer(owner), latest))
            with suppress(*TROUBLE):
                await token.edit(panel.render(game))

    async def catch_up(self, game: int) -> None:
        """Post now whatever has failed in a game."""
        held = await self._store.outbox.claim(now(), now() + LEASE, game)
        if held and (saved := await self._store.journal.load(game)):
            await self.post(saved, [post for _, post in held], Access(may_pin=True))
