"""The book's target numbers, by name."""

import re

from rules.core.refusals import Refusal, within
from rules.core.text import fold, pick, search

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

# Noticing something: what is added to its distance in metres, and whether it is heard.
NOTICING = {
    "Event": (0, False),
    "Strange event": (-5, False),
    "Voice": (0, True),
    "Small voice": (5, True),
    "Calling": (-5, True),
    "Big sound": (-5, True),
    "Known person": (-5, False),
    "Marked person": (0, False),
    "Described person": (5, False),
}


def _bare(text: str) -> str:
    """Without the number that a suggestion ends in, or the noun that the book's tables add."""
    name = re.sub(r"(?: action| information)?\s*(?:\(-?\d+\))?$", "", fold(text[:200]), count=1)
    return name.replace("well known", "well-known")


def read_rung(text: str) -> int:
    return pick(_bare(text), [*INFORMATION.items(), *((str(n), n) for n in INFORMATION.values())], "rung")


def read(text: str) -> tuple[int, bool]:
    """A target number, and whether it is for hearing: from "8", "Usual" or "small voice at 12 m"."""
    wanted = _bare(text)
    if re.fullmatch(r"[+-]?\d{1,6}", wanted):
        return within(int(wanted), -99, 999, "A target number"), False
    if match := re.fullmatch(r"(\D+?)(?: at| in|[,:])? ?(\d{1,3}) ?(?:m|metres?|meters?)?", wanted):
        if found := search(match[1], NOTICING.items(), "thing to notice"):
            return int(match[2]) + found[0], found[1]
    elif (number := search(wanted, NAMED.items(), "difficulty")) is not None:
        return number, False
    raise Refusal(
        f"“{text[:40]}” is not a difficulty. Give a number, a name such as {', '.join(DIFFICULTY)}, "
        "or something to notice with its distance, such as Voice at 12 m."
    )


def suggestions(typed: str) -> list[str]:
    """Names that `read` takes, each with its number."""
    metres = re.search(r"\d{1,3}", fold(typed))
    distance = int(metres[0]) if metres else 10
    named = [f"{name} ({number})" for name, number in NAMED.items()]
    noticed = [f"{name} at {distance} m ({distance + added})" for name, (added, _) in NOTICING.items()]
    return [fold(typed), *noticed] if fold(typed).isdigit() else named + noticed
