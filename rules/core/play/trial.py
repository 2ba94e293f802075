"""A preview is the move, tried: the real rule runs on a copy of the game, and a view reads what it did."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Concatenate, Generic, ParamSpec, TypeVar

from rules.core.play.move import E_contra, Move, UnattendedMove
from rules.core.play.system import system_of
from rules.core.play.viewer import Viewer
from rules.core.saved.events import Record
from rules.core.saved.folding import IN_A_SNAPSHOT
from rules.core.saved.seats import Table
from rules.core.saved.state import F_co, Figure, S_co

P = ParamSpec("P")
R = TypeVar("R")

_UNTRIED = {"story", "offstage", "elsewhere"}
"""They hold secrets, and no preview needs them."""


@dataclass(frozen=True)
class Tried(Generic[S_co, F_co, R]):
    after: Viewer[S_co, F_co]
    """The copy, as the rule left it."""
    records: list[Record]
    """Those that the viewer would hear."""
    warnings: list[str]
    """What the real move would ask its maker to confirm."""
    result: R


class Trial(Generic[S_co, F_co]):
    """A game on which to try any number of moves, each from the same start.

    It holds only what its `System` lets through, so no tried move can betray a secret. That is also what keeps
    it small: only the characters that the trial is `about` need be there in full.
    """

    def __init__(self, viewer: Viewer[S_co, F_co], *about: Figure) -> None:
        self._viewer = viewer
        self._about = {who.id for who in about}
        screened = system_of(viewer).screened(viewer, self._about)
        self._snapshot = screened.model_dump_json(exclude=_UNTRIED, context=IN_A_SNAPSHOT)
        self._seating = viewer.table.model_dump_json(exclude={"seed": True, "seats": {"__all__": {"notices"}}})

    def play(
        self, rule: Callable[Concatenate[Move[S_co, F_co, E_contra], P], R], /, *args: P.args, **options: P.kwargs
    ) -> Tried[S_co, F_co, R]:
        """Try a rule, which may refuse as usual. Give it ids, never real objects. No wait is settled after it."""
        system = self._viewer.system
        person = self._viewer.person
        copy = Viewer(system, self._state(), Table.model_validate_json(self._seating), person, self._viewer.packs)
        move: UnattendedMove[S_co, F_co, E_contra] = UnattendedMove(copy, copy.person, chance=min)
        result = rule(move, *args, **options)
        # A real move lets its maker into the private room where it is made.
        heard = [record for record in move.records if move.hears(record) or record.room == move.room]
        return Tried(move, heard, move.warnings, result)

    def _state(self) -> S_co:
        viewer = self._viewer
        state = viewer.system.state.model_validate_json(self._snapshot, context=IN_A_SNAPSHOT)
        everyone = state.characters | system_of(viewer).stand_ins(viewer, self._about)
        state.characters = {id: everyone[id] for id in viewer.characters if id in everyone}
        return state
