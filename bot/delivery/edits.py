"""Under load, an edit waits until answers and results leave room for it."""

from dataclasses import replace
from typing import NamedTuple

from bot.delivery import names
from bot.delivery.posting import Poster
from bot.delivery.throttle import Throttle
from bot.delivery.trackers import LEASE
from bot.runtime.clock import Alarm, now
from bot.runtime.tasks import Work
from storage import Store, Unavailable
from storage.journal import Saved
from storage.outbox import Post


class _Queue(NamedTuple):
    """One game's queue of edits, sent one at a time: a channel takes few a second, and a result would wait for all."""

    game: int
    exempt: bool
    """Whether they go through an interaction, and so need only the processor."""


class Edits:
    def __init__(self, store: Store, poster: Poster, throttle: Throttle, work: Work, alarm: Alarm) -> None:
        self._outbox = store.outbox
        self._poster = poster
        self._throttle = throttle
        self._work = work
        self._alarm = alarm
        self._waiting: dict[_Queue, dict[str, Post]] = {}
        """By name. Only a message's latest version is sent, so it waits once however often it changes."""

    async def set_aside(self, saved: Saved, posts: list[Post]) -> list[Post]:
        """Under load, queue the posts that are edits, and give those that must go now."""
        if not self._throttle.crowded:
            return posts
        urgent = []
        for post in posts:
            if message := await self._edited_by(saved.id, post):
                self._join(_Queue(saved.id, exempt=self._poster.tokens.of(message) is not None), saved.channel, post)
            else:
                urgent.append(post)
        return urgent

    async def _edited_by(self, game: int, post: Post) -> int | None:
        """The id of the message that a post edits, or None for a new message or a direct one."""
        if post.person or post.name == names.news(post.seq):
            return None
        stored = await self._outbox.get(game, post.name)
        return stored.message if stored else None

    def _join(self, queue: _Queue, channel: int, post: Post) -> None:
        if queue not in self._waiting:
            self._waiting[queue] = {}
            self._work.start(self._send(queue, channel))
        self._waiting[queue][post.name] = replace(post, body="")  # It is read afresh when it is sent.

    async def _send(self, queue: _Queue, channel: int) -> None:
        waiting = self._waiting[queue]
        try:
            while waiting:
                if queue.exempt:
                    await self._throttle.slack()
                else:
                    await self._throttle.lull()
                oldest = waiting.pop(next(iter(waiting)))
                await self._poster.deliver(queue.game, channel, [oldest])
        except Unavailable:
            self._alarm.set(now() + LEASE)
            raise
        finally:
            del self._waiting[queue]
