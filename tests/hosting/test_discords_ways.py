"""The real process, against the ways of Discord that SimCord does not have."""

import pytest

from bot.delivery.tokens import LIFETIME
from tests.hosting.host import PATIENCE, Table
from tools.loopback import controls_of, text_of, until
from tools.loopback.errors import ApiError
from tools.loopback.limits import FOLLOW_UPS_A_MINUTE, Limits

pytestmark = pytest.mark.asyncio(loop_scope="module")


def orphans(table):
    return [text_of(each) for each in table.server.messages(table.channel) if table.server.store.is_orphan(each)]


async def test_a_result_from_a_private_panel_is_not_headed_original_message_was_deleted(running):
    table = await running.table()
    panel = (await table.do(table.ann, "roll")).message
    for label in ("DEX", "Free"):
        await table.server.press(table.ann, panel, label)
    await table.settle()
    assert len(await table.events("rolled")) == 1
    assert orphans(table) == []


async def test_a_press_on_a_card_is_answered_with_its_result_which_costs_no_call(running):
    table = await running.table()
    await table.do(table.ann, "roll", stat="STR")
    await table.settle()
    earlier = len(table.server.calls)
    pressed = await table.server.press(table.gm, table.pinned()[0], "GM: Escalation")
    await table.settle()
    assert pressed.message == table.cards("")[-1]
    assert pressed.followups == orphans(table) == []
    assert [call for call in table.server.calls[earlier:] if call.method == "POST"] == []


async def test_a_channel_that_is_out_of_follow_ups_still_gets_its_results(running, monkeypatch):
    table = await running.table()
    await table.do(table.gm, "gm tell", character="Brannoch", text="The floor is hollow")
    panel = (await table.do(table.bob, "roll")).message
    await table.server.press(table.bob, panel, "DEX")
    await table.settle()
    limits = Limits()
    monkeypatch.setattr(table.server, "limits", limits)
    for token in range(FOLLOW_UPS_A_MINUTE):
        limits.admit_with_token("POST", token, table.channel.id)
    with pytest.raises(ApiError, match="rate limited"):
        limits.admit_with_token("POST", "one more", table.channel.id)

    told = await table.do(table.ann, "roll", stat="STR", action="Heave")
    await table.server.press(table.bob, panel, "Free")
    await table.do(table.gm, "gm note", character="Sable", text="Limping")
    unposted = f"SELECT name FROM cards WHERE game = {table.game} AND message IS NULL"
    await running.until_rows(unposted, [])
    assert table.cards("Limping") and "hollow" not in told.text

    monkeypatch.undo()
    await running.skip_until(lambda: "hollow" in told.text)


async def test_a_result_does_not_wait_for_an_edit_that_is_held_up(running):
    table = await running.table()
    await table.do(table.gm, "gm note", character="Sable", text="Limping")
    (card,) = await until(lambda: table.cards("Limping"), PATIENCE)
    slow = table.server.hold("PATCH", card["id"])
    await table.do(table.gm, "gm note", character="Sable", text="Soaked")
    await until(lambda: slow.hits, PATIENCE)
    await table.do(table.gm, "gm note", character="Sable", text="Rested")
    await until(lambda: table.cards("Rested"), PATIENCE)
    slow.clear()
    await table.settle()
    assert not any(controls_of(card))


async def test_a_narration_of_more_bytes_than_a_message_holds_arrives_whole(running):
    table = await running.table()
    table.send(table.gm, "narrate", text="雨" * 3500)
    await until(lambda: "".join(map(text_of, table.cards("雨"))).count("雨") == 3500, PATIENCE)


async def test_by_post_in_a_private_thread_that_the_bot_has_not_joined_no_move_repeats_the_last(running):
    table = Table(running, shard=0)
    table.channel = table.server.add_private_thread(table.channel)
    table.game = (await table.do(table.gm, "game start", system="escalation")).id
    posts = ("Rain falls", "A bell rings", "Dawn comes")
    for text in posts:
        await table.settle()
        running.skip(LIFETIME + 60)
        await table.do(table.gm, "narrate", text=text)
        await running.until_rows(f"SELECT name FROM cards WHERE game = {table.game} AND retry IS NOT NULL", [])
    assert [len(table.cards(text)) for text in posts] == [1, 1, 1]
