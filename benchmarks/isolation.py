"""Print what each abuse costs the process, and a table that is playing beside it.

BENCH_ROWS names those to run, with spaces between. By default it is all of them.
"""

import asyncio
import os
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from time import perf_counter

import psutil  # type: ignore[import-untyped]

from benchmarks import abuses, uploads
from benchmarks.abuses import Abuse, Scale
from benchmarks.games import SCRIPTS
from benchmarks.stage import PATIENCE, Place, Stage
from benchmarks.venues import scratch_folder
from tools.loopback import BotProcess, Interaction, Loopback

ROLLS_A_SECOND = 5
SAMPLES_A_SECOND = 100
MOST_MEMORY = 512 * 10**6 / 2**20
MOST_GROWTH = 1.5
DEADLINE = 3
LONGEST_STOP = 10
INTERRUPTED_AFTER = 3
"""Seconds, or half of what the abuse takes if that is less."""

ROWS: dict[str, Callable[[Stage, Scale], Awaitable[list[Abuse]]]] = {
    "broken-games": abuses.broken_games,
    "forged-files": abuses.forged_files,
    "swelling-texts": abuses.swelling_texts,
    "crowd": abuses.crowd,
    "vast-pictures": uploads.vast_pictures,
    "rescanned-jpeg": uploads.rescanned_jpeg,
    "misspelt-pack": uploads.misspelt_pack,
    "chained-deeds": uploads.chained_deeds,
    "hoarding": uploads.hoarding,
    "erasing": uploads.erasing,
    "history": abuses.long_histories,
}
"""Each prepares its abuses on a running process. They are then run in order, once that has been started afresh."""


@dataclass(frozen=True)
class Cost:
    seconds: float
    memory: float
    """The most that was resident in the process and its workers together, in MiB."""
    stored: float
    """What the database grew by, in MiB."""
    waits: list[float]
    """Seconds to the first response, for each of the other table's rolls."""
    stop: float
    """Seconds from SIGTERM until the process and its workers had gone."""


async def _roll(table: Place, rolls: list[Interaction]) -> None:
    for seat, command, options in cycle(SCRIPTS["roll"].cycle):
        rolls.append(table.server.slash(table.people[seat], table.channel, command, **options))
        await asyncio.sleep(1 / ROLLS_A_SECOND)


def _resident(process: psutil.Process) -> float:
    size = process.memory_info().rss
    for worker in process.children():
        with suppress(psutil.NoSuchProcess):
            # Until a new process has loaded its own program, it reports its parent's memory.
            if worker.cmdline() != process.cmdline():
                size += worker.memory_info().rss
    return float(size / 2**20)


async def _watch(process: psutil.Process, sizes: list[float]) -> None:
    while True:
        sizes.append(_resident(process))
        await asyncio.sleep(1 / SAMPLES_A_SECOND)


async def _wait_for(roll: Interaction) -> float:
    """A roll that was deferred, refused or never answered counts as lost."""
    try:
        await roll
    except TimeoutError:
        return DEADLINE
    if roll.ephemeral:
        return DEADLINE
    return float(roll.latency or 0)


async def _stop(process: BotProcess) -> float:
    """A worker shares the process's log, so the wait for the end of that is a wait for the worker too."""
    start = perf_counter()
    await process.terminate(PATIENCE)
    return perf_counter() - start


async def _interrupted(stage: Stage, abuse: Abuse, after: float) -> float:
    """Run it again, and give the seconds that the process takes to stop in the middle of it."""
    async with stage.process() as process:
        running = asyncio.ensure_future(abuse.run())
        await asyncio.sleep(after)
        running.cancel()
        return await _stop(process)


async def _cost(stage: Stage, abuse: Abuse, table: Place) -> Cost:
    """On a process of its own, so that its memory is its own."""
    rolls: list[Interaction] = []
    sizes: list[float] = []
    before = stage.stored()
    async with stage.process() as process:
        beside = [
            asyncio.create_task(_roll(table, rolls)),
            asyncio.create_task(_watch(psutil.Process(process.pid), sizes)),
        ]
        try:
            start = perf_counter()
            await abuse.run()
            seconds = perf_counter() - start
            await asyncio.sleep(1)
        finally:
            for task in beside:
                task.cancel()
        waits = [await _wait_for(roll) for roll in rolls]
        stop = await _stop(process)
    stored = max(0, stage.stored() - before)
    if abuse.repeatable:
        stop = max(stop, await _interrupted(stage, abuse, min(INTERRUPTED_AFTER, seconds / 2)))
    return Cost(seconds, max(sizes), stored, sorted(waits), stop)


def _report(abuse: Abuse, cost: Cost, smaller: Cost | None) -> str:
    p99 = cost.waits[len(cost.waits) * 99 // 100]
    lost = cost.waits.count(DEADLINE)
    terms = [not lost, p99 < 1, cost.memory < MOST_MEMORY, cost.stop < LONGEST_STOP]
    if abuse.refused:
        terms.append(cost.seconds < 1)
    memory = f"{cost.memory:.0f} MiB"
    if smaller:
        memory += f" ({cost.memory / smaller.memory:.2f}×)"
        terms.append(cost.memory <= MOST_GROWTH * smaller.memory)
    verdict = "met" if all(terms) else "not met"
    own = f"{cost.seconds:.2f} s|{memory}|{cost.stored:.0f} MiB"
    rolls = f"{1000 * p99:.0f} ms|{lost} of {len(cost.waits)}"
    return f"|{abuse.name}|{own}|{rolls}|{cost.stop:.1f} s|{verdict}|"


async def _measure(row: str, database: Path, scale: Scale) -> None:
    async with Loopback(deadline=DEADLINE) as server:
        stage = Stage(server, database)
        table = stage.place()
        async with stage.process():
            await table.play("roll", cycles=1)
            prepared = await ROWS[row](stage, scale)
        costs: dict[Abuse | None, Cost] = {}
        for abuse in prepared:
            costs[abuse] = await _cost(stage, abuse, table)
            print(_report(abuse, costs[abuse], costs.get(abuse.smaller)), flush=True)


def main() -> None:
    rows = os.environ.get("BENCH_ROWS", "").split() or list(ROWS)
    if not set(rows) <= set(ROWS):
        sys.exit(f"BENCH_ROWS may name: {' '.join(ROWS)}")
    scale = Scale(moves=int(os.environ.get("BENCH_MOVES", Scale.moves)))
    print("|One person|Takes|Memory|Stored|Another table's p99|Its rolls lost|Stops in||\n|-|-|-|-|-|-|-|-|")
    for row in rows:
        with scratch_folder() as folder:
            asyncio.run(_measure(row, folder / "isolation.db", scale))


if __name__ == "__main__":
    main()
