"""The card of a test, a round or a call for a roll, while the table waits on it."""

from dataclasses import replace

from bot.games.views import TableViews
from bot.table.gm.going_on import go_on
from bot.table.next_steps import panels
from bot.ui import Colour, Message, Row, Step, escape, joined
from bot.ui.text import relative
from rules.campaign.views import CardView


def _status(views: TableViews, card: CardView) -> list[str]:
    lines = []
    if sealed := [escape(each.name) for each in card.awaited if each.answered]:
        lines.append(f"🔒 Sealed: {joined(sealed, most=20)}")
    lines.append(f"⏳ Waiting for {views.presenter.awaited_words(card)}")
    if due := views.deadline(card.id):
        lines.append(f"⏰ {views.presenter.deadline_words(card)} {relative(due)}")
    return lines


def _rows(views: TableViews, card: CardView) -> list[Row]:
    others = panels(views)
    if card.stage == "open":
        others.append(Step("GM: go on", go_on.route(card.id, card.progress)))
    return [views.presenter.answers(card), others]


def waiting_card(views: TableViews, card: CardView) -> Message:
    """What is asked, and of whom. Whatever comes of it is told as news."""
    presenter = views.presenter
    asked = presenter.card_story(replace(card, told=card.told[:1]))
    lines = [*asked, *presenter.card_standing(views, card), "", *_status(views, card)]
    return Message(presenter.card_title(card), lines, _rows(views, card), Colour.WAITING)
