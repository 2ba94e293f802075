"""What a session deals out, what ends with it, and its figures for the recap."""

from collections import Counter

from rules.core.play.system import Tally
from rules.core.saved.events import GM, Record, events_of
from rules.escalation import calls
from rules.escalation.dice import LOWEST_FACE, USUAL_POSITION
from rules.escalation.events import Refilled, Rolled
from rules.escalation.fights import fighting
from rules.escalation.state import MAX_POINTS, EscalationMove


def count_in(move: EscalationMove, owner: int) -> None:
    """Deal a person's Hero Points, and the Trouble Point that they bring, once a session. Co-GMs count as one."""
    points = move.state.points
    if owner in points:
        return
    points[owner] = move.state.settings.hero_points
    if not move.table.seats[owner].gm:
        points[GM] = min(MAX_POINTS, points[GM] + 1)


def count_in_party(move: EscalationMove) -> None:
    if not move.state.in_session:
        return
    for hero in move.state.everyone():
        if not hero.npc and move.table.here(hero.owner):
            count_in(move, hero.owner)


def start(move: EscalationMove) -> None:
    """Reset the dice, the points and harm for a new session. The first Trouble Point is the one that the GM brings."""
    state = move.state
    state.dice = {"escalation": LOWEST_FACE, "trouble": LOWEST_FACE}
    state.points = {GM: 1}
    state.awards = {}
    state.rolls = 0
    for hero in [*state.everyone(), *state.offstage.values()]:
        hero.harm = 0
    count_in_party(move)
    move.announce(Refilled(hero_points=state.settings.hero_points, trouble_points=state.points[GM]))


def end(move: EscalationMove) -> None:
    fighting.call_off(move, "Ending the session")
    calls.cancel(move, move.characters.values(), "Ending the session")
    for hero in move.characters.values():
        hero.position = USUAL_POSITION
    move.state.loose_ends = {}


def tally(records: list[Record]) -> Tally:
    rolls = events_of(records, Rolled)
    return Tally(tests=len(rolls), spent=_points_spent(rolls))


def _points_spent(rolls: list[Rolled]) -> list[tuple[str, int]]:
    """The points that each hero spent, the most first. Trouble Points are the GM's, whichever NPC rolled."""
    spent: Counter[str] = Counter()
    for rolled in rolls:
        if rolled.who and not rolled.opposition:
            spent[rolled.who.text] += rolled.points
        else:
            spent["GM"] += rolled.points
    return [(name, points) for name, points in spent.most_common() if points]
