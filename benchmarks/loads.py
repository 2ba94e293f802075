"""Ways of playing at many tables, and what each measures."""

import asyncio
import random
from collections import defaultdict, deque
from itertools import cycle, islice
from statistics import median, quantiles
from time import perf_counter

from benchmarks.games import SCRIPTS
from benchmarks.venues import Table, Venue

GAP = 0.01
"""Long enough for a move's cards to be posted, so that they are not charged to the next."""
CLIENTS = 32


async def medians(groups: list[list[Table]], moves: int) -> list[dict[str, float]]:
    """Milliseconds to the first response, by command. The groups take turns, one move at a time."""
    samples: list[dict[str, list[float]]] = [defaultdict(list) for _ in groups]
    for tables in islice(zip(*map(cycle, groups), strict=True), moves):
        for table, found in random.sample(list(zip(tables, samples, strict=True)), len(groups)):
            command, seconds = await table.move()
            found[command].append(1000 * seconds)
            await asyncio.sleep(GAP)
    return [{command: median(times) for command, times in found.items()} for found in samples]


async def saturate(venue: Venue, seconds: float) -> tuple[float, float]:
    """Moves a second, and the process's CPU milliseconds for each, with a new move sent as each is answered."""
    idle = deque(venue.tables)
    sent = venue.sent
    cpu = venue.cpu()
    start = perf_counter()

    async def client() -> None:
        while perf_counter() < start + seconds:
            table = idle.popleft()
            await table.move()
            idle.append(table)

    await asyncio.gather(*(client() for _ in range(CLIENTS)))
    moves = venue.sent - sent
    elapsed = perf_counter() - start
    await venue.settle()
    return moves / elapsed, 1000 * (venue.cpu() - cpu) / moves


async def steady(venue: Venue, tables: list[Table], rate: int, moves: int) -> tuple[float, float]:
    """The p99 in milliseconds, and rate-limited calls a move. Each move comes with an autocomplete at another table."""
    for n, table in enumerate(tables):
        for _ in range(n // len(SCRIPTS) % len(SCRIPTS[table.kind].cycle)):  # Or every fight would resolve at once.
            await table.move()
    await venue.settle()
    random.shuffle(tables)
    calls = len(venue.server.calls)
    at = perf_counter()
    moving = []
    typing = []
    for table in islice(cycle(tables), moves):
        at += random.expovariate(rate)
        await asyncio.sleep(at - perf_counter())
        moving.append(asyncio.create_task(table.move()))
        typing.append(asyncio.create_task(random.choice(venue.tables).autocomplete()))
    times = [seconds for _, seconds in await asyncio.gather(*moving)] + await asyncio.gather(*typing)
    await venue.settle()
    return 1000 * quantiles(times, n=100)[-1], (len(venue.server.calls) - calls) / moves
