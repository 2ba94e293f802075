"""Whether an imported game could have come from play, so that no edited file can wedge a table."""

from collections.abc import Iterator

from rules.delta.sheets.character_files import sheet_faults
from rules.delta.state import Delta, Round, Test


def is_sound(state: Delta) -> bool:
    return all(_game(state))


def _game(state: Delta) -> Iterator[bool]:
    for who in state.characters.values():
        yield who.board.pool >= 0
        yield not sheet_faults(who.sheet)
    for id, test in state.tests.items():
        yield id == test.id
        yield from _test(state, test)
    if state.fight:
        yield from _round(state.fight.round)
    else:
        yield not state.fighters()


def _test(state: Delta, test: Test) -> Iterator[bool]:
    yield test.stage in ("open", "done")
    yield len(test.sides) > 0
    if test.kind == "contest":
        yield len(test.sides) == 2
    if test.exchange:
        yield test.kind == "contest" and test.stage == "done"
        yield test.exchange.stage == "open"
        yield state.settings.has_luck and state.settings.luck == "blind"
        yield test.exchange.caller in [side.character for side in test.sides]
    for side in test.sides:
        yield side.character in state.characters
        yield test.stage == "open" or side.score is not None


def _round(round: Round) -> Iterator[bool]:
    yield round.stage != "done"
    if round.stage == "paused":
        yield len(round.queue) > 0
