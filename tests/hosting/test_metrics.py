"""The metrics and the health check, read over HTTP from the real process."""

import asyncio
import re
import signal
import socket

import aiohttp
import psutil
from prometheus_client.parser import text_string_to_metric_families

from tests.conftest import new_postgres
from tests.hosting.host import PATIENCE, hosting
from tools.loopback import BotProcess, Loopback, until

WELL = {"database": True, "gateway": True, "loop": True}


class Probe:
    def __init__(self, address="127.0.0.1"):
        with socket.create_server((address, 0)) as free:
            self.address, self.port = free.getsockname()
        self.settings = {"METRICS_PORT": str(self.port)}

    async def get(self, path):
        async with aiohttp.request("GET", f"http://{self.address}:{self.port}{path}") as response:
            await response.read()
            return response

    async def health(self):
        response = await self.get("/health")
        return response.status, await response.json()

    async def until_health(self, status, parts):
        async with asyncio.timeout(PATIENCE):
            while await self.health() != (status, parts):  # noqa: ASYNC110 (another process has no event to wait on)
                await asyncio.sleep(0.05)

    async def metrics(self):
        """Each sample's value, by its name and then its labels' values."""
        families = text_string_to_metric_families(await (await self.get("/metrics")).text())
        return {" ".join([one.name, *one.labels.values()]): one.value for each in families for one in each.samples}


def listening(bot):
    return [tuple(each.laddr) for each in psutil.Process(bot.pid).net_connections() if each.status == "LISTEN"]


async def test_with_no_port_set_none_is_opened_and_the_library_is_not_imported(sqlite_host):
    async with sqlite_host.process(PYTHONPROFILEIMPORTTIME="1") as bot:
        assert listening(bot) == []
    assert "aiosqlite" in bot.log
    assert "prometheus" not in bot.log


async def test_the_metrics_follow_play_and_hold_no_name_or_id(host):
    probe = Probe()
    async with host.process(**probe.settings) as bot:
        assert listening(bot) == [("127.0.0.1", probe.port)]
        table = await host.table("delta")
        settled = await probe.metrics()
        assert settled["diceless_moves_total"] == 3
        assert settled["diceless_answer_seconds_count"] == 3
        assert settled["diceless_answer_seconds_sum"] > 0
        assert settled["diceless_discord_calls_total 429"] == settled["diceless_errors_total"] == 0
        assert settled["diceless_outbox_messages card"] == settled["diceless_outbox_age_seconds card"] == 0

        host.server.fail("POST", table.posts, 429, retry_after=0.01)
        outage = host.server.fail("POST", table.posts, 503, times=1000)
        await table.open_contest()
        await until(lambda: outage.hits, PATIENCE)
        host.skip(100)
        held_up = await probe.metrics()
        assert held_up["diceless_moves_total"] == 4
        assert held_up["diceless_discord_calls_total 429"] == 1
        assert held_up["diceless_outbox_messages card"] >= 1
        assert 100 <= held_up["diceless_outbox_age_seconds card"] < 100 + PATIENCE
        assert await probe.health() == (200, WELL)

        text = await (await probe.get("/metrics")).text()
        assert re.findall(rf"Gil|Ann|Wren|{table.game}|{table.channel.id}|{table.ann.id}", text) == []
        labels = set(re.findall(r'(\w+)="([^"]*)"', text))
        assert {name for name, _ in labels} == {"le", "status", "kind", "part"}
        assert max(len(value) for _, value in labels) <= len("database")


async def test_health_fails_while_the_database_is_down_and_errors_are_counted(tmp_path):
    probe = Probe()
    with new_postgres() as postgres:
        postgres.start()
        try:
            async with hosting(postgres.create_database(), tmp_path) as host, host.process(**probe.settings):
                assert await probe.health() == (200, WELL)
                postgres.stop()
                try:
                    assert await probe.health() == (503, WELL | {"database": False})
                    await host.server.slash(host.server.add_user("Gil"), host.server.add_channel(), "game status")
                    metrics = await probe.metrics()
                finally:
                    postgres.start()
                assert metrics["diceless_errors_total"] >= 1
                assert metrics["diceless_healthy database"] == 0
                assert "diceless_outbox_messages card" not in metrics
                await probe.until_health(200, WELL)
        finally:
            postgres.stop()


async def test_health_fails_for_a_while_after_a_stall(sqlite_host):
    probe = Probe()
    async with sqlite_host.process(**probe.settings) as bot:
        bot.send_signal(signal.SIGSTOP)
        await asyncio.sleep(3.5)
        bot.send_signal(signal.SIGCONT)
        assert await probe.health() == (503, WELL | {"loop": False})
        sqlite_host.skip(30)
        await probe.until_health(200, WELL)


async def test_health_fails_until_the_gateway_is_joined_and_once_it_is_lost(tmp_path):
    probe = Probe("127.0.0.2")
    settings = probe.settings | {"METRICS_ADDRESS": probe.address}
    async with Loopback() as server:
        slow = server.hold("GET", "/gateway/bot")
        async with BotProcess(server, "bot", "run", env=settings, cwd=tmp_path, ready=False) as bot:
            await until(lambda: slow.hits, PATIENCE)
            assert await probe.health() == (503, WELL | {"gateway": False})
            slow.clear()
            await probe.until_health(200, WELL)
            await server.__aexit__()
            await probe.until_health(503, WELL | {"gateway": False})
            assert await bot.terminate() == 0


async def test_a_port_in_use_stops_the_start_in_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        _, port = taken.getsockname()
        env = {"METRICS_PORT": str(port)}
        async with Loopback() as server, BotProcess(server, "bot", "run", env=env, cwd=tmp_path, ready=False) as bot:
            assert await bot.wait(PATIENCE) == 1
    (line,) = bot.log.splitlines()
    assert f"METRICS_PORT: port {port} is in use" in line
    assert list(tmp_path.iterdir()) == []
