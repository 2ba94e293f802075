"""Look for Delta fight policies that beat those of `delta_fights`, or check how many of each foe make an even fight."""

import argparse
import re
from collections.abc import Iterable
from dataclasses import replace

from benchmarks.depth.delta_fights import ALL_IN, CAREFUL, EVEN, SAME_AGAIN
from benchmarks.depth.fight_policies import FANTASY, MODERN, Matchup, Planner, Policy, Reader, Turtle, share_won
from rules.delta.model.board import MAX_AP
from rules.delta.sheets import characters

POLICY_SEEDS = range(1000, 1048)
NUMBER_SEEDS = range(1000, 1020)
"""Neither has any that `delta_fights` is measured on."""

PARTIES = {"Fantasy": FANTASY, "Modern": MODERN}
STATED = re.compile(r"(?P<genre>\w+)\. (?P<number>\d+) are an even fight")


def even_numbers() -> None:
    """Print careful play's wins against as many of each foe as it says are even, and against one more."""
    for template in characters.templates():
        if stated := STATED.match(template.about):
            even = int(stated["number"])
            for number in (even, even + 1):
                matchup = Matchup(PARTIES[stated["genre"]], {template.name: number})
                print(f"{share_won(CAREFUL, [matchup], NUMBER_SEEDS):.0%} {template.name} × {number}", flush=True)


def _other_tactics(policy: Planner) -> list[Policy]:
    return [
        *(replace(policy, press=press) for press in (None, -3, -1, 0, 1)),
        replace(policy, mark="weakest"),
        replace(policy, mark="most watched"),
        replace(policy, mark="least watchful"),
        *(replace(policy, spell_hp=hp) for hp in (0, 2, 7)),
    ]


def rivals_of_careful_play() -> None:
    allowances = [replace(CAREFUL, luck=luck) for luck in (0, 1, 2, 4, 6)]
    _try([CAREFUL, *_other_tactics(CAREFUL), *allowances, replace(CAREFUL, rests=False), Reader(), Turtle(luck=2)])


def rivals_of_going_all_in() -> None:
    _try([ALL_IN, *_other_tactics(ALL_IN), replace(SAME_AGAIN, luck=MAX_AP)])


def rivals_of_same_again() -> None:
    allowances = [replace(SAME_AGAIN, luck=luck) for luck in (0, 1, 2, 3, 4)]
    _try([SAME_AGAIN, *allowances, replace(SAME_AGAIN, gangs_up=False), replace(SAME_AGAIN, spell_hp=2)])


def _try(policies: Iterable[Policy]) -> None:
    for policy in dict.fromkeys(policies):
        print(f"{share_won(policy, EVEN, POLICY_SEEDS):.0%} {policy}", flush=True)


SEARCHES = {
    "numbers": even_numbers,
    "careful": rivals_of_careful_play,
    "all-in": rivals_of_going_all_in,
    "same-again": rivals_of_same_again,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.depth.fight_search", description=__doc__)
    parser.add_argument("search", choices=list(SEARCHES))
    SEARCHES[parser.parse_args().search]()
