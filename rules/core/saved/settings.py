"""House rules. Each is a field that says how it is typed and what it means."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Generic, Literal, Self, TypeVar, get_args

from pydantic import Field

from rules.core.words.matching import loose, pick
from rules.core.words.questions import set_or_add
from rules.core.words.refusals import Refusal, within
from rules.core.words.text import Model, fold, number

T = TypeVar("T")

Foes = Literal["manual", "simple", "cunning"]
"""Who makes the opposition's choices: the GM, or the bot in one of two ways."""

_SYNONYMS = {"yes": "on", "true": "on", "no": "off", "false": "off"}


@dataclass(frozen=True)
class Option(Generic[T]):
    about: str
    read: Callable[[str], T]
    examples: list[str]
    show: Callable[[T], str] = str
    mid_test: bool = False
    """Whether it can change while a test is open."""
    free_text: bool = False
    """Whether its value is the GM's own words, which erasure must find in the log."""
    counts: bool = False
    """Whether its value is a plain number, which "+1" could be meant to raise."""


def choice(about: str, values: Mapping[str, T], mid_test: bool = False) -> Option[T]:
    def read(text: str) -> T:
        typed = _SYNONYMS.get(loose(text), text)
        return values[pick(typed, ((name, name) for name in values), "value")]

    def show(value: T) -> str:
        return next(name for name, each in values.items() if each == value)

    return Option(about, read, list(values), show, mid_test)


def switch(about: str, mid_test: bool = False) -> Option[bool]:
    return choice(about, {"on": True, "off": False}, mid_test)


def amount(about: str, low: int, high: int, examples: list[int], mid_test: bool = False) -> Option[int]:
    def read(text: str) -> int:
        return within(number(text, "The value"), low, high, "The value")

    return Option(f"{about} ({low}–{high})", read, [str(each) for each in examples], mid_test=mid_test, counts=True)


_UNITS = {"week": 604800, "day": 86400, "hour": 3600, "minute": 60}
_PART = r"(\d{1,5}(?:\.\d+)?) ?(w(?:eeks?)?|d(?:ays?)?|h(?:ours?|rs?)?|m(?:in(?:ute)?s?)?)[ ,]*"


def read_duration(text: str) -> int:
    text = fold(text)
    if text in ("none", "off", "no", "never", "0"):
        return 0
    if not re.fullmatch(f"(?:{_PART})+", text):
        raise Refusal("Write a deadline as 10m, 24h, 2 days or none.")
    sizes = {unit[0]: size for unit, size in _UNITS.items()}
    exact = sum(float(count) * sizes[unit[0]] for count, unit in re.findall(_PART, text))
    seconds = 60 * round(exact / 60)
    if not 60 <= seconds <= 30 * 86400:
        raise Refusal("A deadline runs from 1 minute to 30 days.")
    return seconds


def show_duration(seconds: int) -> str:
    if not seconds:
        return "none"
    unit, count = next((unit, seconds // size) for unit, size in _UNITS.items() if seconds % size == 0)
    return f"1 {unit}" if count == 1 else f"{count} {unit}s"


class Settings(Model):
    """A game's house rules. A field's default is what a game has that was stored before the setting existed."""

    deadline: Annotated[
        int,
        Field(ge=0, le=30 * 86400, multiple_of=60),
        Option(
            "How long the table waits for an answer",
            read_duration,
            ["none", "10m", "24h", "2 days"],
            show_duration,
            mid_test=True,
        ),
    ] = 0
    foes: Annotated[
        Foes,
        choice("Whether the bot plays the opposition, and how well", {f: f for f in get_args(Foes)}, mid_test=True),
    ] = "manual"

    @classmethod
    def for_a_new_game(cls) -> Self:
        return cls()

    @classmethod
    def options(cls) -> dict[str, Option[object]]:
        """Every setting's option, by the name that people type."""
        return {
            name.replace("_", "-"): next(each for each in field.metadata if isinstance(each, Option))
            for name, field in cls.model_fields.items()
        }

    def shown(self, name: str) -> str:
        return self.options()[name].show(getattr(self, name.replace("-", "_")))

    def change(self, name: str, text: str) -> None:
        field = name.replace("-", "_")
        option = self.options()[name]
        if option.counts:
            text = str(set_or_add(text, getattr(self, field), lambda size: number(size, "The value")))
        setattr(self, field, option.read(text))
