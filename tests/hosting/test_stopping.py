"""Crashes and shutdowns. For a long run: KILLS=200 pytest tests/hosting/test_stopping.py -k kill -s"""

import asyncio
import os
import random
import signal
from collections import Counter
from itertools import count
from math import inf

from rules import SYSTEMS
from tests.hosting.host import PATIENCE
from tests.storage.writes import opened
from tools.loopback import text_of, until

KILLS = int(os.environ.get("KILLS", 2))


async def keep_playing(table, user, numbers, sent):
    """A roll is answered by its card. A note is answered privately, and its card follows."""
    for number in numbers:
        mark = f"mark{number}x"
        if user is table.gm:
            interaction = table.send(user, "gm note", character="Sable", text=mark)
        else:
            interaction = table.send(user, "roll", stat="STR", action=mark)
        sent.append((table, mark, interaction))
        await interaction.answer(PATIENCE)


async def test_no_acknowledged_move_is_lost_or_doubled_by_kill_9(host):
    tables, sent, numbers, in_doubt = [], [], count(), []
    for life in range(KILLS + 1):
        async with host.process() as bot:
            tables = tables or [await host.table() for _ in range(2)]
            for table, mark, interaction in in_doubt:
                sent.append((table, mark, again := host.server.redeliver(interaction)))
                await again.answer(PATIENCE)
            if life == KILLS:
                for table in tables:
                    await table.settle()
                break
            before = len(sent)
            players = [
                asyncio.create_task(keep_playing(table, user, numbers, sent))
                for table in tables
                for user in (table.gm, table.ann, table.bob)
            ]
            await until(lambda start=before: any(each[2].response for each in sent[start:]), PATIENCE)
            await asyncio.sleep(random.uniform(0, 0.25))
            await bot.kill()
            for player in players:
                player.cancel()
            # Half of the unanswered come again. The others may have been saved or not.
            in_doubt = [each for each in sent[before:] if not each[2].response and random.random() < 0.5]

    answers = [(mark, interaction.text) for _, mark, interaction in sent]
    acknowledged = {mark for mark, text in answers if mark in text or "Done" in text or "already been done" in text}
    saved = Counter()
    async with opened(host.database_url) as store:
        for table in tables:
            game, lines = await store.journal.load(table.game), await store.journal.since(table.game)
            rolls, notes = await table.events("rolled"), await table.events("noted")
            marks = [event.facts["action" if event.kind == "rolled" else "text"]["text"] for event in rolls + notes]
            shown = "\n".join(map(text_of, table.cards("mark")))
            assert [line.seq for line in lines] == list(range(1, game.seq + 1))
            assert SYSTEMS.open_game(game.format, game.snapshot, game.seating, chance=min).viewer(
                None
            ).state.rolls == len(rolls)
            assert [mark for mark in marks if mark not in shown] == []
            saved.update(marks)
    assert acknowledged
    assert acknowledged - saved.keys() == set()
    assert set(saved.values()) == {1}
    print(f"\n{KILLS} kills: {len(acknowledged)} moves acknowledged, {len(saved)} saved, none lost or doubled")


async def test_sigterm_finishes_the_move_under_way_and_refuses_new_ones(sqlite_host):
    async with sqlite_host.process() as bot:
        table = await sqlite_host.table()
        slow = table.server.hold("POST", table.posts)
        await table.do(table.gm, "gm note", character="Sable", text="Limping")
        await until(lambda: slow.hits, PATIENCE)
        bot.send_signal(signal.SIGTERM)
        await until(lambda: "Stopping" in bot.log, PATIENCE)
        late = await table.do(table.ann, "roll", stat="STR")
        slow.clear()
        assert await bot.wait() == 0
    assert late.ephemeral
    assert "restarting" in late.text
    assert len(table.cards("Limping")) == 1
    assert await table.events("rolled") == []


async def test_sigterm_does_not_wait_for_a_silent_discord_and_the_next_start_posts_what_was_left(sqlite_host):
    async with sqlite_host.process() as bot:
        table = await sqlite_host.table()
        silence = table.server.fail("POST", table.posts, 429, times=inf, retry_after=25)
        await table.do(table.gm, "gm note", character="Sable", text="Limping")
        await until(lambda: silence.hits, PATIENCE)
        assert await bot.terminate(within=10) == 0
    assert table.cards("Limping") == []
    silence.clear()
    async with sqlite_host.process():
        await until(lambda: table.cards("Limping") and "Limping" in text_of(table.pinned()[0]), PATIENCE)
    assert len(table.cards("Limping")) == 1


async def test_sigterm_is_obeyed_while_the_gateway_is_being_joined_again(sqlite_host):
    gateway = sqlite_host.server.gateway
    async with sqlite_host.process() as bot:
        gateway.silent = True
        gateway.reconnect()
        await until(lambda: gateway.connections == 2, PATIENCE)
        assert await bot.terminate(within=10) == 0
