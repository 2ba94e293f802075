"""Print the table of docs/foes.md: the bot's foes against fixed scripts, in seeded mirror fights."""

import os
from collections import Counter
from random import Random
from statistics import median
from time import process_time

from benchmarks import scripts
from rules.core.words.text import NOBODY, Words
from rules.delta import forecast
from rules.delta.fights import fighting
from rules.delta.foes import cunning, planning, simple
from rules.delta.foes.field import Tactics
from rules.delta.model.settings import DeltaSettings
from rules.delta.sheets import characters
from rules.delta.state import Delta, DeltaMove

FIGHTERS = [
    "Guard",
    "Goblin",
    "Ogre",
    "Cultist",
    "Veteran",
    "Black knight",
    "Thug",
    "Police officer",
    "Mercenary",
    "Enforcer",
    "Assassin",
]
FIGHTS = int(os.environ.get("BENCH_FIGHTS", 8))
"""For each kind of fighter, against each opponent."""


def new_table(seed: int) -> DeltaMove:
    """An empty game with a new game's settings, under an umpire."""
    state = Delta(title=Words(text="Tournament", by=NOBODY), settings=DeltaSettings.for_a_new_game())
    return forecast.umpire(state, Random(seed).randint)


def line_up(template: str, pcs: int, npcs: int, seed: int) -> DeltaMove:
    """Both sides have the same sheet and the same AP."""
    move = new_table(seed)
    characters.add_npc(move, "Red", template=template, count=pcs)
    for who in move.characters.values():
        who.owner = forecast.SEAT
    characters.add_npc(move, "Blue", template=template, count=npcs)
    fighting.start(move)
    return move


def match(ours: Tactics, theirs: Tactics, templates: list[str] = FIGHTERS, fights_each: int = FIGHTS) -> Counter[str]:
    """PCs win ties of initiative, so the sides take turns at being the PCs."""
    results: Counter[str] = Counter()
    for template in templates:
        for seed in range(fights_each):
            move = line_up(template, pcs=3, npcs=3, seed=seed)
            if seed % 2:
                winner = forecast.play_out(move, pcs=ours, npcs=theirs).winner
            else:
                winner = forecast.play_out(move, pcs=theirs, npcs=ours).winner
            our_team = "party" if seed % 2 else "foes"
            if winner is None:
                results["stalled"] += 1
            else:
                results["won" if winner == our_team else "lost"] += 1
    return results


def planning_time(seed: int) -> float:
    """In ms of CPU, from the survey to the last draft."""
    move = line_up(FIGHTERS[seed % len(FIGHTERS)], pcs=4, npcs=10, seed=seed)
    start = process_time()
    planning.plan_npcs(move, "cunning")
    return 1000 * (process_time() - start)


def row(measure: str, figure: str, target: str, met: bool) -> None:
    print(f"|{measure}|{figure}|{target}|{'met' if met else 'not met'}|", flush=True)


def _record(results: Counter[str]) -> str:
    return f"won {results['won']}, lost {results['lost']}, stalled {results['stalled']}"


def main() -> None:
    print("|Measure|Measured|Target||\n|-|-|-|-|")
    results = match(cunning.orders, scripts.first_release)
    share = results["won"] / results.total()
    row("Against the first release's plans", f"{share:.0%}: {_record(results)}", "95% of all", share >= 0.95)

    rivals: dict[str, Tactics] = {
        "the ganging script": scripts.ganging,
        "the best script": scripts.best,
        "`simple`": simple.orders,
    }
    records = {name: match(cunning.orders, rival) for name, rival in rivals.items()}
    for name, results in records.items():
        share = results["won"] / (results["won"] + results["lost"])
        row(f"Against {name}", f"{share:.0%}: {_record(results)}", "65% of those decided", share >= 0.65)

    own = records["`simple`"] + match(cunning.orders, cunning.orders) + match(simple.orders, simple.orders)
    share = own["stalled"] / own.total()
    row("Stalls between the bot's sides", f"{share:.1%}: {own['stalled']} of {own.total()}", "under 5%", share < 0.05)

    cpu = median(planning_time(seed) for seed in range(35))
    row("Planning for ten NPCs against four", f"{cpu:.1f} ms of CPU", "under 20 ms", cpu < 20)


if __name__ == "__main__":
    main()
