"""Bringing a game into line with a setting that has changed."""

from string import ascii_uppercase

from rules.core.saved.events import GM
from rules.core.words.text import NOBODY
from rules.escalation import calls
from rules.escalation.state import MAX_POINTS, Escalation, EscalationMove


def changed(move: EscalationMove, name: str) -> None:
    if name == "hero-points":
        _deal_again(move.state)
    elif name == "stats":
        _adopt_stats(move)


def _deal_again(state: Escalation) -> None:
    """Deal the new number of Hero Points, keeping awards. After a session's first roll, it waits for the next."""
    if state.rolls:
        return
    for owner in state.points:
        if owner != GM:
            points = state.settings.hero_points + state.awards.get(owner, 0)
            state.points[owner] = min(max(points, 0), MAX_POINTS)


def _adopt_stats(move: EscalationMove) -> None:
    """Bring every character, offstage too, onto a new list of stats. They keep those still on it, in its spelling."""
    calls.cancel(move, move.characters.values(), "The stats cannot change mid-test: changing them")
    move.state.stats_by = move.seated().id
    spellings = {stat.casefold(): stat for stat in move.state.settings.stats}
    for hero in [*move.characters.values(), *move.state.offstage.values()]:
        kept = {}
        for stat, value in hero.stats.items():
            if spelling := spellings.get(stat.casefold()):
                kept[spelling] = value
            elif value:
                move.confirm("Characters lose the stats that are not on the new list.")
        hero.restat(kept)


def erase_stat_names(move: EscalationMove, seat: int) -> None:
    """Rename the stats Stat A, Stat B and so on, if that seat typed the list. They keep their numbers."""
    state = move.state
    if state.stats_by != seat:
        return
    for _ in move.each_scene():
        calls.withdraw(move, move.characters.values())
    renamed = {stat: f"Stat {letter}" for stat, letter in zip(state.settings.stats, ascii_uppercase, strict=False)}
    state.settings.stats = list(renamed.values())
    state.stats_by = NOBODY
    for hero in state.everyone():
        hero.stats = {renamed[stat]: value for stat, value in hero.stats.items() if stat in renamed}
