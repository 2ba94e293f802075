"""What a report adds to a mistake: the name that may have been meant, and a line as it should be written."""

import json
import re
from collections.abc import Iterable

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
