"""What a report adds to a mistake: the name that may have been meant, and a line as it should be written."""

import json
import re
from collections.abc import Iterable

from rules.core.play.staging import Fault
from rules.core.saved.parts import value_at

LEAST_LIKENESS = 60
"""In percent."""
LONGEST_SHOWN = 80
MOST_SHOWN = 6


def nearest(name: str, known: Iterable[str], least: int = LEAST_LIKENESS) -> str | None:
    """The known name that is most like this one, if any is like it. Among equals, the first in the alphabet.

    A pack can hold thousands of names, which take difflib seconds. RapidFuzz is loaded only once there is a mistake.
    """
    from rapidfuzz import fuzz, process

    best = process.extractOne(name, sorted(known), scorer=fuzz.ratio, processor=str.casefold, score_cutoff=least)
    return best[0] if best else None


def hint(name: str, known: Iterable[str]) -> str:
    """A sentence to add for a name that may be misspelt."""
    meant = nearest(name, known)
    return f" Did you mean “{meant}”?" if meant else ""


def shortened(text: str, most: int = LONGEST_SHOWN) -> str:
    return text if len(text) <= most else f"{text[: most // 2]}…"


def _value(value: object) -> str:
    if isinstance(value, dict):
        pairs = [written(key, each) for key, each in list(value.items())[:MOST_SHOWN]]
        return f"{{ {', '.join(pairs)} }}"
    if isinstance(value, list):
        return f"[{', '.join(map(_value, value[:MOST_SHOWN]))}]"
    if isinstance(value, bool | int | float):
        return str(value).lower()
    return json.dumps(shortened(str(value)), ensure_ascii=False)


def written(key: str, value: object) -> str:
    """A key and the start of its value, as one line of TOML."""
    if not re.fullmatch(r"[\w-]+", key, re.ASCII):
        key = _value(key)
    return f"{key} = {_value(value)}"


def as_in(advice: str, key: str, value: object) -> str:
    """A sentence that ends with an example."""
    return f"{advice}, as in: {written(key, value)}"


def without_a_file(data: object, fault: Fault) -> str:
    """A fault for someone who writes through forms: with the names of its parts for a line, and with no TOML."""
    problem = re.sub(r", as in: \w+ = .*", ".", fault.problem)
    steps = []
    for depth in range(2, len(fault.place) + 1):
        if name := value_at(data, (*fault.place[:depth], "name")):
            section = fault.place[depth - 2]
            steps.append(f"{'NPC' if section == 'npc' else section} “{name}”")
    if not steps:
        return problem
    where = ", ".join(steps)
    return f"{where[0].upper()}{where[1:]}: {problem}"
