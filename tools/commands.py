"""The slash commands, as Discord is told of them."""

from collections.abc import Iterator
from typing import NotRequired, TypedDict, cast

from discord import AppCommandOptionType, AppCommandType
from discord.ext.commands import AutoShardedBot

BRANCHES = (AppCommandOptionType.subcommand.value, AppCommandOptionType.subcommand_group.value)
BOT_DM = 1
"""The context of a direct message with the bot."""


class Choice(TypedDict):
    name: str
    value: str | int | float


class Node(TypedDict):
    """A command, a group or an option: Discord gives them one shape."""

    type: int
    name: str
    description: str
    required: NotRequired[bool]
    choices: NotRequired[list[Choice]]
    options: NotRequired[list["Node"]]


class Root(Node):
    contexts: list[int]


class Command(TypedDict):
    """One that a person can run."""

    description: str
    options: list[Node]
    contexts: list[int]


def roots(bot: AutoShardedBot) -> list[Root]:
    return [cast(Root, command.to_dict(bot.tree)) for command in bot.tree.get_commands(type=AppCommandType.chat_input)]


def _leaves(node: Node, name: str) -> Iterator[tuple[str, Node]]:
    branches = [option for option in node.get("options", []) if option["type"] in BRANCHES]
    if not branches:
        yield name, node
    for branch in branches:
        yield from _leaves(branch, f"{name} {branch['name']}")


def by_name(bot: AutoShardedBot) -> dict[str, Command]:
    """Under its full name, such as "game gm add"."""
    found = {}
    for root in roots(bot):
        for name, leaf in _leaves(root, root["name"]):
            found[name] = Command(description=leaf["description"], options=leaf["options"], contexts=root["contexts"])
    return found
