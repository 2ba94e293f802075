"""What the table is waiting for, what happens when it stops waiting, and the GM's looks behind a screen."""

from rules.core.events import Card
from rules.core.refusals import Refusal
from rules.core.state import Awaited
from rules.core.viewer import Ref
from rules.delta import bids
from rules.delta.combat import rounds
from rules.delta.state import DeltaMove, DeltaViewer, Test
from rules.delta.views.boards import PeekView, peek_view


def awaited(viewer: DeltaViewer, card: Card) -> list[Awaited]:
    return bids.awaited(viewer, card) if isinstance(card, Test) else rounds.awaited(viewer)


def settle(move: DeltaMove) -> None:
    """After any move, lift the screens wherever nobody is left to wait for."""
    for test in move.state.open_tests():
        if all(each.answered for each in bids.awaited(move, test)):
            bids.reveal(move, test)
    fight = move.state.fight
    if fight and fight.round.stage == "open" and all(each.answered for each in rounds.awaited(move)):
        rounds.resolve(move)


def go_on(move: DeltaMove, card: Card, skill: str | None = None) -> None:
    """Take every default. A GM who has yet to seal is passed over like anyone else."""
    if isinstance(card, Test):
        bids.reveal(move, card, skill)
    else:
        rounds.go_on(move)


def lock_screens(move: DeltaMove) -> None:
    """The screen works both ways: before seeing behind one, the GM must have sealed, and cannot reseal."""
    move.gm_only()
    fight = move.state.fight
    planning = fight is not None and fight.round.stage == "open"
    if bids.gm_owes(move) or (
        planning and not all(e.answered for e in rounds.awaited(move) if move.answers_for(e.owner))
    ):
        raise Refusal("Seal your own bids and plans first. They become final when you see behind a player's screen.")
    locked = [*move.table.locked, *(card.id for card in move.state.cards() if card.stage == "open")]
    move.table.locked = list(dict.fromkeys(locked))[-100:]


def act_for(move: DeltaMove, character: int) -> None:
    """Tell the table that the GM is about to play a PC."""
    lock_screens(move)
    move.table.acting = (move.seated().id, character)
    move.announce("acted_for", seat=move.seated().words, who=move.find(character))


def peek(move: DeltaMove, character: Ref) -> PeekView:
    """One look at a PC's board, bid and plan, of which the table is told."""
    move.gm_only()
    who = move.find(character)
    if not move.owns(who):
        lock_screens(move)
        move.announce("peeked", seat=move.seated().words, who=who)
    return peek_view(move, who)
