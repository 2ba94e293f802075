"""NPCs' bids, and their luck. None of it reads a player's board, bid or sealed luck."""

from rules.core.play.move import any_of
from rules.delta.bids import bidding, luck
from rules.delta.checks import fitting, results, settling
from rules.delta.foes import chance
from rules.delta.skills import trees
from rules.delta.state import Character, DeltaMove, LuckExchange, Test

MOST_LUCK = 3
"""Of open luck."""
BLIND_MARGINS = (0, 0, 1, 1, 2, 2, 3, 3, 4, 5)
"""Of blind luck, one is drawn: the AP of an answer, or those that a call adds to the least that could win."""


def _skill(who: Character, test: Test, refused: list[str]) -> str:
    """The skill that an NPC bids: the best that fits, or where none seems to, the best that is not magic."""
    magic = {skill.name for skill in trees.spells(who.sheet.skills)}
    mundane = [skill.name for skill in who.sheet.skills if skill.name not in magic]
    for names in (fitting.likely(who, test), mundane):
        if allowed := [name for name in names if name not in refused]:
            return max(allowed, key=who.sheet.level)
    return trees.NO_SKILL


def bid(move: DeltaMove, test: Test) -> None:
    """Seal its skill's full bid for each NPC that has yet to bid."""
    for side in test.bidding:
        who = move.characters[side.character]
        if who.npc and who.sheet.awake and side.bid is None:
            bidding.bid(move, skill=_skill(who, test, fitting.disallowed(side)), character=who.id, card=test.id)


def seal_all(move: DeltaMove) -> None:
    """Seal every bid and every amount of blind luck that the NPCs owe."""
    for test in move.state.open_tests():
        bid(move, test)
    for exchange in move.state.exchanges():
        seal_luck(move, exchange)


def push_luck(move: DeltaMove) -> None:
    """Call on open luck for NPCs: once in a contest, and only where a little of it wins."""
    for loss in luck.chances(move):
        if not loss.who.npc or loss.who.hidden or loss.test.kind != "contest" or loss.score.luck:
            continue
        needed = 1 - results.indicator(loss.test, loss.side)
        if needed <= min(MOST_LUCK, luck.available(move.state, loss.who, loss.score)):
            luck.call(move, needed, loss.who.id, loss.test.id)


def _to_spare(move: DeltaMove, loss: luck.Setback) -> int:
    """The AP that an NPC could move into Luck, and keep its memories and spells."""
    return max(0, luck.available(move.state, loss.who, loss.score) - loss.who.board.held_ap)


def _margin(move: DeltaMove, loss: luck.Setback) -> int:
    """A draw that is the same for one NPC in one contest, however often it is undone."""
    return any_of(chance.of_the_table(move, f"luck {loss.test.first_card} {loss.who.id}"), BLIND_MARGINS)


def _least_to_win(loss: luck.Setback) -> int:
    return max(1, 1 - results.indicator(loss.test, loss.side))


def call_blind(move: DeltaMove) -> None:
    """Call on blind luck for each NPC that could still win its contest. Any other lets its result stand."""
    for loss in luck.chances(move):
        if not loss.who.npc or loss.who.hidden or loss.test.kind != "contest":
            continue
        parties = [move.characters[side.character] for side in loss.test.sides]
        if move.state.exchanging(parties):
            continue
        if _least_to_win(loss) <= _to_spare(move, loss):
            _seal_amount(move, loss, _least_to_win(loss))
        else:
            settling.settle(move, loss.test, loss.side)


def seal_luck(move: DeltaMove, exchange: LuckExchange) -> None:
    """Seal an amount for each NPC that an exchange of blind luck waits on."""
    for loss in luck.answers(move, exchange.id):
        if loss.who.npc and not luck.has_sealed(loss) and luck.amounts(move.state, loss):
            _seal_amount(move, loss, _least_to_win(loss) if loss.who.id == exchange.caller else 0)


def _seal_amount(move: DeltaMove, loss: luck.Setback, least: int) -> None:
    ap = min(least + _margin(move, loss), _to_spare(move, loss))
    luck.call(move, max(ap, luck.amounts(move.state, loss)[0]), loss.who.id, loss.test.id)
