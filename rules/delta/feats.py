"""Running, jumping and throwing: free up to a limit, and a check beyond it."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil

from rules.core.play.access import Who, move_by, view_for
from rules.core.play.trial import Trial
from rules.core.play.viewer import Ref
from rules.core.saved.settings import exactly
from rules.core.words.refusals import Refusal, within
from rules.core.words.text import NOBODY, Words
from rules.delta.attention import attending, hiding, targets
from rules.delta.checks import starting
from rules.delta.events.scenes import FeatMade
from rules.delta.model.board import MAX_AP, Board
from rules.delta.model.keys import TargetKey, thing_key
from rules.delta.model.sheet import MAX_NUMBER
from rules.delta.model.terms import Feat, Unit
from rules.delta.skills import trees
from rules.delta.state import Character, Delta, DeltaMove, DeltaViewer, Test

UNITS: dict[Feat, Unit] = {"run": "m", "high-jump": "cm", "long-jump": "cm", "throw": "m"}
LONGEST_RUN_UP = 30
GRAMS_A_METRE = 500


@dataclass(frozen=True)
class FeatAttempt:
    feat: Feat
    skill: str | None = None
    ap: int | None = None
    target: str | None = None
    run_up: int = 0
    grams: int = GRAMS_A_METRE


@dataclass(frozen=True)
class FeatLimit:
    """The sum that says how far a feat goes without a test."""

    hp: int
    ap: int
    level: int
    coefficient: Fraction
    run_up: int = 0
    """As much of it as counts."""
    burden: int = 0
    """What the weight of a throw takes off."""
    slowed: int = 1
    """What armour divides a run by."""

    @property
    def distance(self) -> Fraction:
        points = self.hp + self.ap + self.level + self.run_up - self.burden
        return max(0, points) * self.coefficient / self.slowed


@dataclass(frozen=True)
class _Effort:
    """What a character puts into an attempt, and how far that carries without a test."""

    key: TargetKey
    skill: str | None
    limit: FeatLimit


@dataclass(frozen=True)
class FeatView:
    character: int
    name: str
    feat: Feat
    unit: Unit
    limit: FeatLimit
    free: int
    accurate: int | None
    """How far a throw can be trusted to hit a person."""


def uses_distance(viewer: DeltaViewer, instead: str = "") -> None:
    """Refuse, if the table has switched the physical rules off."""
    if not viewer.state.settings.physical:
        raise Refusal(f"This table does not count distance: its setting physical is off. {instead}".strip())


def limit(state: Delta, who: Character, attempt: FeatAttempt, ap: int, level: int) -> FeatLimit:
    """How far a feat goes untested, from current HP + AP on the target + skill. Our ruling keeps a jump's run-up."""
    settings = state.settings
    hp = who.sheet.hp
    run_up = min(attempt.run_up, LONGEST_RUN_UP)
    match attempt.feat:
        case "run":
            armour = who.sheet.using("armour")
            return FeatLimit(hp, ap, level, exactly(settings.run), slowed=armour.slows if armour else 1)
        case "throw":
            burden = ceil(max(0, attempt.grams - GRAMS_A_METRE) / GRAMS_A_METRE)
            return FeatLimit(hp, ap, level, exactly(settings.throw), burden=burden)
        case "high-jump":
            return FeatLimit(hp, ap, level, exactly(settings.high_jump), run_up=run_up)
        case "long-jump":
            return FeatLimit(hp, ap, level, exactly(settings.long_jump), run_up=run_up)


def target_number(feat: Feat, distance: int, free: Fraction) -> int:
    """A feat's target number: what lies beyond the limit for a run, and half of that for a jump or a throw."""
    beyond = distance - free
    return ceil(beyond if feat == "run" else beyond / 2)


def _ap(board: Board, key: TargetKey, asked: int | None, level: int) -> int:
    """The AP for a feat: those asked for, else those on the target, else the skill's worth."""
    free = board.pool + board.at(key)
    if asked is None:
        return board.at(key) or min(free, max(level, 1))
    if within(asked, 0, MAX_AP, "AP") > free:
        raise Refusal(f"You have {free} AP free for this and asked for {asked}. Release some first.")
    return asked


def _effort(move: DeltaMove, who: Character, attempt: FeatAttempt) -> _Effort:
    state = move.state
    key = thing_key(attempt.feat)
    if attempt.target:
        key = targets.own_key(who, attempt.target) or targets.focus_key(move, attempt.target).key
    skill = trees.chosen(who.sheet, attempt.skill) if attempt.skill else None
    level = who.sheet.level(skill)
    within(attempt.run_up, 0, MAX_NUMBER, "The run-up")
    ap = _ap(who.board, key, attempt.ap, level) if state.settings.attention else level
    return _Effort(key, skill, limit(state, who, attempt, ap, level))


def _exert(move: DeltaMove, attempt: FeatAttempt, character: int) -> _Effort:
    """Make the effort of a feat, which is the part that is the same at any distance."""
    uses_distance(move, "Say what you do, and if it is in doubt, the GM calls for a check.")
    who = move.characters[character]
    attending.able(who)
    effort = _effort(move, who, attempt)
    if move.state.settings.attention:
        _tire(who.board, effort)
    return effort


@view_for(Who.PLAYER)
def feat_view(viewer: DeltaViewer, attempt: FeatAttempt, character: Ref | None = None) -> FeatView:
    """How far a character could run, jump or throw without a test."""
    who = viewer.behind_screen(character)
    effort = Trial(viewer, who).play(_exert, attempt, who.id).result
    return FeatView(
        character=who.id,
        name=who.name,
        feat=attempt.feat,
        unit=UNITS[attempt.feat],
        limit=effort.limit,
        free=ceil(effort.limit.distance),
        accurate=ceil(effort.limit.distance / 2) if attempt.feat == "throw" else None,
    )


@move_by(Who.PLAYER)
def perform(move: DeltaMove, attempt: FeatAttempt, distance: int, character: Ref | None = None) -> None:
    """Run, jump or throw a distance, opening a check if it is beyond the limit."""
    who = move.behind_screen(character)
    move.in_session()
    attending.at_leisure(move, who)
    within(distance, 1, MAX_NUMBER, "The distance")
    effort = _exert(move, attempt, who.id)
    hiding.emerge(move, who)
    if distance <= ceil(effort.limit.distance):
        move.announce(FeatMade(who=who.words(), feat=attempt.feat, distance=distance, unit=UNITS[attempt.feat]))
    else:
        _open_check(move, who, attempt.feat, distance, effort)


def _tire(board: Board, effort: _Effort) -> None:
    """Count the AP that stretched the limit toward fatigue, even though they go straight back."""
    had = board.at(effort.key)
    board.put(effort.key, effort.limit.ap)
    board.read()
    board.put(effort.key, had)


def _open_check(move: DeltaMove, who: Character, feat: Feat, distance: int, effort: _Effort) -> None:
    known = targets.shared(move.state).get(effort.key)
    test = Test(
        id=move.table.next_id(),
        kind="check",
        task=Words(text=f"{feat.replace('-', ' ').capitalize()} {distance} {UNITS[feat]}", by=NOBODY),
        focus=known,
        number=target_number(feat, distance, effort.limit.distance) + move.state.settings.harder,
        skill=who.words(effort.skill) if effort.skill else None,
        sides=[starting.side(move, who, effort.key, known is not None)],
    )
    starting.open_test(move, test)
