"""A check's meanwhile, by command and from the GM's form, and a secret check from the same form."""

import discord
import pytest

from tests.bot.play.screens import download, form, offered, says, taps, thread_under
from tests.bot.table import text_of

EVENT = "A guard is coming down"
LOCK = {"task": "Pick the lock", "difficulty": "6"}


@pytest.fixture
async def vault(table):
    await table.start("delta", "Wren", "Maren")
    await table.gm.do("scene start", name="The vault", targets="stairs, the safe")
    await table.ann.do("attend", target="stairs", ap=2)
    return table


async def open_check(gm, character="Wren", **options):
    return await gm.do("check", character=character, meanwhile="stairs", event=EVENT, **LOCK | options)


def said_aloud(table):
    return "\n".join(map(text_of, table.public()))


async def test_by_post_whoever_notices_is_sent_it_and_the_gm_hears_who_did_not(vault):
    gm, ann, bob = vault.people[:3]
    await gm.do("game settings", name="deadline", value="24h")
    says(await open_check(gm, "everyone", difficulty="2"), "stairs", EVENT, 6)
    await ann.say("3 locks")
    await bob.say("2 legends")
    says(ann.dm.screen(), "Wren notices", "stairs", EVENT)
    says(gm.dm.screen(), "Maren misses", "stairs")
    says(await ann.do("journal"), EVENT)
    assert EVENT not in said_aloud(vault) + bob.dm.screen() + await bob.do("journal") + await bob.do("log")


async def test_a_bidder_who_sealed_first_reads_what_they_noticed_with_no_further_tap(vault):
    gm, ann, bob, *_ = vault.people
    await open_check(gm, "everyone", difficulty="2")
    await taps(ann, "Bid", "Locks")
    await taps(bob, "Bid", "Legends")
    says(ann.screen(), "Wren notices", EVENT)
    assert "misses" not in ann.screen()
    assert EVENT not in said_aloud(vault) + bob.screen()


async def test_a_bidder_who_sealed_first_and_missed_it_is_told_nothing(vault):
    gm, ann, bob, *_ = vault.people
    await open_check(gm, "everyone", difficulty="2")
    await taps(bob, "Bid", "Legends")
    await taps(ann, "Bid", "Locks")
    says(bob.screen(), "That wait is over")
    assert EVENT not in bob.screen() and "stairs" not in bob.screen().partition("Check")[2]


async def test_a_deadline_judges_it_too(vault):
    await vault.gm.do("game settings", name="deadline", value="24h")
    await open_check(vault.gm, "everyone", difficulty="2")
    await vault.ann.say("3 locks")
    assert EVENT not in vault.ann.dm.screen()
    await vault.wait(25 * 3600)
    says(vault.ann.dm.screen(), EVENT)


async def test_undo_takes_it_out_of_the_journal_and_seals_it_again(vault):
    await open_check(vault.gm)
    says(await vault.ann.do("bid", ap=3, skill="Locks"), EVENT)
    await vault.gm.do("undo")
    assert EVENT not in await vault.ann.do("journal") + said_aloud(vault)
    says(await vault.ann.do("bid", ap=3, skill="Locks"), EVENT)


async def test_in_a_private_thread_not_even_the_thread_is_told(vault):
    thread = await thread_under(vault, discord.ChannelType.private_thread)
    ann = vault.ann.at(thread)
    await ann.do("say", text="I go in")
    await open_check(vault.gm.at(thread))
    says(await ann.do("bid", ap=3, skill="Locks"), EVENT)
    assert EVENT not in vault.bob.at(thread).screen() + vault.bob.screen()


async def test_it_goes_through_an_export_while_it_waits_on_luck(vault):
    await open_check(vault.gm, difficulty="10")
    await vault.ann.do("bid", ap=3, skill="Locks")
    await vault.gm.do("game export")
    saved = download(vault.gm)
    annex = vault.guild.create_text_channel("annex")
    await vault.gm.at(annex).do("game import", file=saved)
    says(await vault.ann.at(annex).do("luck", ap=1), EVENT)


async def test_it_is_erased_with_the_gm_who_wrote_it(vault):
    gm, ann, bob = vault.people[:3]
    await open_check(gm)
    await ann.do("bid", ap=3, skill="Locks")
    await open_check(gm)
    await gm.do("game gm add", user=bob.member)
    await gm.do("privacy erase")
    await gm.press("Erase my data")
    told = await ann.do("bid", ap=3, skill="Locks")
    says(told, "Wren notices")
    await bob.do("game export")
    assert EVENT not in told + await ann.do("journal") + download(bob)[1].decode()


async def test_the_form_has_the_scenes_targets_and_a_plain_check_is_one_step(vault):
    await taps(vault.gm, "GM", "Check")
    focus = vault.gm.last.modal["components"][-1]["component"]
    assert [each["label"] for each in focus["options"]] == ["stairs", "the safe", "Wren", "Maren"]
    await vault.gm.fill(who="Wren", focus="the safe", pace="hurried", **LOCK)
    says(vault.newest, "Pick the lock", "the safe", "Hurried")


async def test_the_form_seals_a_meanwhile(vault):
    gm = vault.gm
    await taps(gm, "GM", "Check")
    says(await gm.fill(who="Wren", pace="Hurried, with a meanwhile…", **LOCK), "has not begun")
    assert not vault.awaited
    await gm.press("stairs")
    says(await gm.fill(event=EVENT, difficulty="purple"), "not a difficulty")
    await gm.press("Fix")
    await gm.fill(skill="Alarms", difficulty="5")
    says(await gm.do("log"), "stairs", EVENT, "Alarms", 5)
    says(vault.newest, "Pick the lock", "Hurried")
    says(await vault.ann.do("bid", ap=2, skill="Locks"), EVENT)


async def test_the_form_makes_a_secret_check_against_a_hidden_npc(vault):
    gm = vault.gm
    await gm.do("npc add", name="Lurker", hidden=True, direction="stairs")
    before = said_aloud(vault)
    await taps(gm, "GM", "Check")
    await gm.fill(who="Wren", task="Hear him", focus="Lurker (hidden)", pace="secret")
    assert "Alarms" in offered(gm) and "Legends" not in offered(gm)
    says(await gm.press("Alarms"), "Secret check", "Wren", "Hear him", "Narrow success")
    assert said_aloud(vault) == before


async def test_the_form_comes_back_as_it_was_sent(vault):
    gm = vault.gm
    await taps(gm, "GM", "Check")
    says(await gm.fill(who="Wren", task="Listen", difficulty="purple", pace="secret"), "not a difficulty")
    await gm.press("Fix")
    await gm.fill(difficulty="8", focus="stairs")
    await gm.press("Back to the form")
    assert list(form(gm).values()) == ["Wren", "Listen", "8", "Secret: only you learn of it…", "stairs"]
