"""One answer for every failure, and the buttons that let a person go on from it."""

import logging
from dataclasses import replace

from bot.actions import action, follow
from bot.call import Call, WhichGame
from bot.cards import steps
from bot.road import game_of
from bot.ui import Colour, Menu, Message, bold, escape, step
from bot.ui.controls import Row
from rules import Refusal
from rules.core.move import AnyViewer
from rules.core.refusals import NoCharacter, Unconfirmed
from storage import Unavailable
from storage.journal import Saved

log = logging.getLogger(__name__)


def _moment(viewer: AnyViewer) -> list[object]:
    """A confirmation holds only for the tests, round and session that it warned of."""
    return [viewer.table.last_id, viewer.state.session, viewer.state.in_session]


def numbered(games: list[Saved]) -> tuple[dict[int, str], list[str]]:
    """Titles by game, and a line for each. Titles can be the same, and only text can show a channel."""
    unique = {saved.id: saved for saved in games}
    titles = {id: f"{game_of(unique[id]).viewer(None).state.title.text} ({n})" for n, id in enumerate(unique, 1)}
    return titles, [f"{bold(title)} in <#{unique[id].channel}>" for id, title in titles.items()]


async def _which_game(call: Call, asked: WhichGame) -> Message:
    holder = call.game = asked.games[0].id
    draft, (titles, lines) = await call.keep(call.request), numbered(asked.games)
    options = [replace(step(title, "there", draft, holder), game=id) for id, title in titles.items()]
    return Message(lines=[str(asked), *lines], rows=[Menu("Choose the game", options)], colour=Colour.MIXED)


async def _way_on(call: Call, refusal: Refusal) -> Row:
    if isinstance(refusal, Unconfirmed):
        draft = await call.keep(call.request | {"moment": _moment(await call.look())})
        return [step("Confirm", "confirm", draft, style="danger"), step("Cancel", "cancel")]
    if isinstance(refusal, NoCharacter):
        return [steps.JOIN]
    if call.fix and (call.saved or call.game):
        await call.look()
        return [
            step("Fix", "fix", await call.keep({"route": call.fix[0].route, "fields": call.fix[1]}), style="primary")
        ]
    return []


async def explain(call: Call, error: Exception) -> Message:
    if isinstance(error, Refusal):
        try:
            if isinstance(error, WhichGame):
                return await _which_game(call, error)
            return Message(
                lines=escape(str(error)).splitlines(), rows=[await _way_on(call, error)], colour=Colour.MIXED
            )
        except Refusal as failure:
            return _sorry(str(failure))
        except Exception as failure:
            return await explain(call, failure)
    if isinstance(error, Unavailable):
        log.error("The database failed: %s", error)
        if not call.finished:
            return _sorry("I cannot reach my database just now. Try again in a moment; /log shows what was saved.")
    else:
        log.error("An unexpected error in game %s", call.game, exc_info=error)
    done = "Your move was saved" if call.finished else "Please try again" if call.moves else "Nothing was changed"
    return _sorry(f"Something went wrong on my side, and has been logged. {done}.")


def _sorry(text: str) -> Message:
    return Message(lines=[escape(text)], colour=Colour.BAD)


async def _again(call: Call, draft: int, request: dict[str, object]) -> None:
    """The draft is the move's cause, so that a second click acts once."""
    call.cause = f"draft:{draft}"
    await call.bot.repeat(call, request)
    await call.bot.store.drop_draft(draft)


@action("confirm")
async def confirm(call: Call, draft: int) -> None:
    request = await call.kept(draft)
    if request["moment"] != _moment(await call.look()):
        raise Refusal("Play has moved on since you were asked, so nothing was changed. Ask again if you still mean it.")
    call.confirmed = True
    await _again(call, draft, request)


@action("there")
async def there(call: Call, draft: int, holder: int) -> None:
    await _again(call, draft, await call.kept(draft, holder))


@action("cancel")
async def cancel(call: Call) -> None:
    await call.show(Message(lines=["Nothing was changed."], colour=Colour.FADED))


@action("fix")
async def fix(call: Call, draft: int) -> None:
    kept = await call.kept(draft)
    call.typed = kept["fields"]
    await follow(call, kept["route"])
