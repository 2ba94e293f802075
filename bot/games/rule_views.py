"""A game as one person may see it, with no way to its state but through the rules' views."""

from typing import Generic, ParamSpec, TypeVar, cast

from rules.core.play.access import DeclaredView
from rules.core.play.viewer import Viewer
from rules.core.saved.state import F_co, S_co

P = ParamSpec("P")
R = TypeVar("R")


class RuleViews(Generic[S_co, F_co]):
    """Runs the rules' views for one person. It is all that a game's presenter and tutorial are given."""

    def __init__(self, viewer: Viewer[S_co, F_co]) -> None:
        self._viewer = viewer
        self._kept: dict[object, object] = {}

    def get(self, view: DeclaredView[Viewer[S_co, F_co], P, R], /, *args: P.args, **options: P.kwargs) -> R:
        return view(self._viewer, *args, **options)

    def once(self, view: DeclaredView[Viewer[S_co, F_co], [], R]) -> R:
        """Get a view, and keep it for later calls. It suits a view of everyone that is wanted for each in turn."""
        if view not in self._kept:
            self._kept[view] = view(self._viewer)
        return cast("R", self._kept[view])
