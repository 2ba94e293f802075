"""The book's target numbers, by name."""

import re
from typing import NamedTuple

from rules.core.matching import pick, search
from rules.core.refusals import Refusal, within
from rules.core.text import fold

DIFFICULTY = {
    "Very easy": 2,
    "Easy": 4,
    "Usual": 6,
    "A bit difficult": 8,
    "Difficult": 10,
    "Very difficult": 14,
    "Almost impossible": 18,
}
LIGHT = {"Strong light": 0, "Flashlight in the dark": 8, "Flashlight at dusk": 12}
INFORMATION = {
    "Strictly concealed": 14,
    "Concealed": 12,
    "Closed": 10,
    "Professional": 8,
    "Well-known": 6,
    "Anybody knows": 4,
}
NAMED = DIFFICULTY | LIGHT | INFORMATION


class Difficulty(NamedTuple):
    number: int
    heard: bool = False
    """Whether it can be tested with no attention on it."""


# Noticing something. Its distance in metres is added to the number.
NOTICING = {
    "Event": Difficulty(0),
    "Strange event": Difficulty(-5),
    "Voice": Difficulty(0, heard=True),
    "Small voice": Difficulty(5, heard=True),
    "Calling": Difficulty(-5, heard=True),
    "Big sound": Difficulty(-5, heard=True),
    "Known person": Difficulty(-5),
    "Marked person": Difficulty(0),
    "Described person": Difficulty(5),
}
EXAMPLE_METRES = 10

_AT_A_DISTANCE = re.compile(r"(?P<thing>\D+?)(?: at| in|[,:])? ?(?P<metres>\d{1,3}) ?(?:m|metres?|meters?)?")


def _bare(text: str) -> str:
    """Without the number that a suggestion ends in, or the noun that the book's tables add."""
    name = re.sub(r"(?: action| information)?\s*(?:\(-?\d+\))?$", "", fold(text[:200]), count=1)
    return name.replace("well known", "well-known")


def read_rung(text: str) -> int:
    by_number = {str(number): number for number in INFORMATION.values()}
    return pick(_bare(text), (INFORMATION | by_number).items(), "rung")


def read(text: str) -> Difficulty:
    """From "8", "Usual" or "small voice at 12 m"."""
    wanted = _bare(text)
    if re.fullmatch(r"[+-]?\d{1,6}", wanted):
        return Difficulty(within(int(wanted), -99, 999, "A target number"))
    if match := _AT_A_DISTANCE.fullmatch(wanted):
        if found := search(match["thing"], NOTICING.items(), "thing to notice"):
            return Difficulty(int(match["metres"]) + found.number, found.heard)
    elif (number := search(wanted, NAMED.items(), "difficulty")) is not None:
        return Difficulty(number)
    raise Refusal(
        f"“{text[:40]}” is not a difficulty. Give a number, a name such as {', '.join(DIFFICULTY)}, "
        "or something to notice with its distance, such as Voice at 12 m."
    )


def suggestions(typed: str) -> list[str]:
    """Names that `read` takes, each with its number."""
    metres = re.search(r"\d{1,3}", fold(typed))
    distance = int(metres[0]) if metres else EXAMPLE_METRES
    noticed = [f"{name} at {distance} m ({distance + thing.number})" for name, thing in NOTICING.items()]
    if fold(typed).isdigit():
        return [fold(typed), *noticed]
    named = [f"{name} ({number})" for name, number in NAMED.items()]
    return named + noticed
