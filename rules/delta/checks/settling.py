"""The end of a bidder's chance to call on luck, and the number that blind luck keeps back until then."""

from rules.delta.checks import meanwhiles, results
from rules.delta.events.bids import LuckDropped
from rules.delta.state import Character, Delta, DeltaMove, Side, Test


def settle(move: DeltaMove, test: Test, side: Side) -> None:
    """Settle one bidder's luck, once: their result is final. Every way in which that happens comes through here."""
    if side.settled or side.score is None:
        return
    side.settled = True
    meanwhiles.judge(move, test, side)
    unveil_if_settled(move, test)


def tell_and_settle(move: DeltaMove, test: Test, changed: list[Side], final: list[Side]) -> None:
    """Tell these sides' new results, and settle those that are `final`. If none is left, the number comes too."""
    if all(side in final for side in _still_guessing(move.state, test)):
        _unveil(move, test, fresh=changed)
    else:
        results.tell(move, test, changed)
    for side in final:
        settle(move, test, side)


def unveil_if_settled(move: DeltaMove, test: Test) -> None:
    """Tell a veiled test's results in full, if nobody is left who could use its number."""
    if test.veiled and not _still_guessing(move.state, test):
        _unveil(move, test, fresh=[])


def _still_guessing(state: Delta, test: Test) -> list[Side]:
    """The sides from whom the number is kept. An NPC is none, since the GM knows it."""
    sides = [side for card in state.cards_of(test) for side in card.sides]
    return [side for side in sides if not side.settled and not state.characters[side.character].npc]


def _unveil(move: DeltaMove, test: Test, fresh: list[Side]) -> None:
    """Tell the `fresh` results, and in full any whose number was kept back."""
    for card in move.state.cards_of(test):
        first = len(move.records)
        kept_back = [side for side in card.sides if card.veiled and side.score and side not in fresh]
        card.veiled = False
        with move.within(card.room):
            if card is test and fresh:
                results.tell(move, card, fresh)
            results.tell_margins(move, card, kept_back)
        if kept_back:
            move.pin(card, move.records[first:])


def settle_for(move: DeltaMove, who: Character) -> None:
    """Settle a character's luck in every result that they have."""
    for test in move.state.tests.values():
        for side in test.sides:
            if side.character == who.id and test.stage == "done":
                settle(move, test, side)


def drop_exchange(move: DeltaMove, test: Test) -> None:
    """Drop a call on blind luck that is unanswered, if there is one. Nothing moves, and the result stands."""
    if exchange := test.exchange:
        test.exchange = None
        exchange.stage = "done"
        move.tell(exchange, LuckDropped())


def close(move: DeltaMove, tests: list[Test]) -> None:
    """Take finished tests out of play, settling whatever luck is left in them."""
    for test in tests:
        drop_exchange(move, test)
        for side in test.sides:
            settle(move, test, side)
            side.may_luck = False
        unveil_if_settled(move, test)
    for test in tests:
        del move.state.tests[test.id]
