"""Declaring slash commands whose handlers are given a `Call`."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass
from inspect import getdoc
from typing import Annotated, Any, ClassVar, Concatenate, overload

from discord.ext import commands

from bot.interactions.call import Call, TableCall
from bot.interactions.exchange import Exchange
from bot.interactions.people import PickedMessage
from bot.interactions.request import Request
from bot.interactions.services import CommandEntry
from rules.core.play.system import AnySystem, E, F, S, System


class GameChoice:
    """Marks an option whose choices are the games on offer."""


GameKey = Annotated[str, GameChoice()]


@dataclass(frozen=True)
class Group:
    """The first word, or first two, of some commands. Several cogs can share one."""

    name: str
    about: str
    parent: "Group | None" = None
    dm: bool = False
    solo: bool = False
    """These two are as `slash` describes them, for all of its commands."""


@dataclass(frozen=True)
class Slash:
    handler: Callable[..., Awaitable[None]]
    name: str
    system: AnySystem | None
    public: bool
    dm: bool
    option_descriptions: Mapping[str, str]
    solo: bool = False
    on_message: bool = False
    """Whether it is in a message's menu, under Apps, and not typed."""


class Cog(commands.Cog):
    """A set of slash commands: those of its methods that are declared with `slash`."""

    group: ClassVar[Group | None] = None

    @classmethod
    def slashes(cls) -> list[Slash]:
        return [each for each in vars(cls).values() if isinstance(each, Slash)]

    async def read_direct(self, call: TableCall, text: str, edited: bool) -> bool:
        """Act on a direct message, and say if it was this cog's. An edited one may be days old, so make no move."""
        return False


@overload
def slash(
    *, called: str | None = None, public: bool = False, dm: bool = False, solo: bool = False, **about: str
) -> Callable[[Callable[Concatenate[Any, TableCall, ...], Awaitable[None]]], Slash]: ...
@overload
def slash(
    system: System[S, F, E],
    /,
    *,
    called: str | None = None,
    public: bool = False,
    dm: bool = False,
    solo: bool = False,
    **about: str,
) -> Callable[[Callable[Concatenate[Any, Call[S, F, E], ...], Awaitable[None]]], Slash]: ...
def slash(
    system: AnySystem | None = None,
    /,
    *,
    called: str | None = None,
    public: bool = False,
    dm: bool = False,
    solo: bool = False,
    **about: str,
) -> Callable[[Callable[..., Awaitable[None]]], Slash]:
    """Declare a slash command. The handler's docstring describes it, and each further keyword describes an option.

    A public command may be answered by its move's card, which shows everyone the options as typed. So it must have no
    option that could hold a secret.

    In a direct message, a `dm` command serves any of the sender's games, and a `solo` one only the table played there.
    """

    def declare(handler: Callable[..., Awaitable[None]]) -> Slash:
        name = called or handler.__name__.strip("_").replace("_", "-")
        return Slash(handler, name, system, public, dm, about, solo)

    return declare


def on_message(name: str) -> Callable[[Callable[[Any, TableCall, PickedMessage], Awaitable[None]]], Slash]:
    """Declare a command in a message's menu. Its handler takes that as `message`."""

    def declare(handler: Callable[[Any, TableCall, PickedMessage], Awaitable[None]]) -> Slash:
        return Slash(handler, name, system=None, public=False, dm=False, option_descriptions={}, on_message=True)

    return declare


@dataclass(frozen=True)
class CogCommand:
    """A declared command, under its full name and with its cog."""

    name: str
    cog: Cog
    slash: Slash

    @property
    def _reach(self) -> Group | Slash:
        """What says whether it works in a direct message. Discord asks that only of a command's first word."""
        group = self.cog.group
        while group and group.parent:
            group = group.parent
        return group or self.slash

    def entry(self) -> CommandEntry:
        system = self.slash.system.key if self.slash.system else None
        return CommandEntry(self.name, getdoc(self.slash.handler) or "", system, self._reach.dm, self._reach.solo)

    async def run(self, exchange: Exchange, options: dict[str, object]) -> None:
        exchange.begin(Request(command=self.name, options=options), self.slash.system, self.slash.public)
        if self._reach.solo:
            exchange.visit.keep_to_its_channel()
        await self.slash.handler(self.cog, Call(exchange), **options)


def _path(group: Group | None) -> list[str]:
    return [*_path(group.parent), group.name] if group else []


def commands_of(cogs: Iterable[Cog]) -> list[CogCommand]:
    return [
        CogCommand(" ".join([*_path(cog.group), slash.name]), cog, slash) for cog in cogs for slash in cog.slashes()
    ]
