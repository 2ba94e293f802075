"""Under load, an edit waits until answers and results leave room for it."""

from dataclasses import replace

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
            message = await self._edited_by(saved.id, post)
            if message is None:
                urgent.append(post)
            elif (saved.id, post.name) not in self._waiting:
                self._waiting.add((saved.id, post.name))
                light = replace(post, body="")  # It is read afresh when it is sent.
                self._work.start(self._send_later(saved.id, saved.channel, light, message))
        return urgent

    async def _edited_by(self, game: int, post: Post) -> int | None:
        """None for a new message."""
        if post.person or post.name == names.news(post.seq):
            return None
        stored = await self._outbox.get(game, post.name)
        return stored.message if stored else None

    async def _send_later(self, game: int, channel: int, post: Post, message: int) -> None:
        try:
            if self._poster.tokens.of(message):
                await self._pace.slack()
            else:
                await self._pace.lull()
        finally:
            self._waiting.discard((game, post.name))
        await self._poster.deliver(game, channel, [post])
