"""The games that a bot offers, and opening a saved one."""

import random
from collections.abc import Sequence
from dataclasses import replace

from bot.games.packs import PackCache
from bot.games.presenter import AnyPresenter
from bot.games.views import TableViews, Views
from bot.games.waits import Waits
from rules.campaign.game import Systems, TableGame
from rules.core.play.viewer import TableViewer
from rules.core.saved.seats import Person
from storage.journal import Saved

chance = random.SystemRandom().randint


def waits_of(saved: Saved) -> Waits:
    return Waits.model_validate_json(saved.timers)


class Catalogue:
    def __init__(self, presenters: Sequence[AnyPresenter]) -> None:
        self.presenters = {presenter.system.key: presenter for presenter in presenters}
        self.systems = Systems(presenter.system for presenter in presenters)
        self.packs = PackCache()

    def new_game(self, system: str, gm: Person, title: str | None = None) -> TableGame:
        return self.systems.new_game(self.presenters[system].system, gm, chance, title)

    def game(self, saved: Saved) -> TableGame:
        """Open a saved game. It has its pack only if it has been through `PackCache.supply`."""
        game = self.systems.open_game(saved.format, saved.snapshot, saved.seating, chance)
        return replace(game, packs=self.packs.packs_of(saved))

    def views(self, saved: Saved, person: Person | None) -> TableViews:
        return self.views_through(self.game(saved).viewer(person), saved)

    def views_through(self, viewer: TableViewer, saved: Saved) -> TableViews:
        """The views of a game that has been decoded already."""
        return self.views_with(viewer, saved, waits_of(saved))

    def views_with(self, viewer: TableViewer, saved: Saved, waits: Waits) -> TableViews:
        """The views of a decoded game, with waits other than those that were saved."""
        return Views(self.presenters[viewer.system.key], viewer, waits, saved.id, saved.channel, saved.is_direct)
