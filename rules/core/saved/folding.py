"""Long lists that most moves never read, such as a sheet's skills.

In a snapshot each is folded: it is one string, which holds its JSON. It is decoded when a rule first reads it, and
until then is saved again as the same string. Anywhere else, as in an export, it is an ordinary list.
"""

from collections.abc import Iterator, MutableSequence, Sequence
from copy import deepcopy
from functools import cached_property
from types import GenericAlias
from typing import Any, TypeVar, get_args

from pydantic import GetCoreSchemaHandler, SerializationInfo, SerializerFunctionWrapHandler, TypeAdapter, ValidationInfo
from pydantic_core import core_schema

from rules.core.words.text import Model

T = TypeVar("T")

IN_A_SNAPSHOT = "snapshot"
"""The context, for pydantic, in which lists are folded."""


class _FoldedList(MutableSequence[T]):
    """A list that stays as text until something asks for its members."""

    def __init__(self, text: str, codec: TypeAdapter[list[T]]) -> None:
        self.text = text
        self._codec = codec

    @cached_property
    def _members(self) -> list[T]:
        return self._codec.validate_json(self.text)

    @property
    def is_unread(self) -> bool:
        return "_members" not in vars(self)

    def __iter__(self) -> Iterator[T]:
        return iter(self._members)

    def __len__(self) -> int:
        return len(self._members)

    def __getitem__(self, at: Any) -> Any:
        return self._members[at]

    def __setitem__(self, at: Any, member: Any) -> None:
        self._members[at] = member

    def __delitem__(self, at: int | slice) -> None:
        del self._members[at]

    def insert(self, at: int, member: T) -> None:
        self._members.insert(at, member)

    def __eq__(self, other: object) -> bool:
        return self._members == other

    def __repr__(self) -> str:
        return repr(self._members)

    def __deepcopy__(self, memo: dict[int, object]) -> MutableSequence[T]:
        if self.is_unread:
            return _FoldedList(self.text, self._codec)
        return deepcopy(self._members, memo)


class Folded:
    """Marks a field as folded, as in `Annotated[MutableSequence[Skill], Folded(most=200)]`."""

    def __init__(self, most: int | None = None) -> None:
        self._most = most

    def __get_pydantic_core_schema__(self, source: object, handler: GetCoreSchemaHandler) -> core_schema.CoreSchema:
        (member,) = get_args(source)
        members: Any = GenericAlias(list, member)
        self._codec: TypeAdapter[list[Any]] = TypeAdapter(members, config=Model.model_config)
        as_list = core_schema.list_schema(handler.generate_schema(member), max_length=self._most)
        as_text = core_schema.with_info_after_validator_function(self._read, core_schema.str_schema())
        return core_schema.json_or_python_schema(
            json_schema=core_schema.union_schema([as_text, as_list], mode="left_to_right"),
            python_schema=as_list,
            serialization=core_schema.wrap_serializer_function_ser_schema(self._write, schema=as_list, info_arg=True),
        )

    def _read(self, text: str, reading: ValidationInfo) -> _FoldedList[Any]:
        if reading.context != IN_A_SNAPSHOT:
            raise ValueError("that is not a list")  # What a file holds must be checked as it comes in.
        return _FoldedList(text, self._codec)

    def _write(
        self, members: Sequence[Any], unfolded: SerializerFunctionWrapHandler, writing: SerializationInfo
    ) -> Any:
        if writing.context != IN_A_SNAPSHOT:
            return unfolded(list(members))
        if isinstance(members, _FoldedList) and members.is_unread:
            return members.text
        if not members:
            return []
        return self._codec.dump_json(list(members)).decode()
