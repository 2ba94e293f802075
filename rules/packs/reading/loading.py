"""Reading a pack's file, which anyone may have written, and saying where each mistake is."""

import re
from collections.abc import Iterable, Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass
from itertools import chain, islice

from pydantic import ValidationError
from pydantic.json_schema import JsonSchemaValue, models_json_schema
from pydantic_core import from_json

from rules.core.play.staging import Fault
from rules.core.play.system import AnySystem
from rules.core.saved.pack import PACK_FORMAT, Pack, pack_from
from rules.core.saved.parts import OWN_PARTS, Place, is_a_section
from rules.core.words.matching import loose
from rules.core.words.refusals import Refusal, first_few
from rules.core.words.text import composed
from rules.packs.reading import checking, routes, syntax, tokens
from rules.packs.reading.examples import as_in, nearest
from rules.packs.reading.shapes import Shaping

MAX_PACK_BYTES = 256 * 1024
MOST_FULL_STOPS = 100
"""On one line. TOML's dotted keys take time and memory that grow with the square of their length."""
MOST_FAULTS = 100
TOO_MUCH = "That pack takes too much time or memory to check. Split it into smaller ones."
TOO_DEEP = "That file has brackets within brackets, far deeper than a pack has them."

_SHOWN = 6
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")


class BadPack(Refusal):
    """The refusal of a pack. Its text has the first few mistakes, and `mistakes` has them all."""

    def __init__(self, mistakes: list[str]) -> None:
        super().__init__("\n".join(first_few(mistakes, _SHOWN)))
        self.mistakes = mistakes
        self.all_shown = len(mistakes) <= _SHOWN

    def __reduce__(self) -> tuple[type["BadPack"], tuple[list[str]]]:
        """Have pickle, which brings it from a worker, rebuild it from its mistakes and not from its text."""
        return BadPack, (self.mistakes,)


def _line_of(place: Place, lines: dict[Place, int]) -> int:
    """The line of a place. The file may have one table where the pack has a list of them, or the other way about."""
    found: Place = ()
    for step in place:
        for onward in ((*found, step), (*found, 0, step)):
            if onward in lines:
                found = onward
                break
        else:
            if step != 0:
                break
    return lines.get(found, 1)


def _told(line: int, fault: Fault) -> str:
    steps: list[str] = []
    for step in fault.place:
        if isinstance(step, int) and steps:
            steps[-1] += f" {step + 1}"
        else:
            steps.append(str(step)[:40])
    if not steps:
        return f"Line {line}: {fault.problem}"
    return f"Line {line}, {' > '.join(steps)}: {fault.problem}"


def _in_order(faults: Iterable[tuple[int, Fault]]) -> list[str]:
    first = sorted(islice(faults, MOST_FAULTS), key=lambda each: each[0])
    return [_told(line, fault) for line, fault in first]


def placed(text: str, faults: Iterable[Fault]) -> list[str]:
    """Each fault of a pack that loads, as a line of a report, such as "Line 12, scene 2 > test 1 > focus: …"."""
    first = list(islice(faults, MOST_FAULTS))
    if not first:
        return []
    lines = tokens.line_numbers(tokens.mended(_cleaned(text)))
    return _in_order((_line_of(fault.place, lines), fault) for fault in first)


def _cleaned(text: str) -> str:
    return _ODD_SPACE.sub(" ", composed(text))


def _check_size(text: str) -> None:
    if len(text) > MAX_PACK_BYTES:
        raise BadPack([f"A pack can be {MAX_PACK_BYTES // 1024} KB."])
    for number, line in enumerate(text.split("\n"), 1):
        if line.count(".") > MOST_FULL_STOPS:
            raise BadPack([f"Line {number} has more than {MOST_FULL_STOPS} full stops. Break it in two."])


def _check_format(data: dict[str, object]) -> None:
    version = data.get("format")
    if isinstance(version, int) and version > PACK_FORMAT:
        raise BadPack(["That pack is for a newer Diceless. Ask whoever hosts the bot to upgrade it."])


def _as_it_stands(text: str, systems: Mapping[str, AnySystem]) -> Pack | None:
    """The pack, if its file needs no mending. So nothing is ever mended that was right."""
    data = syntax.table_of(text) or {}
    _check_format(data)
    try:
        pack = pack_from(data)
    except ValidationError:
        return None
    if pack.game not in systems:
        return None
    checking.part_skills(pack)
    return None if any(checking.faults(pack, systems[pack.game])) else pack


@dataclass(frozen=True)
class _Reading:
    pack: Pack | None
    faults: list[Fault]
    """Their places have each key as the file spells it."""


def _not_following(
    faults: Iterable[Fault], misshapen: list[Fault], renamed: set[Place], unread: str
) -> Iterator[Fault]:
    """The faults, less any that may only follow from a stand-in, or from a name being in what could not be read."""
    stand_ins = {fault.place for fault in misshapen}
    holders = {place[:-1] for place in stand_ins}
    stand_ins -= renamed
    for fault in faults:
        place = fault.place
        if place in holders or any(place[:depth] in stand_ins for depth in range(1, len(place) + 1)):
            continue
        if not (fault.lacking and fault.lacking in unread):
            yield fault


def _read_as(system: AnySystem, parsed: syntax.Parsed) -> _Reading:
    shaping = Shaping(deepcopy(parsed.data) | {"game": system.key}, system.key, MOST_FAULTS)
    faults = [Fault(shaping.as_written(fault.place), fault.problem) for fault in shaping.faults()]
    if shaping.pack:
        checking.part_skills(shaping.pack)
        others = (
            Fault(shaping.as_written(fault.place), fault.problem, lacking=fault.lacking)
            for fault in islice(checking.faults(shaping.pack, system), MOST_FAULTS)
        )
        faults += _not_following(
            others, list(faults), shaping.renamed_keys(), "\n".join(parsed.unread + shaping.unread)
        )
    return _Reading(shaping.pack, faults)


def _read(parsed: syntax.Parsed, systems: Mapping[str, AnySystem]) -> _Reading:
    """Read a pack as of the game that it names; or, if it names none, as of whichever finds least wrong with it."""
    key = next((key for key in parsed.data if key.lower() == "game"), "game")
    named = str(parsed.data.pop(key, ""))
    for system in systems.values():
        if loose(named) in (loose(system.key), loose(system.name)):
            return _read_as(system, parsed)
    likely = nearest(named, systems)
    readings = {game: _read_as(systems[game], parsed) for game in ([likely] if likely else systems)}
    game = min(readings, key=lambda game: len(readings[game].faults))
    problem = as_in(f"Name the game, {' or '.join(systems)}, above every heading", "game", game)
    return _Reading(None, [Fault((key,), problem), *readings[game].faults])


def _as_meant(text: str, systems: Mapping[str, AnySystem]) -> Pack:
    """Read a pack as it was meant, or refuse it with all of its mistakes."""
    parsed = syntax.parsed(text, MOST_FAULTS)
    _check_format(parsed.data)
    unreadable = [(line, Fault((), problem)) for line, problem in parsed.mistakes.items()]
    if unreadable and not parsed.data:
        raise BadPack(_in_order(unreadable))
    reading = _read(parsed, systems)
    if reading.pack and not reading.faults and not unreadable:
        return reading.pack
    lines = tokens.line_numbers(parsed.text)
    others = [(_line_of(fault.place, lines), fault) for fault in reading.faults]
    report = _in_order(chain(unreadable, (each for each in others if each[0] not in parsed.mistakes)))
    raise BadPack(report or [TOO_DEEP])


def is_sound(stored: bytes, system: AnySystem) -> bool:
    """Whether an imported game's copy of its pack, which anyone may have edited, is safe to play.

    It may also come from a less strict release, so what play would merely refuse is let in.
    """
    if len(stored) > 4 * MAX_PACK_BYTES:
        return False
    try:
        pack = pack_from(from_json(stored))
    except ValueError:
        return False
    if pack.format > PACK_FORMAT or pack.game != system.key:
        return False
    return all(fault.harmless for fault in checking.faults(pack, system))


def read_pack(text: str, systems: Mapping[str, AnySystem]) -> Pack:
    _check_size(text)
    text = _cleaned(text)
    try:
        return _as_it_stands(text, systems) or _as_meant(text, systems)
    except RecursionError:
        raise BadPack([TOO_DEEP]) from None


@dataclass(frozen=True)
class Review:
    """A pack that loads, and what can be found in it without playing it, as lines of a report."""

    pack: Pack
    circles: list[str]
    """An adventure would break on these."""
    traps: list[str]
    """An adventure's players would never get there, or never get out."""
    advice: list[str]


def review(text: str, systems: Mapping[str, AnySystem]) -> Review:
    pack = read_pack(text, systems)
    advice = placed(text, checking.advice(pack, systems[pack.game]))
    if not routes.needs_no_gm(pack):
        return Review(pack, [], [], advice + placed(text, routes.ungiven(pack)))
    return Review(pack, placed(text, routes.circles(pack)), placed(text, routes.traps(pack)), advice)


def _variant_schema(part: str, keys: Iterable[str]) -> JsonSchemaValue:
    """What a part's `if_drawn` takes for one value: any of the part's keys that a draw can change."""
    fixed = {"if_drawn", *checking.FIXED_KEYS}
    varying = [key for key in keys if key not in fixed and not is_a_section(key)]
    described = {key: {"$ref": f"#/$defs/{part}/properties/{key}"} for key in varying}
    return {"type": "object", "properties": described, "additionalProperties": False}


def json_schema() -> JsonSchemaValue:
    """The format as one JSON Schema, in which each part has the keys of every game."""
    added = [(shared, own) for shared, by_game in OWN_PARTS.items() for own in by_game.values()]
    _, whole = models_json_schema([(Pack, "validation"), *((own, "validation") for _, own in added)])
    parts = whole["$defs"]
    for shared, own in added:
        parts[shared.__name__]["properties"] |= parts.pop(own.__name__)["properties"]
    for described in (each for part in parts.values() for each in part["properties"].values()):
        if "$ref" in described and "default" in described:
            keys = parts[described["$ref"].removeprefix("#/$defs/")]["properties"]
            described["default"] = {key: each["default"] for key, each in keys.items()}
    for name, part in parts.items():
        if "if_drawn" in part["properties"]:
            part["properties"]["if_drawn"]["additionalProperties"] = _variant_schema(name, part["properties"])
    return {"$defs": parts, **parts.pop("Pack")}
