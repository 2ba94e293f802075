"""What a viewer may know of an Escalation game. Only an NPC's stats and a hidden NPC are secret."""

from dataclasses import dataclass

from rules.core.events import GM
from rules.core.refusals import Refusal
from rules.core.viewer import Ref
from rules.escalation import chart
from rules.escalation.chart import Band
from rules.escalation.dice import Die, Position
from rules.escalation.footing import OPPOSITION, Footing, chosen_stat, footing
from rules.escalation.state import Escalation, EscalationViewer, Hero
from rules.escalation.stats import HIGHEST_STAT, LOWEST_STAT


@dataclass(frozen=True)
class HeroView:
    stats: dict[str, int] | None
    """None for an NPC, unless the viewer is a GM."""
    position: Position
    points: int


@dataclass(frozen=True)
class DiceView:
    dice: dict[Die, int]
    trouble_points: int


@dataclass(frozen=True)
class Outcome:
    die: Die
    points: int
    total: int
    band: Band
    ands: int


@dataclass(frozen=True)
class RollPreview:
    character: int
    name: str | None
    """None for the nameless opposition."""
    opposition: bool
    position: Position
    dice: dict[Die, int]
    """The faces of those that the position allows."""
    points: int
    stamp: str
    added: dict[str, int]
    """What each choice adds: the stats, or for a nameless opposition the bonuses."""
    chosen: str | None
    outcomes: dict[str, list[Outcome]]
    """For each choice, every die and every number of points."""


def _all_stats(state: Escalation, hero: Hero) -> dict[str, int]:
    return {name: hero.stat(name) for name in state.settings.stats}


def hero_view(viewer: EscalationViewer, character: Ref | None = None) -> HeroView:
    """Anyone in sight; by default, the viewer's active hero."""
    hero = viewer.controlled(None) if character is None else viewer.find(character)
    secret = hero.npc and not viewer.is_gm
    return HeroView(
        stats=None if secret else _all_stats(viewer.state, hero),
        position=hero.position,
        points=viewer.state.points_of(hero.owner),
    )


def dice_view(viewer: EscalationViewer) -> DiceView:
    return DiceView(dict(viewer.state.dice), viewer.state.points[GM])


def stats_view(viewer: EscalationViewer) -> list[str]:
    """The names of this table's stats."""
    return list(viewer.state.settings.stats)


def roll_preview(
    viewer: EscalationViewer, character: Ref | None = None, stat: str | None = None, position: Position | None = None
) -> RollPreview:
    """Nothing is random, so every choice has an exact outcome. For the nameless opposition, `stat` is a bonus: "+2"."""
    state = viewer.state
    if not state.in_session:
        raise Refusal("Nobody rolls between sessions. The GM starts the next with /session start.")
    stand = footing(viewer, character, position)
    hero = stand.hero
    if hero:
        added = _all_stats(state, hero)
        stat = chosen_stat(state, stand, stat)
    else:
        added = {f"{bonus:+}": bonus for bonus in range(LOWEST_STAT, HIGHEST_STAT + 1)}
    return RollPreview(
        character=hero.id if hero else OPPOSITION,
        name=hero.name if hero else None,
        opposition=stand.opposition,
        position=stand.position,
        dice={die: state.dice[die] for die in stand.dice},
        points=stand.points,
        stamp=stand.stamp,
        added=added,
        chosen=stat if stat in added else None,
        outcomes={name: _outcomes(state, stand, value) for name, value in added.items()},
    )


def _outcomes(state: Escalation, stand: Footing, added: int) -> list[Outcome]:
    outcomes = []
    for die in stand.dice:
        for points in range(stand.points + 1):
            total = state.dice[die] + added + points
            outcomes.append(Outcome(die, points, total, chart.band(total), chart.ands(total)))
    return outcomes
