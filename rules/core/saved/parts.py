"""What a pack is made of: parts, to some of which a game adds keys.

It does so by subclassing one, as in `class DeltaOutcome(Outcome, game="delta")`. `pack_from` then reads that game's
packs into its classes.
"""

from collections.abc import Iterator
from functools import cache
from typing import ClassVar, Self, cast

from pydantic import BaseModel, ConfigDict, ModelWrapValidatorHandler, ValidationInfo, model_validator


class Part(BaseModel):
    # Not a `Model`, which stops at its first fault: a pack's writer wants them all, and its file is small.
    model_config = ConfigDict(
        extra="forbid",
        hide_input_in_errors=True,
        use_attribute_docstrings=True,
        str_strip_whitespace=True,
        coerce_numbers_to_str=True,
        defer_build=True,
        polymorphic_serialization=True,
    )

    sections: ClassVar[list[str]] = []
    """Its keys whose parts each have a header, such as `[[scene]]`."""
    spare_keys: ClassVar[list[str]] = []
    """Those without which it still makes sense."""


OWN_PARTS: dict[type[Part], dict[str, type["OpenPart"]]] = {}
"""By a shared part and a game's key, that part with the game's own keys added."""


class OpenPart(Part):
    """A part to which a game can add keys."""

    _foreign_keys: tuple[str, ...] = ()

    def __init_subclass__(cls, game: str | None = None) -> None:
        super().__init_subclass__()
        if game:
            OWN_PARTS.setdefault(cls.__bases__[0], {})[game] = cls

    @classmethod
    def of(cls, part: Part) -> Self:
        """A shared part as this game's. One that was made without the game's keys has their defaults."""
        if isinstance(part, cls):
            return part
        return cast(Self, cls.model_construct(part.model_fields_set, **dict(part)))

    @property
    def foreign_keys(self) -> tuple[str, ...]:
        """Another game's keys that its file gave it. Each is a fault, and none is read."""
        return self._foreign_keys

    @model_validator(mode="wrap")
    @classmethod
    def _read_with_own_keys(
        cls, data: object, read: ModelWrapValidatorHandler["OpenPart"], info: ValidationInfo
    ) -> "OpenPart":
        """Read a table into the class that the pack's game, which is the context, has for this part."""
        if info.context is None or cls not in OWN_PARTS or not isinstance(data, dict):
            return read(data)
        own = OWN_PARTS[cls].get(info.context, cls)
        foreign = sorted(_foreign_to(own, cls).intersection(data))
        given = {key: value for key, value in data.items() if key not in foreign}
        part = read(given) if own is cls else own.model_validate(given, context=info.context)
        if foreign:
            part._foreign_keys = tuple(foreign)
        return part


@cache
def _foreign_to(own: type[Part], shared: type[Part]) -> set[str]:
    """The keys that other games add to a shared part."""
    return {key for each in OWN_PARTS[shared].values() for key in each.model_fields} - own.model_fields.keys()


def every_part(part: type[Part] = Part) -> Iterator[type[Part]]:
    """Every class of part, of any game."""
    for each in part.__subclasses__():
        yield each
        yield from every_part(each)


def is_a_section(key: str | int) -> bool:
    return any(key in part.sections for part in every_part())


Place = tuple[str | int, ...]
"""The keys and positions that lead to something in a pack."""


def value_at(data: object, place: Place) -> object:
    """What a pack's parsed file has at a place, or None if it has nothing there."""
    for step in place:
        if isinstance(data, dict):
            data = data.get(step)
        elif isinstance(data, list) and isinstance(step, int):
            data = data[step]
        else:
            return None
    return data


def parts_of(part: Part, place: Place = ()) -> Iterator[tuple[Place, Part]]:
    """A part of a pack, and every part that the file gives inside it, each with its place."""
    yield place, part
    for key in type(part).model_fields:
        value = getattr(part, key) if key in part.model_fields_set else None
        if isinstance(value, Part):
            yield from parts_of(value, (*place, key))
        elif isinstance(value, list):
            for index, each in enumerate(value):
                if isinstance(each, Part):
                    yield from parts_of(each, (*place, key, index))
