"""What a handler can do about the games of a channel: start, import, list and delete them."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.games.packs import blob_of
from bot.interactions.exchange import Exchange
from bot.interactions.services import Services
from bot.moves import allowance
from bot.moves.importing import Import
from bot.moves.saving import Attempt, unplayed
from bot.moves.unpacking import Upload
from rules.campaign import lifetime
from rules.campaign.files import archive
from rules.campaign.game import TableGame
from rules.campaign.views import status_view
from rules.core.play.access import DeclaredMove, P
from rules.core.play.move import TableMove
from rules.core.saved.pack import Pack
from rules.core.words.refusals import Refusal
from rules.core.words.text import NOBODY
from rules.packs.library import name_of
from rules.packs.playing import adventures
from storage.charges import GAME_BYTES, NO_SERVER
from storage.journal import Saved

MOST_LISTED = 25


@dataclass(frozen=True)
class ListedGame:
    id: int
    label: str
    """Its title and a number, since titles can be the same."""


async def games_in(services: Services, channel: int) -> list[ListedGame]:
    """A channel's games: the open one first, then the ended ones, newest first."""
    listed = []
    journal = services.store.journal
    for number, id in enumerate(await journal.ids_in_channel(channel, MOST_LISTED), 1):
        if saved := await journal.load(id):
            title = services.catalogue.views(saved, None).get(status_view).title
            listed.append(ListedGame(id, f"{title} ({number})"))
    return listed


class Channel:
    def __init__(self, exchange: Exchange) -> None:
        self._exchange = exchange
        self._services = exchange.services

    async def games(self) -> list[ListedGame]:
        return await games_in(self._services, self._exchange.origin.channel)

    @property
    def _server(self) -> int:
        return self._exchange.origin.guild or NO_SERVER

    def _require_a_server(self) -> None:
        if self._server == NO_SERVER:
            raise Refusal("Nobody else can join us here, so do that in a server. /adventure start plays here, alone.")

    async def start_game(self, system: str, title: str | None) -> None:
        self._require_a_server()
        exchange = self._exchange
        game = self._services.catalogue.new_game(system, exchange.origin.person, title)
        await self._require_room(GAME_BYTES)
        await self._start(game, lifetime.begin)

    async def start_adventure(self, pack: Pack) -> None:
        """Start an adventure in this channel, in the place of an open game if the rules let the caller end that."""
        exchange = self._exchange
        services = self._services
        adventures.check_playable(pack)
        await self._require_room(GAME_BYTES + len(blob_of(pack, NOBODY).data))
        for earlier in await services.store.journal.in_channel(exchange.origin.channel):
            if earlier.open:
                exchange.visit.choose_game(earlier.id)
                await exchange.visit.play(adventures.make_way)
        game = services.catalogue.new_game(pack.game, exchange.origin.person)
        await self._start(game, adventures.open_adventure, name_of(pack), pack)

    async def _require_room(self, size: int) -> None:
        exchange = self._exchange
        await allowance.require_room(self._services.store, exchange.origin.person.id, self._server, size)

    async def _start(
        self, game: TableGame, opening: DeclaredMove[TableMove, P, None], /, *args: P.args, **options: P.kwargs
    ) -> None:
        exchange = self._exchange
        saved = unplayed(exchange.origin.id, self._server, exchange.origin.channel, game)
        await self._found(saved, opening, *args, **options)
        await self._services.store.charges.started(saved.id, exchange.origin.person.id)

    async def import_game(self, download: Callable[[], Awaitable[bytes]], packed: bool) -> int | None:
        """Import a game's file, and give the number of the part that must come next, if this was not the last."""
        self._require_a_server()
        exchange = self._exchange
        services = self._services
        arrival = Import(
            services.store,
            services.catalogue,
            services.workers,
            exchange.origin.id,
            self._server,
            exchange.origin.channel,
            exchange.origin.person,
        )
        async with services.imports:
            upload = Upload(await download(), packed)
            await asyncio.to_thread(upload.check_limits)
            reader = archive.Reader(services.catalogue.systems, upload.read)
            progress = await arrival.read(reader)
        if reader.more:
            return progress.parts + 1
        await self._found(progress.game, lifetime.begin, imported=True)
        return None

    async def _found(
        self, saved: Saved, opening: DeclaredMove[TableMove, P, None], /, *args: P.args, **options: P.kwargs
    ) -> None:
        saved = await self._services.moves.with_pack(saved)
        played = self._services.catalogue.game(saved).play(self._exchange.origin.person, opening, *args, **options)
        self._exchange.visit.note(await self._services.moves.found(saved, Attempt(played)))

    async def delete_game(self) -> None:
        """Delete the game for good, if the rules allow it."""
        saved, _ = await self._exchange.visit.look()
        game = self._services.catalogue.game(saved)
        game.play(self._exchange.origin.person, lifetime.may_delete)
        await self._services.delivery.trackers.retire(saved)
        await self._services.store.journal.delete(saved.id)
