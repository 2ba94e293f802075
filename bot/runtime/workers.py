"""Running work on untrusted bytes where it can be stopped: in a process of its own, with limits on time and memory."""

import asyncio
import logging
import pickle
import subprocess
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from threading import Timer
from typing import TypeVar, cast

from bot.runtime.tasks import Locks
from bot.worker.jobs import Answer, ExpectedError, Job
from rules.core.words.refusals import Refusal

log = logging.getLogger(__name__)

R = TypeVar("R")


@dataclass(frozen=True)
class Limits:
    seconds: int
    """Of the processor's time."""
    patience: float
    """Seconds by the clock, which are more: a worker gives way to the bot."""
    memory: int
    """In bytes."""


QUICK = Limits(seconds=2, patience=10, memory=64 * 2**20)
SLOW = Limits(seconds=10, patience=60, memory=280 * 2**20)
"""One worker of each kind, the bot and the uploads that it holds come to under 512 MB."""


def _start(limits: Limits) -> subprocess.Popen[bytes]:
    """Start a worker, which finds modules where this process does, whatever the environment and working folder hold."""
    program = (
        "import sys; sys.path[:] = sys.argv[1:];"
        f"from bot.worker.jobs import serve; serve({limits.seconds}, {limits.memory})"
    )
    priority = 0
    if sys.platform == "win32":
        priority = subprocess.BELOW_NORMAL_PRIORITY_CLASS
    command = [sys.executable, "-E", "-W", "ignore", "-c", program, *sys.path]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, creationflags=priority)


def _converse(process: subprocess.Popen[bytes], job: Job, patience: float) -> Answer | None:
    """Hand over the job, and wait for the process to end. None if it ended with no answer."""
    assert process.stdin and process.stdout
    deadline = Timer(patience, process.kill)
    deadline.start()
    try:
        with process:
            with suppress(OSError), process.stdin:  # It may be killed before it has read everything.
                pickle.dump(job, process.stdin)
            output = process.stdout.read()
    finally:
        deadline.cancel()
    if process.returncode:
        return None
    return cast("Answer", pickle.loads(output))


async def _attempt(job: Job, limits: Limits) -> Answer | None:
    """Run a job in a new worker. A thread waits, as it keeps real time under a simulated clock and suits any loop."""
    process = _start(limits)
    try:
        return await asyncio.to_thread(_converse, process, job, limits.patience)
    finally:
        process.kill()


class Workers:
    """Runs a job in the one quick worker, then in the one slow one if it overruns. Slow jobs delay only each other."""

    def __init__(self, *lanes: Limits) -> None:
        self._lanes = {limits: asyncio.Lock() for limits in lanes or (QUICK, SLOW)}
        self._people = Locks()

    async def run(self, person: int, work: Callable[[], R], too_much: str, expected: ExpectedError = Refusal) -> R:
        """Give the work's result, or its `expected` error. If it overruns every worker, it is refused with `too_much`.

        The work and its result are pickled, so it is a `partial` of a function in `bot.worker` or `rules`.
        So is `expected`: a worker that is told to expect a `Refusal` takes the time to import all of the rules.
        A person's jobs join the queue one at a time. Cancelling the caller kills the worker.
        """
        async with self._people[person]:
            for limits, lane in self._lanes.items():
                async with lane:
                    answer = await _attempt(Job(work, expected), limits)
                if answer is None:
                    continue
                if answer.error:
                    raise answer.error
                return cast("R", answer.result)
        log.info("An upload was refused, since its worker reached a limit or was stopped")
        raise Refusal(too_much)


# Room in memory for the pictures that wait for a worker


LARGE = 2**20
"""In bytes."""
LARGE_AT_ONCE = 2
SMALL_AT_ONCE = 8


class Uploads:
    """The places that a file must have before it is fetched. A person holds only one, so cannot keep others out."""

    def __init__(self) -> None:
        self._people = Locks()
        self._large = asyncio.Semaphore(LARGE_AT_ONCE)
        self._small = asyncio.Semaphore(SMALL_AT_ONCE)

    @asynccontextmanager
    async def holding(self, person: int, size: int) -> AsyncIterator[None]:
        places = self._large if size > LARGE else self._small
        async with self._people[person], places:
            yield
