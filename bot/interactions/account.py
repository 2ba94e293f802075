"""What a handler can do about the caller's own choices and data, across all of their games."""

from contextlib import suppress
from typing import cast

from bot.interactions.exchange import Exchange
from bot.moves import rewriting
from bot.moves.saving import Attempt, NoGame, Notify, Where
from storage.journal import Saved
from storage.store import DRAFT_DAYS, ORPHAN_DAYS

__all__ = ["DRAFT_DAYS", "ORPHAN_DAYS", "Account", "Notify"]


class Account:
    def __init__(self, exchange: Exchange) -> None:
        self._exchange = exchange
        self._services = exchange.services
        self._store = exchange.services.store
        self._person = exchange.person

    async def notify(self) -> Notify:
        chosen = await self._store.notify([self._person.id])
        return cast("Notify", chosen.get(self._person.id, "by-post"))

    async def set_notify(self, choice: Notify) -> None:
        await self._store.set_notify(self._person.id, choice)

    async def seats(self) -> int:
        """In how many games."""
        return len(await self._store.journal.games_of(self._person.id))

    async def erase(self) -> int:
        """Gives the number of games."""
        games = await self._store.journal.games_of(self._person.id)
        for game in games:
            with suppress(NoGame):
                moved = await self._services.moves.make(Where(game), self._exchange.cause, self._erasing)
                self._exchange.moves.append(moved)
        await self._store.forget(self._person.id)
        return len(games)

    async def _erasing(self, saved: Saved) -> Attempt[int | None]:
        return await rewriting.erasing(self._store, saved, self._services.catalogue.game(saved), self._person)
