"""One process, while Discord, the disk or a person misbehaves."""

import asyncio
import resource
from contextlib import contextmanager
from math import inf

import discord
import pytest
import pytest_asyncio

from bot.delivery.pins import PIN_RETRY
from bot.interactions.dispatch import MAX_PENDING
from tests.hosting.host import PATIENCE
from tools.loopback import text_of, until
from tools.loopback.interactions import DEFERRED_REPLY

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(loop_scope="module")
async def table(running):
    yield await running.table()
    for fault in running.server.faults:
        fault.clear()


def note(table, text):
    return table.do(table.gm, "gm note", character="Sable", text=text)


def tracked(table, text):
    return [message for message in table.pinned() if text in text_of(message)]


@contextmanager
def full_disk(bot):
    """No file of the process can be written to."""
    limits = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, limits)


async def test_a_redelivered_interaction_acts_once(table):
    first = table.send(table.ann, "roll", stat="STR")
    at_once = table.server.redeliver(first)
    await asyncio.gather(first.answer(PATIENCE), at_once.answer(PATIENCE))
    await table.do(table.bob, "roll", stat="STR")
    later = await table.server.redeliver(first).answer(PATIENCE)
    assert "already been done" in text_of(later)
    assert len(await table.events("rolled")) == 2


async def test_a_double_click_on_the_last_hero_point_spends_one(table):
    await table.do(table.gm, "game settings", name="hero-points", value="1")
    await table.do(table.gm, "gm die", die="escalation", face=2)
    panel = await table.send(table.ann, "roll").answer(PATIENCE)
    await table.server.click(table.ann, panel, "WIS +1").answer(PATIENCE)
    clicks = [table.server.press(table.ann, panel, "1 point") for _ in range(2)]
    await asyncio.gather(*clicks)
    assert [(event.facts["points"], event.facts["left"]) for event in await table.events("rolled")] == [(1, 0)]


@pytest.mark.parametrize(
    "fault",
    [
        {"status": 429},
        {"status": 429, "is_global": True},
        {"status": 429, "retry_after": 31},
        {"status": 502, "applied": True},
        {"status": 500, "times": 6},
        {"status": 503},
    ],
    ids=str,
)
async def test_a_card_and_the_tracker_get_through_once(table, fault):
    faults = [table.server.fail(method, table.posts, **fault) for method in ("POST", "PATCH")]
    await note(table, "Limping")
    await table.settle()
    assert all(each.hits for each in faults)
    assert len(table.cards("Limping")) == len(tracked(table, "Limping")) == 1


async def test_a_roll_whose_answer_is_refused_is_posted_in_the_channel(running, table):
    table.server.fail("POST", "/callback", 500, times=inf)
    table.send(table.ann, "roll", stat="STR", action="Heave")
    await running.skip_until(lambda: table.cards("Heave"))
    assert len(await table.events("rolled")) == 1


@pytest.mark.parametrize("resumable", [True, False])
async def test_play_goes_on_after_the_gateway_reconnects(running, table, resumable):
    gateway = table.server.gateway
    gateway.reconnect(resumable=resumable)
    if not resumable:
        await running.skip_until(lambda: gateway.sessions)
    await table.do(table.ann, "roll", stat="STR", action="Heave")
    await until(lambda: table.cards("Heave"), PATIENCE)
    assert await running.query("SELECT id FROM games WHERE orphaned IS NOT NULL") == []


async def test_a_slow_database_is_deferred_privately_and_no_card_is_overwritten(running, table, monkeypatch):
    monkeypatch.setattr(table.server, "deadline", 3)
    (tracker,) = table.pinned()
    async with running.stalled():
        roll = table.send(table.ann, "roll", stat="STR", action="Heave")
        click = table.server.click(table.ann, tracker, "For you")
        await asyncio.gather(roll, click)
    for interaction in (roll, click):
        await interaction.answer(PATIENCE)
        assert (interaction.response["type"], interaction.ephemeral) == (DEFERRED_REPLY, True)
    await table.settle()
    assert len(table.cards("Heave")) == 1
    assert roll.followups == []
    assert "You play" in click.text
    assert "You play" not in text_of(tracker)


async def test_a_full_disk_is_a_private_error_and_play_resumes_with_room(running, table):
    with full_disk(running.bot):
        refused = await table.do(table.ann, "roll", stat="STR")
    assert refused.ephemeral
    assert "cannot reach my database" in refused.text
    await table.do(table.ann, "roll", stat="STR")
    assert len(await table.events("rolled")) == 1


@pytest.mark.parametrize("method", ["POST", "PATCH"])
async def test_a_disk_that_fills_while_a_move_is_being_posted_only_delays_it(running, table, method):
    slow = table.server.hold(method, table.posts)
    await note(table, "Limping")
    await running.skip_until(lambda: slow.hits)
    logged = len(running.bot.log)
    with full_disk(running.bot):
        slow.clear()
        await until(lambda: "disk" in running.bot.log[logged:], PATIENCE)
    await table.settle()
    assert len(table.cards("Limping")) == len(tracked(table, "Limping")) == 1


@pytest.mark.parametrize(("status", "code"), [(404, 10008), (429, 30046), (400, 30046), (400, 50083)])
async def test_a_tracker_that_cannot_be_edited_is_posted_and_pinned_anew(running, table, status, code):
    (old,) = table.pinned()
    if code == 10008:
        table.server.store.delete(old)
    else:
        table.server.fail("PATCH", old["id"], status, code=code, times=inf)
    await note(table, "Limping")
    await running.skip_until(lambda: tracked(table, "Limping") and len(table.pinned()) == 1)
    assert table.pinned()[0]["id"] != old["id"]


async def test_a_missing_permission_is_named_once_and_play_catches_up_when_it_is_granted(running, table):
    table.server.denied[table.channel.id] = discord.Permissions(send_messages=True, pin_messages=True).value
    denial = table.server.fail("POST", table.posts, 403, code=50013, times=inf)
    first, second = await note(table, "Limping"), await note(table, "Soaked")
    await until(lambda: table.cards("Limping") and table.cards("Soaked"), PATIENCE)
    assert ["Send Messages" in each.text for each in (first, second)] == [True, False]

    table.server.fail("POST", "/webhooks/", 404, code=10015, times=2)
    await note(table, "Lost")
    failed = f"SELECT count(*) FROM cards WHERE game = {table.game} AND tries > 0 AND message IS NULL"
    await running.until_rows(failed, [(1,)])
    denial.clear()
    table.server.denied[table.channel.id] = discord.Permissions(pin_messages=True).value
    await note(table, "Found")
    await until(lambda: table.cards("Lost"), 5)


async def test_full_pins_are_named_once_and_the_tracker_is_pinned_when_there_is_room(running, table):
    full = table.server.fail("PUT", table.posts, 400, code=30003, times=inf)
    table.pinned()[0]["pinned"] = False
    for tries, text in enumerate(("Limping", "Soaked"), 1):
        await note(table, text)
        await running.skip_until(lambda tries=tries: full.hits == tries)
        await until(lambda: "pins are full" in str(table.server.messages(table.channel)), PATIENCE)
        await table.do(table.gm, "game status")
        running.skip(PIN_RETRY)
    full.clear()
    await note(table, "Rested")
    await running.skip_until(lambda: tracked(table, "Rested"))
    assert str(table.server.messages(table.channel)).count("pins are full") == 1


async def test_one_persons_flood_is_cut_short_and_nobody_else_waits_for_it(running, table):
    other = await running.table()
    limited = table.server.hold("POST", table.posts)
    flood = [table.send(table.gm, "gm note", character="Sable", text=f"Note {n}") for n in range(100)]
    await asyncio.gather(*(each.answer(PATIENCE) for each in flood))
    assert "Heave" in (await other.do(other.ann, "roll", stat="STR", action="Heave")).text
    assert "Heave" in (await table.do(table.ann, "roll", stat="STR", action="Heave")).text
    limited.clear()
    await table.settle()
    assert sum("going faster" in each.text and each.ephemeral for each in flood) == 100 - MAX_PENDING
    assert len(table.cards("Note")) == MAX_PENDING


async def test_cards_held_up_in_one_channel_do_not_get_their_gm_refused_in_another(running, table):
    limited = table.server.hold("POST", table.posts)
    for n in range(MAX_PENDING):
        await note(table, f"Note {n}")
    elsewhere = table.server.slash(table.gm, table.server.add_channel(), "game start", system="delta", title="Annex")
    assert "Annex" in text_of(await elsewhere.answer(PATIENCE))
    limited.clear()
    await table.settle()


async def test_a_flood_of_direct_messages_is_not_answered_one_for_one(table):
    dm = table.server.dm(table.ann)
    limited = table.server.hold("POST", f"/channels/{dm.id}/messages", times=inf)
    for _ in range(100):
        table.server.send_dm(table.ann, "Hello")
    await table.do(table.bob, "game status")
    limited.clear()
    await until(lambda: len(table.server.messages(dm)) >= 100 + MAX_PENDING + 1, PATIENCE)
    assert str(table.server.messages(dm)).count("going faster") == 1


async def test_a_result_is_not_overtaken_while_its_direct_bid_waits_for_an_answer(running):
    table = await running.table("delta")
    await table.contest()
    await table.do(table.ann, "bid", ap=1, skill="Stealth")
    slow = table.server.hold("POST", f"/channels/{table.server.dm(table.bob).id}/messages")
    table.server.send_dm(table.bob, "3 tracking")
    await until(lambda: slow.hits, PATIENCE)
    await table.do(table.gm, "narrate", text="Dawn comes")
    slow.clear()
    await table.settle()
    *_, result, narration = table.cards("")
    assert "Tracking" in text_of(result)
    assert "Dawn comes" in text_of(narration)
    assert len(table.cards("Tracking")) == 1


async def test_a_panel_put_to_a_new_use_is_not_closed_with_its_old_wait(running):
    table = await running.table("delta")
    await table.do(table.gm, "npc add", name="Ogre")
    await table.do(table.gm, "combat start")
    anns = await table.send(table.ann, "plan", action="hold").answer(PATIENCE)
    bobs = await table.send(table.bob, "plan", action="hold").answer(PATIENCE)
    slow = table.server.hold("PATCH", anns["id"])
    await table.do(table.gm, "plan", action="hold")
    await until(lambda: slow.hits, PATIENCE)
    await table.do(table.gm, "undo")
    await table.server.click(table.bob, bobs, "Shift by hand").answer(PATIENCE)
    slow.clear()
    await until(lambda: "wait is over" in text_of(anns), PATIENCE)
    await table.do(table.gm, "narrate", text="Dawn comes")
    await table.settle()
    assert "wait is over" not in text_of(bobs)
