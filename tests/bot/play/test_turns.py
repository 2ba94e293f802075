"""Waiting for a post, and private words, in both games."""

import discord
import pytest

from tests.bot.play.screens import DAY, HOUR, download, offers, pings, says, second_table, step_away, thread_under
from tests.bot.table import labels_of, text_of

PARTIES = {"delta": ("Wren", "Fen"), "escalation": ("Sable", "Oriel")}


async def start(table, system):
    await table.start(system, *PARTIES[system])
    await table.gm.do("game settings", name="deadline", value="24h")


@pytest.fixture(params=PARTIES)
async def party(table, request):
    await start(table, request.param)
    return PARTIES[request.param]


@pytest.fixture
async def delta(table):
    await start(table, "delta")


def last_dm(player):
    return text_of(player.dm.messages()[-1])


async def test_a_turn_pings_reminds_and_passes_at_the_deadline(table, party):
    await step_away(table)
    await table.gm.do("gm turn", character=party[0])
    assert party[0] in table.awaited
    says(last_dm(table.ann), "waiting for you", "type your post here")
    for panel in ("help", "game status"):
        says(await table.ann.do(panel), "The next post", "waiting for you")
    says(await table.gm.do("gm panel"), "The next post", party[0])
    await table.restart(downtime=19 * HOUR)
    await table.wait(HOUR)
    assert [pings(table, each) for each in (table.ann, table.bob)] == [2, 0]
    await table.wait(5 * HOUR)
    says(table.newest, "goes on without a post from", party[0])
    says(last_dm(table.gm), "no post from", party[0])
    assert table.awaited == ""


async def test_a_reply_to_the_direct_message_is_the_post_and_undo_waits_for_it_again(table, party):
    await table.gm.do("gm turn", character=party[0])
    await table.ann.say("I open the door.")
    says(table.newest, party[0], "I open the door.")
    says(last_dm(table.gm), party[0], "has posted", "I open the door.")
    assert table.awaited == ""
    await table.gm.do("undo")
    assert party[0] in table.awaited


async def test_a_turn_for_everyone_waits_until_each_has_posted_or_passed(table, party):
    await table.gm.do("gm panel")
    await table.gm.press("Wait for a post")
    await table.gm.fill()
    await table.ann.do("say", text="After you.")
    assert party[0] not in table.awaited
    assert party[1] in table.awaited
    says(await table.ann.press("Pass"), "not waiting for you")
    await table.bob.press("Pass")
    assert table.awaited == ""


async def test_a_post_written_as_its_turn_passes_is_not_lost(table, delta):
    await table.gm.do("gm turn", character="Wren")
    await table.ann.press("Post")
    await table.gm.do("gm resolve")
    await table.ann.fill(text="Wait for me!")
    says(table.newest, "Wren", "Wait for me!")


async def test_a_post_that_is_refused_is_mended_and_stays_in_its_private_thread(table, delta):
    thread = await thread_under(table, discord.ChannelType.private_thread)
    await table.ann.at(thread).do("say", text="Down here.")
    await table.gm.at(thread).do("gm turn", character="Wren")
    ann = table.ann.dm
    await ann.press("Post")
    await ann.fill(text=" ")
    await table.gm.at(thread).do("gm resolve")
    await ann.press("Fix")
    await ann.fill(text="I light the lamp.")
    assert "lamp" in table.ann.at(thread).screen()
    assert "lamp" not in table.bob.screen() + await table.bob.do("log")


async def test_a_turn_is_refused_for_an_npc_and_for_someone_away(table, delta):
    await table.gm.do("npc add", name="Goblin")
    await table.bob.do("away")
    says(await table.gm.do("gm turn", character="Goblin"), "player's character")
    says(await table.gm.do("gm turn", character="Fen"), "away")
    await table.gm.do("gm turn", character="Wren")
    await table.ann.do("away")
    assert table.awaited == ""


@pytest.mark.parametrize("kind", [discord.ChannelType.public_thread, discord.ChannelType.private_thread])
async def test_a_post_by_direct_message_goes_to_the_thread_of_its_turn(table, delta, kind):
    thread = await thread_under(table, kind)
    await table.ann.at(thread).do("say", text="Down here.")
    await table.gm.at(thread).do("gm turn", character="Wren")
    await table.ann.say("I light the lamp.")
    assert "lamp" in table.ann.at(thread).screen()
    assert "lamp" not in table.bob.screen()
    assert ("lamp" in await table.bob.do("log")) == (kind is discord.ChannelType.public_thread)


async def test_a_message_that_could_be_for_either_of_two_games_is_asked_about(table, delta):
    gm, ann, *_ = await second_table(table, "escalation", "The Annex")
    await ann.do("character create", template="Sable")
    await gm.do("gm turn", character="Sable")
    await table.gm.do("gm turn", character="Wren")
    says(await table.ann.say("I run."), "Nothing is sent")
    await table.ann.dm.press("Post as Wren")
    says(table.newest, "Wren", "I run.")
    assert "I run." not in ann.screen()


async def test_what_may_be_a_private_reply_is_never_posted_unasked(table, delta):
    await table.gm.do("gm tell", character="Wren", text="Fen is the spy")
    await table.gm.do("gm turn", character="Wren")
    for text in ("I watch him.", "Closely."):
        says(await table.ann.say(text), "Nothing is sent")
        await table.ann.dm.press("Whisper to the GM")
        assert text in last_dm(table.gm)
        assert text not in table.bob.screen()
    assert "Wren" in table.awaited


async def test_a_private_word_can_be_answered_by_typing_or_with_reply_from_either_side(table, party):
    await table.gm.do("gm tell", character=party[0], text="The floor is hollow")
    assert "Reply" in labels_of(table.ann.dm.messages()[-1])
    posted = len(table.public())
    says(await table.ann.say("I tap it"), "I tap it")
    assert len(table.public()) == posted
    says(last_dm(table.gm), party[0], "I tap it")
    gm, ann = table.gm.dm, table.ann.dm
    await gm.press("Reply to")
    await gm.fill(text="It echoes")
    says(last_dm(table.ann), "It echoes")
    await ann.press("Reply")
    await ann.fill(text="I lift a board")
    await table.gm.say("You find a ring")
    says(last_dm(table.ann), "You find a ring")
    says(await table.ann.do("log"), "lift a board")
    assert "board" not in await table.bob.do("log")


async def test_a_late_reply_to_a_private_word_is_offered_to_the_gm(table, delta):
    await table.gm.do("gm tell", character="Wren", text="The floor is hollow")
    await table.ann.do("attend", target="floor", ap=1)
    await table.ann.say("How hollow?")
    await table.ann.dm.press("Whisper to the GM")
    says(last_dm(table.gm), "How hollow?")


async def test_at_a_live_table_a_whisper_and_its_reply_come_with_the_gms_next_answer(table):
    await table.start("escalation", "Sable")
    await table.ann.do("whisper", text="I pocket the key")
    says(await table.gm.do("gm panel"), "Sable", "I pocket the key")
    assert offers(table.gm, "Reply to Sable")
    says(await table.gm.do("whisper", text="Hm"), "You are the GM")


async def test_a_whisper_outlasts_undo_and_an_absence_is_exported_and_goes_with_an_erasure(table, delta):
    await table.ann.do("away")
    await table.gm.do("narrate", text="Night falls")
    await table.ann.do("whisper", text="Still abroad")
    assert "away" in table.tracker
    await table.gm.do("undo")
    says(table.newest, "A narration")
    await table.gm.do("game export")
    assert b"Still abroad" in download(table.gm)[1]
    await table.ann.do("privacy erase")
    await table.ann.press("Erase my data")
    assert "Still abroad" not in await table.gm.do("log")


async def test_two_missed_deadlines_in_a_row_mark_a_player_away_and_tell_them_the_way_back(table, party):
    for _ in range(2):
        assert "away" not in table.tracker
        await table.gm.do("gm turn", character=party[0])
        await table.wait(DAY + 1)
    says(table.newest, "Ann has missed two deadlines")
    says(last_dm(table.ann), "marked away")
    await table.ann.dm.press("I am back")
    assert "away" not in table.tracker


async def test_a_move_between_two_misses_or_one_silence_on_two_cards_marks_nobody_away(table, delta):
    await table.gm.do("gm turn", character="Wren")
    await table.gm.do("check", character="Wren", task="Leap", difficulty="6")
    await table.wait(DAY + 1)
    assert table.awaited == ""
    await table.ann.do("say", text="Sorry!")
    await table.gm.do("gm turn", character="Wren")
    await table.wait(DAY + 1)
    assert "away" not in table.gm.screen()
    await table.gm.do("gm turn", character="Wren")
    await table.wait(DAY + 1)
    assert "away" in table.tracker
