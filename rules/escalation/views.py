"""What a viewer may know of an Escalation game. Only an NPC's stats and a hidden NPC are secret."""

from dataclasses import dataclass

from rules.core.events import GM
from rules.core.state import Awaited
from rules.core.viewer import Ref
from rules.escalation import rolls
from rules.escalation.state import Call, Die, EscalationViewer, Hero, Position
from rules.escalation.stats import find_stat


@dataclass(frozen=True)
class HeroView:
    stats: dict[str, int] | None
    position: Position
    points: int


@dataclass(frozen=True)
class DiceView:
    dice: dict[Die, int]
    trouble_points: int
    stats: list[str]


@dataclass(frozen=True)
class Outcome:
    die: Die
    points: int
    total: int
    band: rolls.Band
    ands: int


@dataclass(frozen=True)
class RollPreview:
    character: int
    name: str | None
    opposition: bool
    position: Position
    dice: dict[Die, int]
    points: int
    stamp: str
    added: dict[str, int]
    """What each choice adds: the stats, or for a nameless opposition the bonuses."""
    chosen: str | None
    outcomes: dict[str, list[Outcome]]
    """For each choice, every die and every number of points."""


def hero_view(viewer: EscalationViewer, hero: Hero) -> HeroView:
    stats = {name: hero.stats.get(name, 0) for name in viewer.state.settings.stats}
    return HeroView(
        None if hero.npc and not viewer.is_gm else stats, hero.position, viewer.state.points.get(hero.owner, 0)
    )


def dice_view(viewer: EscalationViewer) -> DiceView:
    return DiceView(viewer.state.dice, viewer.state.points[GM], viewer.state.settings.stats)


def awaited(viewer: EscalationViewer, call: Call) -> list[Awaited]:
    return [Awaited(viewer.characters[hero].name, viewer.characters[hero].owner, False) for hero in call.heroes]


def roll_preview(
    viewer: EscalationViewer, character: Ref | None = None, stat: str | None = None, position: Position | None = None
) -> RollPreview:
    """Nothing is random, so every choice has an exact outcome."""
    state, stand = viewer.state, rolls.footing(viewer, character, position)
    hero, held = stand.hero, state.points.get(stand.owner, 0)
    if hero:
        added = {name: hero.stats.get(name, 0) for name in state.settings.stats}
        stat = find_stat(stat, state.settings.stats) if stat else stand.call.stat if stand.call else None
    else:
        added = {f"{bonus:+}": bonus for bonus in range(-1, 4)}

    def outcomes(value: int) -> list[Outcome]:
        totals = [(die, spent, state.dice[die] + value + spent) for die in stand.dice for spent in range(held + 1)]
        return [Outcome(die, spent, total, rolls.band(total), rolls.ands(total)) for die, spent, total in totals]

    return RollPreview(
        character=hero.id if hero else rolls.OPPOSITION,
        name=hero.name if hero else None,
        opposition=stand.owner == GM,
        position=stand.position,
        dice={die: state.dice[die] for die in stand.dice},
        points=held,
        stamp=stand.stamp,
        added=added,
        chosen=stat if stat in added else None,
        outcomes={name: outcomes(value) for name, value in added.items()},
    )
