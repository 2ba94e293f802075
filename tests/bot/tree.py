"""The slash commands, as Discord holds them."""

SUBCOMMAND, GROUP, STRING, INTEGER, BOOLEAN, USER, ATTACHMENT = 1, 2, 3, 4, 5, 6, 11
BOT_DM = 1


def roots(bot):
    return [command.to_dict(bot.tree) for command in bot.tree.get_commands()]


def _leaves(node, path):
    branches = [each for each in node.get("options", []) if each["type"] in (SUBCOMMAND, GROUP)]
    if not branches:
        yield " ".join(path), node
    for each in branches:
        yield from _leaves(each, [*path, each["name"]])


def commands(bot):
    """By full name: its description, its options by name, and whether it works in a direct message."""
    return {
        name: {
            "description": leaf["description"],
            "options": {option["name"]: option for option in leaf.get("options", [])},
            "dm": BOT_DM in root["contexts"],
        }
        for root in roots(bot)
        for name, leaf in _leaves(root, [root["name"]])
    }
