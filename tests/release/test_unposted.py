"""Messages that a release stored are still delivered, tidied, undone and erased.

1.1's own bot wrote `unposted.db`, through SimCord: a Delta game by post, with Wren (Ann) and Maren (Bob). A check on
Maren was posted. Then Discord refused the GM's narration with its picture, Maren's speech, a check on Wren, and Ann's
direct message about that.
"""

import json
import re
import sqlite3
from contextlib import closing

import pytest

from bot.delivery.bodies import as_body, from_body
from bot.ui import mentions
from tests.bot.play.screens import says
from tests.bot.table import labels_of, text_of
from tests.bot.test_delivery import clear, hold_up, order_of
from tests.release.saved import HERE, reopen
from tests.release.test_events import holds

RELEASE = "v1.1"
DRAWN = sorted([*HERE.glob("format1/*.db"), *HERE.glob("v1.1/*.db")])
"""Later releases store a message as a value."""


def drawings(path):
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as database:
        return database.execute("SELECT game, body FROM cards WHERE name <> 'tracker' AND body <> ''").fetchall()


@pytest.mark.parametrize("path", DRAWN, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_every_stored_drawing_is_read_into_a_message_that_draws_the_same(path, monkeypatch):
    rows = drawings(path)
    assert rows
    for game, body in rows:
        monkeypatch.setattr(mentions, "_ids", dict(re.findall(r"</([a-z -]+):(\d+)>", body)))
        message = from_body(body)
        assert message.render(game) == json.loads(body)
        assert from_body(as_body(message)) == message


def test_every_message_that_was_stored_as_a_value_is_read_whole():
    rows = drawings(HERE / "v1.2" / "tables.db")
    assert rows
    for _game, body in rows:
        assert holds(json.loads(as_body(from_body(body))), json.loads(body))


async def test_they_are_delivered_in_order_with_their_pictures_and_buttons(table):
    await reopen(table, "unposted", release=RELEASE)
    assert order_of(table, "Fog", "buried", "Climb") == ["Fog", "buried", "Climb"]
    assert len(table.find("Fog").attachments) == 1
    assert table.pinged(table.find("Climb")) == [table.ann.id]
    says(table.ann.dm.screen(), "Climb the tower")
    says(await table.ann.press("Bid", on=table.find("Climb")), "Wren")


async def test_a_card_shrinks_when_its_wait_is_over(table):
    await reopen(table, "unposted", release=RELEASE)
    card = table.find("Climb").id
    await table.ann.do("bid", ap=1, skill="Locks")
    (shrunk,) = [each for each in table.public() if each.id == card]
    says(text_of(shrunk), "Check", "see below")
    assert labels_of(shrunk) == []


async def test_a_card_that_was_posted_is_shrunk_too(table):
    """SimCord has no such message, so the edit is read from the request."""
    await reopen(table, "unposted", release=RELEASE)
    await table.bob.do("bid", ap=1, skill="Fire")
    edits = [each.json for each in table.env.http_requests if each.method == "PATCH"]
    (shrunk,) = [edit for edit in edits if "see below" in str(edit)]
    says(shrunk["embeds"][-1]["description"], "Check", "see below")
    assert shrunk["components"] == []


async def test_an_undone_card_keeps_only_its_title(table):
    await reopen(table, "unposted", release=RELEASE)
    card = table.find("Climb").id
    await table.gm.do("undo")
    (undone,) = [each for each in table.public() if each.id == card]
    says(text_of(undone), "Undone", "Check")
    assert "Climb" not in text_of(undone)


async def test_an_erased_persons_words_are_never_posted(table):
    hold_up(table, table.channel)
    await reopen(table, "unposted", release=RELEASE)
    await table.bob.do("privacy erase")
    await table.bob.press("Erase my data")
    clear(table)
    await table.wait(3600)
    says(table.cat.screen(), "Fog", "Climb")
    assert "buried" not in table.cat.screen()
