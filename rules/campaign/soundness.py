"""Whether an imported sheet or game could have come from play, so that no edited file can wedge a table."""

import re
from collections.abc import Iterator

from rules.core.events import GM
from rules.core.naming import MAX_NPCS, MAX_PCS
from rules.core.seats import MAX_SEATS, Table
from rules.core.state import Figure
from rules.core.text import NAME_LIMIT, fold
from rules.delta import skills
from rules.delta.sheet import Sheet
from rules.delta.state import Character, Delta
from rules.escalation.state import Escalation

_LOWEST_HP = -(10**6)
_KEY = re.compile(r"injury|luck|c[0-9]{1,11}|[tms][0-9a-f]{8}")


def sheet_faults(sheet: Sheet) -> list[str]:
    faults = skills.faults(sheet.skills)
    if sheet.hp + sheet.wounds > sheet.max_hp:
        faults.append("HP and wounds together cannot be more than the maximum HP.")
    if sheet.hp < _LOWEST_HP:
        faults.append(f"HP cannot be below {_LOWEST_HP:,}.")
    names = [*(skill.name for skill in sheet.skills), *(item.name.text for item in sheet.items)]
    names += [item.skill for item in sheet.items if item.skill]
    if any(len(name) > NAME_LIMIT or name != " ".join(name.split()) for name in names):
        faults.append(f"A skill's or an item's name must be one line of up to {NAME_LIMIT} characters.")
    return faults


def sound(state: Escalation | Delta, table: Table) -> bool:
    rules = _escalation(state) if isinstance(state, Escalation) else _delta(state)
    return all(_seats(table)) and all(_shared(state, table)) and all(rules)


def _seats(table: Table) -> Iterator[bool]:
    persons = [seat.person for seat in table.seats.values() if seat.person is not None]
    yield list(table.seats) == [seat.id for seat in table.seats.values()] == list(range(1, len(table.seats) + 1))
    yield len(table.seats) <= MAX_SEATS and 0 <= table.last_id < 10**9
    yield len(set(persons)) == len(persons) and all(0 < person < 2**63 for person in persons)
    yield all(seat.present or not seat.gm for seat in table.seats.values())


def _shared(state: Escalation | Delta, table: Table) -> Iterator[bool]:
    people: dict[int, Figure] = dict(state.characters)
    cards = state.cards()
    yield 1 <= state.session < 2**30
    yield len({fold(who.name) for who in people.values()}) == len(people) <= MAX_PCS + MAX_NPCS
    for id, who in people.items():
        yield id == who.id and (0 < id <= table.last_id or 10**9 <= id < 10**11)
        yield 0 < len(who.group) <= NAME_LIMIT if who.npc else who.owner in table.seats and not who.hidden
    yield len({card.id for card in cards}) == len(cards)
    yield all(0 < card.id <= table.last_id and card.told for card in cards)


def _escalation(state: Escalation) -> Iterator[bool]:
    heroes = {id for id, hero in state.characters.items() if not hero.npc}
    yield GM in state.points and len(state.dice) == 2
    yield all(hero.stats.keys() <= set(state.settings.stats) for hero in state.characters.values())
    for id, call in state.calls.items():
        yield id == call.id and call.stage == "open" and bool(call.heroes) and heroes.issuperset(call.heroes)


def _keys(who: Character) -> list[str]:
    keys = [*who.board.on, *who.board.targets]
    for plan in filter(None, [who.fighter.plan, who.fighter.last] if who.fighter else []):
        keys += plan.wants if plan.target is None else [*plan.wants, plan.target]
    return keys


def _delta(state: Delta) -> Iterator[bool]:
    keys = list(state.scene.targets)
    for who in state.characters.values():
        keys += _keys(who)
        yield who.board.pool >= 0 and not sheet_faults(who.sheet) and (not who.fighter or bool(state.fight))
    for id, test in state.tests.items():
        yield id == test.id and test.stage in ("open", "done")
        yield len(test.sides) == 2 if test.kind == "contest" else bool(test.sides)
        for side in test.sides:
            keys += [side.key, *(side.bid.wants if side.bid else [])]
            yield side.character in state.characters and (test.stage == "open" or side.score is not None)
    yield all(_KEY.fullmatch(key) for key in keys)
    if state.fight:
        round = state.fight.round
        yield round.stage != "done" and (round.stage != "paused" or bool(round.queue))
