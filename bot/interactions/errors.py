"""One answer for every failure, with the buttons that let a person go on from it."""

import logging

from bot.interactions import asking, places
from bot.interactions.exchange import Exchange
from bot.interactions.own_games import OutOfSight
from bot.moves.saving import NoGame
from bot.ui import Colour, Message, Row, Step
from bot.ui.mentions import escape_but_commands
from rules.core.words.questions import Question
from rules.core.words.refusals import NoCharacter, Refusal
from storage import Unavailable

log = logging.getLogger(__name__)


async def explain(exchange: Exchange, error: Exception) -> Message:
    if not isinstance(error, Refusal):
        return _apology(exchange, error)
    try:
        if isinstance(error, Question):
            return await asking.put(exchange, error)
        return asking.refused(exchange, error, await _way_on(exchange, error))
    except Refusal as failure:
        return _sorry(str(failure))
    except Exception as failure:
        return _apology(exchange, failure)


async def _way_on(exchange: Exchange, refusal: Refusal) -> Row:
    if isinstance(refusal, OutOfSight):
        return [Step("Leave that table", places.LEAVE.route(), game=refusal.game)]
    if isinstance(refusal, NoCharacter):
        return [places.JOIN_STEP]
    if isinstance(refusal, NoGame) and exchange.origin.guild and not exchange.visit.game:
        return [Step("Import a game", places.GAME_FILE.route())]
    return await asking.fixing_steps(exchange)


def _apology(exchange: Exchange, error: Exception) -> Message:
    if isinstance(error, Unavailable):
        log.error("The database failed: %s", error)
        if not exchange.visit.finished:
            return _sorry("I cannot reach my database just now. Try again in a moment; /log shows what was saved.")
    else:
        log.error("An unexpected error in game %s", exchange.visit.game, exc_info=error)
    if exchange.visit.finished:
        return _sorry("Something went wrong on my side, and has been logged. Your move was saved.")
    if exchange.visit.moves:
        return _sorry("Something went wrong on my side, and has been logged. Please try again.")
    return _sorry("Something went wrong on my side, and has been logged. Nothing was changed.")


def _sorry(text: str) -> Message:
    return Message(lines=[escape_but_commands(text, typed="")], colour=Colour.BAD)
