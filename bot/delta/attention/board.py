"""The private attention board. In a round, the same taps draft the plan's shifts."""

from bot.delta.attention.lines import MARKS, board_lines
from bot.delta.bids.panel import bid_panel
from bot.delta.signatures import BOARD, CAST, PLAN, DeltaCall, TargetName
from bot.interactions.actions import action
from bot.interactions.places import BACK
from bot.interactions.slash import Cog, slash
from bot.table.characters.choosing import asked_whose
from bot.table.inputs.options import Mine
from bot.ui import Menu, Message, Row, Step, escape
from bot.ui.controls import Style
from bot.ui.fields import text_field
from rules.core.play.viewer import Ref
from rules.core.words.text import NAME_LIMIT, TEXT_LIMIT, number
from rules.delta.attention import attending
from rules.delta.model.keys import TargetKey
from rules.delta.system import DELTA
from rules.delta.table import anytime
from rules.delta.views.boards import BoardView, Busy, Slot, board_view

_BUSY: dict[Busy, str] = {
    "test": "In a test, only the bid moves AP.",
    "round": "In a fight, these shifts are part of the plan, and happen when the round is played.",
    "paused": "The round is paused for the GM.",
}
_AP = text_field("AP to put on it", value="1", limit=2)


async def show_board(call: DeltaCall, character: Ref | None, chosen: TargetKey | None = None) -> None:
    await call.view(attending.uses_attention)
    if await asked_whose(call, character, lambda whose: board.route(whose, None)):
        return
    view = await call.view(board_view, character)
    message = Message(
        title=f"Attention of {escape(view.name)}",
        lines=board_lines(view, chosen),
        rows=_rows(view, chosen),
        footer=_hint(view),
        again=board.route(view.character, chosen),
    )
    await call.show(message)


def _hint(view: BoardView) -> str:
    if view.busy:
        return _BUSY[view.busy]
    if view.condition:
        return ""
    if view.pool:
        return "Choose a target, then tap to move AP."
    return "No AP are free. Take some off a target first."


def _rows(view: BoardView, chosen: TargetKey | None) -> list[Row]:
    if view.busy == "test":
        return [[Step("Bid", bid_panel.route(view.card, view.character), "primary"), BACK]]
    if view.condition or view.busy == "paused":
        return [[BACK]]
    movable = [slot for slot in view.slots if _is_movable(view, slot)]
    holding_first = sorted(movable, key=lambda slot: not slot.planned)
    targets = [_target(view, slot) for slot in holding_first]
    slot = next((slot for slot in movable if slot.key == chosen), None)
    if slot is None:
        return [Menu("Choose a target", targets), [], _buttons(view)]
    return [Menu(f"Target: {slot.label}", targets), _taps(view, slot), _buttons(view)]


def _is_movable(view: BoardView, slot: Slot) -> bool:
    if slot.kind == "luck":
        return view.busy == "round"
    return slot.kind != "injury"


def _target(view: BoardView, slot: Slot) -> Step:
    about = f"{slot.planned} AP" if slot.planned else ""
    return Step(f"{MARKS[slot.kind]}{slot.label}", board.route(view.character, slot.key), about=about)


def _taps(view: BoardView, slot: Slot) -> list[Step]:
    """The buttons that move a target's AP: always five, so none shifts under a thumb. Only Forget empties a memory."""
    now = slot.planned
    most = now if slot.kind == "luck" else now + view.pool

    def tap(label: str, ap: int, style: Style, least: int = 0) -> Step:
        possible = least <= ap <= most and ap != now
        return Step(label, attend.route(view.character, slot.key, ap, view.card), style if possible else "disabled")

    adding = [tap(f"+{more}", now + more, "primary") for more in (1, 2, 3)]
    if slot.kind == "memory":
        return [*adding, tap("−1", now - 1, "plain", least=1), tap("Forget", 0, "danger")]
    return [*adding, tap("−1", now - 1, "plain"), tap("Release", 0, "plain")]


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


async def _attend(
    call: DeltaCall, character: Ref | None, target: str | TargetKey, ap: int, card: int | None = None
) -> None:
    key = await call.play(anytime.attend, target, ap, character, card)
    await show_board(call, character, key)


async def _remember(call: DeltaCall, character: Ref | None, memory: str, ap: int) -> None:
    key = await call.play(attending.remember, memory, ap, character)
    await show_board(call, character, key)


@BOARD.handles
async def board(call: DeltaCall, character: int | None = None, chosen: TargetKey | None = None) -> None:
    await show_board(call, character, chosen)


@action("attend", DELTA)
async def attend(call: DeltaCall, character: int, key: TargetKey, ap: int, card: int | None = None) -> None:
    await _attend(call, character, key, ap, card)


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
