"""The real process, against a Discord that enforces its rate limits."""

import asyncio

import pytest

from bot.app.settings import HostSettings
from tests.hosting.host import PATIENCE, Table
from tools.loopback import until
from tools.loopback.errors import ApiError
from tools.loopback.limits import A_SECOND, CHANNEL_CALLS, Limits


async def test_a_rush_is_never_refused_and_its_results_go_before_its_trackers(sqlite_host):
    host = sqlite_host
    host.server.limits = Limits(15)
    async with host.process():
        playing = await host.table("delta")
        await playing.contest()
        await playing.do(playing.ann, "bid", ap=3, skill="Stealth")
        await playing.settle()
        earlier = len(host.server.calls)
        crowd = [Table(host, shard=0) for _ in range(20)]
        await asyncio.gather(*(table.do(table.gm, "game start", system="escalation") for table in crowd))
        await playing.do(playing.bob, "bid", ap=2, skill="Listening")
        await until(lambda: all(table.pinned() for table in crowd), PATIENCE)

    calls = host.server.calls
    assert [call for call in calls if call.status == 429] == []
    posts = [call.path for call in calls[earlier:] if call.method == "POST"]
    assert playing.posts in posts[:-1]


@pytest.mark.parametrize(("channel", "allowed"), [(None, A_SECOND), ("1", CHANNEL_CALLS)])
def test_the_server_refuses_a_call_past_a_limit(monkeypatch, channel, allowed):
    monkeypatch.setattr("tools.loopback.limits.perf_counter", lambda: 100.0)
    limits = Limits()
    for _ in range(allowed):
        limits.admit("POST", channel)
    with pytest.raises(ApiError, match="rate limited"):
        limits.admit("POST", channel)


def test_processes_share_the_limit_by_their_shards():
    shared = {"DATABASE_URL": "postgresql://host/name", "SHARD_COUNT": "5", "SHARD_IDS": "0,3"}
    assert HostSettings.model_validate(shared).calls_a_second == 20
    assert HostSettings.model_validate({"DISCORD_RATE_LIMIT": "1200"}).calls_a_second == 1200


async def test_in_a_rush_a_cards_edits_wait_behind_a_result_and_then_arrive(sqlite_host):
    host = sqlite_host
    host.server.limits.a_second = 10
    async with host.process():
        ticking = await host.table("delta")
        await ticking.do(ticking.gm, "check", character="everyone", task="Climb", difficulty="6")
        ending = await host.table("delta")
        await ending.do(ending.gm, "check", character="Wren", task="Climb", difficulty="6")
        await ending.settle()
        earlier = len(host.server.calls)
        crowd = [Table(host, shard=0) for _ in range(12)]
        await asyncio.gather(*(table.do(table.gm, "game start", system="escalation") for table in crowd))
        await ticking.do(ticking.ann, "bid", ap=3, skill="Climbing")
        await ending.do(ending.ann, "bid", ap=3, skill="Climbing")
        await until(lambda: ticking.cards("Sealed"), PATIENCE)

    calls = [(call.method, call.path) for call in host.server.calls[earlier:]]
    tick = next(call for call in calls if call[0] == "PATCH" and call[1].startswith(ticking.posts))
    assert calls.index(("POST", ending.posts)) < calls.index(tick)


async def test_a_restart_posts_what_was_waiting_in_order_and_pins_a_first_tracker(sqlite_host):
    host = sqlite_host
    new = Table(host, shard=0)
    async with host.process() as bot:
        playing = await host.table("delta")
        slow = host.server.hold("POST", "/channels/", times=2)
        await new.do(new.gm, "game start", system="delta")
        await playing.open_contest()
        await until(lambda: slow.hits == 2, PATIENCE)
        await playing.do(playing.gm, "npc add", name="Ogre")
        await playing.do(playing.ann, "bid", ap=3, skill="Stealth")
        await bot.kill()
    async with host.process():
        await until(new.pinned, PATIENCE)
        await playing.settle()
    assert playing.cards("")[-2:] == [*playing.cards("Sealed"), *playing.cards("Ogre")]


async def test_an_adventure_started_in_a_rush_still_ends_on_its_cover(sqlite_host):
    host = sqlite_host
    host.server.limits.a_second = 7
    async with host.process():
        slow = host.server.hold("POST", "/channels/", times=3)
        crowd = [Table(host, shard=0) for _ in range(3)]
        await asyncio.gather(*(table.do(table.gm, "game start", system="delta") for table in crowd))
        await until(lambda: slow.hits == len(crowd), PATIENCE)
        table = Table(host, shard=0)
        await table.do(table.ann, "adventure start", name="The Lapse")
        slow.clear()
        await until(lambda: table.pinned() and table.cards(""), PATIENCE)
    assert table.pinned()[0]["id"] < table.cards("")[0]["id"]
