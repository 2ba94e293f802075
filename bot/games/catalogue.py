"""The games that a bot offers, and opening a saved one."""

from collections.abc import Sequence
from dataclasses import replace

from bot.games.packs import Shelf
from bot.games.presenter import AnyPresenter
from bot.games.views import TableViews, Views
from bot.games.waits import Waits
from rules.campaign.game import Game, Systems
from rules.core.seats import Person
from rules.core.viewer import TableViewer
from storage.journal import Saved


def waits_of(saved: Saved) -> Waits:
    return Waits.model_validate_json(saved.timers)


class Catalogue:
    def __init__(self, presenters: Sequence[AnyPresenter]) -> None:
        self.presenters = {presenter.system.key: presenter for presenter in presenters}
        self.systems = Systems(presenter.system for presenter in presenters)
        self.shelf = Shelf()

    def game(self, saved: Saved) -> Game:
        """It has its pack only if it has been through `Shelf.supply`."""
        game = self.systems.load(saved.format, saved.snapshot, saved.seating)
        return replace(game, packs=self.shelf.packs_of(saved))

    def views(self, saved: Saved, person: Person | None) -> TableViews:
        return self.views_through(self.game(saved).viewer(person), saved)

    def views_through(self, viewer: TableViewer, saved: Saved) -> TableViews:
        """For a game that has been decoded already."""
        return self.views_with(viewer, saved, waits_of(saved))

    def views_with(self, viewer: TableViewer, saved: Saved, waits: Waits) -> TableViews:
        """For a game whose waits are not those that were saved."""
        return Views(self.presenters[viewer.system.key], viewer, waits, saved.id, saved.channel)
