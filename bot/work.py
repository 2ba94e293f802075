"""The time, and tasks that run beside the one that started them."""

import asyncio
import logging
from collections.abc import Coroutine, Hashable
from typing import Any
from weakref import WeakValueDictionary

import discord

from storage import Unavailable

log = logging.getLogger(__name__)


def now() -> float:
    """Through discord.py, whose clock a simulated Discord can move."""
    return discord.utils.utcnow().timestamp()


class Locks:
    """One lock for each key, kept only while someone wants it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, key: Hashable) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())


class Work:
    """Everything under way, so that a shutdown can wait for it."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()

    def start(self, job: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        task = asyncio.create_task(job)
        self._tasks.add(task)
        task.add_done_callback(self._ended)
        return task

    def _ended(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, Unavailable):
            log.error("The database failed: %s", error)
        elif error:
            log.error("A background task failed", exc_info=error)

    def include_this(self) -> None:
        if task := asyncio.current_task():
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def drain(self, seconds: float) -> None:
        loop = asyncio.get_running_loop()
        end = loop.time() + seconds
        while (busy := {task for task in self._tasks if not task.done()}) and loop.time() < end:
            await asyncio.wait(busy, timeout=end - loop.time())
        for task in self._tasks:
            task.cancel()
