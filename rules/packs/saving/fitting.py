"""A pack as a file that is sure to load. Whatever loading would refuse is taken out, and named."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

import tomli_w
from pydantic import JsonValue, ValidationError

from rules.core.play.system import AnySystem
from rules.core.saved.pack import PACK_FORMAT, Pack, pack_from
from rules.core.saved.parts import Place, every_part, is_a_section, value_at
from rules.core.words.refusals import Refusal
from rules.packs.reading import checking
from rules.packs.reading.loading import MAX_PACK_BYTES, MOST_FULL_STOPS, read_pack


@dataclass(frozen=True)
class LeftOut:
    kind: str
    """Such as "NPC" or "scene"."""
    name: str
    part: str | None = None
    """If not the whole of it."""

    def __str__(self) -> str:
        whole = f"The {self.kind} “{self.name}”"
        if self.part:
            return f"{whole}: {self.part}"
        return whole


TomlTable = dict[str, JsonValue]

MOST_ROUNDS = 30
"""Of taking out parts that depend on those just taken out. After so many, a section with a fault goes whole."""

_BREAK = "\n\u200b"
"""It marks where a line of the file is to be continued. No text holds it, as loading drops what is invisible."""
_FULL_LINE = re.compile(rf"(?:[^.\n]*+\.){{{MOST_FULL_STOPS}}}[^.\n]*+(?=\.)")


def _with_breaks(value: JsonValue) -> JsonValue:
    """A value, marked with a break wherever a line would have more full stops than loading allows."""
    if isinstance(value, dict):
        return {key: _with_breaks(each) for key, each in value.items()}
    if isinstance(value, str) and value.count(".") > MOST_FULL_STOPS:
        return _FULL_LINE.sub(lambda line: line[0] + _BREAK, value)
    return value


def _tables(part: TomlTable, place: tuple[str, ...] = ()) -> Iterator[str]:
    """A part's TOML tables, each with its header. tomli_w inlines a short list, where no `[[scene]]` can add to it."""
    lists = {key: value for key, value in part.items() if isinstance(value, list) and value and is_a_section(key)}
    table: TomlTable = {key: _with_breaks(value) for key, value in part.items() if key not in lists}
    for key in reversed(place):
        table = {key: table}
    text = tomli_w.dumps(table, multiline_strings=True).replace(_BREAK, "\\\n")
    if place:
        header, _, body = text.partition("\n")
        text = f"[{header}]\n{body}"
    yield text
    for key, parts in lists.items():
        for each in parts:
            assert isinstance(each, dict)
            yield from _tables(each, (*place, key))


def _text(part: TomlTable, place: tuple[str, ...] = ()) -> str:
    return "\n".join(_tables(part, place))


def _misshapen(invalid: ValidationError) -> Iterator[Place]:
    """The places that failed validation. Of a list that is too long, only the end is at fault."""
    for error in invalid.errors():
        if error["type"] == "too_long":
            for index in range(error["ctx"]["max_length"], len(error["input"])):
                yield (*error["loc"], index)
        else:
            yield error["loc"]


def excess(data: TomlTable) -> int:
    """The bytes by which a pack's file would be too large."""
    return len(_text(data).encode()) - MAX_PACK_BYTES


def _overflow(data: TomlTable) -> Iterator[Place]:
    """The places to cut to bring the file within its size, from the end of whichever section is the largest."""
    over = excess(data)
    if over <= 0:
        return
    sizes = {
        key: [len(_text(part, (key,)).encode()) for part in parts if isinstance(part, dict)]
        for key, parts in data.items()
        if isinstance(parts, list)
    }
    while over > 0:
        largest = max(sizes, key=lambda key: sum(sizes[key]))
        over -= sizes[largest].pop()
        yield (largest, len(sizes[largest]))


def _at_fault(data: TomlTable, system: AnySystem) -> list[Place]:
    try:
        pack = pack_from(data)
    except ValidationError as invalid:
        return list(_misshapen(invalid))
    return [fault.place for fault in checking.faults(pack, system)] or list(_overflow(data))


def _is_spare(key: str | int) -> bool:
    return any(key in part.spare_keys for part in every_part())


def _cuts(data: TomlTable, fault: Place) -> list[Place]:
    """The least to take out for a fault. A part goes whole, and not a condition that would change its meaning."""
    section = value_at(data, fault[:1])
    if len(fault) == 1:
        return [(*fault, index) for index in range(len(section))] if isinstance(section, list) else []
    if isinstance(section, dict):
        return [fault[:2]]
    part = fault[:2]
    while len(fault) > len(part) + 1 and isinstance(fault[len(part) + 1], int):
        part = fault[: len(part) + 2]
    key = fault[len(part) : len(part) + 1]
    if key and _is_spare(key[0]) and value_at(data, (*part, *key)) is not None:
        return [(*part, *key)]
    return [part]


def _name(part: object) -> str:
    if isinstance(part, dict):
        return str(part.get("name") or part.get("title") or part.get("npc"))
    return str(part)


def _left_out(data: TomlTable, cut: Place, nouns: dict[str, str]) -> LeftOut:
    section, entry, *inside = cut
    name = entry if isinstance(entry, str) else _name(value_at(data, cut[:2]))
    steps = []
    for depth, step in enumerate(inside, 3):
        steps.append(step if isinstance(step, str) else f"“{_name(value_at(data, cut[:depth]))}”")
    return LeftOut(nouns.get(str(section), str(section)), name, " ".join(steps) or None)


def _take_out(data: TomlTable, cuts: set[Place], nouns: dict[str, str]) -> list[LeftOut]:
    outermost = sorted(cut for cut in cuts if not any(cut[:depth] in cuts for depth in range(len(cut))))
    left_out = [_left_out(data, cut, nouns) for cut in outermost]
    for *place, last in reversed(outermost):
        holder = value_at(data, tuple(place))
        if isinstance(holder, list):
            del holder[int(last)]
        elif isinstance(holder, dict):
            del holder[str(last)]
    return left_out


@dataclass(frozen=True)
class Fitted:
    text: str
    pack: Pack
    """As the text loads."""
    left_out: list[LeftOut]


def fitted(pack: Pack, system: AnySystem) -> Fitted:
    """Write a pack, which need not have been validated, as a file that loads, taking out whatever would not."""
    data: TomlTable = {"format": PACK_FORMAT, **pack.model_dump(exclude_defaults=True)}
    left_out = []
    for round in count():
        faults = _at_fault(data, system)
        if round >= MOST_ROUNDS:
            faults = [place[:1] for place in faults]
        cuts = {cut for fault in set(faults) for cut in _cuts(data, fault)}
        if not cuts:
            break
        left_out += _take_out(data, cuts, pack.nouns)
    text = _text(data)
    try:
        return Fitted(text, read_pack(text, {system.key: system}), left_out)
    except Refusal as refusal:
        raise Refusal(f"This game cannot be written as a pack that would load. {refusal}") from None
