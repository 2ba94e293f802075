"""What a session deals out, and what ends with it."""

from rules.core.saved.events import GM
from rules.escalation import calls
from rules.escalation.dice import LOWEST_FACE, USUAL_POSITION
from rules.escalation.events import Refilled
from rules.escalation.state import MAX_POINTS, EscalationMove


def count_in(move: EscalationMove, owner: int) -> None:
    """Each person brings Hero Points and one Trouble Point, once a session. Co-GMs count as one."""
    points = move.state.points
    if owner in points:
        return
    points[owner] = move.state.settings.hero_points
    if not move.table.seats[owner].gm:
        points[GM] = min(MAX_POINTS, points[GM] + 1)


def count_in_party(move: EscalationMove) -> None:
    if not move.state.in_session:
        return
    for hero in move.party():
        count_in(move, hero.owner)


def start(move: EscalationMove) -> None:
    """Nothing carries over. The first Trouble Point is the one that the GM brings."""
    state = move.state
    state.dice = {"escalation": LOWEST_FACE, "trouble": LOWEST_FACE}
    state.points = {GM: 1}
    state.awards = {}
    state.rolls = 0
    count_in_party(move)
    move.announce(Refilled(hero_points=state.settings.hero_points, trouble_points=state.points[GM]))


def end(move: EscalationMove) -> None:
    calls.cancel(move, move.characters.values(), "Ending the session")
    for hero in move.characters.values():
        hero.position = USUAL_POSITION
