"""Reading an exported file, and saying what is wrong with one that cannot be read."""

import json
from typing import Literal, TypeVar

from pydantic import ValidationError

from rules.core.format import FORMAT
from rules.core.refusals import Refusal
from rules.core.text import Model

M = TypeVar("M", bound=Model)

FileKind = Literal["game", "character"]

BOM = "\ufeff"


def is_export(text: str) -> bool:
    """Or meant as one: with a comment or a code fence above it, it is still no outline."""
    return text.removeprefix(BOM).lstrip().startswith("{") or '"diceless":' in text


def _whole_number(digits: str) -> int:
    if len(digits) > 20:
        raise ValueError(digits)
    return int(digits)


def read_json(text: str, kind: FileKind, limit: int) -> dict[str, object]:
    """The file's data, if it is an export of this kind that this release can read."""
    if len(text) > limit:
        raise Refusal(f"A {kind} file can be {limit // 1024:,} KB.")
    try:
        data = json.loads(text.removeprefix(BOM), parse_int=_whole_number)
    except json.JSONDecodeError as error:
        raise Refusal(f"That file is not valid JSON. Line {error.lineno}: {error.msg}.") from None
    except (RecursionError, ValueError):
        raise Refusal("That file is nested too deeply, or holds too long a number, to be an export.") from None
    found = data.get("diceless") if isinstance(data, dict) else None
    if found not in ("game", "character"):
        raise Refusal(f"That is not a Diceless {kind} file. Make one with /{kind} export.")
    if found != kind:
        raise Refusal(f"That is not a Diceless {kind} file. It holds a {found}: use /{found} import.")
    if isinstance(data.get("format"), int) and data["format"] > FORMAT:
        raise Refusal("That file comes from a newer Diceless. Ask whoever hosts the bot to upgrade it.")
    return dict(data)


def read_model(text: str, model: type[M]) -> M:
    try:
        return model.model_validate_json(text.removeprefix(BOM))
    except ValidationError as error:
        lines = ["That file has been changed or damaged:"]
        for fault in error.errors()[:8]:
            place = ".".join(map(str, fault["loc"]))
            lines.append(f"{place[:80]}: {fault['msg'][:120]}.")
        raise Refusal("\n".join(lines)) from None
