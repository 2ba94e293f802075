"""What the format takes at each place in a pack, and what may have been meant by a key that it does not."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from types import NoneType, UnionType
from typing import Annotated, Self, TypeGuard, Union, get_args, get_origin

from rules.core.saved.pack import Facts, Outcome, Pack
from rules.core.saved.parts import OWN_PARTS, Part, Place
from rules.core.words.matching import loose
from rules.packs.reading.checking import REFERENCES
from rules.packs.reading.examples import nearest

KEY_LIKENESS = 75
"""In percent. Keys are short, so a looser match is chance: "items" and "test", or "way" and "new_day"."""


def is_a_part(kind: object) -> TypeGuard[type[Part]]:
    return isinstance(kind, type) and issubclass(kind, Part)


def _plain(kind: object, game: str) -> object:
    """An annotation without its limits or its None, and as this game's class if it is a part."""
    if get_origin(kind) in (Annotated, Union, UnionType):
        return _plain(next(each for each in get_args(kind) if each is not NoneType), game)
    if is_a_part(kind):
        return OWN_PARTS.get(kind, {}).get(game, kind)
    return kind


@dataclass(frozen=True)
class Expected:
    """What goes at a place."""

    kind: object
    """Its annotation, or None where the format has no such key."""
    part: type[Part]
    """The nearest part that holds it."""
    key_at: int
    """How far along the place that part's key is."""


def expected_at(place: Place, game: str) -> Expected:
    kind = _plain(Pack, game)
    part: type[Part] = Pack
    key_at = 0
    for depth, step in enumerate(place):
        if is_a_part(kind):
            part = kind
            key_at = depth
            field = part.model_fields.get(str(step))
            kind = field.annotation if field else None
        elif get_origin(kind) in (list, dict):
            kind = get_args(kind)[-1]
        kind = part if kind is Self else _plain(kind, game)
    return Expected(kind, part, key_at)


def main_key(part: type[Part], barred: Collection[str] = ()) -> str:
    """The key that a lone text would be for: the first that the part needs, or else the first that takes text."""
    needed = [key for key, field in part.model_fields.items() if field.is_required()]
    worded = [key for key, field in part.model_fields.items() if _plain(field.annotation, "") is str]
    listing = [key for key, field in part.model_fields.items() if get_origin(field.annotation) is list]
    return next(key for key in [*needed, *worded, *listing] if key not in barred)


def respelt(key: str, part: type[Part]) -> str | None:
    """The part's key that this is, but for its capitals, spaces or hyphens."""
    return next((own for own in part.model_fields if loose(own.replace("_", " ")) == loose(key)), None)


def _of_the_same_subject(key: str, part: type[Part]) -> list[str]:
    """The part's keys that name what this key names elsewhere, as a condition's `full` and a scene's `clocks` do."""
    subjects = {wanted[key] for wanted in REFERENCES.values() if key in wanted}
    own = {each: what for kind, wanted in REFERENCES.items() if issubclass(part, kind) for each, what in wanted.items()}
    named = key.lower().removesuffix("s")
    return [each for each, what in own.items() if what in subjects or named in re.split(", | or | to .*", what.lower())]


def _sharing_a_stem(key: str, own_keys: list[str]) -> list[str]:
    """The keys that this one shortens or lengthens, as "fail" and "goto" do, or ends with, as "when_full" does."""
    key = key.lower()
    ending = [own for own in own_keys if key.endswith(f"_{own}")]
    return ending or [own for own in own_keys if own.startswith(key) or key.startswith(own)]


def _inner_parts(part: type[Part], game: str) -> dict[str, type[Part]]:
    """By key, the class of each outcome or condition that a part has."""
    kinds = {key: _plain(field.annotation, game) for key, field in part.model_fields.items()}
    return {key: kind for key, kind in kinds.items() if is_a_part(kind)}


def _taking(value: object, part: type[Part], game: str) -> list[str]:
    """The part's keys whose outcome or condition has every key of this table."""
    if not isinstance(value, dict) or not value:
        return []
    return [own for own, kind in _inner_parts(part, game).items() if value.keys() <= kind.model_fields.keys()]


def meant_keys(key: str, part: type[Part], table: dict[str, object], value: object, game: str) -> list[str]:
    """The keys of a part that an unknown one in its table may stand for, the likeliest first."""
    if misspelt := nearest(key, part.model_fields, KEY_LIKENESS):
        return [misspelt]
    if alike := _of_the_same_subject(key, part):
        return alike
    free = [own for own in part.model_fields if own not in table]
    if stemmed := _sharing_a_stem(key, free):
        return stemmed
    if taking := [own for own in _taking(value, part, game) if own in free]:
        return taking
    missing = [own for own in free if part.model_fields[own].is_required()]
    return missing if len(missing) == 1 else []


def inner_key(key: str, part: type[Part], value: object, game: str) -> str | None:
    """The part's outcome or condition in which this key belongs: `success` for a test's `clues`, `when` for a way's."""
    if _taking(value, part, game):
        return None  # It is a whole outcome or condition, such as a fight's `lose = { go = "Jail" }`.
    for wanted in (Outcome, Facts):
        for own, kind in _inner_parts(part, game).items():
            if issubclass(kind, wanted) and key in kind.model_fields:
                return own
    return None


def _sections(part: object, game: str, above: tuple[str, ...] = ()) -> Iterator[tuple[str, ...]]:
    if not is_a_part(part):
        return
    for key, field in part.model_fields.items():
        if any(key in base.sections for base in part.__mro__ if is_a_part(base)):
            yield (*above, key)
            entry = get_args(_plain(field.annotation, game))[0]
            yield from _sections(_plain(entry, game), game, (*above, key))


def heading_for(key: str, game: str) -> str | None:
    """The heading of the section that this key names, wherever that belongs."""
    headings = {keys[-1]: f"[[{'.'.join(keys)}]]" for keys in _sections(_plain(Pack, game), game)}
    meant = nearest(key, headings, KEY_LIKENESS)
    return headings[meant] if meant else None
