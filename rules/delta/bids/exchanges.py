"""Blind luck in a contest, from the call to the reveal: each side seals an amount, and the two move together."""

from rules.core.saved.state import Awaited
from rules.delta.attention import attending
from rules.delta.bids import luck, screens
from rules.delta.checks import results, settling
from rules.delta.events.bids import Defaulted, Lucky
from rules.delta.state import Character, Delta, DeltaMove, DeltaViewer, LuckExchange, Side, Test


def _has_a_say(state: Delta, exchange: LuckExchange, who: Character, side: Side) -> bool:
    """Whether someone is asked for an amount. An NPC answers even with no AP, which the table may not know."""
    assert side.score
    if who.fighter or not who.sheet.awake:
        return False
    if who.npc and who.id != exchange.caller:
        return True
    return luck.available(state, who, side.score) > 0


def awaited(viewer: DeltaViewer, exchange: LuckExchange) -> list[Awaited]:
    """The sides that an exchange waits on, sealed or not."""
    if exchange.stage != "open":
        return []
    found = []
    for side in viewer.state.contest_of(exchange).sides:
        who = viewer.characters[side.character]
        if _has_a_say(viewer.state, exchange, who, side) and viewer.table.here(who.owner):
            found.append(Awaited(who.name, who.owner, answered=who.id in exchange.sealed))
    return found


def reveal(move: DeltaMove, exchange: LuckExchange) -> None:
    """Move both amounts into Luck, and tell the contest's result again, for good. Silence is the least allowed."""
    test = move.state.contest_of(exchange)
    first = len(move.records)
    silent = [each.name for each in awaited(move, exchange) if not each.answered]
    test.exchange = None
    test.exchanged = True
    exchange.stage = "done"
    with move.within(test.room):
        screens.lift(move, exchange.id)
        move.pin(exchange, move.records[first:])
        for side in sorted(test.sides, key=lambda side: side.character != exchange.caller):
            who = move.characters[side.character]
            if who.name in silent:
                move.announce(Defaulted(who=who.words()))
            _move_luck(move, exchange, who, side)
        results.tell(move, test, test.sides)
        _settle(move, test)
    move.pin(test, move.records[first:])


def _move_luck(move: DeltaMove, exchange: LuckExchange, who: Character, side: Side) -> None:
    """Move what one side sealed, or as much of it as they still can."""
    assert side.score
    sealed = exchange.sealed.get(who.id, exchange.least_for(who.id))
    ap = 0 if who.fighter else min(sealed, luck.available(move.state, who, side.score))
    if ap:
        luck.spend(who, side.key, side.score, ap)
        move.announce(Lucky(who=who.words(), answering=who.id != exchange.caller))


def _settle(move: DeltaMove, test: Test) -> None:
    for side in test.sides:
        attending.changed(move, move.characters[side.character])
        settling.settle(move, test, side)
