"""Finding the games that want you, and the tables that have a seat."""

import discord

from tests.bot.play.screens import download, offered, offers, says, second_table, taps, thread_under


async def test_the_game_that_waits_comes_first_and_is_one_tap_away(table):
    await table.gm.do("game start", system="escalation", title="Quiet Harbour")
    await table.ann.do("character create", template="Sable")
    gm, ann, *_ = await second_table(table, "delta", "The Heist")
    await ann.do("character create", template="Wren")
    await gm.do("game settings", name="deadline", value="1d")
    await gm.do("check", character="Wren", task="climb", difficulty="6")
    for asker in (table.ann, table.ann.dm):
        says(await asker.do("tables"), "The Heist", "waiting for you", "ends", "Quiet Harbour", "Nothing is waiting")
        assert offered(asker) == ["The Heist", "Quiet Harbour"]
        says(await taps(asker, "The Heist"), "climb")
        assert offers(asker, "Bid")
    says(await table.gm.do("tables"), "Quiet Harbour", "The Heist", "Waiting for others")


async def test_more_games_than_a_menu_holds_are_all_within_reach(table):
    titles = {f"Saga {number}" for number in range(26)}
    for title in titles:
        await table.gm.at(table.guild.create_text_channel("annex")).do("game start", system="escalation", title=title)
    await table.gm.do("tables")
    first_page = offered(table.gm)
    await table.gm.press("More…")
    assert titles <= {*first_page, *offered(table.gm)}


async def test_open_seats_are_listed_in_their_own_server_and_never_in_a_channel_that_is_hidden(table):
    await table.gm.do("game start", system="escalation", title="Open Harbour")
    hidden = {table.bob.member: discord.PermissionOverwrite(view_channel=False)}
    backroom = table.guild.create_text_channel("backroom", overwrites=hidden)
    await table.gm.at(backroom).do("game start", system="delta", title="Secret Heist")
    says(await table.ann.do("tables"), "not in a game", "Secret Heist", "Open Harbour", "Escalation", "Gwen")
    listed = await table.bob.do("tables")
    assert "Open Harbour" in listed
    assert "Secret Heist" not in listed
    assert "Open Harbour" not in await table.ann.dm.do("tables")
    await table.gm.do("game end")
    assert "Open Harbour" not in await table.ann.do("tables")


async def test_a_game_in_a_private_thread_is_listed_only_for_its_members(table):
    thread = await thread_under(table, discord.ChannelType.private_thread)
    await table.gm.at(thread).do("game start", system="delta", title="Secret Heist")
    assert "Secret Heist" in await table.bob.do("tables")
    table.env.backend.remove_thread_member(thread.id, table.bob.id)
    assert "Secret Heist" in await table.ann.do("tables")
    assert "Secret Heist" not in await table.bob.do("tables")


async def test_a_table_by_invitation_seats_and_is_listed_for_only_those_invited(table):
    gm, ann, bob, cat, _ = table.people
    await gm.do("game start", system="escalation", title="The Club")
    await ann.do("character create", template="Sable")
    await gm.do("game settings", name="seats", value="invited")
    assert "The Club" not in await bob.do("tables")
    says(await bob.press("Join"), "invitation", "game invite")
    says(await bob.do("character create", template="Brannoch"), "invitation")
    says(await ann.do("character give", character="Sable", user=bob.member), "invitation")
    says(await ann.do("game invite", user=bob.member), "Only the GM")

    await gm.do("game invite", user=bob.member)
    says(await bob.do("tables"), "The Club", "a seat is kept for you")
    await taps(bob, "Join", "Brannoch")
    says(table.tracker, "Sable", "Brannoch")
    says(await cat.press("Join"), "invitation")

    await ann.do("game leave")
    await ann.press("Join")
    assert "away" not in table.tracker
    await gm.do("pack save")
    assert b"invited" not in download(gm)[1]


async def test_the_host_of_an_adventure_can_close_it_and_invite(table):
    await table.ann.do("adventure start", name="The Lapse")
    says(await table.bob.do("tables"), "The Lapse", "no GM")
    await table.ann.do("game settings", name="seats", value="invited")
    assert "The Lapse" not in await table.bob.do("tables")
    await table.ann.do("game invite", user=table.bob.member)
    says(await table.bob.do("tables"), "The Lapse", "a seat is kept for you")
