"""Ways of playing at many tables, and what each measures."""

import asyncio
import random
from bisect import bisect
from collections import defaultdict, deque
from collections.abc import AsyncIterator
from http import HTTPStatus
from itertools import cycle, islice
from statistics import median, quantiles
from time import perf_counter
from typing import NamedTuple

from benchmarks.games import SCRIPTS
from benchmarks.venues import Pending, Table, Venue

GAP = 0.01
"""Long enough for a move's cards to be posted, so that they are not charged to the next."""
CLIENTS = 32
GLANCE = 0.5
"""Seconds between looks at the outbox."""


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
    """Moves a second, with a new move sent as each is answered; and CPU milliseconds for each, with all its edits."""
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


async def warm_up(venue: Venue, tables: list[Table]) -> None:
    """A cycle, so that they are in mid-session and not just restarted; and part of another, or all would be in step."""
    for n, table in enumerate(tables):
        cycle_length = len(SCRIPTS[table.kind].cycle)
        for _ in range(cycle_length + n // len(SCRIPTS) % cycle_length):
            await table.move()
    await venue.settle()


async def _arrivals(tables: list[Table], rate: int, moves: int) -> AsyncIterator[Table]:
    """Each table in turn, at random intervals."""
    at = perf_counter()
    for table in islice(cycle(random.sample(tables, len(tables))), moves):
        at += random.expovariate(rate)
        await asyncio.sleep(at - perf_counter())
        yield table


def _p99(seconds: list[float]) -> float:
    return 1000 * quantiles(seconds, n=100)[-1]


async def steady(venue: Venue, tables: list[Table], rate: int, moves: int) -> tuple[float, float]:
    """The p99 in milliseconds, and rate-limited calls a move. Each move comes with an autocomplete at another table."""
    await warm_up(venue, tables)
    calls = len(venue.server.calls)
    moving = []
    typing = []
    async for table in _arrivals(tables, rate, moves):
        moving.append(asyncio.create_task(table.move()))
        typing.append(asyncio.create_task(random.choice(venue.tables).autocomplete()))
    times = [seconds for _, seconds in await asyncio.gather(*moving)] + await asyncio.gather(*typing)
    await venue.settle()
    return _p99(times), (len(venue.server.calls) - calls) / moves


class Sustained(NamedTuple):
    rate: float
    """Moves a second."""
    p99: float
    """Milliseconds from a move to the public message that it brought, for those that bring one."""
    refused: int
    """Calls answered with 429."""
    calls: float
    """Rate-limited ones, for each move."""
    stalest: float
    """The most seconds for which any tracker or waiting card was out of date."""
    untidiest: float
    """The most for which any other card waited to be tidied."""


async def _longest_waits(venue: Venue, ended: asyncio.Event) -> dict[bool, float]:
    """Watch the outbox until the moves have ended and it is empty. Give the longest wait, by whether it was to tidy."""
    since: dict[Pending, float] = {}
    longest = {False: 0.0, True: 0.0}
    while since or not ended.is_set():
        await asyncio.sleep(GLANCE)
        now = perf_counter()
        for card, first_seen in since.items():
            longest[card.tidying] = max(longest[card.tidying], now - first_seen)
        since = {card: since.get(card, now) for card in venue.pending()}
    return longest


async def sustained(venue: Venue, rate: int, moves: int) -> Sustained:
    """A message is put down to the last move at its table, whose moves are many seconds apart."""
    posted = venue.server.store.posted
    posted.clear()
    earlier = len(venue.server.calls)
    sent = defaultdict(list)
    moving = []
    ended = asyncio.Event()
    watching = asyncio.create_task(_longest_waits(venue, ended))
    start = perf_counter()
    async for table in _arrivals(venue.tables, rate, moves):
        sent[table.channel.id].append(perf_counter())
        moving.append(asyncio.create_task(table.move()))
    await asyncio.gather(*moving)
    end = perf_counter()
    ended.set()
    waits = await watching
    await venue.settle()
    delays = [at - sent[channel][bisect(sent[channel], at) - 1] for at, channel in posted]
    calls = venue.server.calls[earlier:]
    refused = sum(call.status == HTTPStatus.TOO_MANY_REQUESTS for call in calls)
    return Sustained(moves / (end - start), _p99(delays), refused, len(calls) / moves, waits[False], waits[True])
