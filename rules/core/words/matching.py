"""Finding what a typed name means, in the one way that all names are found.

A name is looked for exactly; then loosely; then as a word or a beginning. Several matches, or only near ones, are a
question. Give these functions only names that the person may know, since a question shows them.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable
from difflib import SequenceMatcher
from enum import IntEnum
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from rules.core.words.questions import Meaning, ask, by_name
from rules.core.words.refusals import Refusal
from rules.core.words.text import TEXT_LIMIT, fold, listed, tag

T = TypeVar("T")

Named = Iterable[tuple[str, T]]
"""Things, each under a name. One thing may come under several."""

NEARNESS = 0.8
"""The least of difflib's ratios that counts as near: one slip in five letters."""
MOST_NEAR = 4
QUOTED_LENGTH = 60

_ACCENT = re.compile("[\u0300-\u036f\ufe00-\ufe0f\u20e3']")  # and what colours an emoji, and the apostrophe
_UNACCENTED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"})
_WORD = re.compile(r"(?<!\S)-\d+|\d+|[^\s\d+#-]+(?:[+#]+(?![+#\d]))?")  # -1 is not 1, and C++ is not C
_TAG = re.compile("[0-9a-f]{8}")


class Fit(IntEnum):
    """How well some text fits a name, from worst to best."""

    NONE = 0
    NEAR = 1
    PART = 2
    LOOSE = 3
    EXACT = 4


class Matches(NamedTuple, Generic[T]):
    fit: Fit
    found: dict[str, T]
    """All that fit so well, by name."""

    @property
    def best(self) -> T:
        return next(iter(self.found.values()))

    def is_sure(self, least: Fit) -> bool:
        return len(self.found) == 1 and self.fit >= least


def _is_spelling(character: str) -> bool:
    return unicodedata.category(character)[0] in "LMN" or character in "+#-"


@lru_cache(maxsize=4096)
def words(name: str) -> tuple[str, ...]:
    """A name's words, without case, accents, emoji, punctuation or articles, unless that would leave nothing."""
    folded = fold(name[:TEXT_LIMIT])[:TEXT_LIMIT]
    bare = _ACCENT.sub("", unicodedata.normalize("NFD", folded)).translate(_UNACCENTED)
    spelt = "".join(each if _is_spelling(each) else " " for each in unicodedata.normalize("NFC", bare))
    found = _WORD.findall(spelt) or folded.split()
    meant = [word for word in found if word != "the"]
    if meant[:1] in (["a"], ["an"]):
        del meant[0]
    return tuple(meant or found)


def _joined(run: Iterable[str]) -> str:
    """Words run together, with a space kept only between two numbers."""
    return re.sub(r"(?<!\d) | (?!\d)", "", " ".join(run))


@lru_cache(maxsize=4096)
def loose(name: str) -> str:
    """The form in which two names are the same to a reader. Unlike `fold`, it is never stored."""
    return _joined(words(name))


def _starts(name: str, start: str) -> bool:
    """Whether a name has this start. A number is never cut short: "Guard 1" is not the start of "Guard 10"."""
    cut = name[len(start) - 1 : len(start) + 1]
    return name.startswith(start) and not (len(cut) == 2 and cut.isdigit())


def _is_exact(typed: str, name: str) -> bool:
    return fold(typed) == fold(name) or (is_tag(typed) and tag(name) == typed)


def _is_loose(typed: str, name: str) -> bool:
    return loose(typed) == loose(name)


@lru_cache(maxsize=4096)
def _from_each_word(name: str) -> tuple[str, ...]:
    spelt = words(name)
    return tuple(_joined(spelt[at:]) for at in range(len(spelt)))


def _is_part(typed: str, name: str) -> bool:
    start = loose(typed)
    return start in loose(name) and any(_starts(rest, start) for rest in _from_each_word(name))


_TESTS: dict[Fit, Callable[[str, str], bool]] = {Fit.EXACT: _is_exact, Fit.LOOSE: _is_loose, Fit.PART: _is_part}


@lru_cache(maxsize=4096)
def _likeness(one: str, other: str) -> float:
    """How alike two words are. In four letters, one wrong or two swapped is near, but "wire" is not near "wren"."""
    if len(one) == len(other) == 4:
        wrong = sum(mine != theirs for mine, theirs in zip(one, other, strict=True))
        is_slip = wrong <= 1 or (wrong == 2 and sorted(one) == sorted(other))
        return NEARNESS if is_slip else 0
    if 2 * min(len(one), len(other)) < NEARNESS * (len(one) + len(other)):
        return 0
    return SequenceMatcher(None, other, one).ratio()


def _nearness(typed: str, name: str) -> float:
    """How near typed text is to a name or a word of it, from 0 to 1. It is 1 if one has all the other's words."""
    typed_words = set(words(typed))
    name_words = set(words(name))
    if typed_words <= name_words or name_words <= typed_words:
        return 1
    return max(_likeness(loose(typed), each) for each in {loose(name), *name_words})


def _once_each(named: Named[T]) -> dict[str, T]:
    """Things by name, with each only once, though it fits under two of its names."""
    found: dict[str, T] = {}
    for name, thing in named:
        if thing not in found.values():
            found.setdefault(name, thing)
    return found


def is_tag(typed: str) -> bool:
    """Whether text is a button's tag, and so must not be quoted or taken as a new name."""
    return _TAG.fullmatch(typed) is not None


def quoted(typed: str) -> str:
    return f"“{' '.join(typed[:QUOTED_LENGTH].split())}”"


def matches(typed: str, named: Named[T]) -> Matches[T]:
    """The things that fit best. It asks nothing, and so serves where a poor fit should be passed over."""
    typed = typed[:TEXT_LIMIT]
    if not fold(typed):
        return Matches(Fit.NONE, {})
    named = list(named)
    for fit, test in _TESTS.items():
        if found := _once_each((name, thing) for name, thing in named if test(typed, name)):
            return Matches(fit, found)
    nearness = {name: _nearness(typed, name) for name, _ in named}
    near = [(name, thing) for name, thing in named if nearness[name] >= NEARNESS]
    near.sort(key=lambda each: nearness[each[0]], reverse=True)
    return Matches(Fit.NEAR if near else Fit.NONE, _once_each(near[:MOST_NEAR]))


def _question(typed: str, match: Matches[T], what: str) -> str:
    if len(match.found) > 1:
        return f"Which {what} do you mean by {quoted(typed)}?"
    return f"There is no {what} called {quoted(typed)}. Did you mean {next(iter(match.found))}?"


def search(typed: str, named: Named[T], what: str) -> T | None:
    """The thing that was meant, asking if need be; or None, if nothing is near."""
    match = matches(typed, named)
    if not match.found:
        return None
    if match.is_sure(Fit.PART):
        return match.best
    return ask("name", _question(typed, match, what), by_name(match.found), about=typed)


def pick(typed: str, named: Named[T], what: str) -> T:
    """The thing that was meant, asking if need be. If nothing is near it refuses, with the names that would do."""
    named = list(named)
    found = search(typed, named, what)
    if found is not None:
        return found
    choices = f"Choose from: {listed(_once_each(named))}." if named else "There are none yet."
    if is_tag(typed):
        raise Refusal(f"That {what} is no longer there. {choices}")
    raise Refusal(f"There is no {what} called {quoted(typed)}. {choices}")


def existing(typed: str, named: Named[T], what: str, sure: Fit = Fit.LOOSE, new: str | None = None) -> T | None:
    """The thing that was meant, or None for a new one. Part of a name may be new too, so by default that is asked."""
    match = matches(typed, named)
    if not match.found:
        return None
    if match.is_sure(sure):
        return match.best
    label = new or f"New {what}"
    choices: list[Meaning[T | None]] = [*by_name(match.found), Meaning("new", f"{label}: {quoted(typed)}", None)]
    return ask("name", _question(typed, match, what), choices, about=typed)


def certain(typed: str, named: Named[T], sure: Fit = Fit.LOOSE) -> T | None:
    """The one thing that fits at least so well, if there is one. It never asks."""
    match = matches(typed, named)
    if match.is_sure(sure):
        return match.best
    return None


def suggested(typed: str, names: Iterable[str], near: bool = True) -> list[str]:
    """The names for autocomplete: every one that fits, the best first; or failing that, the near ones."""
    names = list(dict.fromkeys(names))
    if not fold(typed):
        return names
    fits = {name: matches(typed, [(name, name)]).fit for name in names}
    found = [name for name in names if fits[name] >= Fit.PART or all(word in loose(name) for word in words(typed))]
    found.sort(key=lambda name: (-fits[name], not loose(name).startswith(loose(typed))))
    if found or not near:
        return found
    return [name for name in names if fits[name] is Fit.NEAR]
