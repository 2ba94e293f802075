"""Reading an exported file, and saying what is wrong with one that cannot be read."""

import json
from typing import Any, TypeVar

from pydantic import ValidationError

from rules.campaign.game import FORMAT
from rules.core.refusals import Refusal
from rules.core.text import Model

M = TypeVar("M", bound=Model)

BOM = "\ufeff"


def is_export(text: str) -> bool:
    """Or meant as one: with a comment or a code fence above it, it is still no outline."""
    return text.removeprefix(BOM).lstrip().startswith("{") or '"diceless":' in text


def _whole_number(digits: str) -> int:
    if len(digits) > 20:
        raise ValueError(digits)
    return int(digits)


def read_export(text: str, model: type[M], kind: str, limit: int) -> tuple[M, dict[str, Any]]:
    if len(text) > limit:
        raise Refusal(f"A {kind} file can be {limit // 1024:,} KB.")
    text = text.removeprefix(BOM)
    try:
        data = json.loads(text, parse_int=_whole_number)
    except json.JSONDecodeError as error:
        raise Refusal(f"That file is not valid JSON. Line {error.lineno}: {error.msg}.") from None
    except (RecursionError, ValueError):
        raise Refusal("That file is nested too deeply, or holds too long a number, to be an export.") from None
    found = data.get("diceless") if isinstance(data, dict) else None
    if found != kind:
        other = (
            f"It holds a {found}: use /{found} import."
            if found in ("game", "character")
            else f"Make one with /{kind} export."
        )
        raise Refusal(f"That is not a Diceless {kind} file. {other}")
    if isinstance(data.get("format"), int) and data["format"] > FORMAT:
        raise Refusal("That file comes from a newer Diceless. Ask whoever hosts the bot to upgrade it.")
    try:
        return model.model_validate_json(text), data
    except ValidationError as error:
        lines = [f"{'.'.join(map(str, each['loc']))[:80]}: {each['msg'][:120]}." for each in error.errors()[:8]]
        raise Refusal("\n".join(["That file has been changed or damaged:", *lines])) from None
