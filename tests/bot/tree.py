"""The slash commands, in the shape that tests look them up in."""

from tools.commands import BOT_DM, by_name, roots

__all__ = ["ATTACHMENT", "BOOLEAN", "INTEGER", "USER", "commands", "roots"]

INTEGER = 4
BOOLEAN = 5
USER = 6
ATTACHMENT = 11


def commands(bot):
    """By full name: its description, its options by name, and whether it works in a direct message."""
    return {
        name: {
            "description": command["description"],
            "options": {option["name"]: option for option in command["options"]},
            "dm": BOT_DM in command["contexts"],
        }
        for name, command in by_name(bot).items()
    }
