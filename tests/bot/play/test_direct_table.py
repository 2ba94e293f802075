"""An adventure played in a direct message, beside games in servers."""

import json

from storage.charges import Allowance
from tests.bot.play.reader import newest
from tests.bot.play.screens import DAY, says
from tests.bot.play.test_endings import stored
from tests.bot.play.test_going_on import start
from tests.bot.table import labels_of, text_of

CELLAR = """
title = "The Cellar"
game = "delta"

[[pc]]
name = "Ada"
sheet = "Locks 2"

[[scene]]
name = "The door"

[[scene.test]]
name = "Pick the lock"
skills = "Locks"
difficulty = 4
success = { go = "Daylight" }
failure = { go = "Darkness" }

[[scene]]
name = "Daylight"
ending = "good"

[[scene]]
name = "Darkness"
ending = "bad"
"""


async def at_the_door(player):
    await start(player, CELLAR)
    await player.press("Play Ada")


async def a_bid_is_wanted_in_the_server(table):
    await table.start("delta", "Wren")
    await table.gm.do("check", character="Wren", task="Climb", difficulty="6")


async def test_an_adventure_in_a_direct_message_has_a_tracker_and_no_seat_for_another(table):
    ann = table.ann.dm
    await ann.do("adventure start", name="Slow Proof")
    await ann.press("Play ")
    assert "Join" not in labels_of(newest(ann))
    [tracker] = ann.member.user.dm_channel.pinned_messages()
    says(text_of(tracker), "📌", "Slow Proof")
    assert table.public() == []


async def test_it_is_played_by_typed_bids_and_commands_and_is_undone_and_exported(table):
    ann = table.ann.dm
    await at_the_door(ann)
    says(await ann.do("character show"), "Ada", "Locks")
    assert await ann.suggestions("character show", "character") == ["Ada"]
    await ann.press("Pick the lock")
    says(await ann.say("3 locks"), "The end.")
    await ann.do("undo")
    if "Confirm" in labels_of(ann.messages()[-1]):
        await ann.press("Confirm")
    await table.restart()
    await ann.do("bid", ap=3, skill="Locks")
    says(text_of(newest(ann)), "The end.")
    await ann.do("game export")
    [file] = ann.last.response.attachments
    assert "The Cellar" in json.dumps(json.loads(table.contents(file)))


async def test_what_needs_other_people_is_sent_to_a_server(table):
    ann = table.ann.dm
    says(await ann.do("game start", system="delta"), "in a server")
    says(await ann.do("game import", file=("game.json", b"{}")), "in a server")
    await at_the_door(ann)
    await ann.press("Host")
    assert "End the game" in labels_of(ann.messages()[-1])
    assert "Take the GM's seat" not in labels_of(ann.messages()[-1])


async def test_a_command_for_the_table_here_never_reaches_a_game_in_a_server(table):
    await table.start("delta", "Wren")
    says(await table.gm.dm.do("game end"), "there is none")
    await at_the_door(table.gm.dm)
    await table.gm.dm.do("game end")
    says(text_of(table.gm.dm.messages()[-1]), "The Cellar")
    assert "has ended" not in table.tracker


async def test_a_number_goes_to_a_server_only_once_its_sender_says_so(table):
    ann = table.ann.dm
    await a_bid_is_wanted_in_the_server(table)
    await at_the_door(ann)
    for send in (lambda: ann.say("5 climbing"), lambda: ann.do("bid", ap=5, skill="Climbing")):
        says(await send(), "Is that for")
        await ann.press("No")
        assert "Wren" in table.awaited
    await ann.press("Pick the lock")
    says(await ann.say("3"), "Which character", f"<#{table.channel.id}>", "our direct messages")
    await ann.press("Ada")
    says(ann.screen(), "The end.")
    assert "Wren" in table.awaited
    says(await ann.say("5 climbing"), "Success")


async def test_a_reply_to_a_gm_is_not_taken_as_a_bid_here(table):
    ann = table.ann.dm
    await table.start("delta", "Wren")
    await at_the_door(ann)
    await ann.press("Pick the lock")
    await table.gm.do("gm tell", character="Wren", text="How many coins do you hide?")
    says(await ann.say("3"), "Is that for “The Cellar”")
    await ann.press("No")
    await ann.press("Whisper to the GM")
    says(await table.gm.do("log"), "Wren", "3")
    assert "The end." not in ann.screen()
    await table.gm.do("gm tell", character="Wren", text="And how many gems?")
    await ann.say("3")
    await ann.press("Yes, for The Cellar")
    says(ann.screen(), "The end.")


async def test_it_is_among_its_players_tables_and_nobody_elses(table):
    await at_the_door(table.ann.dm)
    for ann in (table.ann, table.ann.dm):
        says(await ann.do("tables"), "The Cellar in our direct messages", "waiting for you")
    for bob in (table.bob, table.bob.dm):
        assert "The Cellar" not in await bob.do("tables")


async def test_a_deadline_is_told_once_and_the_game_outlasts_a_month_of_restarts(table):
    ann = table.ann.dm
    await at_the_door(ann)
    await ann.do("game settings", name="deadline", value="1d")
    await ann.press("Pick the lock")
    await table.wait(DAY + 1)
    assert "Stop these messages" not in [label for each in ann.messages() for label in labels_of(each)]
    await ann.do("game settings", name="deadline", value="none")
    await table.restart()
    await table.restart(downtime=31 * DAY)
    await ann.press("Pick the lock")
    says(await ann.say("3 locks"), "The end.")


async def test_with_direct_messages_closed_the_cards_come_as_replies(table):
    ann = table.ann.dm
    place = ann.member.user.dm_channel.id
    table.env.inject_error("POST", f"/channels/{place}/messages", status=403, code=50007, times=None)
    await at_the_door(ann)
    await ann.press("Pick the lock")
    await ann.do("bid", ap=3, skill="Locks")
    says(ann.screen(), "will not let me write to you", "📌", "The end.")


async def test_erasure_deletes_the_whole_game(table):
    ann = table.ann.dm
    await at_the_door(ann)
    assert stored(table, "The Cellar")
    await ann.do("privacy erase")
    says(await ann.press("Erase my data"), "1 game")
    assert not stored(table, "The Cellar")
    assert await table.env.bot.store.database.fetch("SELECT id FROM games") == []
    await at_the_door(ann)


async def test_it_counts_against_its_player_and_against_no_server(table):
    await table.restart(allowance=Allowance(person=1, guild=1))
    for player in table.people:
        says(await start(player.dm, CELLAR), "is ready")
    ann = table.ann.dm
    for _ in range(2):
        await ann.do("game end")
        await at_the_door(ann)
    says(await ann.do("adventure start", name="Slow Proof"), "One person can store", "our direct messages")
