"""The life of a worker: it takes on its limits, reads one job, answers it, and ends."""

import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable
from dataclasses import dataclass

NICENESS = 5
OVERRAN = 3
"""The exit code of a worker that has found its limits too tight."""


class Overrun(Exception):
    """Raised when a job needs more time or memory than it has. A job may raise it if a library hides the cause."""


ExpectedError = type[Exception] | None
"""What a job raises for bad input, if anything. Any other error is a fault."""


@dataclass(frozen=True)
class Job:
    work: Callable[[], object]
    expected: ExpectedError


@dataclass(frozen=True)
class Answer:
    result: object = None
    error: Exception | None = None


def _restrict(seconds: int, memory: int) -> None:
    """Limit this process's time and, on Linux, which alone counts it all, memory. Windows has only the bot's timer."""
    # A terminal or a host may signal every process at once. The bot lets a job finish, or else kills it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    if sys.platform == "win32":
        return
    import resource

    os.nice(NICENESS)
    limits = {resource.RLIMIT_CORE: 0, resource.RLIMIT_CPU: seconds}
    if sys.platform == "linux":
        limits[resource.RLIMIT_DATA] = memory
    for kind, limit in limits.items():
        _, ceiling = resource.getrlimit(kind)
        if ceiling == resource.RLIM_INFINITY or limit < ceiling:
            resource.setrlimit(kind, (limit, limit))


def answer_to(job: Job) -> Answer:
    try:
        return Answer(result=job.work())
    except (MemoryError, Overrun):
        raise
    except Exception as error:
        if job.expected and isinstance(error, job.expected):
            return Answer(error=error)
        return Answer(error=RuntimeError(f"A worker's job failed.\n{traceback.format_exc()}"))


def serve(seconds: int, memory: int) -> None:
    """Read one job and write its answer, within `seconds` of the processor's time and `memory` bytes."""
    _restrict(seconds, memory)
    try:
        pickle.dump(answer_to(pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
    except (MemoryError, Overrun):
        sys.exit(OVERRAN)
