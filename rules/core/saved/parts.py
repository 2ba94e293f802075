"""What a pack is made of: parts, to some of which a game adds keys.

It does so by subclassing one, as in `class DeltaOutcome(Outcome, game="delta")`. `pack_from` then reads that game's
packs into its classes.
"""

from collections.abc import Collection, Iterator
from functools import cache
from operator import not_
from typing import Annotated, ClassVar, Self, TypeVar, cast

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    ModelWrapValidatorHandler,
    ValidationInfo,
    WithJsonSchema,
    field_serializer,
    model_validator,
)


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


class VaryingPart(Part):
    """A part that can follow a draw. Each variant is a part of the same class, of which only the keys given count."""

    # With a serializer of its own, pydantic would write it out even at its default.
    if_drawn: Annotated[dict[str, Self], WithJsonSchema({"type": "object"}), Field(exclude_if=not_)] = {}
    """By a draw's value, keys that take the place of these when it is drawn."""

    @model_validator(mode="wrap")
    @classmethod
    def _read_variants(cls, data: object, read: ModelWrapValidatorHandler[Self]) -> Self:
        """Read each variant with the keys that it cannot do without, which it borrows from the part itself."""
        if not isinstance(data, dict) or not isinstance(data.get("if_drawn"), dict):
            return read(data)
        borrowed = {key: data[key] for key, field in cls.model_fields.items() if field.is_required() and key in data}
        variants = {}
        for value, keys in data["if_drawn"].items():
            variants[value] = borrowed | keys if isinstance(keys, dict) else keys
        part = read(data | {"if_drawn": variants})
        for variant in part.if_drawn.values():
            same = [key for key in borrowed if getattr(variant, key) == getattr(part, key)]
            variant.model_fields_set.difference_update(same)
        return part

    @field_serializer("if_drawn")
    def _write_variants(self, variants: dict[str, Self]) -> dict[str, dict[str, object]]:
        """Write the keys that each variant gave, even at their defaults: `clues = []` takes a clue away."""
        return {value: variant.model_dump(exclude_unset=True) for value, variant in variants.items()}


AnyPart = TypeVar("AnyPart", bound=Part)


def _given(part: Part) -> dict[str, object]:
    return {key: getattr(part, key) for key in part.model_fields_set}


def _overlaid(part: AnyPart, variant: Part) -> AnyPart:
    """A part with a variant's keys. Where both have a part under one key, such as `success`, those are merged too."""
    changes = _given(variant)
    for key, value in changes.items():
        usual = getattr(part, key)
        if key in part.model_fields_set and isinstance(usual, Part) and isinstance(value, Part):
            changes[key] = _overlaid(usual, value)
    return part.model_copy(update=changes)


def _follows(value: object) -> bool:
    if isinstance(value, list):
        return any(map(_follows, value))
    if isinstance(value, dict):
        return any(map(_follows, value.values()))
    if isinstance(value, VaryingPart) and value.if_drawn:
        return True
    return isinstance(value, Part) and any(map(_follows, _given(value).values()))


def following(part: AnyPart, drawn: Collection[str]) -> AnyPart:
    """A part as it is played when these values are drawn. Whatever follows no draw is shared, and not copied."""
    if not _follows(part):
        return part
    changes: dict[str, object] = {}
    for key, value in _given(part).items():
        if isinstance(value, Part):
            changes[key] = following(value, drawn)
        elif isinstance(value, list):
            changes[key] = [following(each, drawn) if isinstance(each, Part) else each for each in value]
        elif key != "if_drawn" and isinstance(value, dict) and _follows(value):
            changes[key] = {name: following(each, drawn) for name, each in value.items()}
    if not isinstance(part, VaryingPart):
        return part.model_copy(update=changes)
    played = part.model_copy(update=changes | {"if_drawn": {}})
    for name, variant in part.if_drawn.items():
        if name in drawn:
            played = _overlaid(played, following(variant, drawn))
    return played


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
    """A part of a pack, and every part or variant that the file gives inside it, each with its place."""
    yield place, part
    for key in type(part).model_fields:
        value = getattr(part, key) if key in part.model_fields_set else None
        if isinstance(value, Part):
            yield from parts_of(value, (*place, key))
        elif isinstance(value, list):
            for index, each in enumerate(value):
                if isinstance(each, Part):
                    yield from parts_of(each, (*place, key, index))
        elif isinstance(value, dict):
            for name, each in value.items():
                if isinstance(each, Part):
                    yield from parts_of(each, (*place, key, name))
