"""Text as people type it: cleaning it and comparing it."""

import re
import unicodedata
import zlib
from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, GetCoreSchemaHandler, StringConstraints
from pydantic_core import CoreSchema

from rules.core.words.refusals import Refusal

NAME_LIMIT = 40
TEXT_LIMIT = 200
LONGEST_TYPED = 6000
"""Discord lets nobody type more into one place."""

Name = Annotated[str, StringConstraints(min_length=1, max_length=NAME_LIMIT + 20)]  # room for "(hidden 12)"

_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]"
)
_PHONE_PUNCTUATION = str.maketrans("‘’“”‐‑‒–—−、。", "''\"\"------,.")
_PIECE = re.compile(r"\s+|\S{1,256}")
_BLANKS = " \u200c\u200d\ufe0f\u115f\u1160\u2800\u3164\uffa0"  # some join emoji, so they go only when alone
_MARKDOWN = re.compile(r"\*\*(?=\S)|(?<=\S)\*\*|__|^```\w*(?=\r?$)|`", re.MULTILINE)
_SPACES = re.compile(
    r"(?P<kept>```(?s:.+?)```|`[^`\n]+`|^ +(?=(?:[-*]|\d+\.) ))|^[^\S\n]+|(?P<space>[^\S\n]+)|(?P<gap>\n{3,})",
    re.MULTILINE,
)
"""Prose's spaces. They mean something only in code, and before an item of a list."""
_COLLECTIONS = ("list", "tuple", "set", "frozenset", "dict")


def _tune_collections(schema: object) -> None:
    """Have each collection report only its first faulty member, and have an empty default made afresh.

    A million faults would take gigabytes to list, and pydantic would copy the default with the slow `deepcopy`.
    """
    if isinstance(schema, list | tuple):
        for part in schema:
            _tune_collections(part)
    elif isinstance(schema, dict) and "fail_fast" not in schema:
        if schema.get("type") in _COLLECTIONS:
            schema["fail_fast"] = True
        if schema.get("type") == "default" and schema.get("default") in ([], {}):
            schema["default_factory"] = type(schema.pop("default"))
        for name, part in schema.items():
            if name not in ("default", "metadata", "serialization"):
                _tune_collections(part)


class Model(BaseModel):
    """Saved data. An unknown field is an error, so that nothing is dropped in silence."""

    # An error may be logged, and what it quotes could be a sealed bid.
    model_config = ConfigDict(extra="forbid", hide_input_in_errors=True)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: type[BaseModel], handler: GetCoreSchemaHandler) -> CoreSchema:
        schema = handler(source)
        _tune_collections(handler.resolve_ref_schema(schema))
        return schema


NOBODY = 0
"""The author of words that nobody at the table typed."""


class Words(Model):
    """Text that a person typed, with their seat, so that erasing them can find it."""

    text: Annotated[str, StringConstraints(min_length=1, max_length=4000)]
    by: int


def _normalised(form: Literal["NFC", "NFKC"], text: str) -> str:
    """Normalise Unicode in pieces: the time to sort one run of combining marks grows with the square of its length."""
    return "".join(unicodedata.normalize(form, piece) for piece in _PIECE.findall(_INVISIBLE.sub("", text)))


def composed(text: str) -> str:
    """Text with nothing invisible, and each accent joined to its letter."""
    return _normalised("NFC", text)


def tidied(text: str) -> str:
    """Text on one line, with single spaces."""
    return " ".join(composed(text).split())


def clean(text: str, what: str, limit: int = NAME_LIMIT) -> str:
    """Text as one tidy line, otherwise as typed. It is refused if empty or too long."""
    if len(text) <= LONGEST_TYPED:
        text = tidied(text)
    if not text.strip(_BLANKS):
        raise Refusal(f"{what} cannot be empty.")
    if len(text) > limit:
        raise Refusal(f"{what} can be {limit} characters long; “{text[:30]}…” has {len(text)}.")
    return text


def _spaced(found: re.Match[str]) -> str:
    if found["gap"]:
        return "\n\n"
    if found["space"]:
        return " "
    return found["kept"] or ""


def paragraphs(text: str, what: str, limit: int) -> str:
    """Text tidied as by `clean`, but keeping line breaks, one empty line between paragraphs, and code as it is."""
    if len(text) <= LONGEST_TYPED:
        lines = (line.rstrip() for line in composed(text).splitlines())
        text = _SPACES.sub(_spaced, "\n".join(lines)).strip()
    if not text.strip(_BLANKS + "\n"):
        raise Refusal(f"{what} cannot be empty.")
    if len(text) > limit:
        raise Refusal(f"{what} can be {limit:,} characters long, and that has {len(text):,}.")
    return text


def plain(text: str) -> str:
    """Text with full-width digits, and a phone's dashes and quotes, as the ASCII that the parsers expect."""
    return _normalised("NFKC", text).translate(_PHONE_PUNCTUATION)


def pasted(text: str) -> str:
    """Text made `plain`, and without the bold and code marks that come with a sheet copied from a chat."""
    return _MARKDOWN.sub("", plain(text))


def parts(text: str) -> list[str]:
    """The names in a list."""
    return [part.strip() for part in re.split("[,;、，；\n]", text) if fold(part)]


def _folded(name: str) -> str:
    return " ".join(plain(name[:LONGEST_TYPED])[:LONGEST_TYPED].casefold().split())


_folded_name = lru_cache(maxsize=4096)(_folded)


def fold(name: str) -> str:
    """The form in which two names are compared. Only short ones are cached, so that the cache stays small."""
    if len(name) > 2 * NAME_LIMIT:
        return _folded(name)
    return _folded_name(name)


def tag(name: str) -> str:
    """A short, stable stand-in for a name, for keys and buttons."""
    return f"{zlib.crc32(fold(name).encode()):08x}"


def listed(names: Iterable[str], most: int = 10) -> str:
    names = list(names)
    shown = ", ".join(names[:most])
    if len(names) > most:
        return f"{shown} and {len(names) - most} more"
    return shown


def number(text: str, what: str) -> int:
    if not re.fullmatch(r"[+-]?\d{1,6}", fold(text)):
        raise Refusal(f"{what} must be a whole number, not “{text[:30]}”.")
    return int(fold(text))
