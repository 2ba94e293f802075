"""Running, jumping and throwing: free up to a limit, and a check beyond it."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil
from typing import Literal

from rules.core.refusals import Refusal, within
from rules.core.text import Words
from rules.core.viewer import Ref
from rules.delta import attention, checks, hiding, skills, targets
from rules.delta.board import MAX_AP, thing_key
from rules.delta.state import Character, Delta, DeltaMove, DeltaViewer, Test

Feat = Literal["run", "high-jump", "long-jump", "throw"]

UNITS: dict[Feat, str] = {"run": "m", "high-jump": "cm", "long-jump": "cm", "throw": "m"}
LONGEST_RUN_UP = 30
GRAMS_A_METRE = 500


@dataclass(frozen=True)
class Attempt:
    feat: Feat
    skill: str | None = None
    ap: int | None = None
    target: str | None = None
    run_up: int = 0
    grams: int = GRAMS_A_METRE


@dataclass(frozen=True)
class FeatView:
    name: str
    feat: Feat
    unit: str
    hp: int
    ap: int
    level: int
    free: int
    accurate: int | None
    """How far a throw can be trusted to hit a person."""


def limit(state: Delta, who: Character, attempt: Attempt, ap: int, level: int) -> Fraction:
    """How far is free, from B = current HP + AP on the target + skill. Our ruling keeps the run-up in a jump."""
    settings, base, armour = state.settings, who.sheet.hp + ap + level, who.sheet.using("armour")
    if attempt.feat == "run":
        return Fraction(base * settings.run, armour.slows if armour else 1)
    if attempt.feat == "throw":
        return Fraction(max(0, base - ceil(max(0, attempt.grams - GRAMS_A_METRE) / GRAMS_A_METRE)) * settings.throw)
    each = settings.high_jump if attempt.feat == "high-jump" else settings.long_jump
    return Fraction((base + min(attempt.run_up, LONGEST_RUN_UP)) * each)


def target_number(feat: Feat, distance: int, free: Fraction) -> int:
    return ceil((distance - free) / (1 if feat == "run" else 2))


def _effort(state: Delta, who: Character, attempt: Attempt) -> tuple[str, str | None, int]:
    """The target, the skill and the AP: those asked for, else those on the target, else the skill's worth."""
    key = targets.public_key(state, attempt.target)[0] if attempt.target else thing_key(attempt.feat)
    skill = skills.chosen(who.sheet, attempt.skill) if attempt.skill else None
    level, free = who.sheet.level(skill), who.board.pool + who.board.at(key)
    within(attempt.run_up, 0, 9999, "The run-up")
    if not state.settings.attention:
        return key, skill, level
    if attempt.ap is not None and within(attempt.ap, 0, MAX_AP, "AP") > free:
        raise Refusal(f"You have {free} AP free for this and asked for {attempt.ap}. Release some first.")
    return key, skill, who.board.at(key) or min(free, max(level, 1)) if attempt.ap is None else attempt.ap


def feat_view(viewer: DeltaViewer, attempt: Attempt, character: Ref | None = None) -> FeatView:
    who = viewer.behind_screen(character)
    attention.able(who)
    _, skill, ap = _effort(viewer.state, who, attempt)
    level = who.sheet.level(skill)
    free = limit(viewer.state, who, attempt, ap, level)
    accurate = ceil(free / 2) if attempt.feat == "throw" else None
    return FeatView(who.name, attempt.feat, UNITS[attempt.feat], who.sheet.hp, ap, level, ceil(free), accurate)


def perform(move: DeltaMove, attempt: Attempt, distance: int, character: Ref | None = None) -> None:
    state, who = move.state, move.behind_screen(character)
    move.in_session()
    attention.able(who)
    attention.at_leisure(move, who)
    within(distance, 1, 9999, "The distance")
    key, skill, ap = _effort(state, who, attempt)
    free = limit(state, who, attempt, ap, who.sheet.level(skill))
    if state.settings.attention:
        # The AP that stretched the limit are tiring, even though they go straight back.
        had = who.board.at(key)
        who.board.put(key, ap)
        who.board.read()
        who.board.put(key, had)
    hiding.emerge(move, who)
    if distance <= ceil(free):
        move.announce("feat", who=who, feat=attempt.feat, distance=distance, unit=UNITS[attempt.feat])
        return
    task = Words(text=f"{attempt.feat.replace('-', ' ').capitalize()} {distance} {UNITS[attempt.feat]}", by=0)
    known = targets.shared(state).get(key)
    test = Test(
        id=move.table.next_id(),
        kind="check",
        task=task,
        focus=known,
        number=target_number(attempt.feat, distance, free) + state.settings.harder,
        skill=who.words(skill) if skill else None,
        sides=[checks.side(move, who, key, bool(known))],
    )
    checks.open_test(move, test)
