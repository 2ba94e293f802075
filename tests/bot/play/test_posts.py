"""A post: its formatting in every outlet, editing it, taking it back, and adding an ordinary message."""

import discord
import pytest

from tests.bot.play.screens import download, form, says, thread_under
from tests.bot.play.test_story import picture
from tests.bot.table import text_of

HEROES = {"delta": ("Wren", "Maren"), "escalation": ("Sable", "Brannoch")}
both_games = pytest.mark.parametrize("system", HEROES)
PROSE = "*draws her knife* ||at the butler|| <:dagger:12>\n```\nRope     3 s\n```"


async def recap_of(player):
    card = await player.do("session recap")
    return card + download(player)[1].decode()


async def everything(table, player):
    """All that the channel and the game's records show to someone, and what the GM's export holds."""
    shown = "".join(map(text_of, player.channel.history(viewer=table.guild.owner)))
    shown += await player.do("log") + await recap_of(player)
    await table.gm.do("game export")
    return shown + download(table.gm)[1].decode()


async def edit(player, message, **fields):
    await player.apply("Edit post", message)
    return await player.fill(**fields)


@both_games
async def test_prose_is_formatted_in_every_outlet_and_a_name_never_is(table, system):
    gm, ann = table.gm, table.ann
    await table.start(system, HEROES[system][0])
    await ann.do("character edit", name="*Star*")
    await ann.do("say", text=PROSE)
    assert table.newest == f"\\*Star\\*\n{PROSE}"
    block = "\n".join(f"> {line}" for line in PROSE.splitlines())
    assert f"**\\*Star\\***\n{block}" in await gm.do("log")
    await ann.do("notify", when="always")
    await gm.do("gm tell", character="everyone", text=PROSE)
    assert block in ann.dm.screen()
    await gm.do("handout add", title="Ledger", text=PROSE)
    await gm.do("handout give", title="Ledger", character="everyone")
    assert block in table.newest
    await ann.do("journal")
    assert PROSE in await ann.press("Ledger")
    assert block in await ann.do("character edit", about=PROSE)
    await gm.do("narrate", text=PROSE)
    assert "> *draws her knife* ||at the butler||" in await gm.do("session recap")
    name, story = download(gm)
    assert name == "SPOILER_session-1.md"
    assert "\n*draws her knife* ||at the butler|| :dagger:\n\n```\nRope     3 s\n```\n" in story.decode()


@both_games
async def test_an_edit_shows_in_the_message_the_log_and_the_recap_and_is_marked(table, system):
    ann = table.ann
    await table.start(system, *HEROES[system])
    await ann.do("say", text="I *darw* my knife")
    post = table.public()[-1]
    await table.bob.do("say", text="Put it away")
    await table.restart()
    await ann.apply("Edit post", post)
    assert form(ann)["text"] == "I *darw* my knife"
    await ann.fill(text="I *draw* my knife")
    assert table.find("my knife").id == post.id
    assert text_of(table.find("my knife")).endswith("I *draw* my knife\nedited")
    says(table.newest, "Put it away")
    says(await table.bob.do("log"), "edited", "I draw my knife", "Put it away", "Ann edits a post")
    says(await recap_of(table.bob), "edited", "I draw my knife", "Put it away")
    assert "darw" not in await everything(table, table.bob)


async def test_a_post_that_is_edited_past_its_message_says_where_the_rest_is(table):
    await table.start("escalation", "Sable")
    await table.ann.do("say", text="Hush")
    await edit(table.ann, table.find("Hush"), text="霧" * 3400 + "終")
    says(text_of(table.find("霧")), "1 more line", "/log")
    await table.gm.do("game export")
    assert "霧" * 3400 + "終" in download(table.gm)[1].decode()


async def test_only_its_author_changes_a_post_and_nothing_else_is_one(table):
    await table.start("delta", "Wren", "Maren")
    says(await table.ann.apply("Edit post", table.public()[-1]), "no post")
    await table.ann.do("say", text="Mine")
    post = table.public()[-1]
    for other in (table.gm, table.bob):
        says(await other.apply("Edit post", post), "someone else's")
    says(await edit(table.ann, post, text="x" * 3600), "3,500")
    await table.ann.press("Fix")
    assert form(table.ann)["text"] == "x" * 3600


async def test_taking_a_post_back_removes_it_spares_a_sealed_bid_and_is_no_step_for_undo(table):
    gm, ann, bob = table.people[:3]
    await table.start("delta", "Wren", "Maren")
    await gm.do("contest", character="Wren", opponent="Maren")
    await ann.do("say", text="A rash word")
    post = table.public()[-1]
    await bob.do("bid", ap=1, skill=(await bob.suggestions("bid", "skill"))[0])
    assert "Maren" not in table.awaited
    assert "rash" in await ann.do("log")
    await edit(ann, post, fate="take-back")
    assert post.id not in [each.id for each in table.public()]
    assert "rash" not in await bob.do("log") + await ann.do("log") + await recap_of(bob)
    assert "Maren" not in table.awaited and "Wren" in table.awaited
    says(await gm.do("undo"), "takes back", "Maren")
    assert not table.awaited
    assert "rash" not in await everything(table, ann)


@both_games
async def test_an_undo_removes_a_post_and_leaves_its_words_to_its_author_alone(table, system):
    await table.start(system, *HEROES[system])
    await table.ann.do("say", text="A rash word")
    await edit(table.ann, table.public()[-1], text="A rasher word")
    says(await table.gm.do("undo"), "A post by", HEROES[system][0], "removed")
    for other in (table.gm, table.bob):
        assert "rash" not in await other.do("log") + await recap_of(other) + other.screen()
    says(await table.ann.do("log"), "undone", "A rasher word")


async def test_a_post_stands_apart_from_the_bots_words_and_from_a_card(table):
    gm = table.gm
    await table.start("escalation")
    await gm.do("npc add", name="Spy", hidden=True)
    await gm.do("say", character="Spy", text="Boo")
    await gm.press("Confirm")
    post, news = table.public()[-2:]
    assert text_of(post) == "Spy\nBoo"
    says(text_of(news), "Spy", "appears")
    await edit(gm, post, fate="take-back")
    assert "Boo" not in "".join(map(text_of, table.public()))
    says(await gm.do("undo"), "Spy", "appears")


async def test_a_post_in_an_adventure_can_be_taken_back_and_the_story_waits_on(table):
    gm = table.gm
    await gm.do("adventure start", name=(await gm.suggestions("adventure start", "name"))[0])
    await gm.press("Play ")
    await gm.press("Begin")
    await gm.do("say", text="I look about")
    await edit(gm, table.find("I look about"), fate="take-back")
    assert "I look about" not in "".join(map(text_of, table.public()))
    says(table.newest, "What now")


async def test_a_post_of_two_messages_shrinks_to_one_and_keeps_its_picture(table):
    await table.start("escalation")
    await table.gm.do("narrate", text="[" * 3000 + " End", picture=picture("green"))
    first, second = table.public()[-2:]
    await edit(table.gm, second, text="Short")
    assert table.public()[-1].id == first.id and table.newest == "Short\nedited"
    assert table.public()[-1].attachments[0].description == "A picture from the GM"


@both_games
async def test_an_ordinary_message_is_added_once_as_its_authors_and_is_erased_with_them(table, system):
    gm, ann, bob = table.people[:3]
    await table.start(system, *HEROES[system])
    message = await ann.member.send(table.channel, "*kicks the door*")
    before = len(table.public())
    says(await bob.apply("Add to the story", message), "Only the GM")
    says(await gm.apply("Add to the story", message), HEROES[system][0])
    says(await ann.apply("Add to the story", message), "already")
    assert len(table.public()) == before
    assert "*kicks the door*" in await recap_of(bob)
    says(await gm.apply("Edit post", message), "someone else's")
    await edit(ann, message, fate="take-back")
    assert "kicks" not in await bob.do("log")
    await ann.apply("Add to the story", message)
    await edit(ann, message, text="*kicks the gate*")
    says(await bob.do("log"), "kicks the gate")
    await ann.do("privacy erase")
    await ann.press("Erase my data")
    await gm.do("game export")
    assert "kicks" not in await bob.do("log") + download(gm)[1].decode()


async def test_a_gms_message_is_narration_or_an_npcs_and_a_strangers_is_refused(table):
    gm = table.gm
    await table.start("escalation")
    await gm.apply("Add to the story", await gm.member.send(table.channel, "It rains."))
    await gm.do("npc add", name="Guard")
    await gm.apply("Add to the story", await gm.member.send(table.channel, "Halt!"))
    await gm.press("Guard")
    says(await gm.do("log"), "Narration", "It rains", "Guard", "Halt")
    says(await gm.apply("Add to the story", await table.dev.member.send(table.channel, "lol")), "no seat")
    says(await gm.apply("Add to the story", table.find("Guard")), "Only a person's")


async def test_an_added_message_answers_a_turn(table):
    await table.start("delta", "Wren")
    await table.gm.do("gm turn", character="Wren")
    assert "Wren" in table.awaited
    await table.ann.apply("Add to the story", await table.ann.member.send(table.channel, "I run."))
    assert not table.awaited


async def test_what_is_added_edited_or_taken_back_in_a_private_thread_leaves_no_trace_outside(table):
    await table.start("delta", "Wren", "Maren")
    thread = await thread_under(table, discord.ChannelType.private_thread)
    ann = table.ann.at(thread)

    async def outside():
        return [text_of(each) for each in table.public()], await table.bob.do("log")

    before = await outside()
    await ann.do("say", text="Pst")
    post = thread.history(viewer=table.guild.owner)[-1]
    await ann.apply("Add to the story", await ann.member.send(thread, "Over here"))
    await edit(ann, post, text="Psst")
    says(await table.gm.do("log"), "Psst", "Over here", "edits a post")
    assert "Psst" in ann.screen()
    await edit(ann, post, fate="take-back")
    assert post.id not in [each.id for each in ann.messages()]
    assert await outside() == before


@both_games
async def test_hidden_npcs_who_are_revealed_together_are_numbered_and_a_hidden_clock_can_be_shown(table, system):
    gm = table.gm
    await table.start(system)
    await gm.do("npc add", name="Thug", count=3, hidden=True)
    await gm.do("npc reveal", character="Thug")
    says(table.newest, "Thug 1", "Thug 2", "Thug 3")
    await gm.do("clock add", name="Betrayal", segments=6, hidden=True)
    await gm.do("clock tick", name="Betrayal", change=2)
    await gm.do("clock show", name="Betrayal")
    says(table.tracker, "Betrayal", "2/6")
    await gm.do("undo")
    assert "Betrayal" not in table.tracker
