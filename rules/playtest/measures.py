"""What many plays of an adventure show: how alike they are, what they never reached, and which forks matter."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations
from math import sqrt
from statistics import fmean, pvariance

from rules.core.play.move import Happening, Strike
from rules.core.saved.pack import Beat, Grade, Outcome, Pack, PackFight, is_a_win
from rules.core.saved.parts import Place, parts_of
from rules.playtest.records import Fork, SeededPlay

_GRADES: dict[str | int, tuple[Grade, ...]] = {
    "outcome": ("success",),
    "success": ("success", "cost", "style"),
    "failure": ("failure",),
    "fled": ("fled",),
    "cost": ("cost",),
    "style": ("style",),
}
"""By an outcome's key, the grades at which it is played."""

RARE = 0.2
"""Two picks that were on offer together at a smaller share of a fork's visits are not compared: it would be noise."""


def _gist(pack: Pack, happening: Happening) -> tuple[str, ...]:
    """A happening without its wording: its scene, its beat, its foes, and what its outcomes do."""
    beat = pack.scenes[happening.scene].beat(happening.beat or "")
    if beat is None or happening.grade is None:
        return (happening.scene,)
    foes = [each.npc for each in beat.foes] if isinstance(beat, PackFight) else []
    effects = [each.model_dump_json(exclude={"text"}, exclude_unset=True) for each in beat.following(happening.grade)]
    return (happening.scene, beat.name, str(is_a_win(happening.grade)), *foes, *effects)


def in_common(pack: Pack, plays: Sequence[SeededPlay]) -> float | None:
    """The share of one play's beats that another also has, over every pair of these plays. None with no pair."""
    times: Counter[tuple[str, ...]] = Counter()
    for play in plays:
        drawn = pack.as_drawn(play.drawn)
        times.update({_gist(drawn, happening) for happening in play.happenings})
    possible = times.total() * (len(plays) - 1)
    if not possible:
        return None
    return sum(count * (count - 1) for count in times.values()) / possible


def _drawn_at(place: Place) -> tuple[Place, set[str]]:
    """A place without its steps into variants, and the values that must be drawn for those."""
    plain: list[str | int] = []
    values = set()
    steps = iter(place)
    for step in steps:
        if step == "if_drawn":
            values.add(str(next(steps)))
        else:
            plain.append(step)
    return tuple(plain), values


def _outcome_reached(pack: Pack, place: Place, plays: list[SeededPlay]) -> tuple[str, bool]:
    """What to call the outcome at a place, and whether any of these plays reached it."""
    if place[0] == "clock":
        name = pack.clock[int(place[1])].name
        return f"The clock “{name}”: full", any(Strike(name, None) in play.strikes for play in plays)
    scene = pack.scene[int(place[1])]
    if place[2] == "if_full":
        strike = Strike(str(place[3]), scene.name)
        return f"{scene.name} > {strike.clock}: if_full", any(strike in play.strikes for play in plays)
    kind, beat_at, key = place[2:]
    beat: Beat = getattr(scene, str(kind))[beat_at]
    wanted = {Happening(scene.name, beat.name, grade) for grade in _GRADES[key]}
    return f"{scene.name} > {beat.name}: {key}", any(not wanted.isdisjoint(play.happenings) for play in plays)


def unreached(pack: Pack, plays: Sequence[SeededPlay]) -> Iterator[str]:
    """Each scene, outcome and clue that is written, and that no play reached."""
    entered = {scene for play in plays for scene in play.scenes}
    yield from (f"The scene “{scene.name}”" for scene in pack.scene if scene.name not in entered)
    for written_at, part in parts_of(pack):
        if not isinstance(part, Outcome) or not part.model_fields_set - {"if_drawn"}:
            continue
        place, values = _drawn_at(written_at)
        if place[0] == "scene" and pack.scene[int(place[1])].name not in entered:
            continue
        name, reached = _outcome_reached(pack, place, [play for play in plays if values.issubset(play.drawn)])
        if not reached:
            yield name + "".join(f", with “{value}” drawn" for value in sorted(values))
    for clue in pack.clue:
        found_with = [play.drawn for play in plays if clue.name in play.clues]
        if not found_with:
            yield f"The clue “{clue.name}”"
            continue
        for value in clue.if_drawn:
            if not any(value in drawn for drawn in found_with):
                yield f"The clue “{clue.name}”, with “{value}” drawn"


@dataclass(frozen=True)
class Stake:
    """How far a fork moves the chance of a good ending, from its worst pick to its best."""

    fork: Fork
    visits: int
    points: float
    margin: float
    """The standard error of the points."""
    best: str | None
    worst: str | None
    """For either, None is whatever careful players picked, which may differ from one play to the next."""


def _endings_by_pick(fork: Fork, play: SeededPlay) -> dict[str | None, bool]:
    """Whether each pick that one play had at a fork ended well."""
    endings: dict[str | None, bool] = {play.taken[fork]: play.is_good}
    endings.update(play.forks[fork].items())
    endings[None] = play.is_good
    return endings


def _stake(fork: Fork, plays: list[SeededPlay]) -> Stake:
    """Measure a fork. Two picks are compared only in the plays that had both, so that nothing else differs."""
    gains: dict[tuple[str | None, str | None], list[int]] = defaultdict(list)
    for play in plays:
        endings = _endings_by_pick(fork, play)
        for best, worst in permutations(endings, 2):
            gains[best, worst].append(100 * (endings[best] - endings[worst]))
    enough = min(RARE * len(plays), max(map(len, gains.values())))
    usual = {pair: each for pair, each in gains.items() if len(each) >= enough}
    widest = max(usual, key=lambda pair: fmean(usual[pair]))
    margin = sqrt(pvariance(usual[widest]) / len(usual[widest]))
    return Stake(fork, len(plays), fmean(usual[widest]), margin, *widest)


def stakes(pack: Pack, plays: Sequence[SeededPlay]) -> list[Stake]:
    """What hangs on each fork that these plays explored, in the order of the pack's scenes."""
    forks = [Fork(scene.name, leaves) for scene in pack.scene for leaves in (False, True)]
    visits = {fork: [play for play in plays if fork in play.forks] for fork in forks}
    return [_stake(fork, visited) for fork, visited in visits.items() if visited]
