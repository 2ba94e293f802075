"""What the table is waiting for, what happens when it stops waiting, and the GM's looks behind a screen."""

from rules.core.play.access import Who, move_by
from rules.core.play.viewer import Ref
from rules.core.saved.events import Card
from rules.core.saved.state import Awaited
from rules.core.words.refusals import Refusal
from rules.delta.bids import bidding, exchanges, luck
from rules.delta.events.bids import Peeked
from rules.delta.fights import rounds
from rules.delta.foes import defence, opposition
from rules.delta.state import Delta, DeltaMove, DeltaViewer, LuckExchange, Round, Test
from rules.delta.views.boards import PeekView, peek_view

MAX_LOCKED = 100

_STAND_INS = rounds.StandIns(for_the_gm=opposition.stand_in, for_a_pc=defence.plan)


def awaited(viewer: DeltaViewer, card: Card) -> list[Awaited]:
    if isinstance(card, Test):
        return bidding.awaited(viewer, card)
    if isinstance(card, LuckExchange):
        return exchanges.awaited(viewer, card)
    return rounds.awaited(viewer)


def timed(state: Delta, card: Card) -> bool:
    if isinstance(card, Round) and state.fight:
        return rounds.timed(state, state.fight)
    return True


def _planning(state: Delta) -> bool:
    return state.fight is not None and state.fight.round.stage == "open"


def settle(move: DeltaMove) -> None:
    """After any move, lift the screens wherever nobody is left to wait for. The bot seals whatever has opened."""
    opposition.seal(move)
    for test in move.state.open_tests():
        if all(each.answered for each in bidding.awaited(move, test)):
            bidding.reveal(move, test)
    opposition.push_luck(move)
    for exchange in move.state.exchanges():
        if all(each.answered for each in exchanges.awaited(move, exchange)):
            exchanges.reveal(move, exchange)
    luck.settle_the_spent(move)
    if not _planning(move.state):
        return
    if all(each.answered for each in rounds.awaited(move)):
        rounds.resolve(move, _STAND_INS)
        opposition.seal(move)
    else:
        rounds.follow_health(move)


def go_on(move: DeltaMove, cards: list[Card], skill: str | None) -> None:
    """Take every default; but a round waits for its tests. A GM who has yet to seal is passed over like anyone else."""
    for card in cards:
        if isinstance(card, LuckExchange):
            opposition.stand_in(move, card)
            exchanges.reveal(move, card)
    tests = [card for card in cards if isinstance(card, Test)]
    for test in tests:
        opposition.stand_in(move, test)
        bidding.reveal(move, test, skill)
    if all(isinstance(card, Round) for card in cards):
        rounds.go_on(move, _STAND_INS)


def unseal(move: DeltaMove, card: Card) -> None:
    """Throw away whatever is sealed on a card. The bot seals again at once."""
    if isinstance(card, Test):
        for side in card.sides:
            side.bid = None
            side.split = {}
    elif isinstance(card, LuckExchange):
        card.sealed = {}
    elif isinstance(card, Round):
        card.gm_sealed = False
        card.idle = False
        for _, fighter in move.state.fighters():
            fighter.plan = None
            fighter.sealed = False
    opposition.seal(move)


def _owes_a_plan(viewer: DeltaViewer) -> bool:
    if not _planning(viewer.state):
        return False
    return any(viewer.answers_for(each.owner) and not each.answered for each in rounds.awaited(viewer))


def lock_screens(move: DeltaMove) -> None:
    """Make the GM's seals final before they see behind a player's screen, and refuse if they have yet to seal."""
    if bidding.gm_owes(move) or _owes_a_plan(move):
        raise Refusal("Seal your own bids and plans first. They become final when you see behind a player's screen.")
    table = move.table
    newly = [card.id for card in move.state.cards() if card.stage == "open" and card.id not in table.locked]
    table.locked = (table.locked + newly)[-MAX_LOCKED:]


@move_by(Who.GM)
def peek(move: DeltaMove, character: Ref) -> PeekView:
    """Take one look at a PC's board, bid and plan, and tell the table."""
    who = move.find(character)
    if not move.owns(who):
        lock_screens(move)
        move.announce(Peeked(seat=move.seated().words, who=who.words()))
    return peek_view(move, who)
