"""The screens behind which bids, luck and plans are sealed."""

from rules.core.words.refusals import Refusal
from rules.delta.events.bids import Lifted
from rules.delta.state import DeltaMove


def final_for_gm(move: DeltaMove, card: int, sealed: bool) -> None:
    """Refuse to change what the GM has `sealed` on a card, once they have seen behind a player's screen."""
    if sealed and card in move.table.locked:
        raise Refusal("You have seen behind a player's screen since you sealed, so your seal here is final.")


def lift(move: DeltaMove, card: int) -> None:
    move.table.locked = [each for each in move.table.locked if each != card]
    move.announce(Lifted())
