"""Bringing a pack's keys and values into the shape that the format has.

Whatever can mean only one thing is changed in silence. Anything else is a fault, and gets a stand-in so that the rest
can be checked. A fault's example is its stand-in once the whole pack is in shape, so an example always fits.
"""

import re
from dataclasses import dataclass
from itertools import islice
from typing import get_args, get_origin

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from rules.core.play.staging import Fault
from rules.core.saved.pack import Outcome, Pack, Presence, pack_from
from rules.core.saved.parts import Part, Place, is_a_section, value_at
from rules.core.words.matching import loose
from rules.core.words.text import parts
from rules.packs.reading import keys
from rules.packs.reading.checking import FIXED_KEYS
from rules.packs.reading.examples import as_in, nearest, shortened

MOST_ROUNDS = 10
"""A mended value may be wrong in its turn, as a text is once it has been put into a list of tables."""

ParsedTable = dict[str, object]


@dataclass(frozen=True)
class _Note:
    problem: str
    example_at: Place | None
    """Where the example is to be taken from. With one, the problem is a sentence that is yet to be ended."""


def _either(names: list[str]) -> str:
    quoted = [f"“{name}”" for name in names]
    if len(quoted) == 1:
        return quoted[0]
    return f"{', '.join(quoted[:-1])} or {quoted[-1]}"


def _first_text(value: object) -> str:
    while isinstance(value, list | dict) and value:
        value = next(iter(value.values() if isinstance(value, dict) else value))
    if isinstance(value, list | dict):
        return "Some text"
    return str(value)


def _first_number(value: object) -> int:
    found = re.search(r"-?\d{1,6}", _first_text(value))
    return int(found[0]) if found else 1


def _as_pairs(value: object) -> ParsedTable:
    """Names with numbers, from "Dawn", "Dawn 2, Dusk -1" or a list of such."""
    texts = [_first_text(each) for each in value] if isinstance(value, list) else parts(_first_text(value))
    return {re.sub(r"[ :=+-]{0,4}\d{1,6}$", "", text): _first_number(text) for text in texts}


def _parted(value: object) -> list[str]:
    """The names in a list's only text, such as "cook, maid"."""
    if isinstance(value, list) and len(value) == 1 and isinstance(value[0], str):
        return parts(value[0])
    return []


def _limited(error: ErrorDetails, value: object) -> tuple[str, object] | None:
    """What to say of a value that is past a limit, and the nearest that is within it."""
    limits = error.get("ctx", {})
    match error["type"]:
        case "greater_than_equal":
            return f"The least that it can be is {limits['ge']:,.0f}", int(limits["ge"])
        case "less_than_equal":
            return f"The most that it can be is {limits['le']:,.0f}", int(limits["le"])
        case "string_too_short":
            return "It cannot be empty", "Some text"
        case "string_too_long":
            most = limits["max_length"]
            return f"It can be {most:,} characters long, and has {len(str(value)):,}. Shorten it", str(value)[:most]
        case "too_short":
            given = value if isinstance(value, list) else []
            more = [f"Name {number + 1}" for number in range(len(given), limits["min_length"])]
            return f"List at least {limits['min_length']}", given + more
    return None


def _of_its_kind(kind: object, value: object) -> tuple[str, object]:
    """What to say of a value of the wrong kind, and one of the right kind that is like it."""
    if get_origin(kind) is dict:
        return "Give each name with its value, between { and }", _as_pairs(value)
    if kind is bool:
        return "It is true or false", True
    if kind is int:
        return "It is a whole number, in figures", _first_number(value)
    if kind is float:
        return "It is a number, in figures", _first_number(value)
    return "It is one text, in quotes", _first_text(value)


def _chosen(choices: object, typed: str) -> tuple[str | None, str]:
    """What to say of a text that is none of some choices, unless it plainly is one; and the likeliest of them."""
    names = [name for name in get_args(choices) if name]
    for name in names:
        if loose(name) == loose(typed):
            return None, name
    return f"It can be {_either(names)}", nearest(typed, names) or names[0]


class Shaping:
    """A parsed file, brought into shape. It uses its `data` up."""

    def __init__(self, data: ParsedTable, game: str, most_faults: int) -> None:
        self._data = data
        self._game = game
        self._most_faults = most_faults
        self._notes: dict[Place, _Note] = {}
        self._renamed: dict[Place, str] = {}
        self.unread: list[str] = []
        """Whatever had to be left out, as text."""
        self.pack = self._shaped()
        """None if there was too much to mend."""

    def as_written(self, place: Place) -> Place:
        """A place in the pack, with each key as the file spells it."""
        return tuple(self._renamed.get(place[: depth + 1], step) for depth, step in enumerate(place))

    def renamed_keys(self) -> set[Place]:
        """The places, as written, at which the key was mended and the value is still the file's own."""
        return {self.as_written(place) for place in self._renamed if place not in self._notes}

    def faults(self) -> list[Fault]:
        return [Fault(place, self._worded(note)) for place, note in self._notes.items()]

    def _worded(self, note: _Note) -> str:
        place = note.example_at
        if place is None:
            return note.problem
        value = value_at(self._data, place)
        if value is None or self.pack is None:
            return f"{note.problem}."
        key_at = keys.expected_at(place, self._game).key_at
        for step in reversed(place[key_at + 1 :]):
            value = [value] if isinstance(step, int) else {step: value}
        return as_in(note.problem, str(place[key_at]), value)

    def _shaped(self) -> Pack | None:
        for _ in range(MOST_ROUNDS):
            try:
                return pack_from(self._data)
            except ValidationError as invalid:
                errors = invalid.errors(include_input=False, include_url=False)
            if not self._mend_all(errors):
                break
        return None

    def _mend_all(self, errors: list[ErrorDetails]) -> bool:
        """Mend one round's errors, and say whether to go on. A key may be missing only because it is misspelt."""
        mended: set[Place] = set()
        for error in [each for each in errors if each["type"] != "missing"] or errors:
            if len(self._notes) >= self._most_faults:
                return False
            if error["type"] == "missing":
                # A variant borrows what it needs from the part above it, which is mended first.
                if (*error["loc"][:-3], error["loc"][-1]) not in mended:
                    self._supply(error["loc"])
                    mended.add(error["loc"])
                continue
            place = self._as_far_as_given(error["loc"])
            if place and place not in mended:
                mended.add(place)
                self._mend(place, error)
        return True

    def _as_far_as_given(self, place: Place) -> Place:
        """A place, less any last steps that the file does not have, such as the `npc` of `cast = "Maid"`."""
        while place and value_at(self._data, place) is None:
            place = place[:-1]
        return place

    def _table(self, place: Place) -> ParsedTable:
        table = value_at(self._data, place)
        assert isinstance(table, dict)
        return table

    def _put(self, place: Place, value: object, problem: str | None = None) -> None:
        holder = value_at(self._data, place[:-1])
        if isinstance(holder, list):
            holder[int(place[-1])] = value
        elif isinstance(holder, dict):
            holder[str(place[-1])] = value
        if problem and all(note.example_at != place for note in self._notes.values()):
            self._note(place, problem, place)

    def _note(self, place: Place, problem: str, example_at: Place | None = None) -> None:
        """Note a fault, unless it is in the stand-in for another."""
        if not any(place[:depth] in self._notes for depth in range(1, len(place) + 1)):
            self._notes[place] = _Note(problem, example_at)

    def _supply(self, place: Place) -> None:
        self._put(place, "Some name", "This is missing. Add it")

    def _mend(self, place: Place, error: ErrorDetails) -> None:
        value = value_at(self._data, place)
        kind = keys.expected_at(place, self._game).kind
        if error["loc"][-1] == "[key]":
            self._mend_name(place, error)
        elif place != error["loc"] and keys.is_a_part(kind) and isinstance(value, dict):
            return  # It is in a key that a variant has borrowed.
        elif error["type"] == "extra_forbidden":
            self._mend_key(place)
        elif error["type"] == "list_type":
            self._put(place, [value])
        elif error["type"] == "too_long":
            self._cut(place, value, error["ctx"]["max_length"])
        elif error["type"] == "too_short" and len(several := _parted(value)) > 1:
            self._put(place, several)
        elif limited := _limited(error, value):
            self._put(place, limited[1], limited[0])
        elif isinstance(value, list) and len(value) == 1:
            self._put(place, value[0])
        elif error["type"] == "literal_error":
            problem, choice = _chosen(kind, _first_text(value))
            self._put(place, choice, problem)
        elif keys.is_a_part(kind):
            self.unread.append(str(value))
            stand_in: object = {self._key_for(value, kind, place): value}
            self._put(place, stand_in, "Say what this is for, with a key between { and }")
        else:
            problem, stand_in = _of_its_kind(kind, value)
            self.unread.append(str(value))
            self._put(place, stand_in, problem)

    def _key_for(self, value: object, part: type[Part], place: Place) -> str:
        """The key that a lone value in place of a part is for."""
        scenes = self._data.get("scene")
        scene_names = [value_at(scene, ("name",)) for scene in scenes] if isinstance(scenes, list) else []
        if issubclass(part, Outcome) and value in scene_names:
            return "go"
        is_a_variant = place[-2:-1] == ("if_drawn",)
        return keys.main_key(part, barred=FIXED_KEYS if is_a_variant else ())

    def _cut(self, place: Place, value: object, most: int) -> None:
        assert isinstance(value, list | dict)
        self.unread.append(str(value))
        self._put(place, value[:most] if isinstance(value, list) else dict(islice(value.items(), most)))
        first_over = most if isinstance(value, list) else list(value)[most]
        self._note((*place, first_over), f"There can be {most} of these, and there are {len(value)}. Take some out.")

    def _rename(self, place: Place, key: str) -> Place:
        """Give a key another name, and give its new place. If that one is taken, its value is left out."""
        table = self._table(place[:-1])
        value = table.pop(str(place[-1]))
        renamed = (*place[:-1], key)
        if key in table:
            self.unread.append(str(value))
        else:
            table[key] = value
            self._renamed[renamed] = str(place[-1])
        return renamed

    def _mend_name(self, place: Place, error: ErrorDetails) -> None:
        """Mend a key that is the pack's own word, such as a clock's name in `tick`."""
        name = str(place[-1])
        problem: str | None
        if limited := _limited(error, name):
            problem, meant = limited[0], str(limited[1])
        else:
            problem, meant = _chosen(get_args(keys.expected_at(place[:-1], self._game).kind)[0], name)
        if meant in self._table(place[:-1]):
            problem = problem or "This is given twice. Give it once"
        renamed = self._rename(place, meant)
        if problem:
            self._note(place, problem, renamed)

    def _mend_key(self, place: Place) -> None:
        key = shortened(str(place[-1]), 40)
        table = self._table(place[:-1])
        part = keys.expected_at(place, self._game).part
        respelt = keys.respelt(key, part)
        value = table[str(place[-1])]
        meant = keys.meant_keys(key, part, table, value, self._game)
        heading = keys.heading_for(key, self._game) if _holds_tables(value) else None
        if respelt and respelt not in table:
            self._rename(place, respelt)
        elif heading:
            self._note(place, f"These have another heading, as in: {heading}")
            if meant and is_a_section(meant[0]):
                self._rename(place, meant[0])
        elif key in ("item", "items") and _holds_tables(value):
            self._note(place, as_in("An item needs no table. Have an outcome give it", "gain", _first_text(value)))
        elif issubclass(part, Presence) and meant == ["npc"] and isinstance(value, int):
            table.update(npc=key, count=value)
            self._note(place, "Give the NPC and the count a key each", place[:-1])
        elif inner := keys.inner_key(key, part, value, self._game):
            holder = table.setdefault(inner, {})
            if isinstance(holder, dict):
                holder.setdefault(key, table[key])
            self._note(place, f"“{key}” belongs inside another key", (*place[:-1], inner))
        elif meant:
            renamed = self._rename(place, meant[0])
            self._note(place, f"There is no “{key}” here. Use {_either(meant)}", renamed)
        elif key in keys.expected_at((key,), self._game).part.model_fields and key not in self._data:
            self._data[key] = table[key]
            self._note(place, f"“{key}” belongs at the top of the file, above every heading", (key,))
        else:
            self._note(place, f"There is no “{key}” here. The keys are {', '.join(part.model_fields)}.")
        if str(place[-1]) in table:
            self.unread.append(str(table.pop(str(place[-1]))))


def _holds_tables(value: object) -> bool:
    """Whether a value looks like a section: one or more tables with names."""
    first = value[0] if isinstance(value, list) and value else value
    return isinstance(first, dict) and ("name" in first or "title" in first)
