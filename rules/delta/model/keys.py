"""The key by which a board knows a target."""

import re
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from pydantic import GetCoreSchemaHandler
from pydantic_core import core_schema

from rules.core.words.text import tag


class Kind(Enum):
    """What sort of target a key names. Each value starts the key's text, as it is saved and as buttons carry it."""

    CHARACTER = "c"
    THING = "t"
    """Or a direction, or a task."""
    MEMORY = "m"
    SPELL = "s"
    INJURY = "injury"
    LUCK = "luck"

    __hash__ = object.__hash__  # Enum's own is written in Python, and a round looks up thousands of keys.


class TargetKey(NamedTuple):
    kind: Kind
    which: str = ""
    """A character's id, or the tag of a name."""

    def __str__(self) -> str:
        return _spelt(self)

    @property
    def character(self) -> int | None:
        if self.kind is Kind.CHARACTER:
            return int(self.which)
        return None

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: GetCoreSchemaHandler) -> core_schema.CoreSchema:
        from_text = core_schema.no_info_after_validator_function(read_key, core_schema.str_schema())
        return core_schema.json_or_python_schema(
            json_schema=from_text,
            python_schema=core_schema.union_schema([core_schema.is_instance_schema(cls), from_text]),
            serialization=core_schema.plain_serializer_function_ser_schema(
                _spelt, return_schema=core_schema.str_schema()
            ),
        )


@lru_cache(maxsize=4096)
def _spelt(key: TargetKey) -> str:
    return key.kind.value + key.which


INJURY = TargetKey(Kind.INJURY)
LUCK = TargetKey(Kind.LUCK)
FIXED = (INJURY, LUCK)
"""Every board has these two, and nobody moves AP onto them at will."""

_TEXT = re.compile(r"(injury|luck)()|(c)([0-9]{1,11})|([tms])([0-9a-f]{8})")


def key_in(text: str) -> TargetKey | None:
    """The key that a text spells, if it does. A command's suggestions send keys where people type names."""
    match = _TEXT.fullmatch(text)
    if match is None:
        return None
    kind, which = (part for part in match.groups() if part is not None)
    return TargetKey(Kind(kind), which)


@lru_cache(maxsize=4096)
def read_key(text: str) -> TargetKey:
    key = key_in(text)
    if key is None:
        raise ValueError("that is not a target's key")
    return key


@lru_cache(maxsize=4096)
def character_key(id: int) -> TargetKey:
    return TargetKey(Kind.CHARACTER, str(id))


def thing_key(name: str) -> TargetKey:
    """A thing's key. It comes from the name, so one door is the same target for everyone and no counter can leak."""
    return TargetKey(Kind.THING, tag(name))


def memory_key(contents: str) -> TargetKey:
    return TargetKey(Kind.MEMORY, tag(contents))


def spell_key(skill: str) -> TargetKey:
    return TargetKey(Kind.SPELL, tag(skill))
