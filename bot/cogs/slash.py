"""Declaring a slash command whose handler is given a `Call`."""

from collections.abc import Awaitable, Callable
from functools import wraps
from inspect import getdoc
from typing import Any, get_args

import discord
from discord import app_commands

from bot.call import Call
from bot.cogs.options import Suggested

Handler = Callable[..., Awaitable[None]]
Command = app_commands.Command[Any, ..., None]


def _about(hint: object) -> str:
    """The usual description of an option of this type."""
    return hint.about if isinstance(hint, Suggested) else next(filter(None, map(_about, get_args(hint))), "")


def slash(
    system: type[Any] | None = None,
    /,
    *,
    called: str | None = None,
    public: bool = False,
    dm: bool = False,
    parent: app_commands.Group | None = None,
    **about: str,
) -> Callable[[Handler], Command]:
    """The handler's docstring describes the command, and each further keyword describes an option.

    A public command may be answered by its move's card, which shows everyone the options as typed. So it must have no
    option that could hold a secret.
    """

    def declare(handler: Handler) -> Command:
        async def run(command: Command, call: Call, options: dict[str, Any]) -> None:
            call.system, call.public = system, public
            call.request = {"command": command.qualified_name, "options": options}
            await handler(command.binding, call, **options)

        @wraps(handler)
        async def callback(cog: object, interaction: discord.Interaction[Any], **options: Any) -> None:
            await interaction.client.desk.receive(interaction, lambda call: run(interaction.command, call, options))  # type: ignore[arg-type]

        usual = {name: text for name, hint in handler.__annotations__.items() if (text := _about(hint))}
        app_commands.describe(**usual | about)(callback)
        if dm:
            app_commands.allowed_contexts(guilds=True, dms=True)(callback)
        name = called or handler.__name__.strip("_").replace("_", "-")
        declared = parent.command if parent else app_commands.command
        return declared(name=name, description=getdoc(handler) or "", extras={"run": run})(callback)

    return declare
