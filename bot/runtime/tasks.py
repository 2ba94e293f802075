"""Tasks that run beside the one that started them."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator, Coroutine, Hashable, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager
from weakref import WeakValueDictionary

from storage import Unavailable

log = logging.getLogger(__name__)


class Locks:
    """One lock for each key, kept only while someone wants it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, key: Hashable) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())


class JobCounts:
    """A count of the jobs under way for each key. A key with none is not kept."""

    def __init__(self) -> None:
        self._counts: Counter[Hashable] = Counter()

    def __getitem__(self, key: Hashable) -> int:
        return self._counts[key]

    @contextmanager
    def counting(self, key: Hashable) -> Iterator[None]:
        self._counts[key] += 1
        try:
            yield
        finally:
            self._counts[key] -= 1
            if not self._counts[key]:
                del self._counts[key]


class Gate:
    """A limit on how many tasks run at once. A slow one gives up its place and goes on, keeping nobody out for long."""

    def __init__(self, places: int, seconds: float) -> None:
        self._places = asyncio.Semaphore(places)
        self._seconds = seconds

    @asynccontextmanager
    async def passing(self) -> AsyncIterator[None]:
        await self._places.acquire()
        with ExitStack() as place:
            place.callback(self._places.release)
            overstay = asyncio.get_running_loop().call_later(self._seconds, place.close)
            place.callback(overstay.cancel)
            yield


class Work:
    """The tasks that are under way, kept so that a shutdown can wait for them."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()
        self.closing = False
        """Set once nothing new should be begun."""

    def start(self, job: Coroutine[None, None, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(job)
        self._tasks.add(task)
        task.add_done_callback(self._ended)
        return task

    def _ended(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, Unavailable):
            log.error("The database failed: %s", error)
        elif error:
            log.error("A background task failed", exc_info=error)

    def include_this(self) -> None:
        """Have a shutdown wait for the running task too, which something else started."""
        if task := asyncio.current_task():
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def drain(self, seconds: float) -> None:
        """Wait for every task, and for those that they start. Whatever is left at the end is cancelled."""
        loop = asyncio.get_running_loop()
        end = loop.time() + seconds
        while loop.time() < end:
            busy = {task for task in self._tasks if not task.done()}
            if not busy:
                break
            await asyncio.wait(busy, timeout=end - loop.time())
        for task in self._tasks:
            task.cancel()
