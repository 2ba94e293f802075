"""What reaches whom, and in what order, when Discord holds messages up."""

import pytest

from bot.delivery.posting import Poster
from bot.delivery.throttle import Throttle
from tests.bot.play.screens import download
from tests.bot.table import labels_of, text_of


def hold_up(table, channel, status=503):
    """discord.py does not retry a 503 by itself."""
    table.env.inject_error("POST", f"/channels/{channel.id}/messages", status=status, times=None)
    table.env.inject_error("POST", "/webhooks/*", status=status, times=None)


def clear(table):
    table.env.backend.faults.clear()


def order_of(table, *words):
    cards = [text_of(message) for message in table.public() if "📌" not in text_of(message)]
    return [word for card in cards for word in words if word in card]


async def note(table, text):
    await table.gm.do("gm note", character="Sable", text=text)


async def by_post(table):
    await table.start("delta", "Wren", "Maren")
    await table.gm.do("game settings", name="deadline", value="2 days")


async def test_cards_that_were_held_up_post_in_order(table):
    await table.start("escalation", "Sable")
    hold_up(table, table.channel)
    await note(table, "Limping")
    await table.wait(35)
    await note(table, "Soaked")
    await table.ann.do("roll", stat="DEX", action="Vault")
    clear(table)
    await table.wait(60)
    assert order_of(table, "Limping", "Soaked", "Vault") == ["Limping", "Soaked", "Vault"]


async def test_the_first_move_after_an_outage_posts_behind_what_was_held_up(table):
    await table.start("escalation", "Sable")
    hold_up(table, table.channel)
    await note(table, "Limping")
    await table.wait(3000)
    clear(table)
    await table.ann.do("roll", stat="DEX", action="Vault")
    assert order_of(table, "Limping", "Vault") == ["Limping", "Vault"]


async def test_one_card_that_discord_never_takes_does_not_silence_its_table(table):
    await table.start("escalation", "Sable")
    hold_up(table, table.channel)
    await note(table, "Limping")
    await table.wait(400)
    clear(table)
    table.env.inject_error("POST", f"/channels/{table.channel.id}/messages", status=503)
    await note(table, "Soaked")
    assert order_of(table, "Limping", "Soaked") == ["Soaked"]


async def test_news_that_a_later_move_has_just_posted_is_not_posted_again_as_its_own_answer(table, monkeypatch):
    await table.start("escalation", "Sable")
    is_held_up = Poster.is_held_up

    async def posted_meanwhile(poster, game, seq):
        held_up = await is_held_up(poster, game, seq)
        await poster.deliver_one(game, table.channel.id, f"m{seq}")
        return held_up

    monkeypatch.setattr(Poster, "is_held_up", posted_meanwhile)
    await table.ann.do("roll", stat="DEX", action="Vault")
    assert order_of(table, "Vault") == ["Vault"]


async def test_a_notice_whose_follow_up_failed_comes_with_the_next_answer(table, monkeypatch):
    await table.start("delta", "Wren")
    await table.gm.do("check", character="Wren", task="Keep up", difficulty="6")
    await table.gm.do("gm tell", character="Wren", text="The guide is lying")
    monkeypatch.setattr(Throttle, "crowded", True)
    table.env.inject_error("POST", "/webhooks/*", status=400, times=None)
    await table.ann.press("Bid")
    assert "The guide is lying" not in table.ann.screen()
    clear(table)
    assert "The guide is lying" in await table.ann.do("character show")


async def test_only_the_first_unasked_direct_message_says_why_it_came_and_its_button_stops_them(table):
    await by_post(table)
    for task in ("climb", "swim"):
        await table.gm.do("check", character="Wren", task=task, difficulty="6")
        await table.gm.do("gm resolve")
    first, *later = sent = table.ann.dm.messages()
    assert "You have a seat in this game" in text_of(first)
    assert later and not [each for each in later if "Stop these messages" in labels_of(each)]
    assert "no more direct messages" in await table.ann.dm.press("Stop these messages")
    await table.gm.do("check", character="Wren", task="dive", difficulty="6")
    assert len(table.ann.dm.messages()) == len(sent) + 1


async def test_someone_who_asked_for_direct_messages_is_not_told_why_they_come(table):
    await by_post(table)
    await table.ann.do("notify", when="always")
    await table.gm.do("check", character="Wren", task="climb", difficulty="6")
    [prompt] = table.ann.dm.messages()
    assert "Stop these messages" not in labels_of(prompt)


async def test_a_strangers_copy_of_a_game_takes_no_direct_bids_until_a_player_acts_in_it(table):
    await table.start("delta", "Wren")
    await table.gm.do("check", character="Wren", task="climb", difficulty="6")
    await table.gm.do("game export")
    annex = table.guild.create_text_channel("annex")
    await table.dev.at(annex).do("game import", file=download(table.gm))
    assert "Climbing 5" in await table.ann.say("3 climbing")
    assert "Nothing is waiting" in await table.ann.say("3 climbing")
    assert "Climbing 5" not in table.dev.at(annex).screen()

    await table.ann.at(annex).do("bid", ap=1, skill="Locks")
    await table.dev.at(annex).do("check", character="Wren", task="swim", difficulty="6")
    assert "Climbing 5" in await table.ann.say("3 climbing")
    assert "Climbing 5" in table.dev.at(annex).screen()


async def test_a_card_that_changes_while_it_is_held_up_keeps_its_place(table):
    await table.start("delta", "Wren", "Maren")
    hold_up(table, table.channel)
    await table.gm.do("contest", character="Wren", opponent="Maren", task="a race")
    await table.dev.do("character create", template="Fen")
    await table.ann.do("bid", ap=1, skill="Locks")
    clear(table)
    await table.wait(60)
    assert order_of(table, "a race", "Fen") == ["a race", "Fen"]


@pytest.mark.parametrize("removal", ["game gm remove", "game remove"])
async def test_a_retried_direct_message_does_not_reach_a_co_gm_who_has_been_removed(table, removal):
    await by_post(table)
    for gm in (table.cat, table.dev):
        await table.gm.do("game gm add", user=gm.member)
        hold_up(table, gm.member.user.dm_channel)
    await table.gm.do("npc add", name="Lurker", skills="Stealth 4", hidden=True)
    await table.gm.do(removal, user=table.dev.member)
    clear(table)
    await table.wait(60)
    assert "Lurker" in table.cat.dm.screen()
    assert "Lurker" not in table.dev.dm.screen()


async def test_an_erasure_spares_other_peoples_unposted_cards_and_posts_none_of_its_words(table):
    await table.start("escalation", "Sable", "Oriel")
    await table.bob.do("notify", when="always")
    hold_up(table, table.channel)
    hold_up(table, table.bob.member.user.dm_channel)
    before = len(table.public())
    await note(table, "Limping")
    await table.bob.do("roll", stat="INT", action="Ponder")
    await table.ann.do("roll", stat="DEX", action="Vault")
    await table.gm.do("gm tell", character="Oriel", text="The floor is hollow")
    assert len(table.public()) == before
    await table.ann.do("privacy erase")
    await table.ann.press("Erase my data")
    clear(table)
    await table.wait(60)
    assert order_of(table, "Ponder", "Limping") == ["Limping", "Ponder"]
    assert "The floor is hollow" in table.bob.dm.screen()
    posted = "\n".join(map(text_of, table.public()[before:]))
    assert [word for word in ("Vault", "Sable", "Ann") if word in posted] == []


async def test_a_tracker_that_cannot_be_drawn_is_tried_less_and_less_often_and_recovers(table, monkeypatch):
    def fail(views):
        raise KeyError

    await table.start("escalation")
    monkeypatch.setattr(table.env.bot.services.delivery.trackers, "draw", fail)
    await table.ann.member.slash(table.channel, "character create", template="Sable")
    await table.env.advance_time(3600)
    assert len(table.errors.take()) == 9
    monkeypatch.undo()
    await table.wait(3600)
    assert "Sable" in table.tracker
