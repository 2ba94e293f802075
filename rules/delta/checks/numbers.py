"""The book's target numbers, by name."""

import re
from typing import NamedTuple

from rules.core.words.matching import certain, pick, quoted, search
from rules.core.words.questions import Meaning, ask
from rules.core.words.refusals import Refusal, within
from rules.core.words.text import TEXT_LIMIT, fold
from rules.delta.model.settings import DeltaSettings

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

_STATED = re.compile(r"\( ?(?P<number>[+-]?\d{1,6}) ?\)$")
_AT_A_DISTANCE = re.compile(r"(?P<thing>[^\d+]+?)(?: at| in|[,:])? ?(?P<metres>\d{1,3}) ?(?:m|metres?|meters?)?")


def _name_and_number(text: str) -> tuple[str, int | None]:
    """Split a difficulty into its name, less the noun that the book's tables add, and a suggestion's final number."""
    name = fold(text[:TEXT_LIMIT])
    stated = None
    if match := _STATED.search(name):
        name = name[: match.start()]
        stated = int(match["number"])
    return name.strip().removesuffix(" action").removesuffix(" information"), stated


def _agreed(name: str, number: int, stated: int | None) -> int:
    """The number to use, asking if someone has changed the one at the end of a suggestion."""
    if stated is None or stated == number:
        return number
    choices = [Meaning("stated", str(_allowed(stated)), stated), Meaning("named", str(number), number)]
    question = f"{quoted(name)} is {number}, but you wrote {stated}. Which do you mean?"
    return ask("number", question, choices, about=(name, number, stated))


def _allowed(number: int) -> int:
    return within(number, -99, 999, "A target number")


def read_rung(text: str) -> int:
    name, stated = _name_and_number(text)
    rungs = INFORMATION | {str(number): number for number in INFORMATION.values()}
    number = _agreed(name, pick(name, rungs.items(), "rung"), stated)
    return pick(str(number), rungs.items(), "rung")


def read(text: str) -> Difficulty:
    """Read a difficulty, such as "8", "Usual" or "small voice at 12 m"."""
    name, stated = _name_and_number(text)
    found = _difficulty(name)
    if found is None:
        raise Refusal(
            f"{quoted(text)} is not a difficulty. Give a number, a name such as {', '.join(DIFFICULTY)}, "
            "or something to notice with its distance, such as Voice at 12 m."
        )
    return Difficulty(_agreed(name, found.number, stated), found.heard)


def at_the_table(settings: DeltaSettings, text: str, research: bool = False) -> Difficulty:
    """Read a difficulty, or for research a rung, and raise it as the setting `ap-cap` asks."""
    if research:
        return Difficulty(read_rung(text) + settings.harder)
    number, heard = read(text)
    return Difficulty(number + settings.harder, heard)


def _difficulty(name: str) -> Difficulty | None:
    if re.fullmatch(r"[+-]?\d{1,6}", name):
        return Difficulty(_allowed(int(name)))
    match = _AT_A_DISTANCE.fullmatch(name)
    if match is None:
        number = search(name, NAMED.items(), "difficulty")
        return None if number is None else Difficulty(number)
    if (number := certain(match["thing"], NAMED.items())) is not None:
        return Difficulty(_agreed(match["thing"], number, int(match["metres"])))
    if found := search(match["thing"], NOTICING.items(), "thing to notice"):
        return Difficulty(int(match["metres"]) + found.number, found.heard)
    return None


def suggestions(typed: str) -> list[str]:
    """Names that `read` takes, each with its number."""
    metres = re.search(r"\d{1,3}", fold(typed))
    distance = int(metres[0]) if metres else EXAMPLE_METRES
    noticed = [f"{name} at {distance} m ({distance + thing.number})" for name, thing in NOTICING.items()]
    if fold(typed).isdigit():
        return [fold(typed), *noticed]
    named = [f"{name} ({number})" for name, number in NAMED.items()]
    return named + noticed
