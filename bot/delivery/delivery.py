"""Telling a table of a saved move: its cards first, then its tracker."""

import logging

from bot.delivery.posting import Poster
from bot.delivery.trackers import LEASE, Access, Loaded, Trackers
from bot.games.views import TableViews
from bot.runtime.clock import Alarm, now
from storage import Store, Unavailable
from storage.journal import Saved
from storage.outbox import TRACKER, Post

log = logging.getLogger(__name__)


class Delivery:
    def __init__(self, store: Store, poster: Poster, trackers: Trackers, alarm: Alarm) -> None:
        self.poster = poster
        self.trackers = trackers
        self._store = store
        self._alarm = alarm

    async def post(
        self, saved: Saved, posts: list[Post], access: Access | None = None, views: TableViews | None = None
    ) -> None:
        """If the database fails meanwhile, the scheduler takes it up again. `views` spares the tracker a load."""
        access = access or Access()
        if saved.due:
            self._alarm.set(saved.due)
        cards = [post for post in posts if post.name != TRACKER]
        try:
            if cards:
                await self.poster.deliver(saved.id, saved.channel, cards, access.sender)
        except Unavailable as error:
            log.error("The database failed: %s", error)
            self._alarm.set(now() + LEASE)
        if len(cards) < len(posts):
            self.trackers.touch(saved.id, access, Loaded(saved, views) if views else None)

    async def catch_up(self, game: int) -> None:
        """Post now whatever has failed in a game."""
        held = await self._store.outbox.claim(now(), now() + LEASE, game)
        if held and (saved := await self._store.journal.load(game)):
            await self.post(saved, [post for _, post in held], Access(may_pin=True))
