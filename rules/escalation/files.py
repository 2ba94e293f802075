"""A hero as a file, and what an imported game must hold to."""

from collections.abc import Iterator

from rules.core.events import GM
from rules.core.sheets import CharacterFile
from rules.core.text import Name
from rules.escalation import heroes
from rules.escalation.state import Escalation, EscalationMove
from rules.escalation.stats import read_stats, write_stats


class HeroFile(CharacterFile):
    stats: dict[Name, int] | None = None
    sheet: None = None
    """Format 1 gives every game's file this field, and Escalation has nothing to put in it."""


def import_hero(move: EscalationMove, file: HeroFile, name: str) -> None:
    """Its stats are read as though typed, so they are held to this table's list and to the book's range."""
    stats = read_stats(write_stats(file.stats or {}), move.state.settings.stats)
    if file.npc:
        heroes.admit_npcs(move, name, stats, count=1, hidden=file.hidden)
    else:
        heroes.admit(move, name, stats)


def is_sound(state: Escalation) -> bool:
    return all(_checks(state))


def _checks(state: Escalation) -> Iterator[bool]:
    yield GM in state.points
    yield state.dice.keys() == {"escalation", "trouble"}
    for hero in state.characters.values():
        yield hero.stats.keys() <= set(state.settings.stats)
    pcs = {id for id, hero in state.characters.items() if not hero.npc}
    for id, call in state.calls.items():
        yield id == call.id
        yield call.stage == "open"
        yield len(call.heroes) > 0
        yield pcs.issuperset(call.heroes)
