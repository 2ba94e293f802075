"""What buttons, menus and forms do, by the name in their identifier."""

from collections.abc import Awaitable, Callable, Mapping
from functools import cache
from inspect import BoundArguments, Parameter, Signature, signature
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar, cast, get_type_hints, overload

from pydantic import ConfigDict, TypeAdapter

from bot.interactions.call import Call, TableCall
from bot.interactions.exchange import Exchange
from bot.interactions.request import Request
from bot.ui import Form, Route
from bot.ui.fields import FormField
from bot.ui.forms import Answers, migrated, opener_of
from rules.core.play.system import AnySystem, E, F, S, System

P = ParamSpec("P")
C = TypeVar("C")

ACTIONS: dict[str, "Action[object, ...]"] = {}


@cache
def _reader(hint: Any) -> TypeAdapter[object]:
    return TypeAdapter(hint, config=ConfigDict(arbitrary_types_allowed=True))


class Outdated(Exception):
    """Raised for a control that this release cannot follow. Whoever used it is shown their current step instead."""


class Action(Generic[C, P]):
    """What a control does. Its handler takes a call, the identifier's arguments, and a form's fields by keyword.

    Arguments are read as annotated. They are ids, numbers and tags, and never text that someone typed.
    """

    handler: Callable[Concatenate[C, P], Awaitable[None]]

    def __init__(self, name: str, system: AnySystem | None = None) -> None:
        """Make an action ahead of its handler, for `handles` to bind. Only modules that point at each other need to."""
        self.name = name
        self.system = system

    def handles(self, handler: Callable[Concatenate[C, P], Awaitable[None]]) -> "Action[C, P]":
        if self.name in ACTIONS:
            raise TypeError(f"Two actions are called {self.name!r}")
        self.handler = handler
        _call, *parameters = signature(handler).parameters.values()
        self._signature = Signature(parameters)
        self._arguments = [each for each in parameters if each.kind is Parameter.POSITIONAL_OR_KEYWORD]
        self.fields = {each.name: each for each in parameters if each.kind is Parameter.KEYWORD_ONLY}
        if any(each.default is not Parameter.empty for each in self.fields.values()):
            raise TypeError(f"A field of {self.name!r} has a default, so mypy would let its form leave it out")
        self._hints = get_type_hints(handler, include_extras=True)
        self._readers = {each.name: _reader(self._hints[each.name]) for each in parameters}
        ACTIONS[self.name] = self  # type: ignore[assignment]  # The registry cannot know each one's types.
        return self

    async def __call__(self, call: C, /, *args: P.args, **options: P.kwargs) -> None:
        await self.handler(call, *args, **options)

    def route(self, *args: P.args, **options: P.kwargs) -> Route:
        """What a control carries, to call the handler with these arguments."""
        values: list[object] = list(args)
        if options:
            values += [options.get(each.name, each.default) for each in self._arguments[len(values) :]]
        return self._route(values)

    def _route(self, values: list[object]) -> Route:
        while values and values[-1] in (None, ""):
            values.pop()
        return Route(self.name, tuple("" if value is None else str(value) for value in values))

    def form(self, title: str, /, *args: P.args, **fields: P.kwargs) -> Form:
        """The form that is submitted to this action, with these arguments.

        Give each of the handler's keywords a field from `bot.ui.fields`, or None if this time there is no such field.
        """
        shown = {name: cast(FormField, field) for name, field in fields.items() if field is not None}
        return Form(title, self._route(list(args)), shown)

    def read(self, args: tuple[str, ...], filled: Mapping[str, object]) -> BoundArguments:
        """An identifier's arguments and a form's answers, as the handler takes them after its call.

        Raises LookupError, TypeError or ValueError if they do not fit. An empty field is None, or "" if it is a `str`.
        """
        required = sum(each.default is Parameter.empty for each in self._arguments)
        args += ("",) * (required - len(args))  # A route leaves out the empty ones at its end.
        values = [self._readers[self._arguments[at].name].validate_python(arg or None) for at, arg in enumerate(args)]
        empty = {name: "" if self._hints[name] is str else None for name in self.fields}
        answers = {name: self._readers[name].validate_python(given) for name, given in {**empty, **filled}.items()}
        return self._signature.bind(*values, **answers)


class _Naming(Generic[C]):
    def __init__(self, name: str, system: AnySystem | None) -> None:
        self._name = name
        self._system = system

    def __call__(self, handler: Callable[Concatenate[C, P], Awaitable[None]]) -> Action[C, P]:
        return Action[C, P](self._name, self._system).handles(handler)


@overload
def action(name: str) -> _Naming[TableCall]: ...
@overload
def action(name: str, system: System[S, F, E]) -> _Naming[Call[S, F, E]]: ...
def action(name: str, system: AnySystem | None = None) -> object:
    """Make a handler the action of this name: at any table, or only at one game's."""
    return _Naming(name, system)


async def follow(
    exchange: Exchange,
    route: Route,
    fields: Answers | None = None,
    files: dict[str, object] | None = None,
    subject: str | None = None,
    public: bool = False,
    prefilled: Answers | None = None,
) -> None:
    """Run a route's action. Raises `Outdated` if there is none, or if the arguments or fields do not fit it."""
    files = files or {}
    filled = {**migrated(fields or {}), **files}
    try:
        unpaged, pages = route.unpaged()
        unpaged, scene = unpaged.and_scene()
        found = ACTIONS[unpaged.action]
        given = found.read(unpaged.args, filled)
    except (LookupError, TypeError, ValueError):
        raise Outdated from None
    request = Request(route=str(route), fields=fields, options=files, subject=subject)
    exchange.begin(request, found.system, public, pages)
    if scene is not None:
        exchange.visit.choose_scene(scene)
    if fields is not None:
        exchange.offer_fix(Request(route=str(opener_of(unpaged)), fields=fields, subject=subject))
    await found.handler(Call(exchange, prefilled), *given.args, **given.kwargs)
