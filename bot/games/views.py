"""A game as one person may see it, with no way to its state but through the rules' views."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Generic, Never, ParamSpec, TypeVar, cast

from bot.games.waits import Waits
from rules.core.play.access import DeclaredView
from rules.core.play.system import E, F, S, System
from rules.core.play.viewer import Viewer
from rules.core.saved.events import Record, Room
from rules.core.saved.state import F_co, Figure, S_co, State

if TYPE_CHECKING:
    from bot.games.presenter import Presenter

P = ParamSpec("P")
R = TypeVar("R")


class Views(Generic[S_co, F_co]):
    def __init__(
        self,
        presenter: "Presenter[S_co, F_co, Any]",
        viewer: Viewer[S_co, F_co],
        waits: Waits,
        game: int = 0,
        channel: int = 0,
    ) -> None:
        self.presenter: Presenter[S_co, F_co, Never] = presenter
        self.game = game
        self.channel = channel
        self._viewer = viewer
        self._waits = waits
        self._kept: dict[object, object] = {}

    def get(self, view: DeclaredView[Viewer[S_co, F_co], P, R], /, *args: P.args, **options: P.kwargs) -> R:
        return view(self._viewer, *args, **options)

    def once(self, view: DeclaredView[Viewer[S_co, F_co], [], R]) -> R:
        """For a view that is wanted many times over, as one of everyone is for each of them in turn."""
        if view not in self._kept:
            self._kept[view] = view(self._viewer)
        return cast("R", self._kept[view])

    def of(self, system: System[S, F, E]) -> "Views[S, F] | None":
        """The same, open to one game's own views; None if another game is being played."""
        if self.presenter.system.key != system.key:
            return None
        return cast("Views[S, F]", self)

    def in_room(self, room: Room) -> "Views[S_co, F_co]":
        """The same game, as all who are in a room may see it."""
        return Views(self.presenter, self._viewer.anyone(room), self._waits, self.game, self.channel)

    def deadline(self, card: int) -> float | None:
        return self._waits.deadline(card)

    def lines(self, records: Iterable[Record]) -> list[str]:
        """Events in words."""
        return self.presenter.lines(records)


TableViews = Views[State[Figure], Figure]
"""Of any game."""
