"""The game as it looks from behind one person's screen, which is all that a tried move may work on."""

from rules.delta import scoring
from rules.delta.checks import results
from rules.delta.model.board import Board
from rules.delta.model.score import Score
from rules.delta.model.sheet import Sheet
from rules.delta.model.terms import Condition
from rules.delta.state import Character, Delta, DeltaViewer, Fighter, Side, Test

_STAND_IN_MAX_HP = 4000
_STAND_IN_HP: dict[Condition, int] = {
    "unhurt": _STAND_IN_MAX_HP,
    "hurt": 3000,
    "badly hurt": 1000,
    "stunned": 1000,
    "unconscious": 0,
    "dead": 0,
}
"""Players know only an NPC's condition. These figures give it, and are too large for any one move to reach an end."""

_STAND_IN_TOTAL = 4000
"""For a sum or a target number that the viewer was not told. No luck reaches it."""


def screened(viewer: DeltaViewer, about: set[int]) -> Delta:
    """The game as the viewer knows it: no dice, no untold target number, and nobody else's board, bid or plan."""
    state = viewer.state
    characters = {who.id: _character(viewer, who, in_full=True) for who in viewer.visible() if who.id in about}
    tests = {
        test.id: _test(viewer, test)
        for test in state.tests.values()
        if any(side.character in about for side in test.sides)
    }
    scene = state.scene.model_copy(update={"unsealed": {}})
    return state.model_copy(update={"characters": characters, "tests": tests, "scene": scene})


def stand_ins(viewer: DeltaViewer, about: set[int]) -> dict[int, Character]:
    """Everyone else in sight, with no skills or gear."""
    return {who.id: _character(viewer, who, in_full=False) for who in viewer.visible() if who.id not in about}


def _open_to(viewer: DeltaViewer, character: int) -> bool:
    """Whether the viewer is behind this character's screen."""
    who = viewer.characters.get(character)
    if who is None or viewer.seat is None:
        return False
    return viewer.owns(who) or viewer.table.acting == (viewer.seat.id, who.id)


def _character(viewer: DeltaViewer, who: Character, in_full: bool) -> Character:
    own = in_full and _open_to(viewer, who.id)
    masked = {
        "sheet": _sheet(viewer, who, in_full),
        "notes": [],
        "board": who.board if own else Board(total=0),
        "fighter": _fighter(who.fighter, own) if who.fighter else None,
    }
    return who.model_copy(update=masked)


def _sheet(viewer: DeltaViewer, who: Character, in_full: bool) -> Sheet:
    sheet = who.sheet
    if who.npc and not viewer.is_gm:
        return Sheet(hp=_STAND_IN_HP[sheet.condition], max_hp=_STAND_IN_MAX_HP, stunned=sheet.stunned, dead=sheet.dead)
    if in_full:
        return sheet
    return sheet.model_copy(update={"skills": [], "items": [], "combat_skill": None})


def _fighter(fighter: Fighter, own: bool) -> Fighter:
    if own:
        return fighter.model_copy(update={"attack_faces": [], "defence_faces": []})
    return Fighter(team=fighter.team, distance=fighter.distance)


def _test(viewer: DeltaViewer, test: Test) -> Test:
    masked = test.model_copy(update={"told": test.told[:1], "sides": [_side(viewer, side) for side in test.sides]})
    if test.exchange:
        own = {who: ap for who, ap in test.exchange.sealed.items() if _open_to(viewer, who)}
        masked.exchange = test.exchange.model_copy(update={"sealed": own})
    masked.success = None
    masked.failure = None
    masked.meanwhile = None
    if test.stage == "open":
        masked.number = 0
    elif not results.sees_number(viewer, test):
        masked.number = _STAND_IN_TOTAL
    return masked


def _side(viewer: DeltaViewer, side: Side) -> Side:
    if _open_to(viewer, side.character):
        return side.model_copy(update={"faces": []})
    masked = Side(character=side.character, key=side.key, may_luck=side.may_luck, settled=side.settled)
    if side.score and results.sees_sum(viewer, side):
        masked.score = scoring.unnamed(viewer.characters[side.character], side.score)
    elif side.score:
        masked.score = Score(level=_STAND_IN_TOTAL)
    return masked
