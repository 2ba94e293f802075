"""Putting the cogs' commands into discord.py's command tree.

A group such as /gm holds commands of every game, which discord.py's own `GroupCog` cannot gather from several cogs.
"""

from collections.abc import Iterable
from functools import cache
from inspect import Parameter, Signature, getdoc, signature
from typing import Any, Protocol, TypeVar, cast, get_args

import discord
from discord import app_commands

from bot.interactions.dispatch import Dispatcher
from bot.interactions.people import PickedMessage
from bot.interactions.slash import CogCommand, GameChoice, Group
from bot.interactions.suggestions import Suggested

T = TypeVar("T")

ANYWHERE = app_commands.AppCommandContext(guild=True, dm_channel=True)


class Receiver(Protocol):
    """The client that an interaction reaches. It has its dispatcher only from login, long after its commands."""

    dispatcher: Dispatcher


def _dispatcher(interaction: discord.Interaction) -> Dispatcher:
    return cast(Receiver, interaction.client).dispatcher


def _marker(annotation: object, kind: type[T]) -> T | None:
    """The marker of this kind anywhere inside an annotation, such as `Annotated[str, marker] | None`."""
    if isinstance(annotation, kind):
        return annotation
    for inner in get_args(annotation):
        if found := _marker(inner, kind):
            return found
    return None


@cache
def _completer(suggested: Suggested) -> Any:
    """The callback for a source of suggestions, which all of its options share."""

    async def complete(interaction: discord.Interaction, text: str) -> list[app_commands.Choice[str]]:
        return await _dispatcher(interaction).suggest(interaction, suggested, text)

    return complete


class TreeBuilder:
    def __init__(self, tree: app_commands.CommandTree[Any], games: Iterable[str]) -> None:
        self._tree = tree
        self._games = [app_commands.Choice(name=key, value=key) for key in games]
        self._groups: dict[Group, app_commands.Group] = {}

    def add(self, command: CogCommand) -> None:
        slash = command.slash
        if slash.on_message:
            self._add_to_messages(command)
            return
        built: app_commands.Command[Any, ..., None] = app_commands.Command(
            name=slash.name,
            description=getdoc(slash.handler) or "",
            callback=self._callback(command),
            allowed_contexts=ANYWHERE if slash.dm or slash.solo else None,
        )
        self._holder(command.cog.group).add_command(built, override=True)

    def _add_to_messages(self, command: CogCommand) -> None:
        async def callback(interaction: discord.Interaction, message: discord.Message) -> None:
            options: dict[str, object] = {"message": PickedMessage.of(message)}
            await _dispatcher(interaction).receive(interaction, lambda exchange: command.run(exchange, options))

        self._tree.add_command(app_commands.ContextMenu(name=command.name, callback=callback), override=True)

    def _holder(self, group: Group | None) -> app_commands.Group | app_commands.CommandTree[Any]:
        if group is None:
            return self._tree
        if group not in self._groups:
            contexts = ANYWHERE if group.dm or group.solo else None
            self._groups[group] = app_commands.Group(
                name=group.name, description=group.about, allowed_contexts=contexts
            )
            self._holder(group.parent).add_command(self._groups[group], override=True)
        return self._groups[group]

    def _callback(self, command: CogCommand) -> Any:
        """A function with the handler's options in its signature, which is where discord.py looks for them."""

        async def callback(interaction: discord.Interaction, **options: object) -> None:
            await _dispatcher(interaction).receive(interaction, lambda exchange: command.run(exchange, options))

        parameters = [Parameter("interaction", Parameter.POSITIONAL_OR_KEYWORD)]
        descriptions = {}
        for option in list(signature(command.slash.handler).parameters.values())[2:]:
            if suggested := _marker(option.annotation, Suggested):
                descriptions[option.name] = suggested.about
                app_commands.autocomplete(**{option.name: _completer(suggested)})(callback)
                option = option.replace(annotation=str)
            elif _marker(option.annotation, GameChoice):
                app_commands.choices(**{option.name: self._games})(callback)
                option = option.replace(annotation=str)
            parameters.append(option)
        app_commands.describe(**descriptions | dict(command.slash.option_descriptions))(callback)
        callback.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
        return callback
