"""A change to a sheet that waits for the GM, while play goes on around it."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules.core.saved.table_events import Change
from rules.core.words.refusals import Refusal
from rules.core.words.text import fold


class NoLongerFits(Refusal):
    """The sheet has moved on, in a way that the request cannot follow."""

    def __init__(self, reason: str) -> None:
        super().__init__(f"That request no longer fits. {reason} Decline it, and its player can ask again.")


@dataclass(frozen=True)
class Amendment:
    changes: list[Change]
    """The numbers that are to change, as the GM was shown them."""
    asked: str
    """The sheet that the player typed."""
    was: str
    """The sheet as it stood then, in the same form. It is empty if that was not kept."""

    def check(self, numbers: Mapping[str, int]) -> None:
        """Given the sheet's numbers by name, refuse if one that is to change has changed already."""
        now = {fold(name): number for name, number in numbers.items()}
        for change in self.changes:
            if now.get(fold(change.what.text)) != change.before:
                raise NoLongerFits(f"{change.what.text} has changed since it was made.")
