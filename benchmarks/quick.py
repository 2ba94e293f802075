"""Print the first responses and the CPU a move of this checkout, beside those of another commit."""

import argparse
import asyncio
import gc
import subprocess
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from math import exp, log, sqrt
from pathlib import Path
from statistics import geometric_mean, mean, stdev
from typing import NamedTuple

from benchmarks import loads
from benchmarks.games import RESTING_DICE, SCRIPTS
from benchmarks.venues import Venue, scratch_folder, venue
from tools.loopback.process import ROOT

TABLES_OF_A_KIND = 12
MOVES_AT_A_TABLE = 6
"""In each round. It is a whole number of contests, and of a fight's rounds."""
ROUNDS = 5
STUDENTS_T = 2.776
"""For a 95% interval round the mean of five rounds."""

MEASURES = {
    "roll": "First response to a roll",
    "bid": "First response to a bid",
    "plan": "First response to a plan among 14",
    "cpu": "CPU a move",
}

Figures = dict[str, float]
"""One side's milliseconds in one round, by measure."""


class Side(NamedTuple):
    checkout: Path
    venue: Venue


class Ratio(NamedTuple):
    """Our time over theirs, with its 95% interval."""

    middle: float
    low: float
    high: float

    @classmethod
    def of(cls, ours: list[float], theirs: list[float]) -> "Ratio":
        """Compare each round with its twin, so that a drift in the machine's speed cancels out."""
        logs = [log(our / their) for our, their in zip(ours, theirs, strict=True)]
        middle = mean(logs)
        margin = STUDENTS_T * stdev(logs) / sqrt(ROUNDS)
        return cls(exp(middle), exp(middle - margin), exp(middle + margin))

    @property
    def verdict(self) -> str:
        if self.low > 1:
            return "slower"
        if self.high < 1:
            return "faster"
        return "within the noise"


@asynccontextmanager
async def running(sides: list[Side]) -> AsyncIterator[None]:
    """Start a fresh process for each side, all at once."""
    async with AsyncExitStack() as stack:
        async with asyncio.TaskGroup() as starting:
            for side in sides:
                starting.create_task(stack.enter_async_context(side.venue.running(side.checkout)))
        yield


async def open_tables(place: Venue) -> None:
    """Open games with each side's own defaults, since a commit refuses to set what is already so."""
    for kind in TABLES_OF_A_KIND * list(SCRIPTS):
        await place.add_table(kind).send_all(step for step in SCRIPTS[kind].opening if step != RESTING_DICE)


async def play_round(venues: list[Venue]) -> list[Figures]:
    """Play the same moves at each venue, by turns. The first move at each table only warms the process."""
    groups = [each.tables for each in venues]
    tables = len(groups[0])
    await loads.medians(groups, tables)

    moves = tables * MOVES_AT_A_TABLE
    cpu_before = [each.cpu() for each in venues]
    figures = await loads.medians(groups, moves)
    for each in venues:
        await each.settle()
    for each, before, found in zip(venues, cpu_before, figures, strict=True):
        found["cpu"] = 1000 * (each.cpu() - before) / moves
    return figures


async def measure(base: Path, folder: Path) -> list[list[Figures]]:
    """Give each round's figures: this checkout's, and then the base's."""
    async with venue("diceless", folder / "ours.db") as ours, venue("diceless", folder / "base.db") as theirs:
        sides = [Side(ROOT, ours), Side(base, theirs)]
        async with running(sides):
            await asyncio.gather(open_tables(ours), open_tables(theirs))
        rounds = []
        for _ in range(ROUNDS):
            async with running(sides):
                gc.freeze()  # A pause of ours would be charged to the bot.
                rounds.append(await play_round([ours, theirs]))
        return rounds


def report(rounds: list[list[Figures]], commit: str) -> None:
    print(f"|Measure|This checkout|{commit}|Ratio|95% interval||\n|-|-|-|-|-|-|")
    for key, name in MEASURES.items():
        ours = [figures[key] for figures, _ in rounds]
        theirs = [figures[key] for _, figures in rounds]
        ratio = Ratio.of(ours, theirs)
        print(
            f"|{name}|{geometric_mean(ours):.2f} ms|{geometric_mean(theirs):.2f} ms"
            f"|{ratio.middle:.2f}×|{ratio.low:.2f} to {ratio.high:.2f}|{ratio.verdict}|"
        )


def git(*arguments: str) -> bytes:
    return subprocess.run(["git", *arguments], cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout


def unpack(commit: str, folder: Path) -> None:
    folder.mkdir()
    subprocess.run(["tar", "-x"], input=git("archive", commit), cwd=folder, check=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.quick", description=__doc__)
    parser.add_argument("base", help="the commit to compare with")
    name = parser.parse_args().base
    try:
        commit = git("rev-parse", "--quiet", "--verify", "--short", f"{name}^{{commit}}").decode().strip()
    except subprocess.CalledProcessError:
        parser.error(f"{name} is not a commit of this repository")

    with scratch_folder() as folder:
        base = folder / "base"
        unpack(commit, base)
        if not (base / "bot" / "__main__.py").exists():  # Python would find an installed bot in its place.
            parser.error(f"{name} has no bot that `python -m bot` can run")
        report(asyncio.run(measure(base, folder)), commit)


if __name__ == "__main__":
    main()
