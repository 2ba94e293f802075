"""A board's controls, as the attention board and the bid's panel both show them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.delta.attention.lines import MARKS
from bot.ui import Menu, Route, Row, Step
from bot.ui.controls import MAX_ROWS, in_rows
from bot.ui.text import clip
from rules.delta.attention.spreads import Spread
from rules.delta.model.keys import TargetKey
from rules.delta.views.boards import Slot
from rules.delta.views.taps import Amount, TapsView

NAME_ON_A_BUTTON = 24

_SPREADS: dict[Spread, str] = {"clear": "Clear", "even": "Spread evenly", "before": "As before"}


@dataclass(frozen=True)
class BoardRoutes:
    """Where a panel sends its board's taps."""

    choose: Callable[[TargetKey], Route]
    put: Callable[[TargetKey, int, TargetKey | None], Route]
    """Takes a target, its AP, and any other target to choose afterwards."""
    spread: Callable[[Spread], Route]


def with_fatigue(label: str, tiring: int) -> str:
    return f"{label} (fatigue +{tiring} HP)" if tiring else label


def _name(slot: Slot) -> str:
    return MARKS[slot.kind] + clip(slot.label, NAME_ON_A_BUTTON)


def _target(view: TapsView, slot: Slot, routes: BoardRoutes) -> Step:
    """A target's button, which gives it AP if it has none, and otherwise only chooses it."""
    if slot.planned or view.tap is None or slot.kind == "luck":
        step = Step(f"{_name(slot)} · {slot.planned}", routes.choose(slot.key))
    else:
        label = with_fatigue(f"{_name(slot)} +{view.tap.ap}", view.tap.tiring)
        step = Step(label, routes.put(slot.key, view.tap.ap, None))
    if slot == view.chosen:
        step.style = "primary"
    return step


def _next_to_fill(view: TapsView, slot: Slot) -> TargetKey | None:
    """The target that the menu goes on to from an empty one, so that a board is filled with one pick for each."""
    if slot.planned:
        return None
    later = view.page[view.page.index(slot) + 1 :]
    return next((each.key for each in later if not each.planned), None)


def _amount(slot: Slot, amount: Amount, route: Route) -> Step:
    if not amount.ap and slot.kind == "memory":
        return Step("Forget it", route, about="⚠️ At 0 AP, the memory is erased")
    if not amount.ap and slot.kind == "spell":
        return Step("End the spell", route)
    return Step(with_fatigue(f"{amount.ap} AP on {_name(slot)}", amount.tiring), route)


def _amounts(view: TapsView, slot: Slot, routes: BoardRoutes) -> list[Step]:
    then = _next_to_fill(view, slot)
    return [_amount(slot, each, routes.put(slot.key, each.ap, then)) for each in view.amounts]


def _for_the_whole_board(view: TapsView, routes: BoardRoutes) -> list[Step]:
    steps = [Step(with_fatigue(_SPREADS[how], tiring), routes.spread(how)) for how, tiring in view.spreads.items()]
    if view.next_page:
        steps.append(Step("More targets", routes.choose(view.next_page)))
    return steps


def board_rows(view: TapsView, routes: BoardRoutes, room: int = MAX_ROWS, first: Sequence[Step] = ()) -> list[Row]:
    """The targets, a menu of amounts for the chosen one, which starts with `first`, and the whole board's buttons.

    Where there is no `room` for that last row, its buttons join the menu.
    """
    if view.chosen is None:
        return []
    rows = in_rows([_target(view, slot, routes) for slot in view.page])
    amounts = [*first, *_amounts(view, view.chosen, routes)]
    placeholder = f"Set the AP on {_name(view.chosen)}…"
    whole = _for_the_whole_board(view, routes)
    if len(rows) + 2 > room:
        return [*rows, Menu(placeholder, amounts + whole)]
    return [row for row in (*rows, Menu(placeholder, amounts), whole) if row]
