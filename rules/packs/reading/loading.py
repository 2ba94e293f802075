"""Reading a pack's file, which anyone may have written, and saying where each mistake is."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice

from pydantic import ValidationError
from pydantic.json_schema import JsonSchemaValue, models_json_schema
from pydantic_core import ErrorDetails, from_json

from rules.core.play.staging import Fault
from rules.core.play.system import AnySystem
from rules.core.saved.pack import PACK_FORMAT, Pack, pack_from
from rules.core.saved.parts import OWN_PARTS, Place, every_part, is_a_section, value_at
from rules.core.words.refusals import Refusal, first_few
from rules.core.words.text import composed
from rules.packs.reading import checking
from rules.packs.reading.checking import hint, nearest

MAX_PACK_BYTES = 256 * 1024
MOST_FULL_STOPS = 100
"""On one line. TOML's dotted keys take time and memory that grow with the square of their length."""
MOST_FAULTS = 100
TOO_MUCH = "That pack takes too much time or memory to check. Split it into smaller ones."

_SHOWN = 6
_HEADER = re.compile(r"\s*(\[\[?)\s*([\w.]+)\s*\]")
_KEY = re.compile(r"\s*([\w-]+)[\w.]*\s*=")


class BadPack(Refusal):
    """The refusal of a pack. Its text has the first few mistakes, and `mistakes` has them all."""

    def __init__(self, mistakes: list[str]) -> None:
        super().__init__("\n".join(first_few(mistakes, _SHOWN)))
        self.mistakes = mistakes
        self.all_shown = len(mistakes) <= _SHOWN

    def __reduce__(self) -> tuple[type["BadPack"], tuple[list[str]]]:
        """Have pickle, which brings it from a worker, rebuild it from its mistakes and not from its text."""
        return BadPack, (self.mistakes,)


def _line_numbers(text: str) -> dict[Place, int]:
    """Where each table and key begins. tomllib keeps no positions."""
    lines: dict[Place, int] = {}
    counts: dict[Place, int] = {}
    table: Place = ()
    for number, line in enumerate(text.split("\n"), 1):
        if header := _HEADER.match(line):
            keys = header[2].split(".")
            table = ()
            for depth, key in enumerate(keys, 1):
                table = (*table, key)
                if depth == len(keys) and header[1] == "[[":
                    counts[table] = counts.get(table, -1) + 1
                if table in counts:
                    table = (*table, counts[table])
            lines.setdefault(table, number)
        elif key_line := _KEY.match(line):
            lines.setdefault((*table, key_line[1]), number)
    return lines


def placed(text: str, faults: Iterable[Fault]) -> list[str]:
    """Each fault as a line of a report, such as "Line 12, scene 2 > test 1 > focus: …"."""
    lines = _line_numbers(text)
    report = []
    for fault in islice(faults, MOST_FAULTS):
        place = fault.place
        steps: list[str] = []
        for step in place:
            if isinstance(step, int) and steps:
                steps[-1] += f" {step + 1}"
            else:
                steps.append(str(step)[:40])
        line = next((lines[place[:depth]] for depth in range(len(place), 0, -1) if place[:depth] in lines), 1)
        report.append(f"Line {line}, {' > '.join(steps)}: {fault.problem}")
    return report


def _every_key() -> set[str]:
    return {key for part in every_part() for key in part.model_fields}


def _misshapen(error: ErrorDetails) -> Fault:
    place = error["loc"]
    if error["type"] == "extra_forbidden":
        key = str(place[-1])[:40]
        return Fault(place, f"There is no such key here.{hint(key, _every_key() - {key})}")
    if error["type"] == "missing":
        return Fault(place, "This is missing.")
    if error["type"] == "list_type" and is_a_section(place[-1]):
        header = ".".join(step for step in place if isinstance(step, str))
        return Fault(place, f"Head each one with two brackets, as in [[{header}]].")
    return Fault(place, f"{error['msg'][:150]}.")


def _step_over(data: dict[str, object], error: ErrorDetails) -> None:
    """Give a misspelt key its likely name, or leave a wrong value out. Nothing that could hold a name is lost."""
    table = value_at(data, error["loc"][:-1])
    key = str(error["loc"][-1])
    if not isinstance(table, dict) or key not in table:
        return
    if error["type"] == "extra_forbidden":
        value = table.pop(key)
        if meant := nearest(key[:40], _every_key() - {key}):
            table.setdefault(meant, value)
    elif not isinstance(table[key], list | dict):
        del table[key]


def _errors(error: ValidationError) -> list[ErrorDetails]:
    return error.errors(include_input=False, include_url=False)[:MOST_FAULTS]


def _made_out(data: dict[str, object], errors: list[ErrorDetails]) -> Pack | None:
    """What a misshapen pack seems to mean, only so that its other mistakes can be told too. It uses `data` up."""
    for _ in range(2):  # A key's likely name may be wrong in its turn.
        for error in errors:
            _step_over(data, error)
        try:
            return pack_from(data)
        except ValidationError as invalid:
            errors = _errors(invalid)
    return None


def _faults(pack: Pack, systems: Mapping[str, AnySystem]) -> Iterator[Fault]:
    if pack.game in systems:
        yield from checking.faults(pack, systems[pack.game])
    else:
        yield Fault(("game",), f"The games are {' and '.join(systems)}.{hint(pack.game, systems)}")


def _report(
    text: str, data: dict[str, object], errors: list[ErrorDetails], systems: Mapping[str, AnySystem]
) -> list[str]:
    """The report on a misshapen pack. A mistake that may only follow from one of shape is not told."""
    misshapen = [_misshapen(error) for error in errors]
    pack = _made_out(data, errors)
    if pack is None:
        return [*placed(text, misshapen), "The rest can be checked once that much is mended."]
    doubtful = {place for fault in misshapen for place in (fault.place, fault.place[:-1])}
    others = (fault for fault in _faults(pack, systems) if fault.place not in doubtful)
    return placed(text, chain(misshapen, others))


def _parsed(text: str) -> dict[str, object]:
    if len(text) > MAX_PACK_BYTES:
        raise BadPack([f"A pack can be {MAX_PACK_BYTES // 1024} KB."])
    for number, line in enumerate(text.split("\n"), 1):
        if line.count(".") > MOST_FULL_STOPS:
            raise BadPack([f"Line {number} has more than {MOST_FULL_STOPS} full stops. Break it in two."])
    try:
        return tomllib.loads(composed(text))
    except (ValueError, RecursionError) as error:
        raise BadPack([f"That file is not valid TOML: {str(error)[:150]}."]) from None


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
    data = _parsed(text)
    version = data.get("format")
    if isinstance(version, int) and version > PACK_FORMAT:
        raise BadPack(["That pack is for a newer Diceless. Ask whoever hosts the bot to upgrade it."])
    try:
        pack = pack_from(data)
    except ValidationError as error:
        raise BadPack(_report(text, data, _errors(error), systems)) from None
    if mistakes := placed(text, _faults(pack, systems)):
        raise BadPack(mistakes)
    return pack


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
    return {"$defs": parts, **parts.pop("Pack")}
