"""Print what each abuse costs the process, and a table that is playing beside it."""

import asyncio
import os
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import psutil  # type: ignore[import-untyped]

from benchmarks import abuses
from benchmarks.abuses import Abuse, Scale
from benchmarks.games import SCRIPTS
from benchmarks.stage import Place, Stage
from tools.loopback import Interaction, Loopback

ROLLS_A_SECOND = 5
SAMPLES_A_SECOND = 100
MOST_MEMORY = 512 * 10**6 / 2**20
MOST_GROWTH = 1.5
DEADLINE = 3


@dataclass(frozen=True)
class Cost:
    seconds: float
    memory: float
    """The most that was resident, in MiB."""
    waits: list[float]
    """Seconds to the first response, for each of the other table's rolls."""


async def _roll(table: Place, rolls: list[Interaction]) -> None:
    for seat, command, options in cycle(SCRIPTS["roll"].cycle):
        rolls.append(table.server.slash(table.people[seat], table.channel, command, **options))
        await asyncio.sleep(1 / ROLLS_A_SECOND)


async def _watch(process: psutil.Process, sizes: list[float]) -> None:
    while True:
        sizes.append(process.memory_info().rss / 2**20)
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


async def _cost(stage: Stage, abuse: Abuse, table: Place) -> Cost:
    """On a process of its own, so that its memory is its own."""
    rolls: list[Interaction] = []
    sizes: list[float] = []
    async with stage.process() as process:
        beside = [
            asyncio.create_task(_roll(table, rolls)),
            asyncio.create_task(_watch(psutil.Process(process.pid), sizes)),
        ]
        start = perf_counter()
        await abuse.run()
        seconds = perf_counter() - start
        await asyncio.sleep(1)
        for task in beside:
            task.cancel()
        waits = [await _wait_for(roll) for roll in rolls]
        await process.terminate()
    return Cost(seconds, max(sizes), sorted(waits))


async def measure(stage: Stage, abuse: Abuse, table: Place, smaller: Cost | None = None) -> Cost:
    cost = await _cost(stage, abuse, table)
    p99 = cost.waits[len(cost.waits) * 99 // 100]
    lost = cost.waits.count(DEADLINE)
    met = not lost and p99 < 1 and cost.memory < MOST_MEMORY and not (abuse.refused and cost.seconds >= 1)
    memory = f"{cost.memory:.0f} MiB"
    if smaller:
        memory += f" ({cost.memory / smaller.memory:.2f}×)"
        met = met and cost.memory <= MOST_GROWTH * smaller.memory
    verdict = "met" if met else "not met"
    rolls = f"{1000 * p99:.0f} ms|{lost} of {len(cost.waits)}"
    print(f"|{abuse.name}|{cost.seconds:.2f} s|{memory}|{rolls}|{verdict}|", flush=True)
    return cost


async def main(folder: Path, scale: Scale) -> None:
    async with Loopback(deadline=DEADLINE) as server:
        stage = Stage(server, folder / "isolation.db")
        table = stage.place()
        async with stage.process():
            await table.play("roll", cycles=1)
            shorter = await abuses.long_history(stage, scale.moves)
            longer = await abuses.long_history(stage, 10 * scale.moves)
        others = await abuses.prepare(stage, scale)
        print("|One person|Takes|Memory|Another table's p99|Its rolls lost||\n|-|-|-|-|-|-|")
        for abuse in others:
            await measure(stage, abuse, table)
        costs = [await measure(stage, abuse, table) for abuse in shorter]
        for abuse, smaller in zip(longer, costs, strict=True):
            await measure(stage, abuse, table, smaller)


if __name__ == "__main__":
    with TemporaryDirectory(prefix="bench-", dir=os.environ.get("BENCH_FOLDER", "/var/tmp")) as folder:
        asyncio.run(main(Path(folder), Scale(moves=int(os.environ.get("BENCH_MOVES", Scale.moves)))))
