"""Keeping within the calls a second that Discord allows a whole bot. No header warns of that limit."""

import asyncio
from heapq import heappop, heappush
from time import monotonic

import aiohttp
from yarl import URL

GLOBAL_LIMIT = 50
WINDOW = 1.1
"""Seconds. The extra tenth is for calls that leave apart and arrive together."""
SPARE = 0.75
"""The share of the limit under which there is room for what can wait."""
SETTING_OFF = 0.1
"""Seconds that a call has to set off after a lull, before its place goes to another."""


def _is_counted(url: URL) -> bool:
    """Answers to interactions are exempt, and so are downloads."""
    match url.parts:
        case ("/", "api", _, resource, *_):
            return resource not in ("interactions", "webhooks")
    return False


class Pace:
    def __init__(self, calls_a_second: int) -> None:
        self._limit = calls_a_second
        self._held_until: list[float] = []
        """A heap, with a time for each place that is taken."""
        self._urgent = asyncio.Lock()
        self._patient = asyncio.Lock()

    def tracing(self) -> aiohttp.TraceConfig:
        """For discord.py's session, so that every call waits its turn, its own retries too."""

        async def before(_session: object, _context: object, request: aiohttp.TraceRequestStartParams) -> None:
            if _is_counted(request.url):
                async with self._urgent:
                    await self._take_place(self._limit, WINDOW)

        tracing = aiohttp.TraceConfig()
        tracing.on_request_start.append(before)
        return tracing

    @property
    def crowded(self) -> bool:
        """Whether a lull would have to be waited for."""
        return self._patient.locked() or self._taken() >= SPARE * self._limit

    async def lull(self) -> None:
        """Wait until a call would hold up no result."""
        async with self._patient:
            await self._take_place(SPARE * self._limit, SETTING_OFF)

    async def _take_place(self, places: float, seconds: float) -> None:
        while self._taken() >= places:  # noqa: ASYNC110 (time frees a place, and no event does)
            await asyncio.sleep(self._held_until[0] - monotonic())
        heappush(self._held_until, monotonic() + seconds)

    def _taken(self) -> int:
        while self._held_until and self._held_until[0] <= monotonic():
            heappop(self._held_until)
        return len(self._held_until)
