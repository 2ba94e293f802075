"""What anyone may know of a fight, and the preview of a roll in one."""

from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import product

from rules.core.play.access import Who, view_for
from rules.core.play.trial import Trial
from rules.core.play.viewer import Ref
from rules.core.saved.events import events_of
from rules.core.words.refusals import Refusal
from rules.escalation.dice import Position
from rules.escalation.events import Rolled
from rules.escalation.fight_events import Camp, Struck
from rules.escalation.fights import sides, turns
from rules.escalation.fights.turns import Allotment, Swing
from rules.escalation.footing import OPPOSITION, footing
from rules.escalation.prospects import Prospect, prospects
from rules.escalation.state import USUAL_BOXES, Escalation, EscalationViewer, Hero, Skirmish
from rules.escalation.stats import find_stat
from rules.escalation.views import POINTS_AT_A_GLANCE
from rules.packs.playing import scenes

MOST_KEPT = 3
"""Ands that the preview offers to keep from an attack, for details and clocks."""
NO_TARGET = 0
"""In place of a target's id: a roll that attacks nobody."""


@dataclass(frozen=True)
class HarmView:
    left: int
    boxes: int


@dataclass(frozen=True)
class SkirmisherView:
    id: int
    name: str
    npc: bool
    team: Camp
    track: HarmView
    turns: int
    """Left in this round. One who is out or away has none."""
    position: Position


@dataclass(frozen=True)
class SkirmishView:
    card: int
    fighters: list[SkirmisherView]
    prospects: list[Prospect]
    """Of the heroes who have yet to act."""


@dataclass(frozen=True)
class TriedSwing:
    swing: Swing
    rolled: Rolled
    struck: Struck


@dataclass(frozen=True)
class SwingPreview:
    card: int
    """The round's."""
    character: int
    name: str
    opposition: bool
    stamp: str
    position: Position
    points: int
    stats: dict[str, int]
    stat: str
    targets: dict[int, str]
    target: int
    outcomes: list[TriedSwing]
    """On each die and for each number of points, with every And as harm."""
    allotments: list[TriedSwing]
    """The chosen roll, with each way to spend its Ands."""
    cornered: bool


@view_for(Who.ANYONE)
def harm_view(viewer: EscalationViewer, character: Ref) -> HarmView | None:
    """A harm track, where it matters: in a fight, once harmed, or for a GM if it is of an unusual length."""
    who = viewer.find(character)
    fight = viewer.state.fight
    if who.harm or (fight and who.id in fight.fighters) or (viewer.is_gm and who.boxes != USUAL_BOXES):
        return HarmView(who.left, who.boxes)
    return None


def _skirmisher(fight: Skirmish, who: Hero, has_a_turn: bool) -> SkirmisherView:
    fighter = fight.fighters[who.id]
    return SkirmisherView(
        id=who.id,
        name=who.name,
        npc=who.npc,
        team=fighter.team,
        track=HarmView(who.left, who.boxes),
        turns=fighter.turns if has_a_turn else 0,
        position=fight.position_of(who),
    )


@view_for(Who.ANYONE)
def skirmish_view(viewer: EscalationViewer) -> SkirmishView | None:
    fight = viewer.state.fight
    if fight is None:
        return None
    ready = sides.yet_to_act(viewer)
    return SkirmishView(
        card=fight.round.id,
        fighters=[_skirmisher(fight, who, who in ready) for who in sides.fighters(viewer)],
        prospects=prospects(viewer.state, ready),
    )


@view_for(Who.PLAYER)
def fighter_view(viewer: EscalationViewer, character: Ref | None = None) -> int | None:
    """The id of whoever would roll, if their roll would be a turn in a fight."""
    if viewer.state.fight is None or character == OPPOSITION:
        return None
    if character is None and any(map(viewer.state.call_on, viewer.own())):
        return None
    if character is None and viewer.is_gm and not viewer.own():
        return next_npc_view(viewer)
    who = turns.next_to_roll(viewer, character)
    return who.id if viewer.state.fight_of(who) else None


@view_for(Who.GM)
def next_npc_view(viewer: EscalationViewer) -> int | None:
    """The id of the first NPC with a turn left in a fight."""
    if viewer.state.fight is None:
        return None
    return next((who.id for who in sides.yet_to_act(viewer) if who.npc), None)


def _allotments(ands: int, has_target: bool, can_keep: bool) -> list[Allotment]:
    """The ways to spend so many Ands, the simplest first. With no target, none is wasted on harm."""
    if not has_target:
        return [Allotment(kept=ands), Allotment(opening=True, kept=max(0, ands - 1))]
    ways = [Allotment(opening, throw) for throw, opening in product((False, True), repeat=2)]
    if can_keep:
        ways += [Allotment(kept=kept) for kept in range(1, min(ands, MOST_KEPT) + 1)]
    return ways


def _tried(trial: Trial[Escalation, Hero], who: Hero, swing: Swing) -> TriedSwing:
    records = trial.play(turns.strike, who.id, swing).records
    return TriedSwing(swing, events_of(records, Rolled)[0], events_of(records, Struck)[0])


def _keeps_too_few(tried: TriedSwing, allotments: list[TriedSwing]) -> bool:
    """Whether another way to spend the Ands deals the same harm, and keeps more of them."""
    if not tried.struck.kept or tried.struck.opening:
        return False
    same_harm = [each.struck for each in allotments if each.struck.dealt == tried.struck.dealt]
    return any(each.kept > tried.struck.kept for each in same_harm)


def _filled_in(viewer: EscalationViewer, who: Hero, swing: Swing) -> Swing:
    """A swing with what was left out: the foe who is nearest to falling, the best stat and the higher die."""
    target: int | None = None
    if swing.target is None:
        target = min(turns.targets(viewer, who), key=lambda each: each.left).id
    elif swing.target != NO_TARGET:
        target = turns.find_target(viewer, who, swing.target).id
    stat = find_stat(swing.stat, viewer.state.settings.stats) if swing.stat else viewer.state.best_stat(who)
    stand = footing(viewer, who.id, swing.position)
    die = swing.die if swing.die in stand.dice else stand.higher_die
    return replace(swing, target=target, stat=stat, die=die, points=max(0, min(swing.points, stand.points)))


@view_for(Who.PLAYER)
def swing_preview(viewer: EscalationViewer, character: Ref | None, swing: Swing) -> SwingPreview:
    """What a fighter's choices would do, found by trying them."""
    who = turns.next_to_roll(viewer, character)
    turns.check_turn(viewer, who)
    if not turns.targets(viewer, who):
        raise Refusal("The fight waits for its heroes' players to come back.")
    swing = _filled_in(viewer, who, swing)
    assert swing.stat
    stand = footing(viewer, who.id, swing.position)
    trial = Trial(viewer, who)
    prices = sorted({swing.points, *range(min(stand.points, POINTS_AT_A_GLANCE) + 1)})
    outcomes = [_tried(trial, who, replace(swing, die=die, points=points)) for die in stand.dice for points in prices]
    ands = next(each.rolled.ands for each in outcomes if each.swing == swing)
    allotments = []
    for allotment in _allotments(ands, swing.target is not None, viewer.gm.improvises):
        with suppress(Refusal):  # The rule refuses one that costs too much, or would do nothing.
            allotments.append(_tried(trial, who, replace(swing, allotment=allotment)))
    assert viewer.state.fight
    return SwingPreview(
        card=viewer.state.fight.round.id,
        character=who.id,
        name=who.name,
        opposition=stand.opposition,
        stamp=stand.stamp,
        position=stand.position,
        points=stand.points,
        stats=viewer.state.stats_of(who),
        stat=swing.stat,
        targets={each.id: each.name for each in turns.targets(viewer, who)},
        target=swing.target if isinstance(swing.target, int) else NO_TARGET,
        outcomes=outcomes,
        allotments=[each for each in allotments if not _keeps_too_few(each, allotments)],
        cornered=scenes.is_cornered(viewer),
    )
