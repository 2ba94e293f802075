"""Two processes on one PostgreSQL. Every table is on shard 1, and direct messages reach shard 0."""

import asyncio
from contextlib import AsyncExitStack

import pytest
import pytest_asyncio

from tests.hosting.host import PATIENCE, hosting
from tools.loopback import text_of, until

pytestmark = pytest.mark.asyncio(loop_scope="module")

BLOCKED = "SELECT count(*) >= {} FROM pg_locks WHERE NOT granted"


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def host(postgres_server, tmp_path_factory):
    url, folder = postgres_server.create_database(), tmp_path_factory.mktemp("shards")
    async with hosting(url, folder, shard_count=2) as host, AsyncExitStack() as stack:
        host.bots = await asyncio.gather(*(stack.enter_async_context(host.process(shard)) for shard in (0, 1)))
        yield host


@pytest_asyncio.fixture(loop_scope="module")
async def table(host):
    return await host.table("delta", shard=1)


async def bid_by_dm(table, user, text):
    sent, dm = table.server.send_dm(user, text), table.server.dm(user)
    return await until(lambda: [each for each in table.server.messages(dm) if each["id"] > sent["id"]], PATIENCE)


async def assert_settled_once(table, reminders=0):
    await table.settle()
    *shrunk, result = table.cards("🤼")
    # By post, a contest that goes on without a bid is dropped.
    assert len(await table.events("contested")) + len(await table.events("sat_out")) == 1
    assert [text_of(card).endswith("see below") for card in shrunk] == [True] * (1 + reminders)
    assert "Waiting" not in text_of(result)
    assert "waiting" not in text_of(table.pinned()[0])


async def test_a_contest_is_bid_through_different_shards(host, table):
    await table.contest()
    await table.do(table.ann, "bid", ap=1, skill="Stealth")
    await bid_by_dm(table, table.bob, "1 tracking")
    await assert_settled_once(table)
    assert len(host.server.syncs) == 1
    assert [bot.pid for bot in host.bots if "stealth" in bot.log.lower() or "tracking" in bot.log.lower()] == []


async def test_bids_that_two_processes_save_together_both_count(host, table):
    await table.contest()
    async with host.stalled():
        table.send(table.ann, "bid", ap=1, skill="Stealth")
        last = asyncio.create_task(bid_by_dm(table, table.bob, "1 tracking"))
        await host.until_rows(BLOCKED.format(2), [(True,)])
    await last
    await until(lambda: "Waiting" not in text_of(table.cards("🤼")[0]), PATIENCE)
    await assert_settled_once(table)


@pytest.mark.parametrize("late", ["🤼", "📌"])
async def test_an_edit_that_another_process_overtakes_does_not_hide_the_result(host, table, late):
    await table.do(table.gm, "game settings", name="deadline", value="24h")  # So that the tracker shows the wait.
    card = await table.contest()
    message = card if late == "🤼" else table.pinned()[0]
    slow = host.server.hold("PATCH", message["id"])
    await table.do(table.ann, "bid", ap=1, skill="Stealth")
    await host.skip_until(lambda: slow.hits)
    await bid_by_dm(table, table.bob, "1 tracking")
    await table.settle()
    before = len(host.server.calls)
    slow.clear()
    await until(lambda: host.server.calls[before:], PATIENCE)
    await host.skip_until(lambda: "waiting" not in text_of(message).lower())
    await assert_settled_once(table)


async def test_a_card_that_is_bid_on_before_it_arrives_is_posted_once(host, table):
    slow = host.server.hold("POST", table.posts)
    await table.open_contest()
    await until(lambda: slow.hits, PATIENCE)
    await bid_by_dm(table, table.bob, "1 tracking")
    await until(lambda: table.cards("🤼"), PATIENCE)
    slow.clear()
    await table.do(table.ann, "bid", ap=1, skill="Stealth")
    await assert_settled_once(table)


async def test_the_last_bid_the_deadline_and_the_gms_resolve_give_one_result(host, table):
    await table.do(table.gm, "game settings", name="deadline", value="24h")
    await table.contest()
    await table.do(table.ann, "bid", ap=1, skill="Stealth")
    async with host.stalled():
        resolve = table.send(table.gm, "gm resolve")
        last = asyncio.create_task(bid_by_dm(table, table.bob, "1 tracking"))
        await host.until_rows(BLOCKED.format(2), [(True,)])
        host.skip(86400)
        await host.until_rows(BLOCKED.format(3), [(True,)])
    await asyncio.gather(resolve.answer(PATIENCE), last)
    await assert_settled_once(table)


async def test_a_reminder_and_a_deadline_that_both_processes_see_happen_once(host, table):
    await table.do(table.gm, "game settings", name="deadline", value="24h")
    await table.contest()
    pings = []
    for moves, hours in enumerate((19, 5), 1):
        async with host.stalled():
            host.skip(hours * 3600)
            await host.until_rows(BLOCKED.format(2), [(True,)])
        await host.until_rows(f"SELECT count(*) FROM moves WHERE game = {table.game} AND seat IS NULL", [(moves,)])
        await table.settle()
        pings.append(sum("deadline is near" in each["content"] for each in host.server.messages(table.channel)))
    await assert_settled_once(table, reminders=1)
    assert pings == [1, 0]


async def test_while_deploys_overlap_a_command_acts_once(host, table):
    async with host.process(shard=1):
        async with host.stalled():
            table.send(table.gm, "gm hp", character="Wren", change=-1)
            await host.until_rows(BLOCKED.format(2), [(True,)])
        await host.until_rows(BLOCKED.format(1), [(False,)])
        await until(lambda: table.cards("HP"), PATIENCE)
    assert await host.query(f"SELECT seq FROM games WHERE id = {table.game}") == [(4,)]


async def test_play_resumes_after_the_database_restarts(host, table, postgres_server):
    await table.contest()
    await table.do(table.ann, "bid", ap=1, skill="Stealth")
    await asyncio.to_thread(postgres_server.stop)
    try:
        refused = await table.do(table.bob, "bid", ap=1, skill="Tracking")
        await host.skip_until(lambda: all("deadlines wait" in bot.log for bot in host.bots))
    finally:
        await asyncio.to_thread(postgres_server.start)
    assert refused.ephemeral
    assert "cannot reach my database" in refused.text
    await bid_by_dm(table, table.bob, "1 tracking")
    await assert_settled_once(table)
    assert [bot.pid for bot in host.bots if "tracking" in bot.log.lower()] == []


async def test_an_adventure_in_a_direct_message_is_played_through_shard_0(host, table):
    server = host.server
    dm = server.dm(table.ann)
    server.slash(table.ann, dm, "adventure start", name="Slow Proof")
    covers = await until(lambda: [each for each in server.messages(dm) if "play-as" in str(each)], PATIENCE)
    server.click(table.ann, covers[0], covers[0]["components"][0]["components"][0]["label"])
    await until(lambda: any("story-do" in str(each) for each in server.messages(dm)), PATIENCE)
    await table.do(table.ann, "tables")
    await until(lambda: "in our direct messages" in str(server.messages(table.channel, table.ann)), PATIENCE)


async def test_a_dead_processs_card_and_deadline_are_taken_over(host, table):
    """Last, since it leaves shard 1 dead."""
    await table.do(table.gm, "game settings", name="deadline", value="24h")
    await table.settle()
    refusal = host.server.fail("POST", table.posts, 429, retry_after=25)
    await table.open_contest()
    await until(lambda: refusal.hits, PATIENCE)
    await host.bots[1].kill()
    await host.skip_until(lambda: table.cards("🤼"))
    host.skip(86400)
    await host.skip_until(lambda: "Waiting" not in text_of(table.cards("🤼")[0]))
    await assert_settled_once(table)
