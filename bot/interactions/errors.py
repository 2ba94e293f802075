"""One answer for every failure, with the buttons that let a person go on from it."""

import logging

from bot.interactions import places, retrying
from bot.interactions.exchange import Exchange, WhichGame
from bot.interactions.which_game import numbered
from bot.ui import Colour, Menu, Message, Row, Step, escape
from rules.core.refusals import NoCharacter, Refusal, Unconfirmed
from storage import Unavailable

log = logging.getLogger(__name__)


async def explain(exchange: Exchange, error: Exception) -> Message:
    if not isinstance(error, Refusal):
        return _apology(exchange, error)
    try:
        if isinstance(error, WhichGame):
            return await _which_game(exchange, error)
        way_on = await _way_on(exchange, error)
    except Refusal as failure:
        return _sorry(str(failure))
    except Exception as failure:
        return _apology(exchange, failure)
    return Message(lines=escape(str(error)).splitlines(), rows=[way_on], colour=Colour.MIXED)


async def _which_game(exchange: Exchange, asked: WhichGame) -> Message:
    holder = asked.games[0].game
    exchange.game = holder
    route = retrying.in_this_game.route(await exchange.keep(exchange.request), holder)
    games = numbered(asked.games)
    options = [Step(label, route, game=id) for id, label in games.labels.items()]
    return Message(lines=[str(asked), *games.lines], rows=[Menu("Choose the game", options)], colour=Colour.MIXED)


async def _way_on(exchange: Exchange, refusal: Refusal) -> Row:
    if isinstance(refusal, Unconfirmed):
        request = exchange.request.model_copy(update={"moment": await retrying.moment(exchange)})
        draft = await exchange.keep(request)
        return [Step("Confirm", retrying.confirm.route(draft), "danger"), Step("Cancel", retrying.cancel.route())]
    if isinstance(refusal, NoCharacter):
        return [places.JOIN_STEP]
    if exchange.fix and (exchange.saved or exchange.game):
        await exchange.look()
        return [Step("Fix", retrying.fix.route(await exchange.keep(exchange.fix)), "primary")]
    return []


def _apology(exchange: Exchange, error: Exception) -> Message:
    if isinstance(error, Unavailable):
        log.error("The database failed: %s", error)
        if not exchange.finished:
            return _sorry("I cannot reach my database just now. Try again in a moment; /log shows what was saved.")
    else:
        log.error("An unexpected error in game %s", exchange.game, exc_info=error)
    if exchange.finished:
        return _sorry("Something went wrong on my side, and has been logged. Your move was saved.")
    if exchange.moves:
        return _sorry("Something went wrong on my side, and has been logged. Please try again.")
    return _sorry("Something went wrong on my side, and has been logged. Nothing was changed.")


def _sorry(text: str) -> Message:
    return Message(lines=[escape(text)], colour=Colour.BAD)
