"""A scene of three tests on Delta's real rules, what it scores, and the search for the policy that scores most."""

import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache
from random import Random
from statistics import mean
from typing import Any, NamedTuple, TypeVar

from rules import DELTA, Game, Person, new_game
from rules.campaign import sessions
from rules.campaign.characters import cast
from rules.campaign.game import run
from rules.core.play.access import DeclaredMove, P, R
from rules.core.play.move import UnattendedMove
from rules.core.play.viewer import Viewer
from rules.core.saved.events import Record, events_of
from rules.delta import scenes
from rules.delta.attention import attending
from rules.delta.bids import luck
from rules.delta.events import DeltaEvent
from rules.delta.events.meanwhile import Unnoticed
from rules.delta.model.sheet import Skill
from rules.delta.state import Character, Delta, DeltaMove, Test

GM = Person(1, "GM")
PLAYER = Person(2, "Player")
ROOM = ("the stairs", "the window", "the cellar")
TESTS = 3
BEST_SKILLS = 8
ON_THE_MEMORY = 2

FOR_A_PASS = 2
FOR_A_MEMORY = 3
FOR_AN_EVENT = 2

SCREENING = range(48)
CHOOSING = range(1000, 1200)
MEASURING = range(2000, 2800)
"""Three sets of scenes, by seed. A policy is measured on scenes that had no part in choosing it."""
FINALISTS = 5

HouseRules = tuple[tuple[str, str], ...]
Policy = TypeVar("Policy", bound=Any)
Family = dict[str, Sequence[object]]
"""The values that a search tries for each of a policy's fields."""


@cache
def _opening(template: str, house_rules: HouseRules) -> Game[Delta, Character, DeltaEvent]:
    game = new_game(DELTA, GM, chance=min)
    for name, value in house_rules:
        game = game.play(GM, sessions.change_setting, name, value).game
    game = game.play(PLAYER, cast.create, template=template).game
    game = game.play(GM, scenes.start, "The hall", ", ".join(ROOM)).game
    return game.play(PLAYER, attending.remember, "The password", ON_THE_MEMORY).game


class Result(NamedTuple):
    score: float
    passed: float
    """As a share of the tests."""


class Scene:
    """One ready-made character, who holds a memory, in a room with three things to watch."""

    def __init__(self, seed: int, house_rules: HouseRules) -> None:
        templates = [each.name for each in DELTA.templates() if not each.npc]
        self.draws = Random(seed)
        """What the scene holds. It is drawn alike under every policy."""
        self._chance = Random(f"the bot {seed}").randint
        self._game = _opening(templates[seed % len(templates)], house_rules).viewer(PLAYER)
        self._records: list[Record] = []
        self.state = self._game.state
        self.who = self._game.own()[0]

    def play(self, person: Person, rule: DeclaredMove[DeltaMove, P, R], /, *args: P.args, **options: P.kwargs) -> R:
        viewer = Viewer(self._game.system, self.state, self._game.table, person)
        move: DeltaMove = UnattendedMove(viewer, person, self._chance)
        result = run(move, rule, *args, **options)
        self._records += move.records
        return result

    def draw_skill(self) -> Skill:
        return self.draws.choice(sorted(self.who.sheet.skills, key=lambda skill: -skill.level)[:BEST_SKILLS])

    @property
    def newest_test(self) -> Test:
        return self.state.tests[max(self.state.tests)]

    def most_luck(self, sparing: bool) -> int:
        """The most AP that could move into Luck for the newest test. If `sparing`, the memory keeps one."""
        score = self.newest_test.sides[0].score
        assert score
        available = luck.available(self.state, self.who, score)
        return available - 1 if sparing and not self.who.board.forgotten else available

    def end(self, passes: int) -> Result:
        forgotten = not any(self.who.board.held(key) for key in self.who.board.on)
        hp = self.who.sheet.hp
        self.play(GM, scenes.end)
        missed = len(events_of(self._records, Unnoticed))
        score = FOR_A_PASS * passes - (hp - self.who.sheet.hp) - FOR_A_MEMORY * forgotten - FOR_AN_EVENT * missed
        return Result(score, passes / TESTS)


def measure(play: Callable[[Policy, int], Result], policy: Policy, seeds: Iterable[int]) -> Result:
    """A policy's mean result over these scenes."""
    results = [play(policy, seed) for seed in seeds]
    return Result(mean(each.score for each in results), mean(each.passed for each in results))


def best(play: Callable[[Policy, int], Result], starts: Sequence[Policy], family: Family) -> Result:
    """The result of the best policy found by changing one field at a time, from each start, until none helps."""
    scores: dict[Policy, float] = {}

    def screened(policy: Policy) -> float:
        if policy not in scores:
            scores[policy] = measure(play, policy, SCREENING).score
        return scores[policy]

    for policy in starts:
        before = None
        while policy != before:
            before = policy
            for field, values in family.items():
                policy = max([policy, *(replace(policy, **{field: value}) for value in values)], key=screened)
    one_for_each_score = {score: policy for policy, score in scores.items()}
    finalists = [one_for_each_score[score] for score in sorted(one_for_each_score)[-FINALISTS:]]
    chosen = max(finalists, key=lambda policy: measure(play, policy, CHOOSING).score)
    result = measure(play, chosen, MEASURING)
    print(f"{result.score:.2f} a scene, and {result.passed:.0%} passed: {chosen}", file=sys.stderr)
    return result
