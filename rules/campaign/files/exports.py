"""Reading an exported file, and saying what is wrong with one that cannot be read."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Literal, TypeVar

from pydantic import ValidationError

from rules.core.saved.format import FORMAT
from rules.core.words.refusals import Refusal
from rules.core.words.text import NAME_LIMIT, Model

M = TypeVar("M", bound=Model)

FileKind = Literal["game", "character"]

BOM = "\ufeff"
DAMAGED = "That file has been changed or damaged"
TOO_DEEP = "That file is nested too deeply, or holds too long a number, to be an export."
MOST_FAULTS = 8


def is_export(text: str) -> bool:
    """Whether text is an export, or meant as one: with a comment or a code fence above it, it is still no outline."""
    return text.removeprefix(BOM).lstrip().startswith("{") or '"diceless":' in text


def whole_number(digits: str) -> int:
    if len(digits) > 20:
        raise ValueError(digits)
    return int(digits)


def not_json(line: int, fault: str) -> Refusal:
    return Refusal(f"That file is not valid JSON. Line {line}: {fault}.")


def check_kind(data: Mapping[str, object], kind: FileKind) -> None:
    """Refuse all but an export of this kind that this release can read."""
    found = data.get("diceless")
    if found not in ("game", "character"):
        raise Refusal(f"That is not a Diceless {kind} file. Make one with /{kind} export.")
    if found != kind:
        raise Refusal(f"That is not a Diceless {kind} file. It holds a {found}: use /{found} import.")
    format = data.get("format")
    if isinstance(format, int) and format > FORMAT:
        raise Refusal("That file comes from a newer Diceless. Ask whoever hosts the bot to upgrade it.")


def read_json(text: str, kind: FileKind, limit: int) -> dict[str, object]:
    """A small file's data, all at once."""
    if len(text) > limit:
        raise Refusal(f"A {kind} file can be {limit // 1024:,} KB.")
    try:
        data = json.loads(text.removeprefix(BOM), parse_int=whole_number)
    except json.JSONDecodeError as error:
        raise not_json(error.lineno, error.msg) from None
    except (RecursionError, ValueError):
        raise Refusal(TOO_DEEP) from None
    check_kind(data if isinstance(data, dict) else {}, kind)
    return dict(data)


def _named(place: Iterable[str | int], data: object) -> Iterator[str]:
    """The steps to a fault. An item of a list goes by its name, if `data` gives it one."""
    for step in place:
        if isinstance(data, list) and isinstance(step, int) and step < len(data):
            data = data[step]
        elif isinstance(data, dict):
            data = data.get(step)
        name = data.get("name") if isinstance(data, dict) and isinstance(step, int) else None
        yield f"“{name[:NAME_LIMIT]}”" if isinstance(name, str) else str(step)


@contextmanager
def refusing_faults(*within: str | int, data: object = None) -> Iterator[None]:
    """Turn a failed validation into a refusal that names its first faults, and their places `within` the file."""
    try:
        yield
    except ValidationError as error:
        lines = [f"{DAMAGED}:"]
        for fault in error.errors(include_url=False, include_input=False)[:MOST_FAULTS]:
            place = ".".join([*map(str, within), *_named(fault["loc"], data)])
            lines.append(f"{place[:80]}: {fault['msg'][:120]}.")
        raise Refusal("\n".join(lines)) from None


def read_model(text: str, model: type[M], *within: str | int, data: object = None) -> M:
    """Validate JSON as a model, or refuse with its faults. `data` is the same text, if it has been parsed already."""
    with refusing_faults(*within, data=data):
        return model.model_validate_json(text.removeprefix(BOM))
