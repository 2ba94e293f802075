"""Finding a rule by its name, a word for it, or anything that it says."""

import re
import tomllib
from functools import cache
from importlib.resources import files
from typing import Literal

from rules.core.text import Model, fold

Shelf = Literal["escalation", "delta", "table"]

SHELVES: dict[Shelf, str] = {"escalation": "Escalation", "delta": "Delta-System", "table": "Either game"}
CREDITS: dict[Shelf, str] = {
    "escalation": "After “A ‘Diceless’ Idea”, Telling Stories Together (2017).",
    "delta": "After the Delta-System, by Kobayashi Satoshi.",
    "table": "Neither book covers this.",
}


class Topic(Model):
    shelf: Shelf
    name: str
    aliases: list[str]
    book: str = ""
    ours: str
    commands: list[str]
    settings: list[str] = []

    def distance(self, wanted: str) -> int | None:
        """How well a folded query fits, 0 being best; None if it does not."""
        names = [fold(name) for name in (self.name, *self.aliases)]
        starts = re.compile(rf"(?<!\w){re.escape(wanted)}").search
        fits = [
            wanted in names,
            wanted in self.settings or wanted.removesuffix("s") in names,
            any(map(starts, [*names, *self.settings])),
            wanted.removeprefix("/") in self.commands,
            starts(fold(f"{self.book} {self.ours}")) is not None,
        ]
        return fits.index(True) if any(fits) else None


@cache
def topics() -> list[Topic]:
    shelves = tomllib.loads(files("bot.learning").joinpath("topics.toml").read_text(encoding="utf-8"))
    return [Topic(shelf=shelf, **each) for shelf in SHELVES for each in shelves[shelf]]


def search(query: str, system: str | None) -> list[Topic]:
    """The best fits first, and among equals the table's own game."""
    wanted = fold(query)
    found = [(distance, topic) for topic in topics() if (distance := topic.distance(wanted)) is not None]
    found.sort(key=lambda pair: (pair[0], pair[1].shelf != system, bool(system) and pair[1].shelf != "table"))
    return [topic for _, topic in found]
