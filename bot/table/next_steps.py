"""The buttons that offer the next step. They depend only on what the whole table knows."""

from bot.games.views import TableViews
from bot.table.game.lifetime import RESUME
from bot.table.game.sessions import START_SESSION
from bot.table.history.log import LOG
from bot.table.history.recap import RECAP
from bot.ui import Step
from rules.campaign.views import CardView, status_view


def onward(views: TableViews, cards: list[CardView]) -> list[Step]:
    """The likeliest, wherever the game stands with these cards waiting."""
    status = views.get(status_view)
    if status.ended:
        return [RESUME, LOG]
    if not status.in_session:
        return [*views.presenter.between_sessions(), RECAP, START_SESSION]
    return views.presenter.onward(views, cards)
