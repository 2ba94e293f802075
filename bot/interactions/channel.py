"""What a handler can do about the games of a channel: start, import, list and delete them."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass

from bot.interactions.exchange import Exchange
from bot.interactions.services import Services
from bot.moves import rows
from bot.moves.saving import chance
from rules.campaign import archive, lifetime
from rules.campaign.game import Game
from rules.campaign.views import status_view
from storage.journal import Line

MOST_LISTED = 25


@dataclass(frozen=True)
class ListedGame:
    id: int
    label: str
    """Its title and a number, since titles can be the same."""


async def games_in(services: Services, channel: int) -> list[ListedGame]:
    """The open game first, then the ended ones, newest first."""
    listed = []
    for number, saved in enumerate(await services.store.journal.in_channel(channel, MOST_LISTED), 1):
        title = services.catalogue.views(saved, None).get(status_view).title
        listed.append(ListedGame(saved.id, f"{title} ({number})"))
    return listed


class Channel:
    def __init__(self, exchange: Exchange) -> None:
        self._exchange = exchange
        self._services = exchange.services

    async def games(self) -> list[ListedGame]:
        return await games_in(self._services, self._exchange.channel)

    async def start_game(self, system: str, title: str | None) -> None:
        await self._found(self._services.catalogue.systems.new_game(system, self._exchange.person, title))

    async def import_game(self, text: str) -> None:
        systems = self._services.catalogue.systems
        game, log = await asyncio.to_thread(archive.import_game, systems, text, self._exchange.person)
        await self._found(game, imported=True, earlier=rows.imported_lines(log))

    async def _found(self, game: Game, imported: bool = False, earlier: Sequence[Line] = ()) -> None:
        exchange = self._exchange
        moved = await self._services.moves.found(
            id=exchange.id,
            guild=exchange.guild or 0,
            channel=exchange.channel,
            game=game,
            person=exchange.person,
            rule=lambda move: lifetime.begin(move, imported),
            earlier=earlier,
        )
        exchange.note(moved)

    async def delete_game(self) -> None:
        """For good, if the rules allow it."""
        saved, _ = await self._exchange.look()
        game = self._services.catalogue.game(saved)
        game.apply(self._exchange.person, lifetime.may_delete, chance, self._exchange.confirmed)
        await self._services.delivery.trackers.retire(saved)
        await self._services.store.journal.delete(saved.id)
