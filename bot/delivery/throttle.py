"""Keeping within the calls a second that Discord allows a whole bot, and making way for answers and results.

No header warns of that limit.
"""

import asyncio
from collections import defaultdict
from heapq import heappop, heappush
from time import monotonic
from types import SimpleNamespace
from typing import NamedTuple

import aiohttp
from yarl import URL

GLOBAL_LIMIT = 50
WINDOW = 1
SPARE = 0.96
"""The share of the limit under which there is room for what can wait."""
BURST = 0.4
"""The share that it may take in a third of a second. So places come free evenly, and a result soon finds one."""
CROWD = 16
"""How many may be waiting for a lull before the process counts as crowded."""
LATE = 5
"""Seconds after which an edit no longer waits for the processor to be idle."""
SETTING_OFF = 0.1
"""Seconds that a call has to set off after a lull, before its place goes to another."""
ROUNDS = 3
"""Of the event loop. It takes as many for a message from the gateway to reach its handler."""
QUICK = 0.002
"""Seconds. No move is made in less."""


class Lane(NamedTuple):
    """The kind of an edit that waits. Those of one kind go in the order in which they came."""

    counted: bool = True
    """False if it goes through an interaction, and so needs only the processor."""
    tidying: bool = False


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
        self._setting_off: dict[asyncio.Task[object] | None, float] = {}
        """Until when a place is kept for each task that has had its lull and has yet to call."""
        self._urgent = asyncio.Lock()
        self._lanes: defaultdict[Lane, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._waiting = 0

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
                while self._taken() >= self._limit:
                    soonest = self._held_until[0] if self._held_until else monotonic() + WINDOW
                    await asyncio.sleep(soonest - monotonic())
                self._setting_off.pop(asyncio.current_task(), None)
                self._unanswered += 1

    async def _after(self, _session: object, call: SimpleNamespace, _end: object) -> None:
        if call.counted:
            self._unanswered -= 1
            heappush(self._held_until, monotonic() + WINDOW)

    @property
    def crowded(self) -> bool:
        """Whether the process is short of calls, or of time."""
        return self._waiting >= CROWD or not self._has_room()

    async def lull(self, lane: Lane) -> None:
        """Wait until the process has little else to do, and the rate limit has a place that no result wants.

        Tidying joins the other edits one at a time, so the more of them are waiting, the less of it is done.
        """
        self._waiting += 1
        try:
            if lane.tidying:
                async with self._lanes[lane]:
                    await self._queue(Lane(lane.counted))
            else:
                await self._queue(lane)
        finally:
            self._waiting -= 1

    async def _queue(self, lane: Lane) -> None:
        late = monotonic() + LATE
        async with self._lanes[lane]:
            while await _loop_is_busy() and monotonic() < late:
                pass
            if lane.counted:
                while not self._has_room():  # noqa: ASYNC110 (places come free with time, which signals nothing)
                    await asyncio.sleep(WINDOW / self._limit)
                self._setting_off[asyncio.current_task()] = monotonic() + SETTING_OFF

    def _has_room(self) -> bool:
        """Whether a call that can wait may go now."""
        time = monotonic()
        self._setting_off = {task: until for task, until in self._setting_off.items() if until > time}
        taken = self._taken() + len(self._setting_off)
        soon_free = sum(until < time + WINDOW * 2 / 3 for until in self._held_until)
        return taken < SPARE * self._limit and taken - soon_free < BURST * self._limit

    def _taken(self) -> int:
        while self._held_until and self._held_until[0] <= monotonic():
            heappop(self._held_until)
        return self._unanswered + len(self._held_until)
