"""The games that Diceless offers in Discord."""

from bot.delta import presenter as delta
from bot.escalation import presenter as escalation
from bot.games.presenter import AnyPresenter

PRESENTERS: list[AnyPresenter] = [escalation.PRESENTER, delta.PRESENTER]
