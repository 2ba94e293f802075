"""A game in play, as shared code holds it: the rules' views of it, its presenter, its place and its deadlines."""

from collections.abc import Iterable
from typing import Any, Never, cast

from bot.games.presenter import Presenter, SecondChance
from bot.games.rule_views import RuleViews
from bot.games.waits import Waits
from rules.campaign.scenes import split_view
from rules.campaign.views import results_view, table_view
from rules.core.play.system import E, F, S, System
from rules.core.play.viewer import Viewer
from rules.core.saved.events import Record, Room
from rules.core.saved.state import F_co, Figure, S_co, State


class Views(RuleViews[S_co, F_co]):
    def __init__(
        self,
        presenter: Presenter[S_co, F_co, Any],
        viewer: Viewer[S_co, F_co],
        waits: Waits,
        game: int,
        channel: int,
        is_direct: bool,
    ) -> None:
        super().__init__(viewer)
        self.presenter: Presenter[S_co, F_co, Never] = presenter
        self.game = game
        self.channel = channel
        self.is_direct = is_direct
        """Whether the game is played in one person's direct messages."""
        self._waits = waits

    def of(self, system: System[S, F, E]) -> "Views[S, F] | None":
        """These views, typed for one game's own view functions, or None if another game is being played."""
        if self.presenter.system.key != system.key:
            return None
        return cast("Views[S, F]", self)

    def in_room(self, room: Room) -> "Views[S_co, F_co]":
        """The same game, as all who are in a room may see it, with the scene that is played there at hand."""
        return self._through(self._viewer.anyone(room).at(room))

    def at(self, scene: Room) -> "Views[S_co, F_co]":
        """The same game, with another scene at hand."""
        return self._through(self._viewer.at(scene))

    def _through(self, viewer: Viewer[S_co, F_co]) -> "Views[S_co, F_co]":
        return Views(self.presenter, viewer, self._waits, self.game, self.channel, self.is_direct)

    @property
    def place(self) -> str:
        """Where the game is played, as it follows "in"."""
        return "our direct messages" if self.is_direct else f"<#{self.channel}>"

    @property
    def scene(self) -> Room | None:
        """The scene at hand, if the party is split."""
        return self._viewer.scene if self._viewer.is_split else None

    def in_own_scenes(self) -> "list[Views[S_co, F_co]]":
        """These views, and those of each other scene in which the person plays."""
        return [self, *(self.at(scene.room) for scene in self.get(split_view).others if scene.own)]

    def deadline(self, card: int) -> float | None:
        return self._waits.deadline(card)

    def lines(self, records: Iterable[Record]) -> list[str]:
        """Events in words."""
        return self.presenter.lines(records)


TableViews = Views[State[Figure], Figure]
"""Of any game."""


def own_chances(views: TableViews) -> list[SecondChance]:
    """The results that this person could still change.

    There are none while the story's own card waits for them, since it offers any second chance itself.
    """
    table = views.get(table_view)
    if any(card.is_prompt for card in table.yours):
        return []
    chances = (each for card in views.get(results_view) for each in views.presenter.aftermath(views, card).chances)
    return [chance for chance in chances if chance.owner in table.answers_for]
