"""The bot's turns in a fight, for NPCs and quiet heroes. It knows what the table does, and their own stats."""

from rules.escalation import chart, spending
from rules.escalation.fights import sides, turns
from rules.escalation.fights.turns import Allotment, Swing
from rules.escalation.footing import footing
from rules.escalation.state import EscalationViewer, Hero


def simple_swing(viewer: EscalationViewer, who: Hero) -> Swing:
    """The best stat against whoever has most boxes left, with points that buy a better outcome, and Ands as harm."""
    stat = viewer.state.best_stat(who)
    die, points = spending.best_throw(viewer.state, footing(viewer, who.id, None), who.stat(stat))
    target = max(turns.targets(viewer, who), key=lambda each: each.left)
    return Swing(target.id, stat, die, points)


def heros_swing(viewer: EscalationViewer, who: Hero) -> Swing | None:
    """A quiet player's turn: the best stat, with no points, against the first foe. None if it would go badly."""
    stat = viewer.state.best_stat(who)
    die = footing(viewer, who.id, None).higher_die
    band = chart.band(viewer.state.dice[die] + who.stat(stat))
    targets = turns.targets(viewer, who)
    if not targets or band == "fail" or (band == "cost" and who.left == 1):
        return None
    return Swing(targets[0].id, stat, die)


def cunning_swing(viewer: EscalationViewer, who: Hero) -> Swing:
    """As a simple one, but against whoever is nearest to falling. An And that is not needed for that is an opening."""
    fight = sides.current(viewer)
    simple = simple_swing(viewer, who)
    assert simple.stat and simple.die
    target = min(turns.targets(viewer, who), key=lambda each: each.left)
    ands = chart.ands(viewer.state.dice[simple.die] + who.stat(simple.stat) + simple.points)
    team = fight.team_of(who)
    can_open = len(sides.standing(viewer, team)) > 1 and fight.openings.get(team) != who.id
    fights_on = len(turns.targets(viewer, who)) > 1
    opening = ands >= target.left and can_open and fights_on
    return Swing(target.id, simple.stat, simple.die, simple.points, Allotment(opening=opening))
