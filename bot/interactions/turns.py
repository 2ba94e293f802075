"""Queueing for a game before decoding it, so that a crowd at a large one holds one copy between them."""

import asyncio

from bot.interactions.services import Services
from bot.moves.saving import Where
from storage.journal import Saved

LARGE = 2**19
"""Bytes of state. Decoded, it takes about ten times as many."""


class Turn:
    """One interaction's place in its game's queue."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._held: asyncio.Lock | None = None

    async def load(self, where: Where) -> Saved:
        """The turn at a small game ends once it is loaded. At a large one it lasts until `end`."""
        self.end()
        lock = self._services.turns[where.channel or where.game]
        await lock.acquire()
        self._held = lock
        saved = await self._services.moves.load(where)
        if len(saved.snapshot) < LARGE:
            self.end()
        return saved

    def end(self) -> None:
        if self._held:
            self._held.release()
            self._held = None
