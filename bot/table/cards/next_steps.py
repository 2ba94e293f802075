"""The buttons that offer the next step. They depend only on what the whole table knows."""

from bot.games.views import TableViews
from bot.interactions.places import ADVENTURES, CATCH_UP_STEP, FOR_YOU_STEP, GM_STEP, HOST_STEP
from bot.table.cards.story import look_of
from bot.table.game.lifetime import RESUME
from bot.table.game.sessions import START_SESSION
from bot.table.history.log import LOG
from bot.table.history.recap import recap_step
from bot.table.history.undo import undo_as_host
from bot.table.story.telling import narrate_form
from bot.ui import Step
from rules.campaign.undo import mark_view
from rules.campaign.views import CardView, status_view

PLAY_ANOTHER = Step("Play another", ADVENTURES.route(), "primary")
NARRATE = Step("GM: narrate", narrate_form.route())


def onward(views: TableViews, cards: list[CardView]) -> list[Step]:
    """The buttons for the likeliest next step, wherever the game stands with these cards waiting."""
    status = views.once(status_view)
    if status.ended:
        return [RESUME, LOG]
    if status.story_over:
        undo = Step("Undo", undo_as_host.route(views.get(mark_view)))
        return [recap_step(status.session), undo, PLAY_ANOTHER, *views.presenter.between_sessions()]
    if not status.in_session:
        return [*views.presenter.between_sessions(), recap_step(status.session), START_SESSION]
    for card in cards:
        if card.is_prompt:
            return look_of(views, card).answers
    of_the_game = [card for card in cards if not card.is_turn]
    steps = views.presenter.onward(views, of_the_game)
    if cards and not of_the_game:
        return [look_of(views, cards[0]).answers[0], *steps]
    return steps


def keeper_step(views: TableViews) -> Step:
    """The button for the panel of whoever looks after the table: the GM, or an adventure's host."""
    return HOST_STEP if views.once(status_view).keeper == "host" else GM_STEP


def panels(views: TableViews) -> list[Step]:
    """The private panels that are one tap from any of the newest messages.

    An adventure's ending has Undo and Play another itself, so it leaves the host's panel to For you and the tracker.
    """
    status = views.once(status_view)
    steps = [CATCH_UP_STEP, FOR_YOU_STEP] if status.by_post else [FOR_YOU_STEP]
    if status.story_over and status.keeper == "host":
        return steps
    return [*steps, keeper_step(views)]
