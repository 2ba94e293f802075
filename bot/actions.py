"""What buttons, menus and forms do, by the name in their identifier. Posted names and arguments never change."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from inspect import Signature, signature
from typing import Any, TypeVar, get_type_hints

from pydantic import TypeAdapter

from bot.call import Call
from bot.ui import Step
from bot.ui.controls import PAGE
from rules import Refusal

H = TypeVar("H", bound=Callable[..., Awaitable[None]])

STALE = "That button is from another version of Diceless. /game status shows what you can do now."


@dataclass(frozen=True)
class Action:
    handler: Callable[..., Awaitable[None]]
    system: type[Any] | None
    signature: Signature
    readers: list[TypeAdapter[Any]]


ACTIONS: dict[str, Action] = {}
_READERS: dict[Any, TypeAdapter[Any]] = {}


def action(name: str, system: type[Any] | None = None) -> Callable[[H], H]:
    """A handler takes the call, then the identifier's arguments as annotated, then a form's fields by keyword."""

    def register(handler: H) -> H:
        hints, shape = get_type_hints(handler), signature(handler)
        parameters = list(shape.parameters.values())[1:]
        types = [hints[each.name] for each in parameters if each.kind is each.POSITIONAL_OR_KEYWORD]
        for each in set(types) - _READERS.keys():
            _READERS[each] = TypeAdapter(each)
        assert name not in ACTIONS, name
        ACTIONS[name] = Action(handler, system, shape, [_READERS[each] for each in types])
        return handler

    return register


async def follow(call: Call, route: str, fields: dict[str, str] | None = None) -> None:
    """An unknown action, or arguments or fields that do not fit it, can only come from another release."""
    try:
        name, *args = route.split(":")
        if name == PAGE:
            part, page, name, *args = args
            call.pages[int(part)] = int(page)
        found = ACTIONS[name]
        values = [found.readers[at].validate_python(arg or None) for at, arg in enumerate(args)]
        found.signature.bind(call, *values, **fields or {})
    except (LookupError, TypeError, ValueError):
        raise Refusal(STALE) from None
    call.system, call.request = found.system, {"route": route, "fields": fields}
    if fields is not None:
        call.fix = (Step("Fix", ":".join([name.removesuffix("!"), *args])), fields)
    await found.handler(call, *values, **fields or {})
