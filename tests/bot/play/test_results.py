"""A result arrives where people are looking, and whoever must act on it is told once."""

from contextlib import asynccontextmanager

import pytest

from bot.delivery.throttle import Throttle
from tests.bot.play.reader import Reader
from tests.bot.play.screens import DAY, HOUR, offers, pings, says, step_away, taps
from tests.bot.table import labels_of, text_of


@asynccontextmanager
async def tells(table, *people):
    """Each of these gets one ping and its direct message, and nobody else either."""

    def counts():
        return [(pings(table, each), len(each.dm.recent())) for each in table.people]

    await step_away(table)
    before = counts()
    yield
    gained = [(now[0] - then[0], now[1] - then[1]) for now, then in zip(counts(), before, strict=True)]
    assert gained == [(1, 1) if each in people else (0, 0) for each in table.people]


def newest(table):
    return table.public()[-1]


def with_buttons(table):
    """Apart from the game's first message, its tracker, and the GM's lasting say over a result."""
    return [message.id for message in table.public()[2:] if set(labels_of(message)) - {"GM: Disallow"}]


async def by_post(table, system, *templates):
    await table.start(system, *templates)
    await table.gm.do("game settings", name="deadline", value="24h")


@pytest.fixture
async def check(table):
    await by_post(table, "delta", "Wren", "Fen")
    await table.gm.do("check", character="everyone", task="Keep up", difficulty="6")


async def test_a_week_of_delta_by_post(table):
    gm, ann, bob = table.people[:3]
    await by_post(table, "delta", "Wren", "Fen")
    async with tells(table, ann, bob):
        await gm.do("check", character="everyone", task="Keep up", difficulty="6")
    card = newest(table)
    says(card.content, "Keep up", "waiting for you")
    async with tells(table):
        await ann.do("bid", ap=1, skill="Stealth")
        await table.wait(10 * HOUR)
    says(table.newest, "Sealed", "Wren", "Waiting for", "Fen")
    async with tells(table, gm, ann):
        await bob.do("bid", ap=3, skill="Tracking")
    says(newest(table).content, gm.id, "narrate", ann.id, "Wren", "luck")
    assert table.find("see below").id == card.id
    assert with_buttons(table) == [newest(table).id]

    await table.wait(DAY)
    async with tells(table, gm):
        await taps(ann, "Call on luck", "1 AP")
    says(table.newest, "narrate", "calls on luck", "Narrow success")
    assert with_buttons(table) == [newest(table).id]

    await table.wait(DAY)
    await gm.do("npc add", name="Ogre")
    async with tells(table, ann, bob):
        await gm.do("combat start")
    async with tells(table):
        await gm.do("plan", action="hold")
        await ann.do("plan", action="hold")
    async with tells(table, bob):
        await table.wait(19 * HOUR)
    says(table.newest, "still waiting", "Waiting for", "Fen")
    await table.restart()
    async with tells(table, gm, ann, bob):
        await table.wait(6 * HOUR)
    assert [embed.title for embed in newest(table).embeds] == ["⚔️ Round 1", "⚔️ Round 2"]

    async with tells(table):
        await bob.do("away", until="2 days")
        await gm.do("plan", action="hold")
    async with tells(table, gm):
        await ann.do("plan", target="Ogre")
    says(table.newest, "Round 2", "Wren", "Ogre", "Round 3", "Waiting for Wren and GM")
    async with tells(table):
        await gm.do("gm extend", time="3 days")
    async with tells(table, bob):
        await table.wait(2 * DAY + 1)
    says(table.newest, "Bob is back", "Round 3", "Waiting for Wren, Fen and GM")
    assert with_buttons(table) == [newest(table).id]

    await table.wait(DAY)
    by_dm = bob.dm
    says(await by_dm.press("Catch up"), "Round 1", "Round 2", "Ogre", "Round 3 is waiting for you")
    assert offers(by_dm, "Plan")


async def test_a_week_of_escalation_by_post(table):
    gm, ann, bob = table.people[:3]
    await by_post(table, "escalation", "Brannoch", "Sable")
    async with tells(table, gm):
        await ann.do("roll", stat="STR", action="Force the gate")
    says(table.newest, "narrate", "Brannoch")

    await table.wait(2 * DAY)
    async with tells(table, ann, bob):
        await gm.do("gm ask", character="everyone")
    async with tells(table):
        await taps(bob, "Roll", "DEX", "2 points")
    says(table.newest, "Sable", "Succeed", "Waiting for Brannoch")
    async with tells(table, gm):
        await ann.do("roll", stat="STR")
    says(table.newest, "narrate", "Brannoch", "STR")
    assert "Waiting for" not in gm.screen()

    await table.wait(2 * DAY)
    async with tells(table, bob):
        await gm.do("gm ask", character="Sable")
    async with tells(table):
        await gm.do("gm extend", time="1 day")
        await table.wait(DAY + HOUR)
    async with tells(table, bob):
        await table.wait(18 * HOUR)
    async with tells(table, gm):
        await table.wait(6 * HOUR)
    says(table.newest, "narrate", "lapses")

    await table.wait(DAY)
    async with tells(table):
        await bob.do("away")
        await gm.do("gm ask", character="Sable")
    says(table.newest, "Sable", "lapses")
    async with tells(table, gm):
        await bob.do("roll", stat="DEX")
    says(table.newest, "Sable", "Bob is back")
    assert with_buttons(table) == [newest(table).id]


async def test_at_a_live_table_a_result_pings_nobody(table):
    await table.start("delta", "Wren")
    await table.gm.do("check", character="Wren", task="Keep up", difficulty="6")
    async with tells(table):
        await table.ann.do("bid", ap=1, skill="Stealth")
    says(table.newest, "Keep up", "Failed")
    assert {"Call on luck", "GM"} <= set(labels_of(newest(table)))


async def test_luck_is_marked_as_the_gms_when_only_an_npc_lost(table):
    await table.start("delta", "Wren")
    await table.gm.do("npc add", name="Guard")
    await table.gm.do("contest", character="Wren", opponent="Guard")
    await table.gm.do("bid", ap=1, skill="none", character="Guard")
    await table.ann.do("bid", ap=3, skill="Stealth")
    assert "Call on luck" not in labels_of(newest(table))
    says(await table.gm.press("GM: Call on luck", on=newest(table)), "Guard")


async def test_luck_outlasts_someone_elses_contest(table, check):
    await table.ann.do("bid", ap=1, skill="Stealth")
    await table.bob.do("bid", ap=3, skill="Tracking")
    await table.bob.do("contest", character="Fen", opponent="Wren")
    assert labels_of(table.find("Keep up")) == ["Call on luck", "Let it stand", "GM: Disallow"]
    await taps(table.ann, "Call on luck", "1 AP")
    says(table.newest, "Keep up", "Narrow success")


async def test_luck_outlasts_someone_elses_disallowed_skill(table, check):
    await table.ann.do("bid", ap=1, skill="Stealth")
    await table.bob.do("bid", ap=3, skill="Tracking")
    await taps(table.gm.dm, "GM: Disallow", "Fen")
    assert labels_of(table.find("Stealth")) == ["Call on luck", "Let it stand", "GM: Disallow"]


async def test_whoever_loses_with_the_last_bid_by_dm_is_offered_luck(table, check):
    await table.bob.do("bid", ap=3, skill="Tracking")
    says(await table.ann.say("1 stealth"), "Wren", "can still call on luck")
    await taps(table.ann.dm, "Call on luck", "1 AP")
    says(table.newest, "Narrow success")


async def test_by_post_a_players_request_reaches_the_gm(table):
    gm, ann = table.people[:2]
    await by_post(table, "escalation", "Brannoch", "Sable")
    await ann.do("roll", stat="STR")
    await ann.do("character edit")
    await ann.fill(stats="STR 3, CON 2, DEX 3, INT -1, CHA 0, WIS 1")
    async with tells(table, gm):
        await ann.press("Ask the GM")
    says(table.newest, "decide", "Brannoch", "DEX")
    assert {"Roll", "GM"} <= set(labels_of(table.public()[-2]))
    await gm.dm.press("GM: allow")
    says(table.newest, "Brannoch", "has changed", "DEX")


async def test_a_request_keeps_its_buttons_when_a_card_is_posted_with_it(table):
    ann = table.ann
    await by_post(table, "delta", "Wren", "Fen")
    await table.gm.do("check", character="Wren", task="Keep up", difficulty="6")
    await ann.do("bid", ap=1, skill="Stealth")
    await ann.do("character edit")
    await ann.fill(skills="Burglar 1")
    await table.gm.do("check", character="everyone", task="Hide", difficulty="6")
    await ann.do("away")
    await ann.press("Ask the GM")
    says(table.newest, "Waiting for Wren and Fen")
    assert "GM: allow" in labels_of(table.public()[-2])


async def test_a_confirmations_commands_can_be_tapped(table):
    await table.start("escalation", "Sable")
    await table.ann.do("game leave")
    assert "</game gm add:" in await table.gm.do("undo")


async def test_a_round_that_wants_a_ruling_says_so_in_its_ping(table):
    await by_post(table, "delta", "Wren")
    await table.gm.do("npc add", name="Ogre")
    await table.gm.do("combat start")
    await table.gm.do("plan", action="hold")
    await table.ann.do("plan", action="other", text="Cut the rope")
    says(newest(table).content, table.gm.id, "Round 1", "Rule on the action")


async def test_a_sealed_plan_says_when_its_wait_is_over(table):
    await table.start("delta", "Wren")
    await table.gm.do("npc add", name="Ogre")
    await table.gm.do("combat start")
    says(await taps(table.ann, "Plan", "Ogre", "Seal"), "You can change it")
    await table.gm.do("plan", action="hold")
    assert "You can change it" not in table.ann.screen()
    says(table.ann.screen(), "That wait is over")


async def test_someone_woken_in_a_round_is_told_that_it_waits_for_them(table):
    gm, bob = table.gm, table.bob
    await by_post(table, "delta", "Wren", "Fen")
    await gm.do("npc add", name="Ogre")
    await gm.do("combat start")
    await gm.do("gm hp", character="Fen", change=-20)
    says(text_of(table.find("⏳")), "Waiting for Wren and GM")
    async with tells(table, bob):
        await gm.do("gm hp", character="Fen", change=10)
    says(table.newest, "Waiting for Wren, Fen and GM")


async def test_an_undo_marks_the_result_and_posts_the_card_again(table, check):
    await table.ann.do("bid", ap=1, skill="Stealth")
    await table.bob.do("bid", ap=3, skill="Tracking")
    result = newest(table).id
    async with tells(table, table.ann, table.bob):
        await table.gm.do("undo")
    assert [message.id for message in table.public() if "Undone" in text_of(message)] == [result]
    says(table.newest, "takes back", "Keep up", "Waiting for Wren and Fen")
    assert with_buttons(table) == [newest(table).id]


async def test_a_sealed_panel_says_when_its_wait_is_over(table, check):
    says(await taps(table.ann, "Bid", "Stealth"), "You can change it")
    await table.bob.do("bid", ap=3, skill="Tracking")
    assert "You can change it" not in table.ann.screen()
    says(table.ann.screen(), "That wait is over")


async def test_a_deleted_card_is_not_posted_again_only_to_shrink(table, check):
    table.env.inject_error("PATCH", f"*/messages/{newest(table).id}", status=404, code=10008, times=None)
    await table.restart()
    await table.gm.do("gm resolve")
    says(table.newest, "Keep up", "no test")


async def test_a_press_on_a_card_posts_and_tidies_without_a_call_to_the_channel(table):
    await table.ann.do("adventure start", name="The Lapse")
    await taps(table.ann, "Play Marl", "Begin")
    reader = Reader(table.ann)
    await reader.step()
    first = len(table.env.http_requests)
    await reader.step()
    paths = {each.path for each in table.env.http_requests[first:] if each.path.startswith("/channels")}
    assert paths <= {f"/channels/{table.channel.id}/messages/{table.find('📌').id}"}
    assert table.ann.last.response.id == newest(table).id


async def test_when_calls_are_short_a_press_that_opens_a_panel_pays_for_its_cards_edits(table, monkeypatch):
    await table.start("delta", "Wren", "Fen")
    await table.gm.do("check", character="everyone", task="Keep up", difficulty="6")
    card = newest(table).id
    monkeypatch.setattr(Throttle, "crowded", True)
    await taps(table.ann, "Bid", "Stealth")
    says(table.newest, "Sealed", "Wren")
    await taps(table.bob, "Bid", "Tracking")
    assert table.find("see below").id == card
    # Discord documents only @original for the message that was pressed, and not its id.
    assert not [each for each in table.env.http_requests if each.path.endswith(f"/messages/{card}")]


async def test_shopping_stays_off_the_channel_and_a_receipt_says_what_changed(table):
    await table.start("delta", "Wren")
    before = newest(table).id
    says(await table.ann.do("gear buy", item="Club"), "Club")
    assert newest(table).id == before
    says(await table.gm.do("log"), "Wren", "Club")


async def test_away_and_extend_refuse_what_they_cannot_do_and_name_the_way_on(table):
    await table.start("escalation", "Sable")
    says(await table.ann.do("away", until="soon"), "3 days", "Monday")
    says(await table.ann.do("away", until="2001-01-01"), "tomorrow")
    says(await table.ann.do("away", until="back"), "not away")
    says(await table.ann.do("gm extend", time="1h"), "Only the GM")
    says(await table.gm.do("gm extend", time="1h"), "No deadline")
    assert "</gm extend:" in await table.gm.do("away")
    says(await table.ann.do("away", until="Monday"), "Ann is away")
    await taps(table.ann, "For you", "I am back")
    says(table.newest, "Ann is back")


async def test_an_adventures_cover_comes_below_its_tracker(table):
    await table.ann.do("adventure start", name="The Lapse")
    assert table.find("📌").pinned
    assert "Play Marl" in labels_of(table.public()[-1])


async def test_a_form_that_a_command_opened_is_answered_by_its_card_alone(table):
    await table.start("escalation")
    await table.gm.do("narrate")
    await table.gm.fill(text="Fog rolls in.")
    assert table.gm.screen().count("Fog rolls in.") == 1
    says(table.newest, "Fog rolls in")


async def test_a_notice_offers_the_next_step(table):
    await table.start("delta", "Wren")
    await table.gm.do("gm hp", character="Wren", change=-6)
    says(await table.ann.do("gear buy", item="Club"), "Injury")
    assert labels_of(table.ann.last.response) == ["Attention", "Back"]


async def test_undoing_the_answer_to_an_offer_brings_its_buttons_back(table):
    await table.start("escalation", "Brannoch")
    await table.ann.do("character give", character="Brannoch", user=table.bob.member)
    await table.bob.press("Decline")
    await table.gm.do("undo")
    says(await table.bob.press("Accept", on=newest(table)), "Played by Bob")
    assert not any("Accept" in labels_of(message) for message in table.public())


async def test_the_offer_of_a_character_keeps_its_buttons_until_it_is_answered(table):
    await table.start("escalation", "Brannoch")
    await table.ann.do("character give", character="Brannoch", user=table.bob.member)
    await table.gm.do("narrate", text="Time passes.")
    await table.bob.press("Accept")
    assert not any("Accept" in labels_of(message) for message in table.public())
