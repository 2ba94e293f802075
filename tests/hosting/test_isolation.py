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


@pytest.fixture
async def stage(tmp_path):
    async with Loopback(deadline=PATIENCE) as server:
        yield Stage(server, tmp_path / "diceless.db")


async def one_history(stage, scale):
    return await abuses.long_history(stage, scale.moves)


@pytest.mark.parametrize("row", ROWS)
async def test_each_abuse_is_answered_rightly_and_another_table_plays_on(stage, row):
    prepare = one_history if row == "history" else ROWS[row]
    table = stage.place()
    async with asyncio.timeout(8 * PATIENCE):
        async with stage.process():
            await table.play("roll", cycles=0)
            prepared = await prepare(stage, SMALL)
        # The rebuild alone needs a start of its own, after the erasure.
        for run in [[each] for each in prepared] if row == "erasing" else [prepared]:
            async with stage.process():
                for abuse in run:
                    await abuse.run()
                    assert "DEX" in (await table.do(1, "roll", stat="DEX")).text, abuse.name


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
