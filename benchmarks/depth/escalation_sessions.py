"""Whether an Escalation session stays in doubt, and its Hero Points matter."""

from collections.abc import Iterator
from random import Random

from benchmarks.depth.rows import Row
from rules import ESCALATION, Person, new_game
from rules.campaign.characters import cast
from rules.core.saved.events import events_of
from rules.escalation import chart, rolls
from rules.escalation.chart import RollBand
from rules.escalation.events import Rolled
from rules.escalation.footing import OPPOSITION
from rules.escalation.views import dice_view, hero_view

SESSIONS = 200
HERO_ROLLS = 24
"""The GM rolls after every second one."""
GMS_BONUS = 2

GM = Person(1, "GM")
PLAYERS = [Person(number, name) for number, name in enumerate(["Brannoch", "Sable", "Oriel", "Tamsin"], start=2)]
"""Each is named for the ready-made that they play."""


def _stat(random: Random, stats: dict[str, int]) -> str:
    ranked = sorted(stats, key=lambda name: -stats[name])
    [stat] = random.choices([ranked[0], ranked[1], random.choice(ranked)], weights=[50, 30, 20])
    return stat


def _points(free: int, held: int, sought: set[RollBand]) -> int:
    """The price of the next band up, if it is `sought` and can be paid."""
    for points in range(1, held + 1):
        band = chart.band(free + points)
        if band != chart.band(free):
            return points if band in sought else 0
    return 0


def _session(seed: int, sought: set[RollBand]) -> Iterator[Rolled]:
    """The heroes' rolls in one session."""
    random = Random(seed)
    game = new_game(ESCALATION, GM, chance=random.randint)
    for player in PLAYERS:
        game = game.play(player, cast.create, template=player.name).game
    for turn in range(HERO_ROLLS):
        player = PLAYERS[turn % len(PLAYERS)]
        hero = game.look(player, hero_view)
        assert hero.stats
        stat = _stat(random, hero.stats)
        free = game.look(player, dice_view).dice["escalation"] + hero.stats[stat]
        played = game.play(player, rolls.roll, stat=stat, points=_points(free, hero.points, sought))
        yield from events_of(played.move.records, Rolled)
        game = played.game
        if turn % 2:
            game = game.play(GM, rolls.roll, OPPOSITION, bonus=GMS_BONUS).game


def _sessions(sought: set[RollBand]) -> list[Rolled]:
    return [roll for seed in range(SESSIONS) for roll in _session(seed, sought)]


def _with_style(made: list[Rolled]) -> float:
    return sum(roll.band == "style" for roll in made) / len(made)


def rows() -> list[Row]:
    made = _sessions({"cost", "success"})
    failing = sum(chart.band(roll.total - roll.points) == "fail" for roll in made) / len(made)
    style = _with_style(made)
    bought_style = _with_style(_sessions({"cost", "success", "style"}))
    dealt = SESSIONS * len(PLAYERS) * new_game(ESCALATION, GM, chance=min).viewer(GM).state.settings.hero_points
    spent = sum(roll.points for roll in made) / dealt
    styles = f"{style:.0%}; {bought_style:.0%} if heroes buy that too"
    return [
        Row("Escalation: rolls that would fail with no points", f"{failing:.0%}", "at least 10%", failing >= 0.1),
        Row("Escalation: rolls with Style", styles, "at most 45%", style <= 0.45),
        Row("Escalation: Hero Points spent", f"{spent:.0%}", "at least 70%", spent >= 0.7),
    ]
