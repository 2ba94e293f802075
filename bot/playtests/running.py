"""Making a playtest's plays on every core, and showing how far it has got."""

import gc
import os
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from random import Random

from rules import SYSTEMS
from rules.core.play.staging import Habit
from rules.core.saved.pack import Pack
from rules.playtest.playing import play
from rules.playtest.records import SeededPlay

BATCH = 20
"""Plays that a process is handed at a time. No process is started for fewer."""
MOST_FORKED = 500
"""Careful plays, over all party sizes, whose forks are explored. Each costs several plays."""
GC_THRESHOLD = 50_000

Plays = dict[Habit, dict[int, list[SeededPlay]]]
"""By habit, and then by the size of the party."""


@dataclass(frozen=True)
class _Job:
    habit: Habit
    players: int
    seed: int
    forks: bool


def _played(pack: Pack, job: _Job) -> SeededPlay:
    """Make one play. Every habit has the same seeds, and so the same draws and parties."""
    chance = Random(f"{job.players} {job.seed}").randint
    return play(SYSTEMS, pack, job.players, job.habit, chance, job.forks)


def _collect_seldom() -> None:
    gc.freeze()
    gc.set_threshold(GC_THRESHOLD)


def _results(pack: Pack, jobs: list[_Job]) -> Iterator[SeededPlay]:
    processes = min(os.cpu_count() or 1, len(jobs) // BATCH)
    if processes < 2:
        yield from map(partial(_played, pack), jobs)
        return
    with ProcessPoolExecutor(processes, initializer=_collect_seldom) as pool:
        yield from pool.map(partial(_played, pack), jobs, chunksize=BATCH)


def _show_progress(done: int, total: int) -> None:
    """Count the plays on the standard error stream: in place at a terminal, and otherwise at each quarter."""
    line = f"Played {done:,} of {total:,}"
    if sys.stderr.isatty():
        print(line, end="\r" if done < total else "\n", file=sys.stderr, flush=True)
    elif 4 * done // total > 4 * (done - 1) // total:
        print(line, file=sys.stderr, flush=True)


def playtest(pack: Pack, habits: Sequence[Habit], parties: Sequence[int], plays: int, forks: bool) -> Plays:
    """Play an adventure so many times by each habit, at each size of party."""
    forked = MOST_FORKED // len(parties) if forks else 0
    jobs = [
        _Job(habit, players, seed, forks=habit == "careful" and seed < forked)
        for seed in range(plays)
        for habit in habits
        for players in parties
    ]
    made: Plays = {habit: defaultdict(list) for habit in habits}
    for done, (job, result) in enumerate(zip(jobs, _results(pack, jobs), strict=True), 1):
        made[job.habit][job.players].append(result)
        _show_progress(done, len(jobs))
    return made


def pooled(by_party: dict[int, list[SeededPlay]]) -> list[SeededPlay]:
    return [each for plays in by_party.values() for each in plays]
