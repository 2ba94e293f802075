"""The slash commands: gathering them from the cogs, and telling Discord of them."""

import json
import logging
from collections.abc import Sequence
from hashlib import sha256

from discord import app_commands
from discord.ext import commands

from bot.games.presenter import AnyPresenter
from bot.interactions.slash import Cog
from bot.table import cogs as table
from bot.ui import mentions
from storage import Store
from storage.ownership import COMMANDS

log = logging.getLogger(__name__)


def cogs_for(presenters: Sequence[AnyPresenter]) -> list[Cog]:
    classes = list(table.COGS)
    for presenter in presenters:
        classes += [cog for cog in presenter.cogs if issubclass(cog, Cog)]
    classes += table.LAST_READERS
    return [cog() for cog in classes]


def note_name(bot: commands.AutoShardedBot) -> str:
    """The name of the note that keeps the `digest` of the last sync."""
    return f"{COMMANDS}{bot.application_id}"


def digest(bot: commands.AutoShardedBot, held: list[app_commands.AppCommand]) -> str:
    """A checksum of our commands, and of the ids of those that Discord holds."""
    ours = [command.to_dict(bot.tree) for command in bot.tree.get_commands()]
    ids = sorted(each.id for each in held)
    return sha256(json.dumps([ours, ids], sort_keys=True).encode()).hexdigest()


async def sync(bot: commands.AutoShardedBot, store: Store) -> None:
    """Send Discord our commands, if they or the ones that it holds have changed since the last sync."""
    held = await bot.tree.fetch_commands()
    if await store.recall(note_name(bot)) != digest(bot, held):
        held = await bot.tree.sync()
        await store.note(note_name(bot), digest(bot, held))
        log.info("The slash commands have been synced")
    learn_ids(bot, held)


def learn_ids(bot: commands.AutoShardedBot, held: list[app_commands.AppCommand]) -> None:
    """Note each command's id, for mentions. A subcommand goes by the id of the command at its root."""
    roots = {command.name: command.id for command in held}
    names = [each.qualified_name for each in bot.tree.walk_commands() if isinstance(each, app_commands.Command)]
    mentions.learn({name: roots[root] for name in names if (root := name.split()[0]) in roots})
