"""The buttons under a refusal, which ask again for what a draft holds: an answer, Confirm, Fix, or a game."""

from pydantic import BaseModel

from bot.interactions.actions import action, follow
from bot.interactions.call import FIX, TableCall
from bot.interactions.exchange import Exchange, Request
from bot.interactions.holding import restored
from bot.ui import Colour, File, Message, Route, Step
from bot.ui.forms import MAX_INPUT, Answers, fit_a_form
from rules.core.words.questions import Question, answering
from rules.core.words.refusals import Refusal, Unconfirmed


def _exchange(call: TableCall) -> Exchange:
    """The exchange behind a call. These actions are part of answering, so unlike a game's they may reach it."""
    return call._exchange


async def moment(exchange: Exchange) -> list[int | bool]:
    """Where play stands. A confirmation holds only for the tests, round and session that it warned of."""
    _, viewer = await exchange.look()
    return [viewer.table.last_id, viewer.state.session, viewer.state.in_session]


async def _run(exchange: Exchange, request: Request) -> None:
    options = restored(request.options, exchange.reply)
    if request.route:
        await follow(exchange, Route.read(request.route), request.fields, options)
    elif request.command and request.command in exchange.commands:
        await exchange.commands[request.command](exchange, options)
        exchange.public = False


async def _ask_again(exchange: Exchange, draft: int, request: Request) -> None:
    """Run a kept request. Its draft is the cause, so a second click acts once. A further question replaces it."""
    exchange.cause = f"draft:{draft}"
    exchange.chosen = request.chosen
    exchange.subject = request.subject
    try:
        with answering(request.chosen):
            await _run(exchange, request)
    except (Question, Unconfirmed):
        await exchange.services.store.drop_draft(draft)
        raise
    await exchange.services.store.drop_draft(draft)


@action("meant")
async def meant(call: TableCall, draft: int, question: str, choice: str) -> None:
    """Answer a question, by tags, and ask again. What was confirmed stays so, unless play has moved on."""
    exchange = _exchange(call)
    request = await exchange.kept(draft, Request)
    request.chosen = {**request.chosen, question: choice}
    if request.moment:
        exchange.confirmed = request.moment == await moment(exchange)
    await _ask_again(exchange, draft, request)
    if exchange.guild and exchange.receipts() and not exchange.reply.answered:
        await exchange.show(Message(lines=exchange.receipts()))


@action("confirm")
async def confirm(call: TableCall, draft: int) -> None:
    exchange = _exchange(call)
    request = await exchange.kept(draft, Request)
    if request.moment != await moment(exchange):
        raise Refusal("Play has moved on since you were asked, so nothing was changed. Ask again if you still mean it.")
    exchange.confirmed = True
    await _ask_again(exchange, draft, request)


@action("there")
async def in_this_game(call: TableCall, draft: int, holder: int) -> None:
    """Run a kept request in the game that was picked. `holder` is the game under which the draft is kept."""
    exchange = _exchange(call)
    await _ask_again(exchange, draft, await exchange.kept(draft, Request, holder))


@action("cancel")
async def cancel(call: TableCall) -> None:
    await call.show(Message(lines=["Nothing was changed."], colour=Colour.FADED))


async def _hand_back(exchange: Exchange, typed: Answers) -> None:
    line = f"A form holds {MAX_INPUT:,} characters, so here is all that you typed. Shorten it, and send it again."
    text = "\n\n".join(typed.values())
    await exchange.show(
        Message(lines=[line], colour=Colour.MIXED), File("your-text.txt", text.encode()), in_place=False
    )


async def _open_again(exchange: Exchange, form: Request) -> None:
    exchange.typed = form.fields or {}
    if not fit_a_form(exchange.typed):
        await _hand_back(exchange, exchange.typed)
        return
    exchange.subject = form.subject
    await follow(exchange, Route.read(form.route or ""))


@action(FIX)
async def fix(call: TableCall, draft: int) -> None:
    exchange = _exchange(call)
    await _open_again(exchange, await exchange.kept(draft, Request))


class Doubted(BaseModel):
    """A request whose sheet may have been misread, and the form in which it can be corrected."""

    save: Request
    fix: Request | None


def reading_steps(save: Route, correct: Route | None) -> list[Step]:
    saving = Step("Save as read", save, "success")
    if correct is None:
        return [saving, Step("Cancel", cancel.route())]
    return [saving, Step("Fix", correct, "primary")]


@action("as-read")
async def save_as_read(call: TableCall, draft: int) -> None:
    """Save a doubted sheet as read. Unlike Confirm, it holds while others play on: the text still reads the same."""
    exchange = _exchange(call)
    doubted = await exchange.kept(draft, Doubted)
    exchange.confirmed = True
    await _ask_again(exchange, draft, doubted.save)


@action("misread")
async def fix_reading(call: TableCall, draft: int) -> None:
    exchange = _exchange(call)
    doubted = await exchange.kept(draft, Doubted)
    await _open_again(exchange, doubted.fix or Request())
