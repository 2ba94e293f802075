"""Buttons and menus. All that a control remembers is in its identifier, so it outlives any restart.

An identifier reads `d1:<game>:<action>:<arguments…>`. Each option of a menu holds such an identifier as its value,
so a menu is only a longer row of buttons. Where it would be too long for Discord, its long numbers are written in base
62, with a `^` in place of the colon.
"""

import re
import string
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import Literal, NamedTuple

from discord import ButtonStyle, ComponentType

from bot.ui.text import clip

VERSION = "d1"
MAX_IDENTIFIER = 100
MAX_PLAIN_IDENTIFIER = 82
"""It leaves room for a form's two digests."""
MAX_OPTIONS = 25
MAX_ROWS = 5
ROW_WIDTH = 5

Style = Literal["primary", "plain", "success", "danger", "disabled"]

_STYLES: dict[Style, ButtonStyle] = {
    "primary": ButtonStyle.primary,
    "plain": ButtonStyle.secondary,
    "success": ButtonStyle.success,
    "danger": ButtonStyle.danger,
    "disabled": ButtonStyle.secondary,
}

Component = dict[str, object]
"""As Discord's API has it."""

Pages = Mapping[int, int]
"""The page to show of each part of a message. Part 0 is its text, and the others are its rows."""


_BASE_62 = string.digits + string.ascii_letters
_LONG_NUMBER = re.compile(r":([1-9]\d{9,})(?=:|$)")
"""One of Discord's ids, or that of an NPC who was once hidden."""
_SHORTENED_NUMBER = re.compile(r"\^([0-9a-zA-Z]+)")


def _shortened(found: re.Match[str]) -> str:
    number = int(found[1])
    digits = ""
    while number:
        number, digit = divmod(number, len(_BASE_62))
        digits = _BASE_62[digit] + digits
    return f"^{digits}"


def _in_full(found: re.Match[str]) -> str:
    number = 0
    for digit in found[1]:
        number = number * len(_BASE_62) + _BASE_62.index(digit)
    return f":{number}"


class Route(NamedTuple):
    """An action and its arguments. Get one from the action's `route`, which checks them."""

    action: str
    args: tuple[str, ...] = ()

    @classmethod
    def read(cls, text: str) -> "Route":
        action, *args = text.split(":")
        return cls(action, tuple(args))

    def __str__(self) -> str:
        return ":".join([self.action, *self.args])

    def identifier(self, game: int) -> str:
        plain = f"{VERSION}:{game}:{self}"
        if len(plain) <= MAX_PLAIN_IDENTIFIER:
            return plain
        return _LONG_NUMBER.sub(_shortened, plain)

    def at_page(self, part: int, page: int) -> "Route":
        return Route("page", (str(part), str(page), self.action, *self.args))

    def in_scene(self, scene: int | None) -> "Route":
        """The route, for one scene of a party that is split. One that names a scene already keeps it."""
        if scene is None or self.action in ("in", "page"):
            return self
        return Route("in", (str(scene), self.action, *self.args))

    def and_scene(self) -> tuple["Route", int | None]:
        """The route without its scene, and the scene that it named: the reverse of `in_scene`."""
        if self.action != "in":
            return self, None
        scene, action, *args = self.args
        return Route(action, tuple(args)), int(scene)

    def unpaged(self) -> tuple["Route", Pages]:
        """The route without its page, and the page that it named: the reverse of `at_page`."""
        if self.action != "page":
            return self, {}
        part, page, action, *args = self.args
        return Route(action, tuple(args)), {int(part): int(page)}


def parse(identifier: str) -> tuple[int, Route] | None:
    """Read an identifier as its game and its route, or give None if this release does not know its form."""
    plain = _SHORTENED_NUMBER.sub(_in_full, identifier.partition("~")[0])
    version, _, rest = plain.partition(":")
    game, _, route = rest.partition(":")
    if version != VERSION or not game.isdecimal():
        return None
    return int(game), Route.read(route)


@dataclass(slots=True)
class Step:
    """Something that a person can do next, as a button or as an option of a menu."""

    label: str
    route: Route
    style: Style = "plain"
    about: str = ""
    game: int | None = None
    """If not the message's own. 0 is no game at all."""


@dataclass(slots=True)
class Menu:
    placeholder: str
    steps: list[Step]

    def __len__(self) -> int:
        return len(self.steps)


Row = list[Step] | Menu


def in_rows(steps: list[Step], width: int = ROW_WIDTH) -> list[Row]:
    return [steps[at : at + width] for at in range(0, len(steps), width)]


def row_in_scene(row: Row, scene: int) -> Row:
    """A row whose steps are for this scene, but for any that belong to another game."""
    if isinstance(row, Menu):
        return replace(row, steps=[_step_in_scene(step, scene) for step in row.steps])
    return [_step_in_scene(step, scene) for step in row]


def _step_in_scene(step: Step, scene: int) -> Step:
    return replace(step, route=step.route.in_scene(scene)) if step.game is None else step


def steps_of(rows: Sequence[Row]) -> list[Step]:
    """Every button, and every option of a menu."""
    return [step for row in rows for step in (row.steps if isinstance(row, Menu) else row)]


def _page_of(menu: Menu, part: int, page: int, again: Route | None) -> Menu:
    """As much of a menu as Discord shows at once. With no action to turn its pages, it says that it is cut."""
    if len(menu) <= MAX_OPTIONS:
        return menu
    if not again:
        return Menu(f"{menu.placeholder} (the first {MAX_OPTIONS} of {len(menu)})", menu.steps[:MAX_OPTIONS])
    size = MAX_OPTIONS - 1
    pages = ceil(len(menu) / size)
    page %= pages
    more = Step(f"More… (page {page + 1} of {pages})", again.at_page(part, page + 1))
    return Menu(menu.placeholder, [*menu.steps[page * size : (page + 1) * size], more])


class _Drawing:
    def __init__(self, game: int) -> None:
        self._game = game
        self._used: set[str] = set()

    def _identifier(self, step: Step) -> str:
        """A step's identifier, made unique, since Discord refuses a message in which two controls share one."""
        identifier = step.route.identifier(self._game if step.game is None else step.game)
        while identifier in self._used:
            identifier += "~"
        self._used.add(identifier)
        return identifier

    def button(self, step: Step) -> Component:
        return {
            "type": ComponentType.button.value,
            "custom_id": self._identifier(step),
            "style": _STYLES[step.style].value,
            "label": clip(step.label, 80),
            "disabled": step.style == "disabled",
        }

    def _option(self, step: Step) -> Component:
        option: Component = {"label": clip(step.label, 100), "value": self._identifier(step)}
        if step.about:
            option["description"] = clip(step.about, 100)
        return option

    def menu(self, part: int, menu: Menu) -> Component:
        return {
            "type": ComponentType.select.value,
            "custom_id": Route("menu", (str(part),)).identifier(self._game),
            "placeholder": clip(menu.placeholder, 150),
            "options": [self._option(step) for step in menu.steps],
        }


def components(game: int, rows: Sequence[Row], again: Route | None, pages: Pages) -> list[Component]:
    """Draw rows for Discord. More buttons than a row holds become a menu, so that none is lost."""
    drawing = _Drawing(game)
    drawn: list[Component] = []
    for part, row in enumerate(rows, 1):
        if not row:
            continue
        if not isinstance(row, Menu) and len(row) > ROW_WIDTH:
            row = Menu("Choose one", row)
        if isinstance(row, Menu):
            controls = [drawing.menu(part, _page_of(row, part, pages.get(part, 0), again))]
        else:
            controls = [drawing.button(step) for step in row]
        drawn.append({"type": ComponentType.action_row.value, "components": controls})
    return drawn
