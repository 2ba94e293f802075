"""The private attention board. In a round, the same taps draft the plan's shifts."""

from collections.abc import Sequence

from bot.delta.attention.lines import board_lines
from bot.delta.attention.taps import BoardRoutes, board_rows
from bot.delta.signatures import BID_BOARD, BOARD, CAST, PLAN, DeltaCall, DeltaViews, TargetName
from bot.interactions.actions import action
from bot.interactions.places import BACK
from bot.interactions.slash import Cog, slash
from bot.table.cards.story import steps_onward
from bot.table.characters.choosing import asked_whose
from bot.table.inputs.options import Mine
from bot.ui import Menu, Message, Row, Step, escape
from bot.ui.controls import MAX_ROWS, ROW_WIDTH
from bot.ui.fields import text_field
from rules.core.play.viewer import Ref
from rules.core.words.text import NAME_LIMIT, TEXT_LIMIT, number
from rules.delta.attention import attending
from rules.delta.attention.spreads import Spread
from rules.delta.model.keys import TargetKey
from rules.delta.system import DELTA
from rules.delta.table import anytime
from rules.delta.views.boards import BoardView, board_view
from rules.delta.views.taps import taps_view

_AP = text_field("AP to put on it", value="1", limit=2)


async def show_board(call: DeltaCall, character: Ref | None, chosen: TargetKey | None = None) -> None:
    """Show a character's board. In a test that is the bid's panel, since only the bid moves AP there."""
    await call.view(attending.uses_attention)
    if await asked_whose(call, character, lambda whose: board.route(whose, None)):
        return
    view = await call.view(board_view, character)
    if not view.condition and view.busy == "test":
        await BID_BOARD(call, view.card, view.character, chosen)
        return
    views = await call.views()
    await call.show(panel(views, view, chosen, steps_onward(views)))


def panel(views: DeltaViews, view: BoardView, chosen: TargetKey | None = None, onward: Sequence[Step] = ()) -> Message:
    """Draw a board, with the story's next steps on it, so that nobody scrolls back for them."""
    rows: list[Row] = [[BACK]]
    if not view.condition and view.busy != "paused":
        rows = board_rows(views.get(taps_view, view.character, view.slots, chosen), _routes(view))
        rows += _last_rows(view, onward, room=MAX_ROWS - len(rows))
    return Message(
        title=f"Attention of {escape(view.name)}",
        lines=board_lines(view, chosen),
        rows=rows,
        footer=_hint(view),
        again=board.route(view.character, chosen),
    )


def _hint(view: BoardView) -> str:
    if view.busy == "round":
        return "In a fight, these shifts are part of the plan, and happen when the round is played."
    if view.busy == "paused":
        return "The round is paused for the GM."
    if view.condition:
        return ""
    if view.pool:
        return "Tap a target to watch it. The menu sets an exact amount."
    return "No AP are free. Take some off a target first."


def _routes(view: BoardView) -> BoardRoutes:
    who = view.character
    return BoardRoutes(
        choose=lambda key: board.route(who, key),
        put=lambda key, ap, then: attend.route(who, key, ap, view.card, then),
        spread=lambda how: spread.route(who, how),
    )


def _last_rows(view: BoardView, onward: Sequence[Step], room: int) -> list[Row]:
    buttons = _buttons(view)
    if not onward:
        return [buttons]
    if room > 1:
        return [_one_row(list(onward)), buttons]
    return [_one_row([*onward, *buttons])]


def _one_row(steps: list[Step]) -> Row:
    return steps if len(steps) <= ROW_WIDTH else Menu("Go on with the story…", steps)


def _buttons(view: BoardView) -> list[Step]:
    who = view.character
    buttons = [Step("New target…", target_form.route(who))]
    if view.busy == "round":
        return [*buttons, Step("Back to the plan", PLAN.route(view.card, str(who), None), "primary")]
    buttons.append(Step("Remember…", remember_form.route(who)))
    if view.spells:
        buttons.append(Step("Cast…", CAST.route(who)))
    return [*buttons, BACK]


# What the controls do


async def _attend(call: DeltaCall, character: Ref | None, target: str, ap: int) -> None:
    key = await call.play(anytime.attend, target, ap, character)
    await show_board(call, character, key)


async def _remember(call: DeltaCall, character: Ref | None, memory: str, ap: int) -> None:
    key = await call.play(attending.remember, memory, ap, character)
    await show_board(call, character, key)


@BOARD.handles
async def board(call: DeltaCall, character: int | None = None, chosen: TargetKey | None = None) -> None:
    await show_board(call, character, chosen)


@action("attend", DELTA)
async def attend(
    call: DeltaCall, character: int, key: TargetKey, ap: int, card: int | None = None, then: TargetKey | None = None
) -> None:
    await call.play(anytime.attend, key, ap, character, card)
    await show_board(call, character, then or key)


@action("spread", DELTA)
async def spread(call: DeltaCall, character: int, how: Spread) -> None:
    await call.play(attending.spread, how, character)
    await show_board(call, character)


@action("target", DELTA)
async def target_form(call: DeltaCall, character: int) -> None:
    name = text_field("What do you watch?", "A thing, a task or a direction", limit=NAME_LIMIT)
    await call.ask(new_target.form("A new target", character, name=name, ap=_AP))


@action("target!", DELTA)
async def new_target(call: DeltaCall, character: int, *, name: str, ap: str) -> None:
    await _attend(call, character, name, number(ap, "AP"))


@action("remember", DELTA)
async def remember_form(call: DeltaCall, character: int) -> None:
    hint = "At 0 AP it is lost. Held to the day's end, it stays."
    memory = text_field("What do you hold in mind?", hint, limit=TEXT_LIMIT)
    await call.ask(remember.form("A memory", character, memory=memory, ap=_AP))


@action("remember!", DELTA)
async def remember(call: DeltaCall, character: int, *, memory: str, ap: str) -> None:
    await _remember(call, character, memory, number(ap, "AP"))


class Attention(Cog):
    @slash(DELTA, dm=True)
    async def attention(self, call: DeltaCall, character: Mine | None = None) -> None:
        """Delta: open your private attention board"""
        await show_board(call, character)

    @slash(DELTA, dm=True, ap="The AP that you want on it; 0 releases it")
    async def attend(self, call: DeltaCall, target: TargetName, ap: int, character: Mine | None = None) -> None:
        """Delta: set the AP on one target, privately"""
        await _attend(call, character, target, ap)

    @slash(DELTA, dm=True, memory="What you hold in mind", ap="AP to hold it with, if not 1")
    async def remember(self, call: DeltaCall, memory: str, ap: int = 1, character: Mine | None = None) -> None:
        """Delta: hold a memory with AP. At 0 it is lost; held to the day's end, it stays"""
        await _remember(call, character, memory, ap)
