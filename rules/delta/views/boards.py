"""The attention board, which only its player sees."""

from dataclasses import dataclass
from typing import Literal

from rules.core.viewer import Ref
from rules.delta import attention, bids, scoring, skills, targets
from rules.delta.board import FIXED, INJURY, LUCK, Board
from rules.delta.combat import plans
from rules.delta.state import Action, Character, Delta, DeltaViewer

Busy = Literal["test", "round", "paused"]


@dataclass(frozen=True)
class Slot:
    key: str
    label: str
    kind: str
    ap: int
    planned: int
    """The AP that it will hold once a bid's or plan's shifts have run."""
    idle: int = 0
    """How many of those would not count in a test."""
    power: int = 0


@dataclass(frozen=True)
class BoardView:
    character: int
    name: str
    condition: str | None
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
    spells: list[tuple[str, int]]
    skills: list[tuple[str, int]]


@dataclass(frozen=True)
class PeekView:
    board: BoardView
    forgotten: list[str]
    skill: str | None
    """That of a sealed bid."""
    action: Action | None
    target: str | None
    luck: int


def slots(state: Delta, who: Character, after: Board, task: dict[str, str] | None = None) -> list[Slot]:
    board, settings = who.board, state.settings
    best = max((skill.name for skill in who.sheet.skills), key=who.sheet.level, default=None)
    labels = (task or {}) | {key: label.text for key, label in targets.offered(state, who).items()}
    labels |= {key: key.title() for key in (INJURY, LUCK) if board.at(key)}
    plan = who.fighter.plan if who.fighter else None
    planned = plan.skill if plan and plan.action not in plans.TRAVEL else None
    combat = planned or skills.combat_skill(who.sheet) if who.fighter else None
    found = []
    for key, label in labels.items():
        target = board.targets.get(key) or state.scene.targets.get(key)
        kind = key if key in FIXED else target.kind if target else {"c": "character", "s": "magic"}.get(key[0], "thing")
        idle = 0
        if after.at(key) and kind not in (*FIXED, "memory"):
            fighting = combat if kind == "character" else None
            skill = (attention.spell_skill(who, key) if key[0] == "s" else fighting) or best
            idle = max(0, after.at(key) - scoring.cap(settings, who, skill))
        found.append(Slot(key, label, kind, board.at(key), after.at(key), idle, target.power if target else 0))
    return found


def _board(state: Delta, who: Character) -> BoardView:
    busy: Busy | None = None
    after, task, card = who.board, None, None
    if found := state.test_of(who):
        test, side = found
        busy, card, task = "test", test.id, {side.key: (test.focus or test.task or who.words()).text}
        if side.bid:
            after = targets.shifted(state, who, side.bid.wants, bids.reach(state, test), side.key)
    elif who.fighter and state.fight:
        busy, card = "round" if state.fight.round.stage == "open" else "paused", state.fight.round.id
        if who.fighter.plan and busy == "round":
            after = targets.shifted(state, who, who.fighter.plan.wants, plans.reach(state, who.fighter))
    return BoardView(
        character=who.id,
        name=who.name,
        condition=None if who.sheet.awake else who.sheet.condition,
        total=who.board.total,
        pool=after.pool,
        slots=slots(state, who, after, task),
        fatigue=None if who.npc else who.board.fatigue(),
        known=[memory.text for memory in who.board.known],
        forgotten=len(who.board.forgotten),
        busy=busy,
        card=card,
        spells=[(skill.name, who.sheet.level(skill.name)) for skill in skills.spells(who.sheet.skills)],
        skills=[(skill.name, who.sheet.level(skill.name)) for skill in who.sheet.skills],
    )


def board_view(viewer: DeltaViewer, character: Ref | None = None) -> BoardView:
    return _board(viewer.state, viewer.behind_screen(character))


def peek_view(viewer: DeltaViewer, who: Character) -> PeekView:
    """For the move that announces a peek, and for nothing else."""
    board, found = _board(viewer.state, who), viewer.state.test_of(who)
    bid, plan = found and found[1].bid, who.fighter.plan if who.fighter and who.fighter.sealed else None
    return PeekView(
        board=board,
        forgotten=[memory.text for memory in who.board.forgotten],
        skill=(bid.skill or "no skill") if bid else None,
        action=plan.action if plan else None,
        target=next((slot.label for slot in board.slots if plan and slot.key == plan.target), None),
        luck=plan.luck if plan else 0,
    )
