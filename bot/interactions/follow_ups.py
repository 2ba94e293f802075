"""Discord's limit on follow-ups: about 30 a minute in a channel, private ones included.

No header warns of it, and discord.py sleeps out the 429, however long that is.
"""

import asyncio
import logging
from collections.abc import Awaitable
from math import inf

from cachetools import TTLCache

from bot.delivery.posting import TROUBLE
from bot.runtime.clock import now
from bot.runtime.tasks import Work

log = logging.getLogger(__name__)

MINUTE = 60
SPARE = 24
"""Follow-ups a minute, under which there is room for one that has another way to go. The rest are for private words."""
WAITED_FOR = 1
"""Seconds for which an interaction waits for a private follow-up, before it goes on to tell the table."""


class FollowUps:
    def __init__(self, work: Work) -> None:
        self._work = work
        self._sent: TTLCache[int, list[float]] = TTLCache(inf, MINUTE, timer=now)
        """By channel, when each was sent."""

    def _lately(self, channel: int) -> list[float]:
        since = now() - MINUTE
        return [time for time in self._sent.get(channel, []) if time > since]

    def has_room(self, channel: int) -> bool:
        return len(self._lately(channel)) < SPARE

    def count(self, channel: int) -> None:
        self._sent[channel] = [*self._lately(channel), now()]

    async def start(self, sending: Awaitable[None]) -> None:
        """Wait a moment for a follow-up. One that takes longer goes on by itself, and holds nothing up."""
        await asyncio.wait([self._work.start(_logging_trouble(sending))], timeout=WAITED_FOR)


async def _logging_trouble(sending: Awaitable[None]) -> None:
    try:
        await sending
    except TROUBLE as error:
        log.warning("An answer did not reach Discord: %s", type(error).__name__)
