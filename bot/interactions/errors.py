"""One answer for every failure, with the buttons that let a person go on from it."""

import logging

from bot.interactions import places, retrying
from bot.interactions.exchange import Exchange, WhichGame
from bot.interactions.survey import OutOfSight
from bot.interactions.which_game import numbered
from bot.moves.saving import NoGame
from bot.ui import Colour, Menu, Message, Row, Step, escape
from bot.ui.controls import MAX_OPTIONS, ROW_WIDTH
from bot.ui.mentions import escape_but_commands
from rules.campaign.views import figures_view
from rules.core.words.questions import Question
from rules.core.words.refusals import Doubtful, NoCharacter, Refusal, Unconfirmed
from storage import Unavailable

log = logging.getLogger(__name__)


async def explain(exchange: Exchange, error: Exception) -> Message:
    if not isinstance(error, Refusal):
        return _apology(exchange, error)
    try:
        if isinstance(error, WhichGame):
            return await _which_game(exchange, error)
        if isinstance(error, Question) and error.choices:
            return await _question(exchange, error)
        way_on = await _way_on(exchange, error)
        text = escape_but_commands(str(error), _quotable(exchange))
    except Refusal as failure:
        return _sorry(str(failure))
    except Exception as failure:
        return _apology(exchange, failure)
    return Message(lines=text.splitlines(), rows=[way_on], colour=Colour.MIXED, rest="They do not fit here.")


def _quotable(exchange: Exchange) -> str:
    """What a refusal may quote of people's own text: the request, and the names of characters."""
    texts = [str(exchange.request)]
    if exchange.saved:
        views = exchange.services.catalogue.views(exchange.saved, exchange.person)
        texts += [who.name for who in views.get(figures_view)]
    return "\n".join(texts)


async def _which_game(exchange: Exchange, asked: WhichGame) -> Message:
    holder = asked.games[0].game
    exchange.game = holder
    route = retrying.in_this_game.route(await exchange.keep_request(), holder)
    games = numbered(asked.games)
    options = [Step(label, route, game=id) for id, label in games.labels.items()]
    return Message(lines=[str(asked), *games.lines], rows=[Menu("Choose the game", options)], colour=Colour.MIXED)


async def _question(exchange: Exchange, question: Question) -> Message:
    """A question with a control for each choice. With no game to hold a draft, the choices are only listed."""
    try:
        await exchange.look()
        draft = await exchange.keep_request(await retrying.moment(exchange) if exchange.confirmed else None)
    except WhichGame as asked:
        return await _which_game(exchange, asked)
    except NoGame:
        return Message(lines=escape(str(question)).splitlines(), colour=Colour.MIXED)
    steps = [Step(label, retrying.meant.route(draft, question.stamp, key)) for key, label in question.choices.items()]
    choices: Row = steps if len(steps) <= ROW_WIDTH else Menu("Choose one", steps)
    lines = escape(question.text).splitlines()
    if len(steps) > MAX_OPTIONS:
        lines.append(f"These are the first {MAX_OPTIONS} of {len(steps)}. For another, type more of its name.")
    return Message(lines=lines, rows=[choices, [Step("Cancel", retrying.cancel.route())]], colour=Colour.MIXED)


async def _way_on(exchange: Exchange, refusal: Refusal) -> Row:
    if isinstance(refusal, Unconfirmed):
        draft = await exchange.keep_request(await retrying.moment(exchange))
        return [Step("Confirm", retrying.confirm.route(draft), "danger"), Step("Cancel", retrying.cancel.route())]
    if isinstance(refusal, Doubtful):
        save = exchange.request.model_copy(update={"chosen": exchange.chosen})
        draft = await exchange.keep(retrying.Doubted(save=save, fix=exchange.fix))
        correct = retrying.fix_reading.route(draft) if exchange.fix else None
        return retrying.reading_steps(retrying.save_as_read.route(draft), correct)
    if isinstance(refusal, OutOfSight):
        return [Step("Leave that table", places.LEAVE.route(), game=refusal.game)]
    if isinstance(refusal, NoCharacter):
        return [places.JOIN_STEP]
    if isinstance(refusal, NoGame) and exchange.guild and not exchange.game:
        return [Step("Import a game", places.GAME_FILE.route())]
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
    return Message(lines=[escape_but_commands(text, typed="")], colour=Colour.BAD)
