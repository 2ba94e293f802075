"""Room in memory for the pictures that wait for a worker."""

from asyncio import Semaphore
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.runtime.tasks import Locks

LARGE = 2**20
"""In bytes."""
LARGE_AT_ONCE = 2
SMALL_AT_ONCE = 8


class Uploads:
    """The places that a file must have before it is fetched. A person holds only one, so cannot keep others out."""

    def __init__(self) -> None:
        self._people = Locks()
        self._large = Semaphore(LARGE_AT_ONCE)
        self._small = Semaphore(SMALL_AT_ONCE)

    @asynccontextmanager
    async def holding(self, person: int, size: int) -> AsyncIterator[None]:
        places = self._large if size > LARGE else self._small
        async with self._people[person], places:
            yield
