"""The buttons that offer the next step. They depend only on what the whole table knows."""

from bot.games.views import TableViews
from bot.interactions.places import CATCH_UP_STEP, FOR_YOU_STEP, GM_STEP
from bot.table.game.lifetime import RESUME
from bot.table.game.sessions import START_SESSION
from bot.table.history.log import LOG
from bot.table.history.recap import recap_step
from bot.ui import Step
from rules.campaign.views import CardView, status_view


def onward(views: TableViews, cards: list[CardView]) -> list[Step]:
    """The likeliest, wherever the game stands with these cards waiting."""
    status = views.get(status_view)
    if status.ended:
        return [RESUME, LOG]
    if not status.in_session:
        return [*views.presenter.between_sessions(), recap_step(status.session), START_SESSION]
    return views.presenter.onward(views, cards)


def panels(views: TableViews) -> list[Step]:
    """The private panels that are one tap from any of the newest messages."""
    if views.get(status_view).by_post:
        return [CATCH_UP_STEP, FOR_YOU_STEP, GM_STEP]
    return [FOR_YOU_STEP, GM_STEP]
