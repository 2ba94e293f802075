"""The untimed half of the isolation benchmark: the real process gives the right answer to each abuse."""

import asyncio

import psutil
import pytest

from benchmarks import abuses, hostile
from benchmarks.abuses import Scale
from benchmarks.isolation import ROWS
from benchmarks.stage import Stage
from tests.hosting.host import PATIENCE
from tools.loopback import Loopback, until

SMALL = Scale(broken_games=3, players=4, npcs=10, moves=120, scans=2, imports=1, games=3, megabytes=1, backup_seconds=0)
LONGEST = 8 * PATIENCE


@pytest.fixture
async def stage(tmp_path):
    async with Loopback(deadline=PATIENCE) as server:
        yield Stage(server, tmp_path / "diceless.db")


async def one_history(stage, scale):
    return await abuses.long_history(stage, scale.moves)


async def prepared(stage, table, rows):
    """The abuses of these rows, and a game at the other table."""
    found = []
    async with stage.process():
        await table.play("roll", cycles=0)
        for row in rows:
            prepare = one_history if row == "history" else ROWS[row]
            async with asyncio.timeout(LONGEST):
                found += await prepare(stage, SMALL)
    return found


async def run_beside(table, abuse):
    async with asyncio.timeout(LONGEST):
        await abuse.run()
        assert "DEX" in (await table.do(1, "roll", stat="DEX")).text, abuse.name


async def test_each_abuse_is_answered_rightly_and_another_table_plays_on(stage):
    """They share one process, since a start takes longer than most of them."""
    table = stage.place()
    every_abuse = await prepared(stage, table, [row for row in ROWS if row != "erasing"])
    async with stage.process():
        for abuse in every_abuse:
            await run_beside(table, abuse)


async def test_an_erasure_and_the_rebuild_at_the_next_start_let_another_table_play_on(stage):
    table = stage.place()
    for abuse in await prepared(stage, table, ["erasing"]):
        async with stage.process():
            await run_beside(table, abuse)


async def test_a_process_that_is_stopped_takes_its_worker_with_it(stage):
    place = stage.place()
    async with stage.process() as process:
        await place.play("roll", cycles=0)
        file = stage.server.upload("face.jpg", hostile.rescanned_jpeg(40_000))
        stage.server.slash(place.people[1], place.channel, "character edit", portrait=file)

        def slow_workers():
            return [each for each in psutil.Process(process.pid).children() if each.memory_info().rss > 100 * 2**20]

        (worker,) = await until(slow_workers, PATIENCE)
        worker.suspend()  # So that no limit of its own can end it.
        assert await process.terminate(PATIENCE) == 0
    assert not worker.is_running()
