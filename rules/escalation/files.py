"""A hero as a file, and what an imported game must hold to."""

from collections.abc import Iterator
from typing import Self

from rules.core.play.sheets import CharacterFile
from rules.core.play.viewer import TableViewer
from rules.core.saved.events import GM
from rules.core.saved.state import Figure
from rules.core.words.text import Name, fold
from rules.escalation import heroes
from rules.escalation.dice import USUAL_POSITION
from rules.escalation.fight_events import RoundBegan
from rules.escalation.state import USUAL_BOXES, BroughtStat, Escalation, EscalationMove, Hero
from rules.escalation.stats import MAX_STATS, read_stat_names, read_stats, write_stats
from rules.packs.playing import roles


class HeroFile(CharacterFile):
    stats: dict[Name, int] | None = None
    hp: int | None = None
    """An NPC's harm boxes."""
    sheet: None = None
    """Format 1 gives every game's file this field, and Escalation has nothing to put in it."""

    def lacks(self, viewer: TableViewer, who: Figure) -> list[str]:
        assert isinstance(who, Hero)
        lacking = []
        if who.position != USUAL_POSITION:
            lacking.append(f"their {who.position.title()} position")
        if who.harm:
            lacking.append("the harm that they have taken")
        return lacking

    def in_brief(self) -> list[str]:
        return [write_stats(self.stats or {})]

    def unlike(self, remade: Self) -> list[str]:
        if _apart_from_zeroes(self.stats) == _apart_from_zeroes(remade.stats):
            return []
        return ["stats"]


def _apart_from_zeroes(stats: dict[str, int] | None) -> dict[str, int]:
    return {name: value for name, value in (stats or {}).items() if value}


def import_hero(move: EscalationMove, file: HeroFile, name: str) -> None:
    """Add a hero from a file. Its stats are read as though typed, so they keep to this table's list and range.

    An adventure has no GM to change its stats, so there a hero's own serve for them, as roles.
    """
    if not move.gm.gives_rulings and set(map(fold, file.stats or {})) - set(map(fold, move.state.settings.stats)):
        _admit_with_roles(move, name, file.stats or {})
        return
    stats = read_stats(write_stats(file.stats or {}), move.state.settings.stats)
    if file.npc:
        heroes.admit_npcs(move, name, stats, file.hp, count=1, hidden=file.hidden)
    else:
        heroes.admit(move, name, stats)


def _admit_with_roles(move: EscalationMove, name: str, stats: dict[str, int]) -> None:
    brought = read_stats(write_stats(stats), read_stat_names(", ".join(stats) + ","))
    heroes.admit(move, name, {})
    hero = move.controlled(None)
    hero.brought = [BroughtStat(name=hero.words(stat), value=value) for stat, value in brought.items()]
    roles.fill(move, hero)


def is_sound(state: Escalation) -> bool:
    return all(_checks(state))


def _checks(state: Escalation) -> Iterator[bool]:
    yield GM in state.points
    yield state.dice.keys() == {"escalation", "trouble"}
    for hero in state.characters.values():
        # In a game from 1.1, one who was offstage when the stats changed has the old ones, which no rule reads.
        yield len(hero.stats) <= 2 * MAX_STATS
        yield hero.npc or hero.boxes == USUAL_BOXES
    if fight := state.fight:
        yield fight.round.stage == "open"
        yield all(record.type is RoundBegan for record in fight.round.told[:1])
        yield all(id in state.characters and not state.characters[id].hidden for id in fight.fighters)
    pcs = {id for id, hero in state.characters.items() if not hero.npc}
    for id, call in state.calls.items():
        yield id == call.id
        yield call.stage == "open"
        yield len(call.heroes) > 0
        yield pcs.issuperset(call.heroes)
