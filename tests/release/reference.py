"""Writes docs/commands.md from the command tree: `make reference`."""

import asyncio
from pathlib import Path

from bot import cogs, create_bot

PAGE = Path(__file__).parents[2] / "docs" / "commands.md"
HEAD = """# Commands

Generated from the command tree by `make reference`. Options in **bold** are required. Names match in any case, and a
unique beginning is enough. ✉ marks a command that also works in a direct message.
"""
SUBCOMMAND, GROUP, DM = 1, 2, 1


async def command_tree():
    """Each command as Discord is told of it, by its full name."""
    bot = create_bot("sqlite:///unused.db")
    await cogs.load(bot)

    def leaves(command, path, contexts):
        inner = [option for option in command["options"] if option["type"] in (SUBCOMMAND, GROUP)]
        for each in inner:
            yield from leaves(each, f"{path} {each['name']}", contexts)
        if not inner:
            yield path, {"description": command["description"], "options": command["options"], "contexts": contexts}

    roots = [command.to_dict(bot.tree) for command in bot.tree.get_commands()]
    return dict(sorted(leaf for root in roots for leaf in leaves(root, root["name"], root["contexts"])))


def _option(option):
    name = f"**`{option['name']}`**" if option["required"] else f"`{option['name']}`"
    choices = ", ".join(choice["name"] for choice in option.get("choices", []))
    return f"{name}: {option['description']}{f' ({choices})' if choices else ''}"


def _row(name, command):
    options = "<br>".join(map(_option, command["options"]))
    return f"| `/{name}`{' ✉' * (DM in command['contexts'])} | {command['description']} | {options} |"


def page(tree):
    rows = [_row(name, command) for name, command in tree.items()]
    return "\n".join([HEAD, "| Command | What it does | Options |", "|-|-|-|", *rows, ""])


if __name__ == "__main__":
    PAGE.write_text(page(asyncio.run(command_tree())), encoding="utf-8")
