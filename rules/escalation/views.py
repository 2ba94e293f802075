"""What a viewer may know of an Escalation game. Only an NPC's stats and a hidden NPC are secret."""

from dataclasses import dataclass
from itertools import product

from rules.core.play.access import Who, view_for
from rules.core.play.trial import Trial
from rules.core.play.viewer import Ref
from rules.core.saved.events import GM, events_of
from rules.core.words.refusals import Refusal
from rules.escalation import calls, rolls, stakes
from rules.escalation.chart import RollBand
from rules.escalation.dice import CANNOT_FAIL, Die, Position
from rules.escalation.events import Rolled
from rules.escalation.footing import Footing, chosen_stat, footing
from rules.escalation.state import Escalation, EscalationViewer, Hero
from rules.escalation.stats import HIGHEST_STAT, LOWEST_STAT
from rules.story import pleas

POINTS_AT_A_GLANCE = 4
"""Enough to lift the lowest roll into the next band."""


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
    scene: str | None
    stuck: list[Die]
    """Those too high to fail, which only the GM can bring down."""


@dataclass(frozen=True)
class RollPreview:
    call: int | None
    """The card that the roll would answer."""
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
    outcomes: dict[str, list[Rolled]]
    """For each choice, its roll on every die: with every number of points if it is the chosen one, or else a few."""
    unfitting: list[str]
    """The stats that need a reason."""
    position_fixed: bool
    idle_bands: list[RollBand]
    """Those that an adventure's test takes as a plain success."""
    called_instead: list[str]
    """The heroes whom the GM has called on, if the roller is a hero who is not among them."""


@view_for(Who.ANYONE)
def hero_view(viewer: EscalationViewer, character: Ref | None = None) -> HeroView:
    """The stats, position and points of anyone in sight; by default, of the viewer's active hero."""
    hero = viewer.controlled(None) if character is None else viewer.find(character)
    secret = hero.npc and not viewer.is_gm
    return HeroView(
        stats=None if secret else viewer.state.stats_of(hero),
        position=hero.position,
        points=viewer.state.points_of(hero.owner),
    )


@view_for(Who.ANYONE)
def dice_view(viewer: EscalationViewer) -> DiceView:
    state = viewer.state
    scene = state.story.scene
    stuck = []
    if state.settings.at_six == "stays":
        stuck = [die for die, face in state.dice.items() if face >= CANNOT_FAIL]
    return DiceView(dict(state.dice), state.points[GM], scene.text if scene else None, stuck)


@view_for(Who.ANYONE)
def stats_view(viewer: EscalationViewer) -> list[str]:
    return list(viewer.state.settings.stats)


@view_for(Who.ANYONE)
def stat_points_view(viewer: EscalationViewer) -> int | None:
    return viewer.state.settings.stat_points


@view_for(Who.PLAYER)
def is_nameless(viewer: EscalationViewer, character: Ref | None) -> bool:
    """Whether the roller would be the opposition in general."""
    return footing(viewer, character, None).hero is None


@view_for(Who.PLAYER)
def roll_preview(
    viewer: EscalationViewer,
    character: Ref | None = None,
    stat: str | None = None,
    position: Position | None = None,
    bonus: int = 0,
) -> RollPreview:
    """What each choice would roll, found by trying it. For the nameless opposition, `stat` is a bonus: "+2"."""
    state = viewer.state
    if not state.in_session:
        raise Refusal("Nobody rolls between sessions. The GM starts the next with /session start.")
    stand = footing(viewer, character, position)
    hero = stand.hero
    rolls.refuse_in_a_fight(state, hero)
    tried: dict[str, list[Rolled]] = {}
    if hero:
        # A hidden NPC appears to roll, and its public name depends on who else is there.
        about = viewer.visible() if hero.hidden else [hero]
        trial = Trial(viewer, *about)
        stat = chosen_stat(state, stand, stat or pleas.accepted_skill(viewer, hero))
        for name in state.settings.stats:
            outcomes = _tried(trial, stand, name, bonus, in_full=name == stat)
            tried[name] = [each for each in outcomes if not _wastes_points(viewer, each)]
    else:
        trial = Trial(viewer)
        for each in sorted({bonus, *range(LOWEST_STAT, HIGHEST_STAT + 1)}):
            name = f"{each:+}"
            tried[name] = _tried(trial, stand, None, each, in_full=name == stat)
    is_uncalled = not stand.opposition and stand.call is None
    return RollPreview(
        call=stand.call.id if stand.call else None,
        character=stand.character,
        name=hero.name if hero else None,
        opposition=stand.opposition,
        position=stand.position,
        dice={die: state.dice[die] for die in stand.dice},
        points=stand.points,
        stamp=stand.stamp,
        added={name: outcomes[0].added for name, outcomes in tried.items()},
        chosen=stat if stat in tried else None,
        outcomes=tried,
        unfitting=[name for name in tried if hero and rolls.needs_reason(viewer, hero, name)],
        position_fixed=not viewer.gm.improvises,
        idle_bands=stakes.idle_bands(viewer) or [],
        called_instead=calls.awaited_names(viewer) if is_uncalled else [],
    )


def _wastes_points(viewer: EscalationViewer, rolled: Rolled) -> bool:
    return stakes.wasted_points(viewer, rolled.total - rolled.points, rolled.points) > 0


def _tried(trial: Trial[Escalation, Hero], stand: Footing, stat: str | None, bonus: int, in_full: bool) -> list[Rolled]:
    most = stand.points if in_full else min(stand.points, POINTS_AT_A_GLANCE)
    outcomes = []
    for die, points in product(stand.dice, range(most + 1)):
        tried = trial.play(rolls.throw, stand.character, stat, stand.position, die, points, bonus=bonus)
        outcomes += events_of(tried.records, Rolled)
    return outcomes
