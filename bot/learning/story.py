"""A solo adventure: a real game that is never saved, and is replayed from the choices made so far."""

import tomllib
from collections.abc import Callable, Generator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, Concatenate, ParamSpec

from rules import Person, Refusal, new_game
from rules.campaign.game import System
from rules.core.events import Event
from rules.core.move import AnyMove, AnyViewer

P = ParamSpec("P")

GM, YOU = Person(1, "Diceless"), Person(2, "You")

# Of use to a table that is waiting, and noise to someone playing alone.
_UNTOLD = {"sealed", "lifted", "bid", "planned", "reseal", "attended", "remembered", "round"}


@dataclass(frozen=True)
class Choice:
    key: str
    label: str
    hint: str


@dataclass(frozen=True)
class Page:
    story: str
    title: str
    step: int
    steps: int
    told: list[str | Event]
    """What came of the last choice, and then the new scene."""
    lesson: str
    choices: list[Choice]
    """Empty on the last page."""
    viewer: AnyViewer


Plot = Generator[Page, str, None]
"""Yields each page, and is sent the key of the choice made on it."""


@cache
def script(system: System) -> dict[str, Any]:
    return tomllib.loads(files("bot.learning").joinpath(f"{system}.toml").read_text(encoding="utf-8"))


class Story:
    def __init__(self, system: System) -> None:
        self.script = script(system)
        self.game = new_game(system, GM)
        self.told: list[str | Event] = []
        self.step = ""

    @property
    def viewer(self) -> AnyViewer:
        return self.game.viewer(YOU)

    def arrange(
        self, person: Person, rule: Callable[Concatenate[AnyMove, P], object], *args: P.args, **options: P.kwargs
    ) -> list[Event]:
        """Make a move without remark, and give what the player could hear of it."""
        played = self.game.apply(person, lambda move: rule(move, *args, **options), min, confirmed=True)
        self.game, you = played.game, played.move.table.seat_of(YOU)
        return [event for event in played.move.events if you and you.hears(event) and event.kind not in _UNTOLD]

    def play(
        self, person: Person, rule: Callable[Concatenate[AnyMove, P], object], *args: P.args, **options: P.kwargs
    ) -> list[Event]:
        """Make a move, and show it on the next page."""
        events = self.arrange(person, rule, *args, **options)
        self.told += events
        return events

    def say(self, *key: str) -> None:
        """Tell one of the passages that follow the current step."""
        self.told.append(self.script["step"][self.step]["after"]["-".join(key)])

    def page(self, step: str, **hints: str) -> Page:
        """Offer the choices that are given a hint."""
        steps = self.script["step"]
        text = steps[step]
        told, self.told, self.step = self.told + ([text["scene"]] if "scene" in text else []), [], step
        choices = [Choice(key, text["choices"][key], hint) for key, hint in hints.items()]
        number = list(steps).index(step) + 1
        return Page(self.script["title"], text["title"], number, len(steps), told, text["lesson"], choices, self.viewer)


def facts(events: list[Event], kind: str) -> list[dict[str, Any]]:
    return [event.facts for event in events if event.kind == kind]


def replay(plot: Plot, path: str) -> Page:
    """The page that a path leads to. A path has one digit for each choice made."""
    page = next(plot)
    for digit in path:
        chosen = {str(index): choice for index, choice in enumerate(page.choices)}.get(digit)
        if chosen is None:
            raise Refusal("That button is from an older version of the story. Start it again with /tutorial.")
        page = plot.send(chosen.key)
    return page
