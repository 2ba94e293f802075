"""A test, a round or a call for a roll: one public card that goes from waiting to result."""

from bot.games.views import TableViews
from bot.interactions.places import FOR_YOU_STEP, GM_STEP
from bot.table.gm.going_on import go_on
from bot.ui import Colour, Message, Row, Step, escape, joined
from bot.ui.controls import ROW_WIDTH
from bot.ui.text import relative
from rules.campaign.views import CardView

LONG_STORY = 2500
"""Characters. A longer story may be cut short, and whom the card waits for must not be the part that goes."""


def _status(views: TableViews, card: CardView) -> list[str]:
    lines = []
    if sealed := [escape(each.name) for each in card.awaited if each.answered]:
        lines.append(f"🔒 Sealed: {joined(sealed, most=20)}")
    lines.append(f"⏳ Waiting for {views.presenter.awaited_words(card)}")
    if due := views.deadline(card.id):
        lines.append(f"⏰ {views.presenter.deadline_words(card)} {relative(due)}")
    return lines


def waiting_card(views: TableViews, card: CardView) -> Message:
    presenter = views.presenter
    story = presenter.card_story(card) + presenter.card_standing(views, card)
    status = _status(views, card)
    lines = [*story, "", *status]
    if sum(map(len, story)) >= LONG_STORY:
        lines = [*status, "", *story]
    for_the_gm = GM_STEP
    if card.stage == "open":
        for_the_gm = Step("GM: go on", go_on.route(card.id, card.progress))
    buttons = [*presenter.answers(card), FOR_YOU_STEP, for_the_gm]
    return Message(presenter.card_title(card), lines, [buttons], Colour.WAITING)


def result_card(views: TableViews, card: CardView, waiting: list[CardView], onward: list[Step]) -> Message:
    presenter = views.presenter
    rows: list[Row] = []
    if not presenter.is_superseded(card, waiting):
        buttons = [*presenter.follow_ups(views, card), *onward, FOR_YOU_STEP, GM_STEP]
        rows.append(buttons[:ROW_WIDTH])
    return Message(presenter.card_title(card), presenter.card_story(card), rows, presenter.colour(card.told))
