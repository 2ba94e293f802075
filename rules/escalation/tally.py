"""A session in figures, for its recap."""

from collections import Counter

from rules.core.play.system import Tally
from rules.core.saved.events import Record, events_of
from rules.escalation.events import Rolled


def tally(records: list[Record]) -> Tally:
    rolls = events_of(records, Rolled)
    return Tally(tests=len(rolls), spent=_points_spent(rolls))


def _points_spent(rolls: list[Rolled]) -> list[tuple[str, int]]:
    """Trouble Points are the GM's, whichever NPC rolled."""
    spent: Counter[str] = Counter()
    for rolled in rolls:
        if rolled.who and not rolled.opposition:
            spent[rolled.who.text] += rolled.points
        else:
            spent["GM"] += rolled.points
    return [(name, points) for name, points in spent.most_common() if points]
