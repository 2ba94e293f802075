"""House rules. Each is a field that says how it is typed and what it means."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field

from rules.core.refusals import Refusal, within
from rules.core.text import Model, fold, number, pick


@dataclass(frozen=True)
class Option:
    about: str
    read: Callable[[str], Any]
    examples: list[str]
    show: Callable[[Any], str] = str
    mid_test: bool = False
    """Whether it can change while a test is open."""


def choice(about: str, values: Mapping[str, Any], mid_test: bool = False) -> Option:
    def read(text: str) -> Any:
        synonyms = {"yes": "on", "true": "on", "no": "off", "false": "off"}
        return pick(synonyms.get(fold(text), text), ((name, [value]) for name, value in values.items()), "value")[0]

    return Option(about, read, list(values), lambda value: next(k for k, v in values.items() if v == value), mid_test)


def switch(about: str, mid_test: bool = False) -> Option:
    return choice(about, {"on": True, "off": False}, mid_test)


def amount(about: str, low: int, high: int, examples: list[int], mid_test: bool = False) -> Option:
    def read(text: str) -> int:
        return within(number(text, "The value"), low, high, "The value")

    return Option(f"{about} ({low}–{high})", read, [str(each) for each in examples], mid_test=mid_test)


_UNITS = {"week": 604800, "day": 86400, "hour": 3600, "minute": 60}
_PART = r"(\d{1,5}(?:\.\d+)?) ?(w(?:eeks?)?|d(?:ays?)?|h(?:ours?|rs?)?|m(?:in(?:ute)?s?)?)[ ,]*"


def read_duration(text: str) -> int:
    text = fold(text)
    if text in ("none", "off", "no", "never", "0"):
        return 0
    if not re.fullmatch(f"(?:{_PART})+", text):
        raise Refusal("Write a deadline as 10m, 24h, 2 days or none.")
    sizes = {unit[0]: size for unit, size in _UNITS.items()}
    seconds = 60 * round(sum(float(count) * sizes[unit[0]] for count, unit in re.findall(_PART, text)) / 60)
    if not 60 <= seconds <= 30 * 86400:
        raise Refusal("A deadline runs from 1 minute to 30 days.")
    return seconds


def show_duration(seconds: int) -> str:
    if not seconds:
        return "none"
    unit, count = next((unit, seconds // size) for unit, size in _UNITS.items() if seconds % size == 0)
    return f"{count} {unit}{'s' * (count != 1)}"


class Settings(Model):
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

    @classmethod
    def options(cls) -> dict[str, Option]:
        """By the names that people type."""
        return {
            name.replace("_", "-"): next(each for each in field.metadata if isinstance(each, Option))
            for name, field in cls.model_fields.items()
        }

    def shown(self, name: str) -> str:
        return self.options()[name].show(getattr(self, name.replace("-", "_")))
