"""Guessing what a misspelt name in a pack was meant to be."""

from collections.abc import Iterable

LEAST_LIKENESS = 60
"""In percent."""


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known name that is most like this one, if any is like it. Among equals, the first in the alphabet.

    A pack can hold thousands of names, which take difflib seconds. RapidFuzz is loaded only once there is a mistake.
    """
    from rapidfuzz import fuzz, process

    best = process.extractOne(
        name, sorted(known), scorer=fuzz.ratio, processor=str.casefold, score_cutoff=LEAST_LIKENESS
    )
    return best[0] if best else None


def hint(name: str, known: Iterable[str]) -> str:
    """A sentence to add for a name that may be misspelt."""
    meant = nearest(name, known)
    return f" Did you mean “{meant}”?" if meant else ""
