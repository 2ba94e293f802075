"""Keeping within the calls a second that Discord allows a whole bot, and making way for answers and results.

No header warns of that limit.
"""

import asyncio
from heapq import heappop, heappush
from time import monotonic
from types import SimpleNamespace

import aiohttp
from yarl import URL

GLOBAL_LIMIT = 50
WINDOW = 1
SPARE = 0.75
"""The share of the limit under which there is room for what can wait."""
SETTING_OFF = 0.1
"""Seconds that a call has to set off after a lull, before its place goes to another."""
ROUNDS = 3
"""Of the event loop. It takes as many for a message from the gateway to reach its handler."""
QUICK = 0.002
"""Seconds. No move is made in less."""


async def _loop_is_busy() -> bool:
    start = monotonic()
    for _ in range(ROUNDS):
        await asyncio.sleep(0)
    return monotonic() - start > QUICK


def _is_counted(url: URL) -> bool:
    """Whether a call counts against the global limit. Answers to interactions are exempt, and so are downloads."""
    match url.parts:
        case ("/", "api", _, resource, *_):
            return resource not in ("interactions", "webhooks")
    return False


class Throttle:
    """Makes calls to Discord wait for a place under its limit, the urgent ones first.

    A call holds its place until a second after its answer, since Discord may have counted it at any time till then.
    """

    def __init__(self, calls_a_second: int) -> None:
        self._limit = calls_a_second
        self._unanswered = 0
        self._held_until: list[float] = []
        """A heap, with a time for each other place that is taken."""
        self._urgent = asyncio.Lock()
        self._patient = asyncio.Lock()
        self._idling = asyncio.Lock()

    def tracing(self) -> aiohttp.TraceConfig:
        """Hooks for discord.py's session that make every call wait its turn, its own retries too."""
        tracing = aiohttp.TraceConfig()
        tracing.on_request_start.append(self._before)
        tracing.on_request_end.append(self._after)
        tracing.on_request_exception.append(self._after)
        return tracing

    async def _before(self, _session: object, call: SimpleNamespace, start: aiohttp.TraceRequestStartParams) -> None:
        call.counted = _is_counted(start.url)
        if call.counted:
            async with self._urgent:
                await self._fewer_than(self._limit)
                self._unanswered += 1

    async def _after(self, _session: object, call: SimpleNamespace, _end: object) -> None:
        if call.counted:
            self._unanswered -= 1
            heappush(self._held_until, monotonic() + WINDOW)

    @property
    def crowded(self) -> bool:
        """Whether a lull would have to be waited for."""
        return self._patient.locked() or self._idling.locked() or self._taken() >= SPARE * self._limit

    async def slack(self) -> None:
        """Wait until the process has little else to do."""
        async with self._idling:
            while await _loop_is_busy():
                pass

    async def lull(self) -> None:
        """Wait until the process has little else to do, and the rate limit has a place that no result wants."""
        async with self._patient:
            await self._fewer_than(SPARE * self._limit)
            await self.slack()
            heappush(self._held_until, monotonic() + SETTING_OFF)

    async def _fewer_than(self, places: float) -> None:
        while self._taken() >= places:
            soonest = self._held_until[0] if self._held_until else monotonic() + WINDOW
            await asyncio.sleep(soonest - monotonic())

    def _taken(self) -> int:
        while self._held_until and self._held_until[0] <= monotonic():
            heappop(self._held_until)
        return self._unanswered + len(self._held_until)
