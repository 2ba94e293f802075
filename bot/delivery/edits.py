"""Under load, an edit that would count against Discord's limit waits until results leave room for it."""

from bot.delivery import names
from bot.delivery.pace import Pace
from bot.delivery.posting import Poster
from bot.runtime.tasks import Work
from storage import Store
from storage.journal import Saved
from storage.outbox import Post


class Edits:
    def __init__(self, store: Store, poster: Poster, pace: Pace, work: Work) -> None:
        self._outbox = store.outbox
        self._poster = poster
        self._pace = pace
        self._work = work
        self._waiting: set[tuple[int, str]] = set()
        """By game and name. Only a message's latest version is sent, so it waits once however often it changes."""

    async def set_aside(self, saved: Saved, posts: list[Post]) -> list[Post]:
        """Gives those that must go now."""
        if not self._pace.crowded:
            return posts
        urgent = []
        for post in posts:
            if not await self._can_wait(saved.id, post):
                urgent.append(post)
            elif (saved.id, post.name) not in self._waiting:
                self._waiting.add((saved.id, post.name))
                self._work.start(self._send_later(saved.id, saved.channel, post))
        return urgent

    async def _can_wait(self, game: int, post: Post) -> bool:
        if post.person or post.name == names.news(post.seq):
            return False
        stored = await self._outbox.get(game, post.name)
        if stored is None or stored.message is None:
            return False
        return self._poster.tokens.of(stored.message) is None

    async def _send_later(self, game: int, channel: int, post: Post) -> None:
        try:
            await self._pace.lull()
        finally:
            self._waiting.discard((game, post.name))
        await self._poster.deliver(game, channel, [post])
