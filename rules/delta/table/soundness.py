"""Whether an imported sheet or game could have come from play, so that no edited file can wedge a table."""

from collections.abc import Iterator

from rules.core.words.text import NAME_LIMIT
from rules.delta.model.sheet import Sheet
from rules.delta.model.state import Delta, Round, Test
from rules.delta.skills import trees

LOWEST_HP = -(10**6)


def sheet_faults(sheet: Sheet) -> list[str]:
    faults = trees.faults(sheet.skills)
    if sheet.wounds > sheet.missing_hp:
        faults.append("HP and wounds together cannot be more than the maximum HP.")
    if sheet.hp < LOWEST_HP:
        faults.append(f"HP cannot be below {LOWEST_HP:,}.")
    names = [skill.name for skill in sheet.skills]
    for item in sheet.items:
        names += [item.name.text, item.skill]
    if any(len(name) > NAME_LIMIT or name != " ".join(name.split()) for name in names):
        faults.append(f"A skill's or an item's name must be one line of up to {NAME_LIMIT} characters.")
    return faults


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
    for side in test.sides:
        yield side.character in state.characters
        yield test.stage == "open" or side.score is not None


def _round(round: Round) -> Iterator[bool]:
    yield round.stage != "done"
    if round.stage == "paused":
        yield len(round.queue) > 0
