"""Buttons and menus. All that a control remembers is in its identifier, so it outlives any restart.

An identifier reads `d1:<game>:<action>:<arguments…>`. Each option of a menu holds such an identifier as its value,
so a menu is only a longer row of buttons.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from bot.ui.text import clip

VERSION = "d1"
MENU = "menu"
PAGE = "page"
MAX_OPTIONS = 25

Style = Literal["primary", "plain", "success", "danger", "disabled"]
_STYLES: dict[Style, int] = {"primary": 1, "plain": 2, "success": 3, "danger": 4, "disabled": 2}


@dataclass(slots=True)
class Step:
    """Something that a person can do next: the name of an action, and its arguments."""

    label: str
    route: str
    style: Style = "plain"
    about: str = ""
    game: int | None = None
    """If not the message's own."""

    def identifier(self, game: int) -> str:
        return f"{VERSION}:{self.game or game}:{self.route}"


def step(label: str, action: str, *args: object, style: Style = "plain", about: str = "") -> Step:
    """Arguments are ids, numbers and tags, and never text that someone typed."""
    route = ":".join([action, *("" if arg is None else str(arg) for arg in args)])
    return Step(label, route.rstrip(":"), style, about)


def parse(identifier: str) -> tuple[int, str] | None:
    """The game and the route, if this release knows the form of the identifier."""
    version, _, rest = identifier.partition("~")[0].partition(":")
    game, _, route = rest.partition(":")
    return (int(game), route) if version == VERSION and game.isdecimal() else None


@dataclass(slots=True)
class Menu:
    placeholder: str
    steps: Sequence[Step]

    def __len__(self) -> int:
        return len(self.steps)


Row = Sequence[Step] | Menu


def turn_page(label: str, part: int, page: int, again: Step) -> Step:
    """Part 0 is a message's text, and the others are its rows."""
    return step(label, PAGE, part, page, again.route)


def _options(menu: Menu, part: int, page: int, again: Step | None) -> Sequence[Step]:
    if len(menu) <= MAX_OPTIONS or not again:
        return menu.steps[:MAX_OPTIONS]
    size = MAX_OPTIONS - 1
    pages = -(-len(menu) // size)
    page %= pages
    more = turn_page(f"More… (page {page + 1} of {pages})", part, page + 1, again)
    return [*menu.steps[page * size : (page + 1) * size], more]


def components(game: int, rows: Sequence[Row], again: Step | None, pages: dict[int, int]) -> list[dict[str, Any]]:
    seen: set[str] = set()

    def unique(each: Step) -> str:
        """Discord refuses a message in which two controls have the same identifier."""
        identifier = each.identifier(game)
        while identifier in seen:
            identifier += "~"
        seen.add(identifier)
        return identifier

    def button(each: Step) -> dict[str, Any]:
        looks = {"style": _STYLES[each.style], "label": clip(each.label, 80), "disabled": each.style == "disabled"}
        return {"type": 2, "custom_id": unique(each), **looks}

    def option(each: Step) -> dict[str, Any]:
        about = {"description": clip(each.about, 100)} if each.about else {}
        return {"label": clip(each.label, 100), "value": unique(each), **about}

    def controls(part: int, row: Row) -> list[dict[str, Any]]:
        if not isinstance(row, Menu):
            return [button(each) for each in row]
        options = [option(each) for each in _options(row, part, pages.get(part, 0), again)]
        identifier = step("", MENU, part).identifier(game)
        return [{"type": 3, "custom_id": identifier, "placeholder": clip(row.placeholder, 150), "options": options}]

    return [{"type": 1, "components": controls(part, row)} for part, row in enumerate(rows, 1) if row]


def in_rows(steps: Sequence[Step], width: int = 5) -> list[Row]:
    return [steps[at : at + width] for at in range(0, len(steps), width)]
