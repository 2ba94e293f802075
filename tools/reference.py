"""Writes docs/commands.md from the command tree, and docs/pack.schema.json from the pack format: `make reference`."""

from pathlib import Path

from bot import create_bot, pack_tools
from tools.commands import BOT_DM, Command, Node, by_name

PAGE = Path(__file__).parents[1] / "docs" / "commands.md"
SCHEMA = PAGE.with_name("pack.schema.json")
HEAD = """# Commands

Generated from the command tree by `make reference`. Options in **bold** are required. Names match in any case, and a
unique beginning is enough. ✉ marks a command that also works [in a direct message](adventures.md#in-a-direct-message).
**Edit post** and **Add to the story** are in a message's menu, under **Apps**: see [The story](story.md#your-posts).

| Command | What it does | Options |
|-|-|-|
"""


def command_tree() -> dict[str, Command]:
    """Every command, from a bot that is never started."""
    return by_name(create_bot("sqlite:///unused.db"))


def _option(option: Node) -> str:
    name = f"`{option['name']}`"
    if option["required"]:
        name = f"**{name}**"
    text = f"{name}: {option['description']}"
    if "choices" in option:
        choices = ", ".join(choice["name"] for choice in option["choices"])
        text += f" ({choices})"
    return text


def _row(name: str, command: Command) -> str:
    title = f"`/{name}`"
    if BOT_DM in command["contexts"]:
        title += " ✉"
    options = "<br>".join(_option(option) for option in command["options"])
    return f"| {title} | {command['description']} | {options} |\n"


def page(tree: dict[str, Command]) -> str:
    return HEAD + "".join(_row(name, tree[name]) for name in sorted(tree))


if __name__ == "__main__":
    PAGE.write_text(page(command_tree()), encoding="utf-8")
    SCHEMA.write_text(f"{pack_tools.schema()}\n", encoding="utf-8")
