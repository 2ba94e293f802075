"""The outbox holds what a message is, and nothing depends on how it looks."""

from dataclasses import replace

import pytest

from bot.delivery.bodies import as_body, from_body
from bot.escalation.presenter import PRESENTER
from bot.games.presenter import NewsLook
from bot.table.cards import announcement
from bot.ui import Colour, Menu, Message, Route, Step
from tests.bot.play.screens import says
from tests.bot.table import text_of


def test_a_message_is_stored_whole_with_its_colour_by_name():
    step = Step("Bid", Route("bid", ("3", "")), "primary", about="In secret", game=0)
    news = Message("Dawn", ["One", "", "Two"], colour=Colour.GOOD, picture="abc")
    message = Message(rows=[[step], [], Menu("More", [step])], above=[news], waiting=True, thread=7, pings=[2**62])
    assert from_body(as_body(message)) == message
    assert str(Colour.GOOD.value) not in as_body(message)


@pytest.mark.parametrize("colour", [Colour.WAITING, Colour.BAD])
async def test_undo_knows_a_waiting_card_whatever_its_colour(table, monkeypatch, colour):
    card = announcement.waiting_card
    monkeypatch.setattr(announcement, "waiting_card", lambda *args: replace(card(*args), colour=colour))
    await table.start("delta", "Wren")
    await table.gm.do("check", character="Wren", task="Climb the tower", difficulty="6")
    await table.gm.do("undo")
    undone = text_of(table.find("↩️ Undone"))
    says(undone, "Check")
    assert "Climb" not in undone


async def test_undo_keeps_the_words_of_news_that_has_a_waiting_cards_colour(table, monkeypatch):
    monkeypatch.setattr(PRESENTER, "news_look", lambda records: NewsLook(Colour.WAITING))
    await table.start("escalation", "Sable")
    await table.ann.do("roll", stat="DEX", action="Vault")
    await table.gm.do("undo")
    says(text_of(table.find("↩️ Undone")), "Vault")
