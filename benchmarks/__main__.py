"""Print every figure of docs/performance.md, as its table."""

import asyncio
import gc
import os
import platform
import sqlite3
from contextlib import AsyncExitStack
from itertools import cycle, islice, pairwise
from pathlib import Path
from statistics import median
from time import perf_counter

from benchmarks import loads, packs
from benchmarks.buttons import ButtonTable
from benchmarks.games import SCRIPTS
from benchmarks.seeding import play_originals, seed
from benchmarks.venues import Table, Venue, scratch_folder, venue

LIVE = 1000
STORED = 10_000
ROUNDS = int(os.environ.get("BENCH_ROUNDS", 16))
ROUND_SECONDS = 10
BUSY = 65
FULL = 87
"""Moves a second. They arrive at random, so a minute at this rate seldom averages under the target of 85."""
PRESSED = 300
"""Games that are played by buttons."""
OPENED_AT_ONCE = 50
"""A table soon meets its channel's limit, and then mostly waits."""
PRESSING_RATES = (25, 45)
LIVELY_SECONDS = 120


def row(measure: str, figure: str, target: str, met: bool) -> None:
    print(f"|{measure}|{figure}|{target}|{'met' if met else 'not met'}|", flush=True)


def compare(measure: str, ours: float, other: float, name: str, limit: float, more: str = "") -> None:
    row(measure, f"{ours:.2f} ms; {name} {other:.2f}{more}: {ours / other:.2f}×", f"{limit}×", ours <= limit * other)


async def responses(big: Venue, small: Venue, floor: Venue, bare: Venue) -> None:
    groups = [each.tables[:30] for each in (big, small, floor, bare)]
    await loads.medians(groups, 30)
    ours, fewer, least, empty = await loads.medians(groups, 540)
    for command, name in zip(SCRIPTS, ("a roll", "a bid", "a plan among 14 combatants"), strict=True):
        compare(
            f"First response to {name}", ours[command], least[command], "floor", 1.5, f" (bare {empty[command]:.2f})"
        )
    compare(f"A roll with {STORED:,} games stored", ours["roll"], fewer["roll"], f"with {LIVE:,},", 1.2)


async def crowds(big: Venue, floor: Venue, bare: Venue) -> None:
    p99, calls = await loads.steady(big, big.tables[:300], rate=50, moves=1800)
    row("p99 at 50 moves and 50 autocompletes a second", f"{p99:.1f} ms", "under 150 ms", p99 < 150)
    row("Rate-limited calls a move", f"{calls:.2f}", "1", calls <= 1)

    await loads.saturate(bare, 2)
    ours = []
    least = []
    memory = []
    for _ in range(ROUNDS):
        least.append(await loads.saturate(floor, ROUND_SECONDS / 3))
        ours.append(await loads.saturate(big, ROUND_SECONDS))
        memory.append((big.sent, big.memory()))
    rate, cpu = map(median, zip(*ours, strict=True))
    floor_rate, floor_cpu = map(median, zip(*least, strict=True))
    figure = f"{rate:.0f} ({cpu:.1f} ms of CPU each); floor {floor_rate:.0f} ({floor_cpu:.1f}): {rate / floor_rate:.0%}"
    row(f"Saved moves a second over {LIVE:,} live games", figure, "40%", rate >= 0.4 * floor_rate)

    _, cold = memory[0]
    first, warm = memory[(ROUNDS - 1) // 2]
    last, end = memory[-1]
    figure = f"{end:.0f} MiB; bare {bare.memory():.0f}: {end / bare.memory():.2f}×"
    row(f"Memory with {STORED:,} games stored and {LIVE:,} live", figure, "2×", end <= 2 * bare.memory())
    figure = f"{warm:.1f} to {end:.1f} MiB ({cold:.1f} after the first round)"
    row(f"Memory over the soak's second half, {last - first:,} moves", figure, "flat (2%)", end <= 1.02 * warm)


def _under_load(found: loads.Sustained) -> str:
    return (
        f"{found.rate:.0f} moves a second; p99 to the result {found.p99:,.0f} ms; {found.refused} calls refused;"
        f" {found.calls:.2f} calls a move; stalest card {found.stalest:.0f} s, and {found.untidiest:.0f} s to tidy"
    )


async def under_limits(folder: Path) -> None:
    async with venue("diceless", folder / "limited.db", limited=True) as limited:
        seed(limited, await play_originals(folder / "limited-originals.db"), LIVE, LIVE)
        async with limited.running():
            await loads.warm_up(limited, limited.tables)
            busy = await loads.sustained(limited, BUSY, moves=60 * BUSY)
            full = await loads.sustained(limited, FULL, moves=60 * FULL)
    row(f"Under Discord's limits, offered {BUSY} a second", _under_load(busy), "stalest 15 s", busy.stalest <= 15)
    met = full.rate >= 85 and full.p99 < 1000 and not full.refused
    row(f"Under Discord's limits, offered {FULL} a second", _under_load(full), "85; under 1 s; none", met)


async def by_buttons(folder: Path) -> None:
    async with venue("diceless", folder / "buttons.db", limited=True, keeps=True) as crowd, crowd.running():
        for index, kind in enumerate(islice(cycle(SCRIPTS), PRESSED)):
            crowd.tables.append(ButtonTable(crowd, kind, number=index // len(SCRIPTS)))
        for start in range(0, PRESSED, OPENED_AT_ONCE):
            await asyncio.gather(*(table.open() for table in crowd.tables[start : start + OPENED_AT_ONCE]))
        await loads.sustained(crowd, PRESSING_RATES[0], moves=PRESSED)  # So that each has had a press.
        for rate in PRESSING_RATES:
            found = await loads.sustained(crowd, rate, moves=60 * rate)
            met = found.calls <= 1.5 and found.p99 < 1000 and not found.refused
            measure = f"By buttons, under Discord's limits, offered {rate} a second"
            row(measure, _under_load(found), "1.5 calls; under 1 s; none", met)


async def _press_on(table: ButtonTable) -> None:
    await table.open()
    end = perf_counter() + LIVELY_SECONDS
    while perf_counter() < end:
        await table.move()


async def lively(folder: Path) -> None:
    async with venue("diceless", folder / "lively.db", limited=True, keeps=True) as room, room.running():
        tables = [ButtonTable(room, kind, pace=1) for kind in SCRIPTS]
        await asyncio.gather(*map(_press_on, tables))
    slowest = max(table.slowest for table in tables)
    row("The latest result at a table that presses a button a second", f"{slowest:.2f} s", "2 s", slowest <= 2)


async def play(table: Table, moves: int) -> None:
    for _ in range(moves):
        await table.move()


async def disk(table: Table, name: str) -> None:
    await table.open()
    await play(table, 5000)
    size = table.venue.query("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size") / 5000
    row(f"Disk a move over 5,000 moves of {name}", f"{size:,.0f} bytes", "under 1 KB", size < 1000)


async def _play_long_games(rolls: Venue, fight: Venue) -> None:
    old = rolls.add_table("roll")
    young = rolls.add_table("roll")

    async def roll_on() -> None:
        await disk(old, "Escalation")
        await play(old, 5000)
        await young.open()
        await play(young, 1000)

    await asyncio.gather(roll_on(), disk(fight.add_table("plan"), "a fight among 14"))
    long, short = await loads.medians([[old], [young]], 300)
    compare("A roll with 10,000 moves of history", long["roll"], short["roll"], "with 1,000,", 1.2)
    prepared, plain = await packs.rolls(rolls)
    compare("A roll with the largest pack loaded", prepared, plain, "with none,", 1.2)

    tracker = str(fight.query("SELECT message FROM cards WHERE name = 'tracker'"))
    edits = [call.at for call in fight.server.calls if call.method == "PATCH" and call.path.endswith(tracker)]
    gap = min(later - earlier for earlier, later in pairwise(edits))
    row("Shortest time between a game's tracker edits", f"{gap:.2f} s", "5 s", gap >= 5)


async def long_games(folder: Path) -> None:
    async with (
        venue("diceless", folder / "rolls.db") as rolls,
        venue("diceless", folder / "fight.db") as fight,
        rolls.running(),
        fight.running(),
    ):
        await _play_long_games(rolls, fight)


async def against_the_floor(folder: Path) -> None:
    studio = await play_originals(folder / "originals.db")
    async with AsyncExitStack() as stack:
        venues = []
        for bot, stored in (("diceless", STORED), ("diceless", LIVE), ("floor", LIVE), ("bare", LIVE)):
            venues.append(await stack.enter_async_context(venue(bot, folder / f"{bot}-{stored}.db")))
            seed(venues[-1], studio, LIVE, stored)
            await stack.enter_async_context(venues[-1].running())
        gc.freeze()  # A pause of ours would be charged to the bot.
        big, small, floor, bare = venues
        await responses(big, small, floor, bare)
        await crowds(big, floor, bare)


PARTS = {
    "floor": against_the_floor,
    "limits": under_limits,
    "buttons": by_buttons,
    "lively": lively,
    "long": long_games,
}


async def main(folder: Path) -> None:
    parts = [PARTS[name] for name in os.environ.get("BENCH_PARTS", "").split() or PARTS]
    print(f"{os.cpu_count()} cores, Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}\n")
    print("|Measure|Measured|Target||\n|-|-|-|-|")
    for part in parts:
        await part(folder)


if __name__ == "__main__":
    with scratch_folder() as folder:
        asyncio.run(main(folder))
