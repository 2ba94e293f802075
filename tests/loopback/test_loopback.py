import signal
from datetime import UTC, datetime

import pytest
from discord.utils import snowflake_time

from tools.loopback import BotProcess, Loopback, text_of, until

SAMPLE = "tests.loopback.sample_bot"


@pytest.fixture
async def server():
    async with Loopback(shard_count=2) as server:
        yield server


async def test_the_bare_bot_answers_across_reconnects_until_it_is_stopped(server):
    ann, table = server.add_user("Ann"), server.add_channel(shard=1)
    async with BotProcess(server, "benchmarks.bare") as bot:
        assert [[command["name"] for command in sync] for sync in server.syncs] == [["ping"]]
        server.calls.clear()
        first = await server.slash(ann, table, "ping")
        assert first.text == "Pong"
        assert 0 < first.latency < 3
        assert abs(datetime.now(UTC) - snowflake_time(first.id)).total_seconds() < 5
        assert (await server.redeliver(first)).id == first.id
        assert server.calls == []

        server.gateway.reconnect(shard=1)
        assert (await server.slash(ann, table, "ping")).text == "Pong"
        assert (server.gateway.identifies, server.gateway.resumes) == (2, 1)

        server.gateway.reconnect(shard=1, resumable=False)
        await until(lambda: server.gateway.identifies == 3)
        await server.slash(ann, table, "ping")
        assert len(server.messages(table)) == 4
        assert await bot.terminate() == -signal.SIGTERM


async def test_a_wrong_token_is_refused(server):
    with pytest.raises(RuntimeError, match="LoginFailure"):
        async with BotProcess(server, "benchmarks.bare", env={"DISCORD_TOKEN": "wrong"}):
            pass
    assert [call.status for call in server.calls] == [401]


async def test_a_benchmark_keeps_no_messages():
    async with Loopback(keep_messages=False) as server, BotProcess(server, "benchmarks.bare"):
        table = server.add_channel()
        assert (await server.slash(server.add_user("Ann"), table, "ping")).text == "Pong"
        assert server.messages(table) == []


async def test_commands_components_and_forms_reach_the_bot(server):
    ann, table = server.add_user("Ann"), server.add_channel()
    async with BotProcess(server, SAMPLE) as bot:
        suggested = await server.autocomplete(ann, table, "gm npc add", "name", name="Gua")
        assert suggested.choices == [{"name": "Guard", "value": "guard"}]

        added = server.slash(ann, table, "gm npc add", name="Guard", count=2, hidden=True, owner=ann)
        assert text_of(await added.answer()) == "Guard 2 True Ann"
        assert added.ephemeral
        await until(lambda: added.followups)
        assert server.messages(table) == added.followups
        assert server.files[added.followups[0]["attachments"][0]["id"]] == b"sheet"
        assert len(server.messages(table, ann)) == 2

        for channel in (table, server.dm(ann)):
            panel = await server.slash(ann, channel, "panel").answer()
            assert (await server.select(ann, panel, "Stat", "Strength")).text == "str"
            opened = await server.click(ann, panel, "Open")
            await server.submit(opened, {"Name": "Indy", "Die": "Six"}).answer()
            assert text_of(panel) == "Indy ['6']"
        assert "Traceback" not in bot.log


async def test_a_card_is_posted_once_through_a_rate_limit_and_a_lost_answer(server):
    ann, table = server.add_user("Ann"), server.add_channel()
    async with BotProcess(server, SAMPLE):
        server.calls.clear()
        server.fail("POST", f"/channels/{table.id}/messages", 502, applied=True)
        server.fail("PATCH", "/messages/", 429)
        await server.slash(ann, table, "card")
        await until(lambda: server.messages(server.dm(ann)))
        assert [(text_of(card), card["pinned"]) for card in server.messages(table)] == [("Result", True)]
        assert [call.status for call in server.calls] == [502, 200, 204, 200, 204, 429, 200, 200, 200]


async def test_each_process_hears_only_its_own_shard_and_dms_reach_shard_zero(server):
    ann, tables = server.add_user("Ann"), [server.add_channel(shard=shard) for shard in (0, 1)]
    async with (
        BotProcess(server, SAMPLE, env={"SHARD_COUNT": "2", "SHARD_IDS": "0"}),
        BotProcess(server, SAMPLE, env={"SHARD_COUNT": "2", "SHARD_IDS": "1"}) as second,
    ):
        for table in tables:
            assert (await server.slash(ann, table, "ping")).rejected == []
        server.send_dm(ann, "3 whip")
        replies = await until(lambda: server.messages(server.dm(ann))[1:])
        assert [text_of(reply) for reply in replies] == ["Shards [0] heard 3 whip"]

        assert await second.kill() == -signal.SIGKILL
        await server.slash(ann, tables[0], "ping")
        server.deadline = 0.2
        with pytest.raises(TimeoutError):
            await server.slash(ann, tables[1], "ping")
