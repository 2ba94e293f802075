"""A bot's process on a loopback server of its own, and the tables that play there."""

import asyncio
import os
import sqlite3
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager, closing, contextmanager
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import psutil  # type: ignore[import-untyped]

from benchmarks.games import SCRIPTS, SEATS, Step
from bot.interactions.suggestions import PATIENCE
from tools.loopback import BotProcess, Loopback

PATIENCE_UNDER_LOAD = 900
"""Seconds. An overloaded process is to be measured, and not given up on."""


class Pending(NamedTuple):
    game: int
    name: str
    tidying: bool
    """Whether the edit only clears away what a newer card has replaced, such as buttons."""


class Table:
    def __init__(self, venue: "Venue", kind: str) -> None:
        self.venue = venue
        self.kind = kind
        self.channel = venue.server.add_channel(shard=len(venue.tables) % venue.server.shard_count)
        self.people = [venue.server.add_user(f"Person {seat}") for seat in range(SEATS)]
        self._steps = cycle(SCRIPTS[kind].cycle)

    async def send(self, step: Step) -> float:
        seat, command, options = step
        if baseline := {"bare": "ping", "floor": "move"}.get(self.venue.bot):
            command, options = baseline, {}
        self.venue.sent += 1
        return float((await self.venue.server.slash(self.people[seat], self.channel, command, **options)).latency)

    async def send_all(self, steps: Iterable[Step]) -> None:
        for step in steps:
            await self.send(step)

    async def open(self) -> None:
        await self.send_all(SCRIPTS[self.kind].opening)

    async def move(self) -> tuple[str, float]:
        """The next step's command, and the seconds to its first response."""
        step = next(self._steps)
        return step[1], await self.send(step)

    async def autocomplete(self) -> float:
        seat, command, options = SCRIPTS[self.kind].typing
        typed = await self.venue.server.autocomplete(self.people[seat], self.channel, command, *options, **options)
        assert typed.choices or typed.latency > PATIENCE, "Only an overloaded bot may give up on its suggestions"
        return float(typed.latency)


class Venue:
    process: psutil.Process

    def __init__(self, bot: str, server: Loopback, database: Path) -> None:
        self.bot = bot
        self.server = server
        self.database = database
        self.tables: list[Table] = []
        self.sent = 0

    def add_table(self, kind: str) -> Table:
        self.tables.append(Table(self, kind))
        return self.tables[-1]

    def query(self, sql: str) -> Any:
        with closing(sqlite3.connect(self.database)) as connection:
            return connection.execute(sql).fetchone()[0]

    def pending(self) -> set[Pending]:
        """Each card or tracker that is not as it should be on Discord."""
        sql = "SELECT game, name, instr(body, ?) > 0 FROM cards WHERE retry IS NOT NULL"
        with closing(sqlite3.connect(self.database)) as connection:
            return {Pending(*row) for row in connection.execute(sql, ['"tidying":true'])}

    def memory(self) -> float:
        """Resident, in MiB."""
        return float(self.process.memory_info().rss / 2**20)

    def cpu(self) -> float:
        return float(sum(self.process.cpu_times()[:2]))

    async def settle(self) -> None:
        """Wait until every card and tracker is posted."""
        while self.bot == "diceless" and self.pending():  # noqa: ASYNC110
            await asyncio.sleep(0.1)

    @asynccontextmanager
    async def running(self, checkout: Path | None = None) -> AsyncIterator[None]:
        """Run the bot of this checkout, or of the one given.

        A refusal is quicker than a move, so it checks that every command sent to Diceless was saved.
        """
        real = self.bot == "diceless"
        command = ("bot", "run") if real else (f"benchmarks.{self.bot}",)
        env = {"DATABASE_URL": f"sqlite:///{self.database}", "STATES": str(self.database)}
        async with BotProcess(self.server, *command, env=env, cwd=self.database.parent, checkout=checkout) as process:
            self.process = psutil.Process(process.pid)
            earlier = self.query("SELECT count(*) FROM moves") - self.sent if real else 0
            yield
            if real:
                assert self.query("SELECT count(*) FROM moves") == earlier + self.sent, "A command was refused"
                await process.terminate()


@asynccontextmanager
async def venue(bot: str, database: Path, limited: bool = False, keeps: bool = False) -> AsyncIterator[Venue]:
    """With `keeps`, the server remembers its messages, so that their buttons can be pressed."""
    async with Loopback(keep_messages=keeps, deadline=PATIENCE_UNDER_LOAD, limited=limited) as server:
        yield Venue(bot, server, database)


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Make a folder for the databases. The system's temporary one may be in memory, where a sync costs nothing."""
    with TemporaryDirectory(prefix="bench-", dir=os.environ.get("BENCH_FOLDER", "/var/tmp")) as folder:
        yield Path(folder)
