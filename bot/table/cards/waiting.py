"""The card of a test, a round, a call for a roll or a turn, while the table waits on it."""

from dataclasses import replace

from bot.games.presenter import CardLook
from bot.games.views import TableViews
from bot.table.cards import story
from bot.table.cards.going_on import go_on
from bot.table.cards.next_steps import panels
from bot.ui import Colour, Message, Row, Step, escape, joined
from bot.ui.text import relative
from rules.campaign.views import CardView, figures_view, status_view
from rules.core.saved.events import GM


def _goes_without_saying(views: TableViews, card: CardView) -> bool:
    """Whether a card need not say whom it waits for, as someone who plays an adventure alone knows."""
    if views.once(status_view).gm_leads:
        return False
    players = {who.owner for who in views.get(figures_view) if not who.npc}
    return len(players) < 2 and bool(card.awaited)


def _sealed(views: TableViews, card: CardView) -> list[str]:
    """The names of those who have sealed. An adventure leaves out the bot's characters, which always have."""
    answered = [each for each in card.awaited if each.answered]
    if not views.once(status_view).gm_leads:
        answered = [each for each in answered if each.owner != GM]
    return [escape(each.name) for each in answered]


def _status(views: TableViews, card: CardView, look: CardLook) -> list[str]:
    lines = []
    sealed = _sealed(views, card)
    if sealed and not card.of_the_story:
        lines.append(f"🔒 Sealed: {joined(sealed, most=20)}")
    if not _goes_without_saying(views, card):
        lines.append(f"⏳ Waiting for {look.waiting_for(card)}")
    if due := views.deadline(card.id):
        lines.append(f"⏰ {look.at_deadline} {relative(due)}")
    return lines


def _last_row(views: TableViews, card: CardView) -> list[Step]:
    others = panels(views)
    if card.is_prompt:
        others = [*story.beside(views, card), *others]
    if card.stage == "open" and views.once(status_view).keeper == "GM":
        others.append(Step("GM: go on", go_on.route(card.id, card.progress)))
    return others


def waiting_card(views: TableViews, card: CardView) -> Message:
    """Draw a card that waits: what is asked, and of whom. Whatever comes of it is told as news."""
    look = story.look_of(views, card)
    if card.is_turn:
        asked = views.lines(card.told[:1])
        answers: list[Row] = [look.answers]
    elif card.is_prompt:
        asked = story.lines(views, card)
        answers = story.answer_rows(views, card)
    else:
        opening = views.presenter.card_story(replace(card, told=card.told[:1]))
        asked = [*opening, *views.presenter.card_standing(views, card)]
        answers = [look.answers]
    gap = [] if card.is_prompt else [""]  # The story's card shares a phone's screen with the story.
    lines = [*asked, *gap, *_status(views, card, look)]
    return Message(look.title, lines, [*answers, _last_row(views, card)], Colour.WAITING, waiting=True)
