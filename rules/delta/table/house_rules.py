"""Bringing a game into line with a setting that has just changed."""

from rules.delta import scenes
from rules.delta.attention import health
from rules.delta.checks import starting
from rules.delta.fights import rounds
from rules.delta.state import DeltaMove


def change_rule(move: DeltaMove, name: str) -> None:
    """Apply a changed setting. Unless it can change mid-test, every seal is cancelled and every board refitted."""
    state = move.state
    if state.settings.options()[name].mid_test:
        return
    cause = f"The setting {name} cannot change mid-test: changing it"
    starting.cancel(move, list(state.characters.values()), cause)
    state.tests = {}
    rounds.unseal(move, cause)
    for who in state.characters.values():
        if name == "dice":
            who.board.total = state.settings.starting_ap(who.npc)
            if not state.settings.attention:
                scenes.fix_memories(move, who)
        health.refit(move, who)
