"""The party splits between threads. Each scene has its own characters, tests, fight and fatigue."""

import re

import discord
import pytest

from bot.delivery import sight
from tests.bot.play.screens import download, says, thread_under
from tests.bot.table import controls_of, labels_of, text_of
from tests.bot.test_channel_pitfalls import deny
from tests.rules.packs.samples import BELFRY

PRIVATE = discord.ChannelType.private_thread
DAY = 24 * 3600


def posted(table, place):
    """All that anyone in a channel or a thread can read there."""
    return "\n".join(map(text_of, place.history(viewer=table.dev.member)))


@pytest.fixture
async def tavern(table):
    await table.start("delta", "Wren", "Maren", "Fen")
    await table.gm.do("scene start", name="The tavern", targets="door")


@pytest.fixture
async def docks(table, tavern):
    """Ann's Wren has gone to a public thread."""
    thread = await thread_under(table)
    await table.gm.at(thread).do("scene start", name="The docks", targets="crane", who="Wren")
    return thread


@pytest.fixture
async def cellar(table, tavern):
    """Bob's Maren has gone to a private one, where there is a Smuggler."""
    thread = await thread_under(table, PRIVATE)
    gm = table.gm.at(thread)
    await gm.do("scene start", name="The vault", targets="strongbox", who="Maren")
    await gm.do("npc add", name="Smuggler", template="Thug")
    return thread


async def test_those_who_stay_keep_their_scene_and_attention_and_only_those_who_go_pay_fatigue(table, tavern):
    for player in (table.ann, table.bob):
        await player.do("attend", target="door", ap=15)
    await table.gm.do("gm startle", event="a crash")
    board = await table.bob.do("attention")
    thread = await thread_under(table)
    await table.gm.at(thread).do("scene start", name="The docks", targets="crane", who="Wren")
    says(table.newest, "Wren", "leaves for another scene", "fatigue")
    assert "Maren" not in table.newest
    says(posted(table, thread), "The docks", "crane", "Wren", "is here")
    assert board.endswith(await table.bob.do("attention"))
    assert "door" not in await table.ann.do("attention")
    targets = await table.ann.suggestions("attend", "target")
    assert "crane" in targets and "door" not in targets and "Maren" not in targets
    says(table.tracker, "The tavern", "Maren", "The docks", f"<#{thread.id}>", "Wren")


async def test_a_scene_started_in_a_thread_asks_who_is_in_it_before_it_ends_the_tables(table, tavern):
    gm = table.gm.at(await thread_under(table))
    says(await gm.do("scene start", name="The docks"), "Who is in this scene")
    await gm.press("Only Fen")
    says(table.tracker, "The tavern", "The docks")


async def test_a_command_that_names_a_character_goes_to_their_scene(table, docks):
    await table.gm.do("check", character="Wren", task="climb the crane", difficulty="4")
    await table.ann.do("bid", ap=3, skill="Climbing")
    says(posted(table, docks), "climb the crane", "Climbing")
    assert "climb the crane" not in posted(table, table.channel)
    says(await table.bob.do("character show", character="Wren"), "Locks")
    says(await table.gm.do("contest", character="Wren", opponent="Maren"), "is in another scene")
    says(await table.ann.do("gear give", to="Maren", item="Knife"), "is in another scene")


async def test_everyone_means_those_in_the_scene_and_the_others_are_suggested_last(table, docks):
    assert await table.gm.suggestions("gm tell", "character") == ["everyone", "Maren", "Fen", "Wren"]
    await table.gm.do("check", character="everyone", task="listen", difficulty="6")
    assert "Maren" in table.awaited and "Wren" not in table.awaited


async def test_a_private_scene_shows_outsiders_only_its_pcs_and_their_hp(table, cellar):
    gm = table.gm.at(cellar)
    await gm.do("gm hp", character="Maren", change=-3)
    await gm.do("combat start", distance=30)
    await table.bob.at(cellar).do("plan", text="I bribe him")
    await gm.do("gm resolve")
    says(posted(table, cellar), "Smuggler", "Round 1", "I bribe him")
    says(await table.bob.do("game status"), "The vault", "Smuggler", "The tavern")
    says(table.tracker, "Out of sight", "Maren", "17/20 HP")
    outside = [posted(table, table.channel), await table.ann.do("character show", character="Maren")]
    outside += [await table.ann.do(command) for command in ("game status", "log", "session recap")]
    outside += await table.ann.suggestions("npc show", "character")
    for secret in ("vault", "strongbox", "Smuggler", "Round", "bribe", str(cellar.id)):
        assert secret not in "\n".join(outside)
    assert "another scene" not in await table.ann.do("npc show", character="Smuggler")


async def test_a_private_scenes_npcs_leave_no_gap_in_the_identifiers_of_public_buttons(table, cellar):
    async def next_card():
        await table.gm.do("gm turn", character="Wren")
        _, identifier, _ = next(controls_of(table.public()[-1]))
        return int(re.findall(r":(\d+)", identifier)[-1])

    first = await next_card()
    await table.gm.at(cellar).do("npc add", name="Rat", template="Thug", count=3)
    assert await next_card() == first + 1


async def test_what_a_player_types_anywhere_is_told_in_their_scene(table, cellar):
    assert f"Posted in <#{cellar.id}>" in await table.bob.do("say", text="The password is pike")
    says(posted(table, cellar), "pike")
    assert "pike" not in posted(table, table.channel)


async def test_a_post_from_another_scenes_thread_says_that_it_went_to_the_channel(table, docks):
    assert f"Posted in <#{table.channel.id}>" in await table.bob.at(docks).do("say", text="More ale")
    assert "Posted in" not in await table.bob.do("say", text="And bread")


async def test_a_change_to_a_pcs_sheet_in_a_private_scene_is_asked_about(table, cellar):
    says(await table.bob.at(cellar).do("gear pack", item="Stolen seal"), "private", "sheet")


async def test_a_private_scene_waits_until_the_bot_and_its_players_are_in_the_thread(table, tavern):
    thread = await thread_under(table, PRIVATE)
    gm = table.gm.at(thread)
    deny(table, send_messages_in_threads=True)
    await table.env.settle()
    says(await gm.do("scene start", name="The vault", who="Maren"), "cannot post", "@mention me")
    deny(table)
    await table.env.bot.get_channel(thread.id).remove_user(discord.Object(table.bob.id))
    says(await gm.do("scene start", name="The vault", who="Maren"), "lacks Bob")
    assert "Out of sight" not in table.tracker
    table.env.backend.add_thread_member(thread.id, table.bob.id)
    await gm.do("scene start", name="The vault", who="Maren")
    says(table.tracker, "Out of sight")


async def test_bids_reminders_and_deadlines_reach_each_scene(table, docks, cellar):
    await table.gm.do("game settings", name="deadline", value="24h")
    await table.gm.at(docks).do("check", character="Wren", task="climb the crane", difficulty="4")
    await table.gm.at(cellar).do("check", character="Maren", task="read the ledger", difficulty="4")
    await table.restart()
    await table.wait(0.8 * DAY)
    says(text_of(table.bob.dm.messages()[-1]), "read the ledger", "deadline is near")
    assert f"<#{cellar.id}>" in table.bob.dm.screen()
    await table.ann.say("3 climbing")
    says(posted(table, docks), "Climbing")
    await table.wait(0.3 * DAY)
    assert "waiting for" not in await table.gm.do("gm panel")
    assert "ledger" not in posted(table, table.channel) + table.ann.dm.screen()


async def test_the_gms_buttons_in_a_direct_message_keep_their_scene_or_ask_which(table, cellar):
    await table.gm.do("game settings", name="deadline", value="24h")
    await table.gm.at(cellar).do("check", character="Maren", task="read the ledger", difficulty="1")
    await table.bob.say("3 legends")
    gm = table.gm.dm
    await gm.press("GM: narrate")
    await gm.fill(text="It names the mayor")
    says(posted(table, cellar), "the mayor")
    await gm.say("Hello")
    await gm.press("Delta")
    await gm.press("GM")
    await gm.press("Narrate")
    says(await gm.fill(text="A rat runs by"), "Which scene")
    await gm.press("The vault")
    says(posted(table, cellar), "A rat")
    assert "mayor" not in posted(table, table.channel) and "A rat" not in posted(table, table.channel)


async def test_catch_up_gives_the_gm_what_any_scene_wants(table, cellar):
    await table.gm.do("game settings", name="deadline", value="24h")
    await table.gm.at(cellar).do("contest", character="Smuggler", opponent="Maren")
    await table.bob.do("say", text="Hands up")
    caught_up = await table.gm.press("Catch up")
    assert f"<#{cellar.id}>" in caught_up
    says(caught_up, "Hands up", "The vault", "waiting for you")
    says(await table.gm.press("Bid"), "Smuggler")


async def test_catch_up_names_a_place_only_where_the_story_moves_to_it(table, docks):
    await table.gm.do("game settings", name="deadline", value="24h")
    await table.bob.do("say", text="I wait")
    for text in ("A gull", "A rope"):
        await table.gm.at(docks).do("narrate", text=text)
    await table.gm.do("narrate", text="More ale")
    caught_up = await table.bob.press("Catch up")
    says(caught_up, f"<#{docks.id}>", "A gull", "A rope", f"<#{table.channel.id}>", "More ale")
    assert caught_up.count(f"<#{docks.id}>") == 1


async def test_a_player_with_a_character_in_each_of_two_scenes_bids_for_either(table, docks):
    await table.ann.at(docks).do("character create", name="Pip", skills="Cook 2")
    await table.gm.do("scene start", who="Pip")
    await table.gm.do("check", character="Wren", task="climb the crane", difficulty="4")
    await table.ann.say("3 climbing")
    says(posted(table, docks), "Climbing")
    await table.ann.do("say", text="More ale")
    says(table.newest, "Pip", "More ale")


async def test_undo_names_the_other_scene_and_asks(table, docks):
    await table.gm.at(docks).do("narrate", text="The crane falls")
    says(await table.gm.do("undo"), "another scene", "The docks")
    await table.gm.press("Undo it there")
    says(posted(table, docks), "takes back")
    await table.gm.at(docks).do("undo")
    assert "docks" not in table.tracker
    assert "Maren" in await table.ann.suggestions("attend", "target")


async def test_undoing_a_secret_move_in_another_scene_asks_too(table, docks):
    await table.gm.at(docks).do("npc add", name="Thug", hidden=True)
    says(await table.gm.do("undo"), "The docks")
    await table.gm.press("Undo it there")
    assert "Thug" not in await table.gm.do("gm panel")


async def test_the_party_meets_again_and_a_deserted_scenes_npcs_go_offstage(table, docks, cellar):
    await table.gm.at(docks).do("scene start", who="Maren")
    says(posted(table, docks), "Maren is here")
    says(await table.gm.do("gm panel"), "Offstage: Smuggler")
    await table.gm.at(docks).do("scene end")
    says(table.newest, "Wren", "Maren", "are here")
    says(table.tracker, "The tavern")
    assert "docks" not in table.tracker and "Out of sight" not in table.tracker
    assert "Smuggler" not in posted(table, table.channel) + posted(table, docks)


async def test_an_npc_who_travels_takes_another_number_only_if_it_meets_its_namesake(table, docks, cellar):
    await table.gm.at(docks).do("npc add", name="Thug")
    await table.gm.at(docks).do("npc add", name="Smuggler", template="Thug")
    assert "Smuggler 2" not in table.tracker
    says(await table.gm.do("scene start", who="Smuggler"), "More than one scene")
    await table.gm.do("scene start", who="Wren, Thug")
    says(table.tracker, "Thug")


async def test_the_split_outlasts_a_session_and_an_export(table, docks, cellar):
    await table.gm.do("session end")
    await table.gm.do("session start")
    says(posted(table, docks), "still split")
    await table.gm.at(cellar).do("combat start")
    await table.gm.at(cellar).do("plan", target="Maren")
    await table.gm.do("game export")
    annex = table.guild.create_text_channel("annex")
    gm = table.gm.at(annex)
    await gm.do("game import", file=download(table.gm))
    assert "Smuggler" not in posted(table, annex)
    says(await table.bob.at(annex).do("game status"), "Smuggler", "Round 1")
    await gm.do("gm panel")
    says(await gm.press("Scene: Maren"), "Smuggler")


async def test_erasure_reaches_a_character_in_any_scene(table, cellar):
    await table.bob.do("privacy erase")
    await table.bob.press(labels_of(table.bob.last.response)[0])
    assert "Maren" not in await table.gm.do("gm panel")


async def test_a_player_who_is_put_out_of_the_thread_loses_its_scene_until_they_move_there_again(table, cellar):
    await table.gm.at(cellar).do("combat start")
    await table.env.bot.get_channel(cellar.id).remove_user(discord.Object(table.bob.id))
    await table.wait(sight.REMEMBERED + 1)
    await table.gm.at(cellar).do("narrate", text="The floor gives way")
    assert "Smuggler" not in await table.bob.do("game status")
    says(await table.bob.do("attention"), "private scene")
    table.env.backend.add_thread_member(cellar.id, table.bob.id)
    await table.bob.at(cellar).do("say", text="I am back")
    says(await table.bob.do("game status"), "Smuggler")


async def test_a_player_who_leaves_and_comes_back_is_in_their_characters_scene(table, cellar):
    await table.bob.do("game leave")
    assert "vault" not in await table.bob.do("game status")
    await table.bob.press("Join")
    says(await table.bob.do("game status"), "The vault")


async def test_tables_and_an_answer_to_luck_find_the_gms_part_in_any_scene(table, cellar):
    await table.gm.at(cellar).do("contest", character="Smuggler", opponent="Maren")
    says(await table.gm.do("tables"), "Contest is waiting for you")
    await table.gm.say("5 brawling")
    await table.bob.say("0 legends")
    await table.bob.do("luck", ap=1)
    await table.gm.say("0")
    assert "waiting for" not in await table.gm.do("gm panel")


async def test_a_turn_and_a_prepared_test_are_played_in_their_scene(table, cellar):
    gm = table.gm.at(cellar)
    await gm.do("gm turn", character="everyone")
    await table.bob.say("I light the lamp")
    says(posted(table, cellar), "I light the lamp")
    await table.gm.do("pack load", file=("pack.toml", BELFRY.encode()))
    await gm.do("scene start", name="The nave")
    assert await table.gm.suggestions("scene play", "name") == []
    await gm.do("scene play", name=(await gm.suggestions("scene play", "name"))[0])
    assert "nave" not in posted(table, table.channel) and "lamp" not in posted(table, table.channel)
    saved = await table.gm.do("pack save")
    says(saved, "leaves them out", "private scene", "The vault")
    assert "nave" not in saved
    assert b"The tavern" in download(table.gm)[1]


async def test_a_plans_words_from_a_private_thread_with_no_scene_are_asked_about(table, tavern):
    await table.gm.do("npc add", name="Thug")
    await table.gm.do("combat start")
    ann = table.ann.at(await thread_under(table, PRIVATE))
    says(await ann.do("plan", text="I stab Maren"), "private", "Everyone would see")


async def test_two_delta_fights_run_at_once(table, docks, cellar):
    await table.gm.do("game settings", name="foes", value="simple")
    await table.gm.at(docks).do("npc add", name="Thug")
    for thread in (docks, cellar):
        await table.gm.at(thread).do("combat start")
    await table.ann.at(docks).do("plan", target="Thug")
    assert "Round 2" in posted(table, docks) and "Round 2" not in posted(table, cellar)
    await table.bob.at(cellar).do("plan", target="Smuggler")
    says(posted(table, cellar), "Round 2")
    says(await table.gm.do("scene start", who="Wren"), "out of its fight")
    await table.gm.press("Confirm")
    says(await table.bob.do("game status"), "Round 2")
    assert "Round" not in table.tracker


async def test_two_escalation_fights_run_at_once_on_the_tables_dice(table):
    await table.start("escalation", "Brannoch", "Sable")
    await table.gm.do("npc add", name="Ogre", hp=12)
    thread = await thread_under(table, PRIVATE)
    gm = table.gm.at(thread)
    await gm.do("scene start", name="The crypt", who="Sable")
    await gm.do("npc add", name="Wight", hp=12)
    await table.gm.do("combat start")
    await gm.do("combat start")
    before = table.tracker
    await table.bob.at(thread).do("roll", stat="DEX", target="Wight", die="escalation")
    assert table.tracker != before
    await table.ann.do("roll", stat="STR", target="Ogre", die="escalation")
    says(posted(table, thread), "Sable", "Wight")
    says(posted(table, table.channel), "Brannoch", "Ogre")
    assert "Wight" not in posted(table, table.channel) and "crypt" not in posted(table, table.channel)
    says(await table.bob.do("undo"), "your own roll")
    await table.ann.do("undo")
    says(await table.bob.do("game status"), "Wight", "Round 1")


async def test_a_recap_tells_each_scene_whole_and_only_to_those_who_know_of_it(table, docks, cellar):
    for number in (1, 2):
        await table.gm.at(docks).do("narrate", text=f"Gull {number}")
        await table.gm.at(cellar).do("narrate", text=f"Rat {number}")
        await table.gm.do("narrate", text=f"Ale {number}")
    await table.gm.at(cellar).do("scene end")
    await table.gm.do("narrate", text="Ale 3")
    await table.gm.do("session end")
    await table.bob.press("Recap")
    story = download(table.bob)[1].decode()
    order = ["1. The tavern", "Ale 1", "Ale 2", "2. The docks", "Gull 1", "Gull 2", "3. The vault", "Rat 1", "Rat 2"]
    order += ["4. The tavern", "Ale 3"]
    assert sorted(order, key=story.index) == order
    await table.ann.press("Recap")
    story = download(table.ann)[1].decode()
    assert "Gull 2" in story and "Rat" not in story and "vault" not in story


async def test_a_post_is_added_and_edited_in_its_own_scene(table, docks, cellar):
    bob = table.bob.at(cellar)
    await table.gm.at(docks).apply("Add to the story", await table.ann.member.send(docks, "I cut the rope"))
    await table.gm.at(cellar).apply("Add to the story", await bob.member.send(cellar, "I take the seal"))
    await bob.do("say", text="It is mine")
    await bob.apply("Edit post", next(each for each in reversed(bob.messages()) if "It is mine" in text_of(each)))
    await bob.fill(text="It is ours")
    says(posted(table, cellar), "It is ours")
    says(await table.bob.do("log"), "Wren", "cut the rope", "Maren", "take the seal", "It is ours")
    outside = await table.cat.do("log") + posted(table, table.channel)
    assert "cut the rope" in outside and "seal" not in outside and "It is" not in outside
