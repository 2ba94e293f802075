"""A tutorial: a real game that is never saved, and is replayed from the choices made so far."""

import tomllib
from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass, replace
from functools import cache, partial
from importlib.resources import files
from typing import Generic, ParamSpec

from bot.games.rule_views import RuleViews
from bot.ui import Message, Route
from rules.campaign.game import Game
from rules.core.play.access import DeclaredMove
from rules.core.play.move import Move
from rules.core.play.system import E, F, S
from rules.core.play.viewer import Viewer
from rules.core.saved.events import Record
from rules.core.saved.seats import Person
from rules.core.words.questions import going_ahead
from rules.core.words.refusals import Refusal
from rules.core.words.text import Model

P = ParamSpec("P")

GM = Person(1, "Diceless")
YOU = Person(2, "You")

OLD_STORY = "That button is from an older version of the story. Start it again with /tutorial."


class ScriptStep(Model):
    title: str
    lesson: str
    scene: str | None = None
    choices: dict[str, str] = {}
    after: dict[str, str] = {}


class Script(Model):
    """The words of a tutorial. Its plot decides which are told."""

    title: str
    about: str
    step: dict[str, ScriptStep]


@cache
def read_script(package: str) -> Script:
    return Script(**tomllib.loads(files(package).joinpath("tutorial.toml").read_text(encoding="utf-8")))


@dataclass(frozen=True)
class Choice:
    key: str
    label: str
    hint: str
    control: Route | None = None
    """That of the page's panel by which it is made."""


@dataclass(frozen=True)
class Page:
    story: str
    title: str
    step: int
    steps: int
    told: list[str | Record]
    """What came of the last choice, and then the new scene."""
    lesson: str
    choices: list[Choice]
    """Empty on the last page."""
    panel: Callable[[], Message] | None = None
    """Draws the game's own panel, if the choice is made on one. Only the page that is shown needs it drawn."""


Plot = Generator[Page, str, None]
"""Yields each page, and is sent the key of the choice made on it."""


class Playthrough(Generic[S, F, E]):
    def __init__(
        self, script: Script, game: Game[S, F, E], views_through: Callable[[Viewer[S, F]], RuleViews[S, F]]
    ) -> None:
        self.game = game
        """A plot may try something, and then put back the game that it had."""
        self._script = script
        self._views_through = views_through
        self._told: list[str | Record] = []
        self._step = ""

    def views_of(self, person: Person) -> RuleViews[S, F]:
        return self._views_through(self.game.viewer(person))

    @property
    def views(self) -> RuleViews[S, F]:
        """The game as the player may see it."""
        return self.views_of(YOU)

    def arrange(
        self, person: Person, rule: DeclaredMove[Move[S, F, E], P, object], *args: P.args, **options: P.kwargs
    ) -> list[Record]:
        """Make a move without remark, and give what the player could hear of it."""
        with going_ahead():
            played = self.game.play(person, rule, *args, **options)
        self.game = played.game
        you = played.move.table.seat_of(YOU)
        if you is None:
            return []
        heard = [record for record in played.move.records if you.hears(record)]
        return [record for record in heard if not record.type.receipt and not record.type.about_waiting]

    def play(
        self, person: Person, rule: DeclaredMove[Move[S, F, E], P, object], *args: P.args, **options: P.kwargs
    ) -> list[Record]:
        """Make a move, and show it on the next page."""
        records = self.arrange(person, rule, *args, **options)
        self._told += [record for record in records if record.type.told]
        return records

    def say(self, *key: str) -> None:
        """Tell one of the passages that follow the current step."""
        self._told.append(self._script.step[self._step].after["-".join(key)])

    def page(self, step: str, **hints: str) -> Page:
        """Turn to a step's page, which tells what has happened since the last, and offers the choices given a hint."""
        steps = self._script.step
        text = steps[step]
        told = self._told
        if text.scene:
            told.append(text.scene)
        self._told = []
        self._step = step
        return Page(
            story=self._script.title,
            title=text.title,
            step=list(steps).index(step) + 1,
            steps=len(steps),
            told=told,
            lesson=text.lesson,
            choices=[Choice(key, text.choices[key], hint) for key, hint in hints.items()],
        )

    def page_with(self, step: str, panel: Callable[[RuleViews[S, F]], Message], **controls: Route) -> Page:
        """Turn to a step's page whose choices are some of the controls of a real panel."""
        page = self.page(step, **dict.fromkeys(controls, ""))
        choices = [replace(choice, control=controls[choice.key]) for choice in page.choices]
        return replace(page, choices=choices, panel=partial(panel, self.views))


def replay(plot: Plot, path: str) -> Page:
    """The page that a path leads to. A path has one digit for each choice made."""
    page = next(plot)
    for digit in path:
        by_digit = {str(index): choice for index, choice in enumerate(page.choices)}
        if digit not in by_digit:
            raise Refusal(OLD_STORY)
        page = plot.send(by_digit[digit].key)
    return page


@dataclass(frozen=True)
class Lessons(Generic[S, F, E]):
    """What a game teaches: its rules by topic, and a tutorial."""

    package: str
    """It holds `topics.toml`, a list of `[[topic]]`, and `tutorial.toml`, the words of the tutorial."""
    credit: str
    """Whose game it is."""
    tables: Callable[[], Mapping[str, str]]
    """Those that topics quote by a name in braces."""
    plot: Callable[[Playthrough[S, F, E]], Plot]
    standing: Callable[[RuleViews[S, F]], list[str]]
    """How the tutorial's hero stands, shown above each choice."""
