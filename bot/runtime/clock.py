"""The time, and a job that sleeps until it is wanted."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

import discord

from bot.runtime.tasks import Work


def now() -> float:
    """The time as a Unix timestamp, read through discord.py, whose clock a simulated Discord can move."""
    return discord.utils.utcnow().timestamp()


@dataclass(frozen=True)
class _Sleep:
    until: float
    task: asyncio.Task[None]


class Alarm:
    """Runs one job at the earliest time that anyone has asked for."""

    def __init__(self, work: Work) -> None:
        self._work = work
        self._job: Callable[[], Awaitable[None]] | None = None
        self._sleep: _Sleep | None = None

    def start(self, job: Callable[[], Awaitable[None]]) -> None:
        """Take the job that the alarm is to run, and run it for the first time at once."""
        self._job = job
        self.set(now())

    def stop(self) -> None:
        self._job = None
        if self._sleep:
            self._sleep.task.cancel()

    def set(self, at: float) -> None:
        if self._job is None:
            return
        if self._sleep:
            if self._sleep.until <= at:
                return
            self._sleep.task.cancel()
        self._sleep = _Sleep(at, self._work.start(self._ring(at, self._job)))

    async def _ring(self, at: float, job: Callable[[], Awaitable[None]]) -> None:
        wait = at - now()
        await asyncio.sleep(wait + 0.001 if wait > 0 else 0)
        self._sleep = None
        await job()
