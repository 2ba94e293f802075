"""House rules. Each is a field that says how it is typed and what it means."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Generic, Literal, Self, TypeVar, get_args

from pydantic import Field

from rules.core.words.matching import loose, pick
from rules.core.words.questions import set_or_add
from rules.core.words.refusals import Refusal, within
from rules.core.words.text import Model, fold, number

T = TypeVar("T")

Foes = Literal["manual", "simple", "cunning"]
"""Who makes the opposition's choices: the GM, or the bot in one of two ways."""

Admission = Literal["open", "invited"]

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
    unsign: Callable[[str, T], str] | None = None
    """For a number, which "+1" could be meant to raise: the value that a text means, given the present one."""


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

    def unsign(text: str, now: int) -> str:
        return str(set_or_add(text, now, lambda size: number(size, "The value")))

    return Option(f"{about} ({low}–{high})", read, [str(each) for each in examples], mid_test=mid_test, unsign=unsign)


def limit(about: str, high: int, examples: list[int]) -> Option[int | None]:
    """The option of an amount that can be `none`, for no limit. It can change at any time."""

    def is_none(text: str) -> bool:
        return fold(text) in ("none", "off", "no")

    def read(text: str) -> int | None:
        return None if is_none(text) else within(number(text, "The value"), 0, high, "The value")

    def show(value: int | None) -> str:
        return "none" if value is None else str(value)

    def unsign(text: str, now: int | None) -> str:
        if now is None or is_none(text):
            return text
        return str(set_or_add(text, now, lambda size: number(size, "The value")))

    offered = [*map(str, examples), "none"]
    return Option(f"{about} (0–{high}, or none)", read, offered, show, mid_test=True, unsign=unsign)


LEAST_FACTOR = 0.01
GREATEST_FACTOR = 100
Factor = Annotated[float, Field(ge=LEAST_FACTOR, le=GREATEST_FACTOR)]
"""A number that may be a fraction. `exactly` gives the one that was typed."""

_DECIMAL = re.compile(r"\d{1,6}|\d{0,6}\.\d{1,3}|\d{0,6},\d{1,2}|0,\d{3}")
_RATIO = re.compile(r"(?:(?P<whole>\d{1,3}) +)?(?P<over>\d{1,6}) ?[/⁄] ?(?P<under>[1-9]\d{0,2}|1000)")
_VULGAR = re.compile("(?<=[0-9])(?=[¼-¾⅐-⅞])")


def exactly(value: float) -> Fraction:
    return Fraction(value).limit_denominator(1000)


def _folded(typed: str) -> str:
    """Fold a number, without turning 1½ into 11/2."""
    return fold(_VULGAR.sub(" ", typed))


def _read_fraction(typed: str) -> Fraction:
    text = _folded(typed).removeprefix("+")
    if _DECIMAL.fullmatch(text):
        return Fraction(text.replace(",", "."))
    if ratio := _RATIO.fullmatch(text):
        return int(ratio["whole"] or 0) + Fraction(int(ratio["over"]), int(ratio["under"]))
    raise Refusal(f"Write the value as 2, 0.5 or 1/3, with up to three decimals, not “{typed[:30]}”.")


def _show_factor(value: float) -> str:
    if 1000 % exactly(value).denominator == 0:
        return f"{value:g}"
    return str(exactly(value))


def factor(about: str, examples: list[str]) -> Option[float]:
    """The option of a `Factor`, which can change at any time."""

    def read(text: str) -> float:
        value = float(_read_fraction(text))
        if not LEAST_FACTOR <= value <= GREATEST_FACTOR:
            raise Refusal(f"The value must be from {LEAST_FACTOR} to {GREATEST_FACTOR}.")
        return value

    def unsign(text: str, now: float) -> str:
        meant = set_or_add(_folded(text), exactly(now), _read_fraction)
        return str(max(meant, 0))

    return Option(
        f"{about} ({LEAST_FACTOR}–{GREATEST_FACTOR})", read, examples, _show_factor, mid_test=True, unsign=unsign
    )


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
    seats: Annotated[
        Admission,
        choice(
            "Whether anyone may join, or only those invited",
            {a: a for a in get_args(Admission)},
            mid_test=True,
        ),
    ] = "open"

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
        if option.unsign:
            text = option.unsign(text, getattr(self, field))
        setattr(self, field, option.read(text))
