"""Work on untrusted bytes, in real worker processes."""

import asyncio
import os
import sys
import time
from dataclasses import replace
from functools import partial

import psutil
import pytest

from benchmarks import hostile
from bot.moves.pictures import PORTRAIT
from bot.runtime.workers import LARGE, QUICK, Limits, Uploads, Workers
from bot.worker.pictures import BadPicture, shrunk
from rules import SYSTEMS
from rules.core.words.refusals import Refusal
from rules.packs.reading.loading import BadPack, read_pack
from tests.bot.play.screens import download
from tools.loopback import until

ANN, BOB = 1, 2
MB = 2**20
PATIENCE = 60
ROOMY = Limits(seconds=PATIENCE, patience=10 * PATIENCE, memory=280 * MB)
TIGHT = Limits(seconds=1, patience=10 * PATIENCE, memory=QUICK.memory)
SMALL = Limits(seconds=PATIENCE, patience=10 * PATIENCE, memory=QUICK.memory)
SLEEPING = partial(time.sleep, 20 * PATIENCE)
LARGE_AND_SLEEPING = partial(eval, f"bytearray({100 * MB}), __import__('time').sleep({20 * PATIENCE})")

linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has every limit")


def running(limits):
    """The workers that have these limits."""
    commands = [each.info for each in psutil.process_iter(["pid", "ppid", "cmdline"])]
    call = f"serve({limits.seconds}, {limits.memory})"
    return [each for each in commands if each["ppid"] == os.getpid() and call in " ".join(each["cmdline"] or [])]


@linux
async def test_a_worker_is_light_gives_way_to_the_bot_and_is_gone_when_done():
    look = "__import__('bot.worker.pictures'), __import__('rules'), __import__('os').nice(0)"
    job = partial(eval, f"[{look}][-1], set(__import__('sys').modules)")
    niceness, modules = await Workers(ROOMY).run(ANN, job, "Too much")
    assert niceness > os.nice(0)
    assert "rules" in modules
    assert not modules & {"discord", "aiohttp", "storage", "bot.app", "PIL"}
    assert not running(ROOMY)


@linux
@pytest.mark.parametrize(
    ("limits", "job"),
    [
        (replace(ROOMY, seconds=1), lambda: partial(shrunk, hostile.rescanned_jpeg(400), PORTRAIT)),
        (ROOMY, lambda: partial(shrunk, hostile.vast_jpeg(7900), PORTRAIT)),
        (ROOMY, lambda: partial(bytearray, 300 * MB)),
        (Limits(PATIENCE, 0.5, 280 * MB), lambda: SLEEPING),
    ],
    ids=["processor", "a codec's memory", "Python's memory", "clock"],
)
async def test_a_job_past_a_limit_is_refused(limits, job):
    with pytest.raises(Refusal, match="Too much"):
        await Workers(limits).run(ANN, job(), "Too much", BadPicture)
    assert not running(limits)


async def test_a_job_that_overruns_the_quick_worker_is_done_by_the_slow_one():
    job = partial(eval, "len(bytearray(100 * 2**20))")
    assert await Workers(TIGHT, ROOMY).run(ANN, job, "Too much", None) == 100 * MB


@linux
async def test_a_slow_job_holds_up_no_quick_one_and_is_killed_when_cancelled():
    workers = Workers(SMALL, ROOMY)
    slow = asyncio.create_task(workers.run(ANN, LARGE_AND_SLEEPING, "Too much", None))
    (worker,) = await until(lambda: running(ROOMY), PATIENCE)
    assert await workers.run(BOB, partial(len, "four"), "Too much", None) == 4
    assert not slow.done()
    slow.cancel()
    await until(lambda: not psutil.pid_exists(worker["pid"]), PATIENCE / 2)


async def test_one_persons_many_jobs_do_not_all_go_before_anothers():
    workers = Workers(ROOMY)
    jobs = [asyncio.create_task(workers.run(person, partial(int, person), "", None)) for person in (ANN, ANN, ANN, BOB)]
    assert [await job for job in asyncio.as_completed(jobs)] == [ANN, BOB, ANN, ANN]


@pytest.mark.parametrize("expected", [BadPicture, None])
async def test_a_fault_in_a_job_is_ours_and_comes_with_its_traceback(expected):
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        await Workers(ROOMY).run(ANN, partial(divmod, 1, 0), "Too much", expected)


async def test_only_two_large_files_are_held_and_each_by_a_different_person():
    uploads = Uploads()
    held = []

    async def hold(person, size):
        async with uploads.holding(person, size):
            held.append(person)
            await asyncio.Event().wait()

    waiting = [(ANN, 2 * LARGE), (ANN, 2 * LARGE), (BOB, 2 * LARGE), (3, 2 * LARGE), (4, LARGE)]
    tasks = [asyncio.create_task(hold(*each)) for each in waiting]
    await asyncio.sleep(0)
    assert held == [ANN, BOB, 4]
    for task in tasks:
        task.cancel()


async def test_a_packs_mistakes_come_back_from_a_worker_as_they_were():
    job = partial(read_pack, 'title = "T"\ngame = "delt"', SYSTEMS.by_key)
    with pytest.raises(BadPack) as here:
        job()
    with pytest.raises(BadPack) as there:
        await Workers(ROOMY).run(ANN, job, "Too much")
    assert (str(there.value), there.value.mistakes) == (str(here.value), here.value.mistakes)


@pytest.mark.real_workers
async def test_a_hundred_mistakes_among_thousands_of_long_names_each_get_their_hint(table):
    await table.start("escalation")
    await table.gm.do("pack load", file=("misspelt.toml", hostile.misspelt_pack()))
    mistakes = download(table.gm)[1].decode().splitlines()
    assert len(mistakes) == 100
    for mistake in mistakes:
        typed = mistake.split("“")[1].split("”")[0]
        assert mistake.endswith(f"Did you mean “{typed.removesuffix('s')}”?")
