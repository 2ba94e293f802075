"""Print the figures for PostgreSQL, with one process and with two. `BENCH_POSTGRES` names a database to fill."""

import asyncio
import os
from contextlib import AsyncExitStack
from itertools import cycle, islice
from pathlib import Path
from statistics import median

import asyncpg
import psutil  # type: ignore[import-untyped]

from benchmarks import loads
from benchmarks.games import SCRIPTS
from benchmarks.venues import Venue
from tools.loopback import BotProcess, Loopback

LIVE = 300
ROUNDS = 3
ROUND_SECONDS = 8


class SharedVenue(Venue):
    """A process for each shard."""

    def __init__(self, server: Loopback, connection: "asyncpg.Connection[asyncpg.Record]") -> None:
        super().__init__("diceless", server, Path())
        self.processes: list[psutil.Process] = []
        self._connection = connection

    def cpu(self) -> float:
        return float(sum(sum(process.cpu_times()[:2]) for process in self.processes))

    async def saved(self) -> int:
        return int(await self._connection.fetchval("SELECT count(*) FROM moves"))

    async def settle(self) -> None:
        while await self._connection.fetch("SELECT 1 FROM cards WHERE retry IS NOT NULL LIMIT 1"):  # noqa: ASYNC110
            await asyncio.sleep(0.1)


async def measure(url: str, shards: int) -> None:
    async with AsyncExitStack() as stack:
        server = await stack.enter_async_context(Loopback(shard_count=shards, keep_messages=False, deadline=30))
        connection = await asyncpg.connect(url)
        stack.push_async_callback(connection.close)
        venue = SharedVenue(server, connection)
        for kind in islice(cycle(SCRIPTS), LIVE):
            venue.add_table(kind)
        for shard in range(shards):
            settings = {"DATABASE_URL": url, "SHARD_COUNT": str(shards), "SHARD_IDS": str(shard)}
            process = await stack.enter_async_context(BotProcess(server, "bot", "run", env=settings))
            venue.processes.append(psutil.Process(process.pid))
        earlier = await venue.saved()
        for table in venue.tables:
            await table.open()
        await venue.settle()
        (first,) = await loads.medians([venue.tables[:30]], 270)
        rounds = [await loads.saturate(venue, ROUND_SECONDS) for _ in range(ROUNDS)]
        assert await venue.saved() == earlier + venue.sent, "A command was refused"
    rate, cpu = map(median, zip(*rounds, strict=True))
    responses = ", ".join(f"{first[command]:.1f}" for command in SCRIPTS)
    print(f"|{shards}|{responses} ms|{rate:.0f} ({cpu:.1f} ms of the bot's CPU each)|", flush=True)


async def main(url: str) -> None:
    print("|Processes|First response to a roll, a bid and a plan|Saved moves a second|\n|-|-|-|")
    for shards in (1, 2):
        await measure(url, shards)


if __name__ == "__main__":
    asyncio.run(main(os.environ["BENCH_POSTGRES"]))
