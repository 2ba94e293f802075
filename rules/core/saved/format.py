"""The version of everything that the rules save."""

from rules.core.words.refusals import Refusal

FORMAT = 2
"""The shape of snapshots, events and exports. A release raises it if the one before could not read all that it saves.

Format 2 adds fields and kinds of event to format 1, and folds a snapshot's long lists. The same classes read both.
"""


def readable(format: int) -> None:
    """Refuse what a newer release has saved."""
    if format > FORMAT:
        raise Refusal("This game was saved by a newer Diceless. Ask whoever hosts the bot to upgrade it.")
