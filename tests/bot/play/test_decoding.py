"""The commands of every turn decode the game once, and let go of it when they are done."""

import gc
import weakref

import pytest

from rules import Systems


@pytest.fixture
def decodings(monkeypatch):
    made = []
    decode = Systems.decode
    monkeypatch.setattr(Systems, "decode", lambda systems, snapshot: made.append(snapshot) or decode(systems, snapshot))
    return made


async def test_a_roll_decodes_the_game_once(table, decodings):
    await table.start("escalation")
    await table.ann.do("character create", name="Ida", stats="STR 2")
    decodings.clear()
    await table.ann.do("roll", stat="STR")
    assert "Ida" in table.bob.screen() and len(decodings) == 1


async def test_a_bid_and_a_plan_each_decode_the_game_once(table, decodings):
    await table.start("delta")
    await table.ann.do("character create", name="Ida", skills="Sailor 2")
    await table.bob.do("character create", name="Bo", skills="Cook 2")
    await table.gm.do("contest", character="Ida", opponent="Bo")
    decodings.clear()
    assert "Sailor" in await table.ann.do("bid", ap=1, skill="Sailor")
    assert len(decodings) == 1

    await table.bob.do("bid", ap=1, skill="Cook")
    await table.gm.do("npc add", name="Thug", skills="Brawling 2")
    await table.gm.do("combat start")
    decodings.clear()
    assert "Thug" in await table.ann.do("plan", action="attack", target="Thug")
    assert len(decodings) == 1


async def test_a_public_command_that_names_characters_decodes_the_game_once(table, decodings):
    await table.start("delta")
    await table.ann.do("character create", name="Ida", skills="Sailor 2")
    await table.bob.do("character create", name="Bo", skills="Cook 2")
    decodings.clear()
    await table.gm.do("contest", character="Ida", opponent="Bo", task="Seize the oar")
    assert "Seize the oar" in table.bob.screen() and len(decodings) == 1


async def test_no_decoded_game_is_left_for_the_garbage_collector(table, monkeypatch):
    await table.start("delta")
    await table.ann.do("character create", name="Ida", skills="Sailor 2")
    await table.bob.do("character create", name="Bo", skills="Cook 2")
    decoded = []
    decode = Systems.decode

    def watched(systems, snapshot):
        state = decode(systems, snapshot)
        decoded.append(weakref.ref(state))
        return state

    monkeypatch.setattr(Systems, "decode", watched)
    gc.disable()
    try:
        await table.gm.do("contest", character="Ida", opponent="Bo")
        await table.ann.do("bid", ap=1)
        await table.ann.press("Bid")
        await table.bob.do("bid", ap=99)
        await table.bob.do("bid", ap=1)
        await table.gm.do("npc add", name="Thug", skills="Brawling 2")
        await table.gm.do("combat start")
        await table.ann.do("plan", action="attack", target="Thug")
        assert len(decoded) >= 8
        assert [state() for state in decoded if state()] == []
    finally:
        gc.enable()
