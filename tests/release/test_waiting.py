"""What was waiting when format 1 stopped goes on, on SQLite and on PostgreSQL.

Format 1's own bot played the same two games on each, through SimCord. `waiting.sql` is from `pg_dump --inserts
--no-owner --no-privileges`, less psql's own commands, and `waiting-buttons.json` has the controls of every draft.

- Delta, in #table: Wren (Ann) and Maren (Bob). Maren has a day to bid on a check.
- Escalation, in #annex: Brannoch (Ann) and Sable (Bob). Sable has rolled, and Discord refused the card.
"""

import pytest

from tests.bot.play.screens import DAY, form, says
from tests.release.saved import frozen, post, reopen

BUTTONS = frozen("waiting-buttons.json")


@pytest.fixture
def annex(table, database_url):
    """The second channel, with the table set to restart on either kind of database."""
    table.database_url = database_url
    return table.guild.create_text_channel("annex")


async def press(player, draft, label):
    return await player.press(label, on=await post(player, BUTTONS[draft]))


async def test_an_unposted_card_is_posted_once_and_a_deadline_falls_on_time(table, annex):
    await reopen(table, "waiting", downtime=DAY - 10)
    says(table.gm.at(annex).screen(), "Sable", "Slip past the watch", "DEX", 5)
    assert "failure" not in table.gm.screen().lower()
    await table.wait(20)
    says(table.gm.screen(), "Read the runes", "Without Maren there is no test")
    assert table.gm.at(annex).screen().count("Slip past the watch") == 1


async def test_drafts_are_taken_up_where_they_were_left(table, annex):
    gm, ann, bob, cat, dev = table.people
    await reopen(table, "waiting")

    await press(gm, "confirm a form", "Confirm")
    says(await gm.do("game status"), "The attic", "skylight")

    await press(cat, "offer", "Ask the GM")
    await gm.press("GM: accept")
    says(await cat.do("character show"), "Ahab", "Whaler", 9)

    await press(gm, "accept", "GM: accept")
    says(await dev.do("character show"), "Nemo", "Diver", 8)

    await press(gm, "fix", "Fix")
    assert form(gm).items() >= {"name": "Guard", "count": "2", "seen": "Hidden", "skills": "Watching banana >"}.items()

    await press(ann, "feat", "Do it")
    await ann.fill()
    says(ann.screen(), "Wren", "long jump", 128)

    await ann.say("Hello")
    says(await press(ann.dm, "which game", "The Salt Gate"), "Slip past the watch")

    at_annex = ann.at(annex)
    says(await press(at_annex, "roll", "1 point"), "Force the gate", "nothing was rolled")
    await at_annex.press("1 point")
    says(bob.at(annex).screen(), "Brannoch", "Force the gate", "STR", 6)

    await press(bob.at(annex), "confirm a command", "Confirm")
    assert "Sable" not in await gm.at(annex).do("game status")


async def test_a_click_that_awaited_confirmation_is_carried_out(table, annex):
    await reopen(table, "waiting")
    await press(table.gm, "confirm a click", "Confirm")
    says(table.dev.screen(), "Session 1", "over")
