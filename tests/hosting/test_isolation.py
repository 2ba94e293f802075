"""The untimed half of the isolation benchmark: the real process gives the right answer to each abuse."""

import asyncio

from benchmarks import abuses
from benchmarks.stage import Stage
from tests.hosting.host import PATIENCE
from tools.loopback import Loopback


async def test_each_abuse_is_answered_rightly_and_another_table_plays_on(tmp_path):
    async with asyncio.timeout(4 * PATIENCE), Loopback(deadline=PATIENCE) as server:
        stage = Stage(server, tmp_path / "diceless.db")
        tried = await abuses.prepare(stage, abuses.Scale(broken_games=3, players=4, npcs=10))
        async with stage.process():
            table = stage.place()
            await table.play("roll", cycles=0)
            for abuse in tried + await abuses.long_history(stage, moves=120):
                await abuse.run()
                assert "DEX" in (await table.do(1, "roll", stat="DEX")).text, abuse.name
