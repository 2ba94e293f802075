"""Options that autocomplete. Suggestions come from the caller's views, and so betray nothing."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, overload

import discord
from discord.app_commands import Choice

from bot.games.presenter import AnyPresenter
from bot.games.views import TableViews, Views
from bot.interactions.channel import ListedGame, games_in
from bot.interactions.own_games import games_of
from bot.interactions.people import person_of, thread_of
from bot.interactions.services import Services
from bot.moves.rooms import writing_from
from bot.moves.saving import NoGame, Where
from bot.ui.controls import MAX_OPTIONS
from rules.core.play.system import AnySystem, E, F, S, System
from rules.core.words.matching import suggested
from rules.core.words.refusals import Refusal
from storage import Unavailable
from storage.journal import Saved

PATIENCE = 2


class Typing:
    """A command that is still being typed."""

    def __init__(self, services: Services, interaction: discord.Interaction, text: str) -> None:
        self.text = text
        """What stands in the option so far."""
        self._services = services
        self._interaction = interaction
        self._person = person_of(interaction.user)

    @property
    def presenters(self) -> Mapping[str, AnyPresenter]:
        return self._services.catalogue.presenters

    def option(self, name: str) -> str | None:
        """The value of another of the command's text options, if that has been filled in."""
        value: str | None = getattr(self._interaction.namespace, name)
        return value

    async def views(self) -> TableViews | None:
        """Views of the channel's game; in a direct message, of the caller's only one, or the only one awaiting them."""
        try:
            saved = await asyncio.wait_for(self._load(), PATIENCE)
        except (NoGame, Unavailable, TimeoutError):
            return None
        return self._services.catalogue.views(saved, writing_from(self._person, thread_of(self._interaction), saved))

    async def _load(self) -> Saved:
        where = await self._where()
        async with self._services.turns[where.channel or where.game]:
            return await self._services.moves.load(where)

    async def _where(self) -> Where:
        if self._interaction.guild_id or self._is_solo():
            return Where(channel=self._interaction.channel_id, thread=thread_of(self._interaction))
        ids = await self._own_games(awaited=True) or await self._own_games(awaited=False)
        if len(ids) != 1:
            raise NoGame
        return Where(ids[0])

    def _is_solo(self) -> bool:
        command = self._interaction.command
        solo = [each.name for each in self._services.commands if each.solo]
        return command is not None and command.qualified_name in solo

    async def _own_games(self, awaited: bool) -> list[int]:
        return [saved.id async for saved in games_of(self._services, self._person, awaited)]

    async def channel_games(self) -> list[ListedGame]:
        return await asyncio.wait_for(games_in(self._services, self._interaction.channel_id or 0), PATIENCE)


@dataclass(frozen=True)
class Suggested:
    """Marks an option as one that autocompletes, as in `Annotated[str, Suggested(...)]`."""

    about: str
    """The option's description, where its command gives none."""
    suggest: Callable[[Typing], Awaitable[list[Choice[str]]]]

    async def choices(self, typing: Typing) -> list[Choice[str]]:
        """The suggestions so far. They can be neither deferred nor refused, so what is slow or fails gives none."""
        with suppress(Refusal, Unavailable, TimeoutError):
            return await self.suggest(typing)
        return []


def choices(names: Iterable[str]) -> list[Choice[str]]:
    """Turn names into suggestions. Each value is its label, since after a paste or an edit Discord sends the label."""
    unique = dict.fromkeys(name[:100] for name in names if name)
    return [Choice(name=name, value=name) for name in list(unique)[:MAX_OPTIONS]]


def matching(names: Iterable[str], typed: str) -> list[Choice[str]]:
    return choices(suggested(typed, names))


@overload
def suggesting(about: str, source: Callable[[TableViews, Typing], Iterable[str]]) -> Suggested: ...
@overload
def suggesting(
    about: str, source: Callable[[Views[S, F], Typing], Iterable[str]], system: System[S, F, E]
) -> Suggested: ...
def suggesting(
    about: str, source: Callable[[Views[Any, Any], Typing], Iterable[str]], system: AnySystem | None = None
) -> Suggested:
    """Have an option suggest the names that `source` finds in the game at hand: any game, or only `system`."""

    async def suggest(typing: Typing) -> list[Choice[str]]:
        views = await typing.views()
        if views is None or (system and not views.of(system)):
            return []
        return matching(source(views, typing), typing.text)

    return Suggested(about, suggest)
