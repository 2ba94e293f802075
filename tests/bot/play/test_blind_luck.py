"""Blind luck, as it is played from Discord."""

import discord
import pytest

from tests.bot.play.screens import DAY, pings, says, step_away, taps, thread_under
from tests.bot.table import labels_of


@pytest.fixture
async def called(table):
    """By post, Wren trails Fen by 1, and has called on luck with 3 AP."""
    await table.start("delta", "Wren", "Fen")
    await table.gm.do("game settings", name="deadline", value="24h")
    await table.gm.do("contest", character="Wren", opponent="Fen", task="Slip past")
    await table.bob.do("bid", ap=1, skill="Listening")
    await table.ann.do("bid", ap=1, skill="Stealth")
    says(await table.ann.press("Call on luck"), "1 behind", "without seeing")
    await step_away(table)
    before = pings(table, table.bob)
    await table.ann.press("3 AP")
    assert pings(table, table.bob) == before + 1
    assert "3 AP" not in table.bob.screen()


async def test_a_failure_is_bare_until_it_is_let_stand(table):
    await table.start("delta", "Wren")
    await table.gm.do("check", character="Wren", task="Climb", difficulty="17")
    await table.ann.do("bid", ap=2, skill="Stealth")
    says(table.newest, "Failed", "Stealth", 6)
    assert labels_of(table.public()[-1]) == ["Call on luck", "Let it stand", "GM: Disallow", "For you", "GM"]
    assert "17" not in table.ann.screen() + await table.ann.press("Call on luck")
    await table.ann.press("Let it stand")
    says(table.newest, "Fundamentally wrong", 6, 17)
    assert "Attention" in labels_of(table.public()[-1])
    assert "Call on luck" not in [label for message in table.public() for label in labels_of(message)]


async def test_the_answer_by_button(table, called):
    says(await table.bob.press("Seal luck"), "1 ahead", "has called")
    await table.bob.press("1 AP")
    says(table.newest, "calls on luck", "answers with luck", "Wren", "beats", "Fen")


async def test_the_answer_by_command_after_a_restart(table, called):
    await table.restart()
    await table.bob.do("luck", ap=4)
    says(table.newest, "Fen", "beats", "Wren")


@pytest.mark.parametrize("text", ["4", "luck 4", "4 AP", "Answer 4."])
async def test_the_answer_by_direct_message(table, called, text):
    says(await table.bob.say(text), "Fen", "beats", "Wren")


async def test_the_answer_by_direct_message_from_someone_who_plays_in_two_scenes(table, called):
    await table.bob.do("character create", name="Ida", skills="Sailor 2")
    await table.gm.at(await thread_under(table)).do("scene start", name="The docks", who="Ida")
    says(await table.bob.say("4"), "Fen", "beats", "Wren")


async def test_a_number_that_could_be_a_bid_too_is_asked_about(table):
    await table.start("delta", "Wren", "Fen")
    await table.gm.do("contest", character="Wren", opponent="Fen")
    await table.bob.do("bid", ap=1, skill="Listening")
    await table.ann.do("bid", ap=1, skill="Stealth")
    await table.gm.do("check", character="Fen", task="Swim", difficulty="6")
    await table.ann.do("luck", ap=3)
    says(await table.bob.say("4"), "Nothing is sealed", "bid 4")
    await table.bob.dm.press("4 AP of luck")
    says(table.newest, "Fen", "beats", "Wren")


async def test_the_deadline_answers_0(table, called):
    await table.wait(DAY + 60)
    says(table.newest, "Fen", "did not answer", "Wren", "beats", "Fen")


async def test_the_bot_calls_and_the_player_answers(table):
    await table.start("delta", "Wren")
    await table.gm.do("game settings", name="foes", value="simple")
    await table.gm.do("npc add", name="Thug", skills="Watching 4")
    await table.ann.do("contest", character="Wren", opponent="Thug")
    await table.ann.do("bid", ap=4, skill="Stealth")
    says(table.newest, "Tie", "Thug", "calls on luck", "Waiting for", "Wren")
    await taps(table.ann, "Seal luck", "7 AP")
    says(table.newest, "Wren", "beats", "Thug")


async def test_the_gm_seals_another_number_after_an_undo(table):
    await table.start("delta", "Wren")
    await table.gm.do("check", character="Wren", task="Climb", difficulty="6")
    await table.ann.do("bid", ap=2, skill="Stealth")
    await table.gm.do("undo")
    says(table.newest, "no secret")
    says(await table.ann.press("GM: Another number"), "Only the GM")
    await table.gm.press("GM: Another number")
    await table.gm.fill(difficulty="Difficult")
    says(table.newest, "sealed another number")
    await table.ann.do("bid", ap=2, skill="Stealth")
    says(table.newest, "Failed")


async def test_a_private_threads_number_is_told_there_wherever_its_luck_ends(table):
    await table.start("delta", "Wren", "Fen")
    thread = await thread_under(table, discord.ChannelType.private_thread)
    ann = table.ann.at(thread)
    await ann.do("game status")
    await table.gm.at(thread).do("check", character="Wren", task="Poison the cup", difficulty="17")
    await table.gm.at(thread).press("Bring them in")
    await ann.do("bid", ap=2, skill="Stealth")
    await table.gm.do("scene end")
    says(ann.screen(), "Poison the cup", 17)
    assert "Poison" not in table.bob.screen() + await table.bob.do("log")
