"""What is said or learned in a private thread reaches the GMs and those who took part there."""

import discord
import pytest

from bot.delivery import sight
from tests.bot.play.screens import download, says, thread_under
from tests.bot.table import text_of


@pytest.fixture
async def thread(table):
    await table.start("delta", "Wren", "Maren")
    return await thread_under(table, discord.ChannelType.private_thread)


async def check_wren(table, thread, task="palm the purse", difficulty="6", **words):
    """Ann has yet to move there, so the GM is asked."""
    gm = table.gm.at(thread)
    says(await gm.do("check", character="Wren", task=task, difficulty=difficulty, **words), "Ann", "read all")
    await gm.press("Bring them in")


def channel(table):
    return "\n".join(map(text_of, table.public()))


async def who_reads(table, text, command="log"):
    return [player for player in table.people if text in await player.do(command)]


async def test_narration_reaches_the_gms_and_whoever_moves_there(table, thread):
    says(await table.gm.at(thread).do("narrate", text="A bribe is offered"), "A bribe is offered")
    assert await who_reads(table, "bribe") == [table.gm]
    await table.ann.at(thread).do("say", text="Done")
    await table.gm.do("game gm add", user=table.cat.member)
    assert await who_reads(table, "bribe") == [table.gm, table.ann, table.cat]
    assert "bribe" not in channel(table)


async def test_a_recap_tells_what_those_who_will_see_it_may_know(table, thread):
    await table.ann.at(thread).do("say", text="I took the bribe")
    await table.ann.do("session recap")
    assert b"bribe" not in download(table.ann)[1]
    inside = table.ann.at(thread)
    await inside.do("session recap")
    assert b"bribe" in download(inside)[1]
    await table.gm.do("session end")
    for player, knows in ((table.ann, True), (table.bob, False)):
        await player.press("Recap")
        assert (b"bribe" in download(player)[1]) == knows


async def test_a_test_stays_in_its_thread_with_its_clue_and_whoever_it_names_takes_part(table, thread):
    await check_wren(table, thread, "force the hatch", "2", success="Stairs")
    says(await table.ann.do("game status"), "waiting for", "you")
    await table.restart()
    await table.ann.do("bid", ap=3, skill="Locks")
    says(table.ann.at(thread).screen(), "force the hatch", "Stairs")
    assert await who_reads(table, "Stairs", "journal") == [table.gm, table.ann]
    await table.gm.do("undo")
    says(table.ann.at(thread).screen(), "Undone", "takes back")
    assert "hatch" not in channel(table) and "Stairs" not in channel(table)


async def test_one_move_tells_each_result_where_its_test_was_opened(table, thread):
    await check_wren(table, thread)
    await table.gm.do("check", character="Maren", task="keep watch", difficulty="6")
    await table.gm.at(thread).do("gm resolve")
    inside = text_of(thread.history(viewer=table.ann.member)[-1])
    says(inside, "palm the purse", "Wren")
    says(table.newest, "keep watch", "Maren")
    assert "Maren" not in inside and "purse" not in channel(table)


async def test_what_the_tracker_would_show_is_asked_about_and_then_told_in_the_channel(table, thread):
    gm = table.gm.at(thread)
    says(await gm.do("scene start", name="The back room"), "Who is in this scene")
    assert "back room" not in channel(table)
    await gm.press("The whole table")
    says(table.newest, "The back room")
    says(await gm.do("npc add", name="Thug"), "private", "tracker")
    await gm.press("Tell the whole table")
    says(table.newest, "Thug")
    assert "tracker" not in await gm.do("npc add", name="Thug", hidden=True)


async def test_a_thread_that_refuses_a_post_does_not_send_it_to_the_channel(table, thread):
    await check_wren(table, thread)
    table.env.inject_error("POST", f"/channels/{thread.id}/messages", status=403, code=50001, times=None)
    await table.ann.say("3 locks")
    says(table.newest, "private thread")
    assert "purse" not in channel(table)
    says(await table.ann.do("log"), "palm the purse")


async def test_a_removed_player_hears_no_more_of_a_thread(table, thread):
    await table.ann.at(thread).do("say", text="I am in")
    await table.gm.do("game remove", user=table.ann.member)
    await table.gm.at(thread).do("narrate", text="The vault is empty")
    assert await who_reads(table, "vault") == [table.gm]


async def test_an_imported_game_keeps_a_threads_secrets_and_posts_nothing_there(table, thread):
    await check_wren(table, thread)
    await table.gm.do("game export")
    annex = table.guild.create_text_channel("annex")
    posted = len(thread.history(viewer=table.ann.member))
    await table.gm.at(annex).do("game import", file=download(table.gm))
    await table.ann.at(annex).do("bid", ap=3, skill="Locks")
    says(await table.ann.at(annex).do("log"), "palm the purse", "Locks")
    assert "purse" not in await table.bob.at(annex).do("log") + table.bob.at(annex).screen()
    assert len(thread.history(viewer=table.ann.member)) == posted


async def test_nobody_is_brought_in_unasked(table, thread):
    ann = table.ann.at(thread)
    await ann.do("say", text="I will betray Maren")
    says(await ann.do("contest", character="Wren", opponent="Maren"), "Bob", "read all")
    says(await table.gm.at(thread).do("check", character="everyone", task="listen", difficulty="6"), "Bob", "read all")
    assert await who_reads(table, "betray") == [table.gm, table.ann]


async def test_someone_who_is_put_out_of_the_thread_or_leaves_the_game_hears_nothing_new(table, thread):
    await table.cat.do("character create", name="Cy", skills="Cook 1")
    for player in (table.ann, table.bob, table.cat):
        await player.at(thread).do("say", text="I am in")
    await table.env.bot.get_channel(thread.id).remove_user(discord.Object(table.ann.id))
    await table.cat.do("game leave")
    await table.wait(sight.REMEMBERED + 1)
    await table.gm.at(thread).do("narrate", text="The vault is empty")
    assert await who_reads(table, "vault") == [table.gm, table.bob]


async def test_a_change_to_a_sheet_is_asked_about_whoever_makes_it(table, thread):
    says(await table.gm.at(thread).do("gm hp", character="Wren", change=-2), "private", "sheet")
    says(await table.ann.at(thread).do("gear pack", item="Stolen seal"), "private", "sheet")
    assert "seal" not in await table.bob.do("character show", character="Wren")


async def test_a_saved_pack_reads_out_nothing_from_a_thread(table, thread):
    await table.gm.do("scene start", name="Docks")
    await table.gm.at(thread).do("narrate", text="Wren is the traitor")
    await table.gm.do("narrate", text="Gulls cry")
    await table.gm.do("pack save")
    _, pack = download(table.gm)
    assert b"Gulls cry" in pack and b"traitor" not in pack


@pytest.mark.parametrize("fighting", [False, True])
async def test_a_roll_is_previewed_for_someone_who_has_yet_to_move_in_the_thread(table, fighting):
    await table.start("escalation", "Brannoch", "Sable")
    if fighting:
        await table.gm.do("npc add", name="Brute")
        await table.gm.do("combat start")
    thread = await thread_under(table, discord.ChannelType.private_thread)
    assert await table.ann.at(thread).do("roll") == await table.ann.do("roll")


async def test_a_cost_follows_its_roll_into_the_thread_and_is_asked_about_as_a_note(table):
    await table.start("escalation", "Brannoch", "Sable")
    thread = await thread_under(table, discord.ChannelType.private_thread)
    await table.ann.at(thread).do("roll", stat="STR")
    await table.gm.do("gm panel")
    await table.gm.press("Name the Cost")
    says(await table.gm.fill(text="Seen by a spy"), "private", "tracker")
    await table.gm.press("Name the Cost")
    await table.gm.fill(text="Seen by a spy", lasting="Only a line in the story")
    says(table.ann.at(thread).screen(), "Seen by a spy")
    assert await who_reads(table, "spy") == [table.gm, table.ann]
