"""Edits wait their turn apart from a game's new messages, so that no result waits for one."""

from typing import NamedTuple

from bot.delivery.bodies import from_body
from bot.delivery.posting import Poster, Sender
from bot.delivery.throttle import Lane, Throttle
from bot.delivery.trackers import LEASE
from bot.runtime.clock import Alarm, now
from bot.runtime.tasks import Work
from storage import Unavailable
from storage.journal import Saved
from storage.outbox import Post


class _Queue(NamedTuple):
    """One game's edits of one kind, which are sent one at a time, since a channel takes few a second."""

    game: int
    channel: int
    lane: Lane


class Edits:
    def __init__(self, poster: Poster, throttle: Throttle, work: Work, alarm: Alarm) -> None:
        self._poster = poster
        self._throttle = throttle
        self._work = work
        self._alarm = alarm
        self._waiting: dict[_Queue, dict[str, Sender | None]] = {}
        """By name. Only a message's latest version is sent, so it waits once however often it changes."""

    def add(self, saved: Saved, post: Post, sender: Sender | None) -> None:
        assert post.message
        lane = Lane(counted=not self._poster.tokens.of(post.message), tidying=from_body(post.body).tidying)
        queue = _Queue(saved.id, saved.channel, lane)
        if queue not in self._waiting:
            self._waiting[queue] = {}
            self._work.start(self._send(queue))
        # A sender keeps its whole interaction in memory, and tidying has no use for one.
        self._waiting[queue][post.name] = None if lane.tidying else sender

    async def _send(self, queue: _Queue) -> None:
        waiting = self._waiting[queue]
        try:
            while waiting:
                await self._throttle.lull(queue.lane)
                oldest = next(iter(waiting))
                await self._poster.deliver_one(queue.game, queue.channel, oldest, waiting.pop(oldest))
        except Unavailable:
            self._alarm.set(now() + LEASE)
            raise
        finally:
            del self._waiting[queue]
