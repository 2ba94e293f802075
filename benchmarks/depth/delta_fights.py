"""Whether the allowance and the plan matter in an even Delta fight. `fight_search` looks for better policies."""

from dataclasses import replace

from benchmarks.depth.fight_policies import FANTASY, MODERN, Matchup, Planner, Repeater, share_won
from benchmarks.depth.rows import Row
from rules.delta.bids.allowances import USUAL_ALLOWANCE
from rules.delta.model.board import MAX_AP

SEEDS = range(210)
FEW_SEEDS = range(60)
"""Enough for going all in, which loses by far."""
LEAST_LOSS = 20

EVEN = [
    Matchup(FANTASY, {"Cultist": 8}),
    Matchup(FANTASY, {"Ogre": 5, "Goblin": 1}),
    Matchup(FANTASY, {"Veteran": 5, "Goblin": 1}),
    Matchup(FANTASY, {"Black knight": 3, "Guard": 1}),
    Matchup(MODERN, {"Thug": 9}),
    Matchup(MODERN, {"Mercenary": 4, "Thug": 2}),
]
"""Those tried that careful play won 60 to 80% of the time, on other seeds."""

CAREFUL = Planner(mark="most watched", press=-1, luck=3, rests=True, spell_hp=0)
ALL_IN = replace(CAREFUL, luck=MAX_AP, rests=False)
SAME_AGAIN = Repeater(luck=USUAL_ALLOWANCE, gangs_up=True, spell_hp=0)
BEST_SAME_AGAIN = replace(SAME_AGAIN, luck=1)


def rows() -> list[Row]:
    careful = share_won(CAREFUL, EVEN, SEEDS)
    all_in = share_won(ALL_IN, EVEN, FEW_SEEDS)
    same_again = share_won(SAME_AGAIN, EVEN, SEEDS)
    best_same_again = share_won(BEST_SAME_AGAIN, EVEN, SEEDS)
    return [
        Row("Delta, an even fight: what careful play wins", f"{careful:.0%}", "60–80%", 0.6 <= careful <= 0.8),
        _loss("Delta, an even fight: wins lost by the maximum allowance, against the best", careful, all_in),
        _loss("Delta, an even fight: wins lost by **Same again** alone, against careful play", careful, same_again),
        _loss("The same, with the allowance that suits it best", careful, best_same_again),
    ]


def _loss(measure: str, careful: float, other: float) -> Row:
    points = 100 * (careful - other)
    measured = f"{points:.0f} points: it wins {other:.0%}"
    return Row(measure, measured, f"at least {LEAST_LOSS} points", points >= LEAST_LOSS)
