"""Finding a rule by its name, a word for it, or anything that it says."""

import re
import tomllib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files

from bot.games.presenter import AnyPresenter
from rules.core.words.matching import Fit, loose, matches
from rules.core.words.text import fold


@dataclass(frozen=True)
class Shelf:
    """One game's topics, or the table's."""

    system: str | None
    title: str
    credit: str
    package: str
    tables: Callable[[], Mapping[str, str]] = dict


TABLE_SHELF = Shelf(None, "Either game", "Neither book covers this.", "bot.table.learning")
_ANOTHER_GAME = 2


@dataclass(frozen=True)
class Topic:
    shelf: Shelf
    name: str
    aliases: list[str]
    ours: str
    commands: list[str]
    book: str = ""
    settings: list[str] = field(default_factory=list)

    @property
    def label(self) -> str:
        return f"{self.name} · {self.shelf.title}"

    def distance(self, typed: str) -> int | None:
        """How well a query fits, 0 being best; None if it does not."""
        wanted = fold(typed)
        names = [(name, name) for name in (self.name, *self.aliases)]
        by_name = matches(typed, names).fit
        by_setting = matches(typed, ((name, name) for name in self.settings)).fit
        fits = [
            not wanted or by_name >= Fit.LOOSE or loose(typed) == loose(self.label),
            by_setting >= Fit.LOOSE or matches(wanted.removesuffix("s"), names).fit >= Fit.LOOSE,
            Fit.PART in (by_name, by_setting),
            wanted.removeprefix("/") in self.commands,
            re.search(rf"(?<!\w){re.escape(wanted)}", fold(f"{self.book} {self.ours}")) is not None,
        ]
        return fits.index(True) if any(fits) else None


@cache
def _read(shelf: Shelf) -> list[Topic]:
    text = files(shelf.package).joinpath("topics.toml").read_text(encoding="utf-8")
    return [Topic(shelf, **each) for each in tomllib.loads(text)["topic"]]


def game_shelves(presenters: Iterable[AnyPresenter]) -> list[Shelf]:
    return [
        Shelf(each.system.key, each.title, each.lessons.credit, each.lessons.package, each.lessons.tables)
        for each in presenters
        if each.lessons
    ]


def all_topics(presenters: Iterable[AnyPresenter]) -> list[Topic]:
    return [topic for shelf in [*game_shelves(presenters), TABLE_SHELF] for topic in _read(shelf)]


def _remoteness(shelf: Shelf, system: str | None) -> int:
    """A shelf's rank at a table: its own game first, then what all games share, then the other games."""
    if system is None or shelf.system == system:
        return 0
    return 1 if shelf is TABLE_SHELF else _ANOTHER_GAME


def _by_fit(topics: list[Topic], query: str, system: str | None) -> list[Topic]:
    """The topics that fit a query: the best first, and among equals the table's own game."""
    found = []
    for topic in topics:
        distance = topic.distance(query)
        if distance is not None:
            found.append(((distance, _remoteness(topic.shelf, system)), topic))
    found.sort(key=lambda pair: pair[0])
    return [topic for _, topic in found]


def search(topics: list[Topic], query: str, system: str | None) -> list[Topic]:
    """The topics that fit a query. If the table's game has any, another game's leads only when named by its label."""
    found = _by_fit(topics, query, system)
    if not any(topic.shelf.system == system for topic in found) or loose(query) == loose(found[0].label):
        return found
    answer = next(topic for topic in found if _remoteness(topic.shelf, system) < _ANOTHER_GAME)
    return [answer, *(topic for topic in found if topic is not answer)]


def near(topics: list[Topic], query: str) -> list[Topic]:
    """The topics for which a query that fits nothing could be a slip."""
    named = [(name, topic) for topic in topics for name in (topic.name, *topic.aliases)]
    return list(matches(query, named).found.values())
