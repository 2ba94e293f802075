"""Asking and trying again: every `Question` is put to the person here, and every answer comes back here.

The request is kept as a draft. A button under the question runs it again from its start, with the answer added.
"""

from pydantic import BaseModel

from bot.interactions.actions import action, follow
from bot.interactions.call import FIX, TableCall
from bot.interactions.exchange import Exchange
from bot.interactions.request import PointInPlay, Request
from bot.interactions.visit import WHICH_GAME
from bot.moves.saving import NoGame
from bot.ui import Colour, File, Menu, Message, Route, Row, Step, escape
from bot.ui.controls import MAX_OPTIONS
from bot.ui.fields import MAX_INPUT
from bot.ui.forms import Answers, fit_a_form
from bot.ui.mentions import escape_but_commands
from rules.campaign.views import figures_view
from rules.core.words.questions import AS_READ, GO_AHEAD, YES, Chosen, Question
from rules.core.words.refusals import Refusal


class Doubted(BaseModel):
    """A request whose sheet may have been misread, and the form in which it can be corrected."""

    save: Request
    fix: Request | None


# Asking


async def put(exchange: Exchange, question: Question) -> Message:
    """Make a question into a message, with the controls that answer it."""
    if question.key == WHICH_GAME:
        return await _which_game(exchange, question)
    if question.choices:
        return await _choices(exchange, question)
    if question.key == GO_AHEAD:
        draft = await exchange.keep(_so_far(exchange, await _moment(exchange)))
        steps = [Step("Confirm", confirm.route(draft), "danger"), Step("Cancel", cancel.route())]
    elif question.key == AS_READ:
        draft = await exchange.keep(Doubted(save=await _with_any_yes(exchange), fix=exchange.fix))
        steps = reading_steps(save_as_read.route(draft), fix_reading.route(draft) if exchange.fix else None)
    else:
        steps = await fixing_steps(exchange)
    return refused(exchange, question, steps)


def replaces_the_last(exchange: Exchange, error: Exception) -> bool:
    """Whether this is a further question, which takes the place of the one whose choice has just been pressed."""
    return _is_further(error) and bool(exchange.chosen.keys() - {GO_AHEAD, AS_READ})


def _is_further(error: Exception) -> bool:
    return isinstance(error, Question) and (bool(error.choices) or error.key == GO_AHEAD)


def refused(exchange: Exchange, refusal: Refusal, way_on: Row) -> Message:
    """Make a refusal into a message, over the buttons that go on from it."""
    text = escape_but_commands(str(refusal), _quotable(exchange))
    return Message(lines=text.splitlines(), rows=[way_on], colour=Colour.MIXED, rest="They do not fit here.")


def _quotable(exchange: Exchange) -> str:
    """What a refusal may quote of people's own text: the request, and the names of characters."""
    texts = [str(exchange.request)]
    if exchange.visit.saved:
        views = exchange.services.catalogue.views(exchange.visit.saved, exchange.origin.person)
        texts += [who.name for who in views.get(figures_view)]
    return "\n".join(texts)


async def _which_game(exchange: Exchange, question: Question) -> Message:
    labels = {int(game): label for game, label in question.choices.items()}
    holder = next(iter(labels))
    exchange.visit.choose_game(holder)
    route = in_this_game.route(await exchange.keep(_so_far(exchange)), holder)
    options = [Step(label, route, game=game) for game, label in labels.items()]
    return Message(lines=question.text.splitlines(), rows=[Menu("Choose the game", options)], colour=Colour.MIXED)


async def _choices(exchange: Exchange, question: Question) -> Message:
    """Offer a question's choices. With no game to hold a draft, they are only listed."""
    try:
        await exchange.visit.look()
    except Question as which_game:
        return await _which_game(exchange, which_game)
    except NoGame:
        return Message(lines=escape(str(question)).splitlines(), colour=Colour.MIXED)
    draft = await exchange.keep(await _with_any_yes(exchange))
    steps = [Step(label, meant.route(draft, question.stamp, key)) for key, label in question.choices.items()]
    lines = escape(question.text).splitlines()
    if len(steps) > MAX_OPTIONS:
        lines.append(f"These are the first {MAX_OPTIONS} of {len(steps)}. For another, type more of its name.")
    return Message(lines=lines, rows=[steps, [Step("Cancel", cancel.route())]], colour=Colour.MIXED)


def reading_steps(save: Route, correct: Route | None) -> list[Step]:
    saving = Step("Save as read", save, "success")
    if correct is None:
        return [saving, Step("Cancel", cancel.route())]
    return [saving, Step("Fix", correct, "primary")]


async def fixing_steps(exchange: Exchange) -> list[Step]:
    """The Fix button, if what was typed can be corrected in a form."""
    if not exchange.fix or not exchange.visit.game:
        return []
    await exchange.visit.look()
    return [Step("Fix", fix.route(await exchange.keep(exchange.fix)), "primary")]


def _so_far(exchange: Exchange, moment: PointInPlay | None = None) -> Request:
    """The request with its answers, to be kept. A yes to a warning is kept only as its moment."""
    chosen = {question: choice for question, choice in exchange.chosen.items() if question != GO_AHEAD}
    return exchange.request.model_copy(update={"chosen": chosen, "moment": moment})


async def _with_any_yes(exchange: Exchange) -> Request:
    if GO_AHEAD in exchange.chosen:
        return _so_far(exchange, await _moment(exchange))
    return _so_far(exchange)


async def _moment(exchange: Exchange) -> PointInPlay:
    _, viewer = await exchange.visit.look()
    return [viewer.table.last_id, viewer.state.session, viewer.state.in_session]


# Trying again


def _exchange(call: TableCall) -> Exchange:
    """The exchange behind a call. These actions are part of answering, so unlike a game's they may reach it."""
    return call._exchange


async def _try_again(exchange: Exchange, draft: int, request: Request, answer: Chosen) -> None:
    """Run a draft's request with one more answer. A yes to a warning stands, unless play has moved on."""
    chosen = {**request.chosen, **answer}
    if request.moment and request.moment == await _moment(exchange):
        chosen[GO_AHEAD] = YES
    try:
        with exchange.asking_again(draft, chosen):
            await _run(exchange, request)
    except Question as question:
        if _is_further(question):
            await exchange.services.store.drop_draft(draft)
        raise
    await exchange.services.store.drop_draft(draft)


async def _run(exchange: Exchange, request: Request) -> None:
    options = request.restored_options(exchange.reply)
    if request.route:
        await follow(exchange, Route.read(request.route), request.fields, options, request.subject)
    elif request.command and request.command in exchange.commands:
        await exchange.commands[request.command](exchange, options)
        exchange.keep_private()


@action("meant")
async def meant(call: TableCall, draft: int, question: str, choice: str) -> None:
    """Answer the question that has this stamp with the choice that has this key."""
    exchange = _exchange(call)
    await _try_again(exchange, draft, await exchange.kept(draft, Request), {question: choice})
    receipts = exchange.visit.notices.receipts()
    if call.in_server and receipts and not exchange.reply.answered:
        await exchange.show(Message(lines=receipts))


@action("confirm")
async def confirm(call: TableCall, draft: int) -> None:
    exchange = _exchange(call)
    request = await exchange.kept(draft, Request)
    if request.moment != await _moment(exchange):
        raise Refusal("Play has moved on since you were asked, so nothing was changed. Ask again if you still mean it.")
    await _try_again(exchange, draft, request, {GO_AHEAD: YES})


@action("as-read")
async def save_as_read(call: TableCall, draft: int) -> None:
    """Save a doubted sheet. Unlike Confirm, it holds while others join or play on: the text still reads the same."""
    exchange = _exchange(call)
    doubted = await exchange.kept(draft, Doubted)
    await _try_again(exchange, draft, doubted.save, {AS_READ: YES})


@action("there")
async def in_this_game(call: TableCall, draft: int, holder: int) -> None:
    """Ask again in the control's own game. `holder` is the game under which the draft is kept."""
    exchange = _exchange(call)
    await _try_again(exchange, draft, await exchange.kept(draft, Request, holder), {})


@action("cancel")
async def cancel(call: TableCall) -> None:
    await call.show(Message(lines=["Nothing was changed."], colour=Colour.FADED))


# Correcting a text


async def _hand_back(exchange: Exchange, typed: Answers) -> None:
    line = f"A form holds {MAX_INPUT:,} characters, so here is all that you typed. Shorten it, and send it again."
    text = "\n\n".join(typed.values())
    await exchange.show(
        Message(lines=[line], colour=Colour.MIXED), File("your-text.txt", text.encode()), in_place=False
    )


async def _open_again(exchange: Exchange, form: Request) -> None:
    typed = form.fields or {}
    if fit_a_form(typed):
        await follow(exchange, Route.read(form.route or ""), subject=form.subject, prefilled=typed)
    else:
        await _hand_back(exchange, typed)


@action(FIX)
async def fix(call: TableCall, draft: int) -> None:
    exchange = _exchange(call)
    await _open_again(exchange, await exchange.kept(draft, Request))


@action("misread")
async def fix_reading(call: TableCall, draft: int) -> None:
    exchange = _exchange(call)
    doubted = await exchange.kept(draft, Doubted)
    await _open_again(exchange, doubted.fix or Request())
