"""Bringing a game into line with a setting that has just changed."""

from rules.delta import scenes
from rules.delta.attention import health
from rules.delta.checks import settling, starting
from rules.delta.fights import distances, rounds
from rules.delta.state import DeltaMove, Fighter


def change_rule(move: DeltaMove, name: str) -> None:
    """Apply a changed setting. Unless it can change mid-test, every seal is cancelled and every board refitted."""
    state = move.state
    if state.settings.options()[name].mid_test:
        return
    cause = f"The setting {name} cannot change mid-test: changing it"
    starting.cancel(move, list(state.characters.values()), cause)
    settling.close(move, state.finished_tests())
    rounds.unseal(move, cause)
    if name == "physical" and state.fight:
        state.fight.distance = distances.opening(state)
        for _, fighter in state.fighters():
            _forget_distance(fighter)
    for who in state.characters.values():
        if name == "dice":
            who.board.total = state.settings.starting_ap(who.npc)
            if not state.settings.attention:
                scenes.fix_memories(move, who)
        health.refit(move, who)


def _forget_distance(fighter: Fighter) -> None:
    """Drop a fighter's place and aim, and a run that would otherwise be repeated under a rule that has changed."""
    fighter.distance = None
    fighter.aim = None
    if fighter.last and fighter.last.action == "aim":
        fighter.last.action = "attack"
    elif fighter.last and fighter.last.action in ("move", "flee"):
        fighter.last = None
