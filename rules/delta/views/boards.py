"""The attention board, which only its player sees."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from rules.core.play.access import Who, view_for
from rules.core.play.viewer import Ref
from rules.delta import scenes, scoring
from rules.delta.attention import attending, targets
from rules.delta.bids import bidding
from rules.delta.fights import plans
from rules.delta.magic import casting
from rules.delta.model.board import Board
from rules.delta.model.keys import FIXED, Kind, TargetKey
from rules.delta.model.sheet import Sheet, Skill
from rules.delta.model.terms import Condition, PlanAction
from rules.delta.skills import trees
from rules.delta.state import Character, Delta, DeltaViewer

Busy = Literal["test", "round", "paused"]
SlotKind = Literal["character", "thing", "direction", "memory", "magic", "spell", "injury", "luck"]
"""A skill of a magic tree is "magic", and becomes a "spell" while one is sustained."""

_SLOT_KINDS: dict[Kind, SlotKind] = {
    Kind.CHARACTER: "character",
    Kind.THING: "thing",
    Kind.MEMORY: "memory",
    Kind.SPELL: "magic",
    Kind.INJURY: "injury",
    Kind.LUCK: "luck",
}


@dataclass(frozen=True)
class Slot:
    key: TargetKey
    label: str
    kind: SlotKind
    ap: int
    planned: int
    """The AP that it will hold once a bid's or plan's shifts have run."""
    idle: int = 0
    """How many of those would not count in a test."""
    power: int = 0


@dataclass(frozen=True)
class SkillLevel:
    name: str
    level: int
    """With cyber parts and drugs."""


@dataclass(frozen=True)
class BoardView:
    character: int
    name: str
    condition: Condition | None
    """Set if the character is not awake."""
    total: int
    pool: int
    slots: list[Slot]
    """Every target on offer, whether or not it holds AP."""
    fatigue: int | None
    known: list[str]
    forgotten: int
    busy: Busy | None
    card: int | None
    """That of the test or the round."""
    spells: list[SkillLevel]
    skills: list[SkillLevel]


@dataclass(frozen=True)
class PeekView:
    board: BoardView
    forgotten: list[str]
    skill: str | None
    """That of a sealed bid."""
    action: PlanAction | None
    target: str | None
    luck: int


def levels(sheet: Sheet, some: Sequence[Skill]) -> list[SkillLevel]:
    return [SkillLevel(skill.name, sheet.level(skill.name)) for skill in some]


def _fighting_skill(who: Character) -> str | None:
    if who.fighter is None:
        return None
    plan = who.fighter.plan
    if plan and plan.skill and plan.action not in plans.TRAVEL:
        return plan.skill
    return trees.combat_skill(who.sheet)


def _idle(state: Delta, who: Character, key: TargetKey, ap: int, fighting_skill: str | None) -> int:
    """The AP beyond the cap of the skill that would be used on a target, or else of the best."""
    if not ap or key in FIXED or key.kind is Kind.MEMORY:
        return 0
    skill = None
    if key.kind is Kind.SPELL:
        skill = attending.spell_skill(who, key)
    elif key.kind is Kind.CHARACTER:
        skill = fighting_skill
    return max(0, ap - scoring.cap(state.settings, who, skill or who.sheet.best_skill))


def slots(state: Delta, who: Character, after: Board, task: dict[TargetKey, str] | None = None) -> list[Slot]:
    """Each target, as it is now and on the board `after` some shifts. A test's task may be one more."""
    board = who.board
    labels = dict(task or {})
    labels |= {key: label.text for key, label in targets.offered(state, who).items()}
    labels |= {key: str(key).title() for key in FIXED if board.at(key)}
    fighting_skill = _fighting_skill(who)
    found = []
    for key, label in labels.items():
        target = board.targets.get(key) or state.scene.targets.get(key)
        slot = Slot(
            key=key,
            label=label,
            kind=target.kind if target else _SLOT_KINDS[key.kind],
            ap=board.at(key),
            planned=after.at(key),
            idle=_idle(state, who, key, after.at(key), fighting_skill),
            power=target.power if target else 0,
        )
        found.append(slot)
    return found


def busy(state: Delta, who: Character) -> Busy | None:
    if state.test_of(who):
        return "test"
    if not who.fighter or not state.fight:
        return None
    return "round" if state.fight.round.stage == "open" else "paused"


def _board(viewer: DeltaViewer, who: Character) -> BoardView:
    state = viewer.state
    after = who.board
    task = None
    card = None
    if part := state.test_of(who):
        test, side = part
        card = test.id
        task = {side.key: bidding.task_label(state, who, test, side).text}
        if side.bid:
            after = targets.shifted(state, who, side.bid.wants, bidding.reach(state, test), side.key)
    elif who.fighter and state.fight:
        card = state.fight.round.id
        if state.fight.round.stage == "open":
            after = plans.after_shifts(state, who, who.fighter, plans.pending(state, who, who.fighter).wants)
    return BoardView(
        character=who.id,
        name=who.name,
        condition=None if who.sheet.awake else who.sheet.condition,
        total=who.board.total,
        pool=after.pool,
        slots=slots(state, who, after, task),
        fatigue=None if who.npc else scenes.fatigue(viewer, who),
        known=[memory.text for memory in who.board.known],
        forgotten=len(who.board.forgotten),
        busy=busy(state, who),
        card=card,
        spells=levels(who.sheet, trees.spells(who.sheet.skills)),
        skills=levels(who.sheet, who.sheet.skills),
    )


@view_for(Who.PLAYER)
def board_view(viewer: DeltaViewer, character: Ref | None = None) -> BoardView:
    return _board(viewer, viewer.behind_screen(character))


@view_for(Who.PLAYER)
def caster_view(viewer: DeltaViewer, character: Ref | None = None) -> BoardView:
    """A caster's board, as `board_view` gives it. Someone with no magic is refused."""
    who = viewer.behind_screen(character)
    casting.known_spells(who)
    return _board(viewer, who)


def peek_view(viewer: DeltaViewer, who: Character) -> PeekView:
    """What a peek shows of a character. It is for the move that announces a peek, and for nothing else."""
    board = _board(viewer, who)
    part = viewer.state.test_of(who)
    bid = part.side.bid if part else None
    plan = who.fighter.plan if who.fighter and who.fighter.sealed else None
    return PeekView(
        board=board,
        forgotten=[memory.text for memory in who.board.forgotten],
        skill=(bid.skill or "no skill") if bid else None,
        action=plan.action if plan else None,
        target=next((slot.label for slot in board.slots if plan and slot.key == plan.target), None),
        luck=plan.luck if plan else 0,
    )


@view_for(Who.ANYONE)
def memories_view(viewer: DeltaViewer) -> list[str]:
    """What the viewer's own PCs hold in mind, or know for good."""
    found = []
    for who in viewer.own():
        board = who.board
        found += [each.label.text for key, each in board.targets.items() if each.kind == "memory" and board.at(key)]
        found += [memory.text for memory in board.known]
    return found
