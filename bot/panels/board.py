"""The attention board. In a round, the same taps draft the plan's shifts."""

from bot.actions import action
from bot.call import Call
from bot.panels.choosing import asked_whose
from bot.ui import Field, Form, Menu, Message, Row, Step, bold, chits, count, escape, step
from bot.ui.controls import Style
from rules import Refusal
from rules.core.text import NAME_LIMIT, TEXT_LIMIT, number
from rules.core.viewer import Ref
from rules.delta import attention
from rules.delta.board import INJURY, LUCK
from rules.delta.combat import plans
from rules.delta.state import Delta, DeltaMove
from rules.delta.views.boards import BoardView, PeekView, Slot, board_view

_MARKS = {"injury": "🩸 ", "luck": "🍀 ", "memory": "💭 ", "spell": "✨ ", "magic": "✨ ", "direction": "🧭 "}
_BUSY = {
    "test": "In a test, only the bid moves AP.",
    "round": "In a fight, these shifts are part of the plan, and happen when the round is played.",
    "paused": "The round is paused for the GM.",
}


def slot_lines(slots: list[Slot], chosen: str | None = None) -> list[str]:
    return [
        f"{chits(slot.planned)} {_MARKS.get(slot.kind, '')}{(bold if slot.key == chosen else escape)(slot.label)}"
        + (f" (was {slot.ap})" if slot.ap != slot.planned else "")
        + (f" · power {slot.power}" if slot.power else "")
        + (f" · {slot.idle} would not count" if slot.idle else "")
        for slot in slots
        if slot.ap or slot.planned or slot.key == chosen
    ]


def _lines(view: BoardView, chosen: str | None = None) -> list[str]:
    fatigue = f"{view.fatigue} HP" if view.fatigue else "none"
    return [
        *([f"**{view.condition.capitalize()}.**"] if view.condition else []),
        f"{chits(view.pool, view.total)} free",
        "",
        *(slot_lines(view.slots, chosen) or ["Your attention is on nothing."]),
        "",
        *([] if view.fatigue is None else [f"Fatigue if the scene ends now: {fatigue}"]),
        *([f"{count(view.forgotten, 'thing')} forgotten."] if view.forgotten else []),
        *(["**Known for good**", *(f"💭 {escape(memory)}" for memory in view.known)] if view.known else []),
    ]


def _taps(view: BoardView, slot: Slot) -> list[Step]:
    """Always the same five, so that none moves under a thumb. Only Forget takes a memory's last AP."""
    now, memory = slot.planned, slot.kind == "memory"
    most, card = now if slot.key == LUCK else now + view.pool, view.card if view.busy == "round" else None

    def tap(label: str, ap: int, least: int, style: Style) -> Step:
        possible = least <= ap <= most and ap != now
        return step(label, "attend", view.character, slot.key, ap, card, style=style if possible else "disabled")

    return [
        *(tap(f"+{more}", now + more, 0, "primary") for more in (1, 2, 3)),
        tap("−1", now - 1, memory, "plain"),
        tap("Forget", 0, 0, "danger") if memory else tap("Release", 0, 0, "plain"),
    ]


def _rows(view: BoardView, chosen: str | None) -> list[Row]:
    who = view.character
    if view.condition or view.busy in ("test", "paused"):
        return [[*([step("Bid", "bid", view.card, who, style="primary")] * (view.busy == "test")), step("Back", "you")]]
    movable = [slot for slot in view.slots if slot.key != INJURY and (slot.key != LUCK or view.busy)]
    slot = next((slot for slot in movable if slot.key == chosen), None)
    targets = [
        step(
            f"{_MARKS.get(each.kind, '')}{each.label}",
            "board",
            who,
            each.key,
            about=f"{each.planned} AP" * bool(each.planned),
        )
        for each in sorted(movable, key=lambda each: not each.planned)
    ]
    if view.busy:
        more = [step("Back to the plan", "plan", view.card, who, style="primary")]
    else:
        more = [
            step("Remember…", "remember", who),
            *([step("Cast…", "cast", who)] * bool(view.spells)),
            step("Back", "you"),
        ]
    return [
        Menu(f"Target: {slot.label}" if slot else "Choose a target", targets),
        _taps(view, slot) if slot else [],
        [step("New target…", "target", who), *more],
    ]


def _hint(view: BoardView) -> str:
    if view.busy or view.condition:
        return _BUSY.get(view.busy or "", "")
    return "Choose a target, then tap to move AP." if view.pool else "No AP are free. Take some off a target first."


async def show_board(call: Call, character: Ref | None, chosen: str | None = None) -> None:
    viewer = await call.look()
    attention.uses_attention(viewer)
    if not await asked_whose(call, character, "board"):
        view = board_view(viewer, character)
        title, again = f"Attention of {escape(view.name)}", step("", "board", view.character, chosen)
        await call.show(Message(title, _lines(view, chosen), _rows(view, chosen), footer=_hint(view), again=again))


async def set_attention(call: Call, character: Ref | None, target: str, ap: int, card: int | None = None) -> None:
    def rule(move: DeltaMove) -> str:
        if card or board_view(move, character).busy == "round":
            return plans.shift(move, target, ap, move.behind_screen(character).id, card)
        return attention.attend(move, target, ap, character)

    await show_board(call, character, await call.play(rule))


def peek_message(view: PeekView) -> Message:
    """It has no further pages, since drawing one would be another look."""
    sealed = [f"🔒 Bid sealed with {bold(view.skill)}."] if view.skill else []
    if view.action:
        sealed.append(f"🔒 Plan sealed: **{view.action}** {escape(view.target or '')} · luck {view.luck}")
    forgotten = ["**Forgotten**", *(f"💭 {escape(memory)}" for memory in reversed(view.forgotten))] * bool(
        view.forgotten
    )
    title = f"Behind the screen of {escape(view.board.name)}"
    return Message(title, [*sealed, *_lines(view.board), *forgotten], rest="/game export has them all.")


@action("board", Delta)
async def board(call: Call, character: int | None = None, chosen: str | None = None) -> None:
    await show_board(call, character, chosen)


@action("attend", Delta)
async def attend(call: Call, character: int, key: str, ap: int, card: int | None = None) -> None:
    if key not in (slot.key for slot in board_view(await call.look(), character).slots):
        raise Refusal("That target has gone. Open the board again.")
    await set_attention(call, character, key, ap, card)


_AP = Field("ap", "AP to put on it", value="1", limit=2)


@action("target", Delta)
async def target_form(call: Call, character: int) -> None:
    name = Field("name", "What do you watch?", "A thing, a task or a direction", limit=NAME_LIMIT)
    await call.ask(Form("A new target", step("", "target", character), [name, _AP]))


@action("target!", Delta)
async def target(call: Call, character: int, *, name: str = "", ap: str = "") -> None:
    await set_attention(call, character, name, number(ap, "AP"))


@action("remember", Delta)
async def remember_form(call: Call, character: int) -> None:
    memory = Field(
        "memory", "What do you hold in mind?", "At 0 AP it is lost. Held to the day's end, it stays.", limit=TEXT_LIMIT
    )
    await call.ask(Form("A memory", step("", "remember", character), [memory, _AP]))


@action("remember!", Delta)
async def remember(call: Call, character: int, *, memory: str = "", ap: str = "") -> None:
    await show_board(call, character, await call.play(attention.remember, memory, number(ap, "AP"), character))
