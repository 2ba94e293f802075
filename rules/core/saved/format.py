"""The version of everything that the rules save."""

from rules.core.words.refusals import Refusal

FORMAT = 1
"""The shape of snapshots, events and exports. Raising it takes a migration wherever `readable` is called."""


def readable(format: int) -> None:
    """Refuse what a newer release has saved."""
    if format > FORMAT:
        raise Refusal("This game was saved by a newer Diceless. Ask whoever hosts the bot to upgrade it.")
