"""Queueing for a game before decoding it, so that a crowd at a large one holds one copy between them."""

import asyncio
from time import thread_time

from bot.interactions.services import Services
from bot.moves.saving import Where
from storage.journal import Saved

LARGE = 2**19
"""Bytes of state. Decoded, it takes about ten times as many."""
LONGEST_REST = 1


class QueuePlace:
    """One interaction's place in its game's queue."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._held: asyncio.Lock | None = None
        self._large_since: float | None = None
        """By the event loop's CPU time."""

    async def load(self, where: Where) -> Saved:
        """Load a game in its turn. At a small game the turn then ends, and at a large one it lasts until `end`."""
        self.end()
        lock = self._services.turns[where.channel or where.game]
        await lock.acquire()
        self._held = lock
        saved = await self._services.moves.load(where)
        if len(saved.snapshot) < LARGE:
            self.end()
        else:
            self._large_since = thread_time()
        return saved

    def end(self) -> None:
        """End the turn. A large game then rests for as long as it kept the loop busy, leaving others their share."""
        if self._held is None:
            return
        if self._large_since is None:
            self._held.release()
        else:
            rest = min(LONGEST_REST, thread_time() - self._large_since)
            asyncio.get_running_loop().call_later(rest, self._held.release)
        self._held = None
        self._large_since = None
