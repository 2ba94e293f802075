"""Luck: after a result, AP moved into Luck each add 1 to the test."""

from typing import NamedTuple

from rules.core.play.access import Who, move_by
from rules.core.play.viewer import Ref
from rules.core.words.questions import Meaning, ask
from rules.core.words.refusals import Refusal
from rules.delta.attention import attending, costs
from rules.delta.bids import screens
from rules.delta.checks import meanwhiles, results, settling
from rules.delta.events.bids import LuckCalled, LuckSealed, Lucky, Sealed, Stood
from rules.delta.model.keys import INJURY, LUCK, TargetKey
from rules.delta.model.score import Score
from rules.delta.state import Character, Delta, DeltaMove, DeltaViewer, LuckExchange, Side, Test

_NO_BLIND_LUCK = (
    "Luck is for a test that you have just lost or tied, if you had attention on it and have AP left to move. "
    "You have one call, until you let the result stand, your next test or the scene's end."
)


class Setback(NamedTuple):
    """A result that luck could still change: one that was not won, or one that a rival's blind call puts at risk."""

    who: Character
    test: Test
    side: Side
    score: Score


def available(state: Delta, who: Character, score: Score) -> int:
    """The AP that luck could use. Our ruling: none if no test could be made, nor Injury's, Luck's or those counted."""
    if not score.tested or not who.sheet.awake or not state.settings.has_luck:
        return 0
    return max(0, who.board.total - who.board.at(INJURY) - who.board.at(LUCK) - score.ap)


def spend(who: Character, key: TargetKey, score: Score, ap: int) -> None:
    """Move AP into Luck: from the pool first, and memories and spells last. Only the newly moved AP count."""
    board = who.board
    counted_in_pool = max(0, score.ap - board.at(key))
    board.release(ap + counted_in_pool - board.pool, keep={key: score.ap}, spare_held=True)
    board.put(LUCK, board.at(LUCK) + ap)
    board.read(returned=counted_in_pool)
    score.lapsed += score.luck
    score.luck = ap


def chances(viewer: DeltaViewer, card: int | None = None) -> list[Setback]:
    """The results that luck may change: those not won, until that character's next test or the scene's end."""
    settings = viewer.state.settings
    if not settings.has_luck:
        return []
    tests = [test for test in viewer.state.finished_tests() if card in (None, test.id)]
    return [
        Setback(viewer.characters[side.character], test, side, side.score)
        for test in tests
        for side in test.sides
        if side.score and _has_the_chance(viewer.state, test, side)
    ]


def _has_the_chance(state: Delta, test: Test, side: Side) -> bool:
    if not side.may_luck or results.won(test, side):
        return False
    if state.settings.luck == "open":
        return True
    has_called = side.score is not None and side.score.luck > 0
    return not (side.settled or has_called or test.exchange or test.exchanged)


def answers(viewer: DeltaViewer, card: int | None = None) -> list[Setback]:
    """The sides of each contest that waits on blind luck."""
    found = []
    for exchange in viewer.state.exchanges():
        test = viewer.state.contest_of(exchange)
        if card not in (None, test.id, exchange.id):
            continue
        for side in test.sides:
            if side.score:
                found.append(Setback(viewer.characters[side.character], test, side, side.score))
    return found


def has_sealed(loss: Setback) -> bool:
    return loss.test.exchange is not None and loss.who.id in loss.test.exchange.sealed


def is_sealed_first(state: Delta, test: Test) -> bool:
    """Whether luck in this test is sealed, and revealed together with the rival's."""
    return test.kind == "contest" and state.settings.luck == "blind"


def _can_call(move: DeltaMove, test: Test, side: Side) -> bool:
    return any(loss.side is side and amounts(move.state, loss) for loss in chances(move, test.id))


def _spent(move: DeltaMove, test: Test) -> list[Side]:
    """The sides of a check whose results luck can no longer change."""
    if test.kind == "contest":
        return []
    return [side for side in test.sides if not side.settled and not _can_call(move, test, side)]


def tell(move: DeltaMove, test: Test, changed: list[Side]) -> None:
    """Tell new results, and settle at once the luck of whoever cannot call on it."""
    settling.tell_and_settle(move, test, changed, final=_spent(move, test))


def settle_the_spent(move: DeltaMove) -> None:
    """After any move, settle the luck of whoever has lost the means to call on it, as by falling unconscious."""
    for test in move.state.finished_tests():
        for side in _spent(move, test):
            settling.settle(move, test, side)
        settling.unveil_if_settled(move, test)


def locate(viewer: DeltaViewer, character: Ref | None, card: int | None) -> Setback:
    """The loss of the named character, or of one of the viewer's. If luck could change several, they are asked."""
    attending.uses_attention(viewer)
    if viewer.state.settings.luck == "off":
        raise Refusal("This table plays without luck. The GM can change that with /game settings.")
    if character is None:
        meant = viewer.own()
        ids = {who.id for who in viewer.characters.values() if viewer.owns(who)}
    else:
        meant = [viewer.behind_screen(character)]
        ids = {meant[0].id}
    sealing = [loss for loss in answers(viewer, card) if loss.who.id in ids]
    unsealed = [loss for loss in sealing if not has_sealed(loss)]
    losses = unsealed or sealing or [loss for loss in chances(viewer, card) if loss.who.id in ids]
    if not losses:
        if any(who.fighter for who in meant):
            raise Refusal("In a fight, luck comes only from the allowance sealed with your plan.")
        if viewer.state.settings.luck == "blind":
            raise Refusal(_NO_BLIND_LUCK)
        raise Refusal("Luck is for a test that you have just lost or tied, until your next test or the scene's end.")
    changeable = [loss for loss in losses if amounts(viewer.state, loss)]
    if len(changeable) > 1:
        return ask("luck", "Who calls on luck?", [Meaning(loss.who.id, loss.who.name, loss) for loss in changeable])
    if changeable:
        return changeable[0]
    loss = losses[-1]
    attending.able(loss.who)
    if not loss.score.tested:
        raise Refusal("With no attention on the target there was no test, so there is none for luck to change.")
    raise Refusal(f"{loss.who.name} has too few AP left for luck to change this.")


def amounts(state: Delta, loss: Setback) -> range:
    """The numbers of AP that could be moved into Luck and would add something. An answer can be 0."""
    least = loss.score.luck + 1
    if loss.test.exchange:
        least = loss.test.exchange.least_for(loss.who.id)
    return range(least, available(state, loss.who, loss.score) + 1)


def cost_of(state: Delta, loss: Setback, ap: int) -> costs.Cost:
    """What moving AP into Luck would take from a character's other targets."""
    after = costs.as_now(loss.who)
    if ap:
        spend(after, loss.side.key, loss.score.model_copy(), ap)
    return costs.of(state, loss.who, after.board)


def _seal(move: DeltaMove, loss: Setback, ap: int) -> None:
    """Seal an amount of blind luck in a contest. The first is the call, which opens a card for the rival's answer."""
    who = loss.who
    exchange = loss.test.exchange or _open_exchange(move, loss)
    screens.final_for_gm(move, exchange.id, has_sealed(loss) and move.is_gm and move.owns(who))
    if not has_sealed(loss):
        move.show(exchange)
        move.whisper([loss.test.room], Sealed(who=who.words()))
    exchange.sealed[who.id] = ap
    move.whisper([who.owner], LuckSealed(who=who.words(), ap=ap))


def _open_exchange(move: DeltaMove, loss: Setback) -> LuckExchange:
    test = loss.test
    other = results.rival(test, loss.side)
    assert other
    rival = move.characters[other.character]
    if move.state.exchanging([loss.who, rival]):
        raise Refusal("Another call on luck is waiting for its answer. Call once that has been revealed.")
    test.exchange = LuckExchange(id=move.table.next_id(), caller=loss.who.id)
    with move.within(test.room):
        move.tell(test.exchange, LuckCalled(who=loss.who.words(), rival=rival.words(), task=test.task))
    return test.exchange


@move_by(Who.PLAYER)
def call(
    move: DeltaMove, ap: int, character: Ref | None = None, card: int | None = None, shown: str | None = None
) -> None:
    """Call on luck and tell the result again, or in a contest under blind luck seal a call or an answer.

    `shown` is the stamp of the cost that the caller's panel showed.
    """
    loss = locate(move, character, card)
    possible = amounts(move.state, loss)
    if ap not in possible:
        raise Refusal(f"Move from {possible[0]} to {possible[-1]} AP into Luck. Only newly moved AP count.")
    costs.confirm(move, f"Moving {ap} AP into Luck", cost_of(move.state, loss, ap), shown)
    if is_sealed_first(move.state, loss.test):
        _seal(move, loss, ap)
        return
    first = len(move.records)
    spend(loss.who, loss.side.key, loss.score, ap)
    meanwhiles.after_luck(loss.test, loss.who)
    move.announce(Lucky(who=loss.who.words()))
    tell(move, loss.test, [loss.side])
    attending.changed(move, loss.who)
    move.pin(loss.test, move.records[first:])


@move_by(Who.PLAYER)
def let_stand(move: DeltaMove, character: Ref | None = None, card: int | None = None) -> None:
    """Give up the chance to call on blind luck, so that the number need no longer be kept back."""
    if move.state.settings.luck != "blind":
        raise Refusal("Only blind luck keeps anything back, so there is nothing to let stand.")
    loss = locate(move, character, card)
    if loss.test.exchange:
        raise Refusal("Luck has been called in that contest. To add nothing, answer with 0.")
    move.tell(loss.test, Stood(who=loss.who.words()))
    settling.settle(move, loss.test, loss.side)
