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
    """Before a session's first roll the new number applies at once, and after it from the next. Awards stay."""
    if state.rolls:
        return
    for owner in state.points:
        if owner != GM:
            points = state.settings.hero_points + state.awards.get(owner, 0)
            state.points[owner] = min(max(points, 0), MAX_POINTS)


def _adopt_stats(move: EscalationMove) -> None:
    """Characters keep the stats that are still on the list, in its spelling. That goes for those offstage too."""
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
        hero.stats = kept


def erase_stat_names(move: EscalationMove, seat: int) -> None:
    """If that seat typed the list, the stats become Stat A, Stat B and so on, and keep their numbers."""
    state = move.state
    if state.stats_by != seat:
        return
    calls.withdraw(move, move.characters.values())
    renamed = {stat: f"Stat {letter}" for stat, letter in zip(state.settings.stats, ascii_uppercase, strict=False)}
    state.settings.stats = list(renamed.values())
    state.stats_by = NOBODY
    for hero in move.characters.values():
        hero.stats = {renamed[stat]: value for stat, value in hero.stats.items() if stat in renamed}
