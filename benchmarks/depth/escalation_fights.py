"""An even fight in Escalation: how much harm good play saves, and how long it lasts.

The four ready-made heroes fight the Great monster, which the bot plays as a simple foe, from each of the 36 pairs of
dice. Nobody has points to spend, so that only order, dice and Ands differ between the habit and the best play.

The search is a shortest path over positions, whose steps are found once each by playing the real rules. It leaves out
the heroes' own tracks, so the line that it finds is then played in a real game, and that is what is measured.
"""

import heapq
from contextlib import suppress
from functools import cache
from itertools import count, product
from statistics import mean
from typing import NamedTuple

from benchmarks.depth.rows import Row
from rules import Person, new_game
from rules.campaign import fights, sessions
from rules.campaign.characters import cast
from rules.campaign.game import Game, run
from rules.core.play.move import Move
from rules.core.saved.events import events_of
from rules.core.words.refusals import Refusal
from rules.escalation.dice import HIGHEST_FACE, LOWEST_FACE, Die
from rules.escalation.events import EscalationEvent
from rules.escalation.fight_events import FightOver
from rules.escalation.fights import sides, turns
from rules.escalation.fights.turns import Allotment, Swing
from rules.escalation.footing import footing
from rules.escalation.state import Escalation, EscalationMove, Hero
from rules.escalation.system import ESCALATION

GM = Person(1, "GM")
HEROES = ["Brannoch", "Sable", "Oriel", "Tamsin"]
MONSTER = "Great monster"
FACES = range(LOWEST_FACE, HIGHEST_FACE + 1)
STARTS = list(product(FACES, FACES))

LEAST_SAVED = 0.25
FEWEST_ROUNDS = 3
MOST_ROUNDS = 5


class Decision(NamedTuple):
    """What the next hero does. With no die, they hold back."""

    die: Die | None
    allotment: Allotment = Allotment()


class Juncture(NamedTuple):
    """All that decides what can happen next, but for harm. The heroes' best stats are equal, so only how many wait."""

    dice: tuple[int, ...]
    heroes_to_act: int
    party_has_rolled: bool
    opening: bool
    thrown: bool


class Edge(NamedTuple):
    decision: Decision
    leads_to: Juncture
    dealt: int
    """By the hero, before any turn of the monster's."""
    self_inflicted: int
    """By the monster, in the turns that follow."""
    cost: int
    """What the hero takes."""
    reply: int
    """What the monster deals, in those turns."""


class Fought(NamedTuple):
    harm: int
    rounds: int
    won: bool


@cache
def _table() -> Game[Escalation, Hero, EscalationEvent]:
    game = new_game(ESCALATION, GM, chance=min)
    for number, name in enumerate(HEROES, 2):
        game = game.play(Person(number, name), cast.create, None, template=name).game
    game = game.play(GM, cast.add_npc, MONSTER).game
    game = game.play(GM, sessions.change_setting, "foes", "simple").game
    return game.play(GM, fights.start).game


def _opened(escalation: int, trouble: int) -> EscalationMove:
    """A fight at its first turn. The GM makes every move, in place."""
    move: EscalationMove = Move(_table().viewer(GM), GM, min)
    move.state.dice = {"escalation": escalation, "trouble": trouble}
    move.state.points = dict.fromkeys(move.state.points, 0)
    return move


def _copy(move: EscalationMove) -> EscalationMove:
    copy: EscalationMove = Move(move, GM, min)
    copy.state = Escalation.model_validate_json(move.state.model_dump_json())
    return copy


def _monster(move: EscalationMove) -> Hero:
    return move.find(MONSTER)


def _harm(move: EscalationMove) -> int:
    return sum(hero.harm for hero in move.party())


def _juncture(move: EscalationMove) -> Juncture:
    fight = sides.current(move)
    waiting = sides.up_next(move)
    return Juncture(
        dice=tuple(move.state.dice.values()),
        heroes_to_act=len(waiting),
        party_has_rolled="party" in fight.round.rolled,
        opening=fight.has_opening(waiting[0].id),
        thrown=fight.fighters[_monster(move).id].thrown,
    )


def _decisions(move: EscalationMove) -> list[Decision]:
    dice = footing(move, sides.up_next(move)[0].id, None).dice
    allotments = [Allotment(opening, throw) for opening, throw in product((False, True), repeat=2)]
    return [*(Decision(die, allotment) for die in dice for allotment in allotments), Decision(None)]


def _swing(move: EscalationMove, hero: Hero, decision: Decision) -> Swing:
    return Swing(_monster(move).id, move.state.best_stat(hero), decision.die, allotment=decision.allotment)


def _act(move: EscalationMove, decision: Decision) -> None:
    """Take the next hero's turn, and nothing that follows from it."""
    hero = sides.up_next(move)[0]
    if decision.die is None:
        turns.hold_back(move, hero.id)
    else:
        turns.attack(move, hero.id, _swing(move, hero, decision))


class Positions:
    """The steps from each juncture, found by playing each decision once on unharmed characters."""

    def __init__(self) -> None:
        self._examples: dict[Juncture, EscalationMove] = {}
        self._edges: dict[Juncture, list[Edge]] = {}

    def note(self, move: EscalationMove) -> Juncture:
        for who in move.characters.values():
            who.harm = 0
        juncture = _juncture(move)
        self._examples.setdefault(juncture, move)
        return juncture

    def edges(self, juncture: Juncture) -> list[Edge]:
        if juncture not in self._edges:
            example = self._examples[juncture]
            self._edges[juncture] = []
            for decision in _decisions(example):
                with suppress(Refusal):  # The roll has too few Ands for it.
                    self._edges[juncture].append(self._edge(_copy(example), decision))
        return self._edges[juncture]

    def _edge(self, move: EscalationMove, decision: Decision) -> Edge:
        _act(move, decision)
        dealt = _monster(move).harm
        cost = _harm(move)
        ESCALATION.settle(move)
        self_inflicted = _monster(move).harm - dealt
        reply = _harm(move) - cost
        return Edge(decision, self.note(move), dealt, self_inflicted, cost, reply)


def best_line(positions: Positions, start: tuple[int, int]) -> list[Decision]:
    """The decisions that fell the monster for the least harm, and of those the fewest."""
    opened = _opened(*start)
    order = count()
    line: list[Decision] = []
    queue = [(0, 0, next(order), positions.note(opened), _monster(opened).boxes, line)]
    settled = set()
    while True:
        harm, length, _, juncture, left, line = heapq.heappop(queue)
        if left <= 0:
            return line
        if (juncture, left) in settled:
            continue
        settled.add((juncture, left))
        for edge in positions.edges(juncture):
            fells = edge.dealt >= left
            if fells and edge.decision.allotment.ands:
                continue  # The rules sell no opening or throw with the last blow.
            taken = harm + edge.cost + (0 if fells else edge.reply)
            remains = left - edge.dealt - edge.self_inflicted
            heapq.heappush(queue, (taken, length + 1, next(order), edge.leads_to, remains, [*line, edge.decision]))


def fought(start: tuple[int, int], line: list[Decision]) -> Fought:
    """Play a real fight by these decisions. Where they run out, or a hero has fallen, play by habit."""
    move = _opened(*start)
    planned = iter(line)
    while move.state.fight:
        hero = sides.up_next(move)[0]
        decision = next(planned, None)
        if decision is None or not all(each.can_act for each in move.party()):
            decision = Decision(footing(move, hero.id, None).dice[0])
        if decision.die is None:
            run(move, turns.hold_back, hero.id)
        else:
            run(move, turns.attack, hero.id, _swing(move, hero, decision))
    (ending,) = events_of(move.records, FightOver)
    return Fought(_harm(move), ending.rounds, ending.winner == "party")


def rows() -> list[Row]:
    positions = Positions()
    habit = [fought(start, []) for start in STARTS]
    best = [fought(start, best_line(positions, start)) for start in STARTS]
    boxes = sum(hero.boxes for hero in _opened(*STARTS[0]).party())
    by_habit = mean(each.harm for each in habit)
    at_best = mean(each.harm for each in best)
    saved = 1 - at_best / by_habit
    habit_rounds = mean(each.rounds for each in habit)
    best_rounds = mean(each.rounds for each in best)
    return [
        Row(
            "Escalation, an even fight: harm that the best play saves",
            f"{saved:.0%} ({at_best:.1f} of {boxes} boxes lost, against {by_habit:.1f})",
            f"at least {LEAST_SAVED:.0%}",
            saved >= LEAST_SAVED and all(each.won for each in best),
        ),
        Row(
            "Escalation, an even fight's length",
            f"{habit_rounds:.1f} rounds by habit, and {best_rounds:.1f} at best",
            f"{FEWEST_ROUNDS} to {MOST_ROUNDS} rounds",
            all(FEWEST_ROUNDS <= rounds <= MOST_ROUNDS for rounds in (habit_rounds, best_rounds)),
        ),
    ]
