"""What a handler can do about the caller's own choices and data, across all of their games."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar, cast

from bot.interactions.career import Career
from bot.interactions.exchange import Exchange
from bot.interactions.open_tables import OpenTable, open_tables
from bot.moves import erasing
from bot.moves.saving import Attempt, NoGame, Notify, Where
from rules.campaign.seats import seating
from rules.core.words.questions import going_ahead
from rules.core.words.refusals import Refusal
from storage import Unavailable
from storage.journal import Saved
from storage.store import DRAFT_DAYS, ORPHAN_DAYS, Hours

__all__ = ["DRAFT_DAYS", "ORPHAN_DAYS", "Account", "Hours", "Notify"]

R = TypeVar("R")

log = logging.getLogger(__name__)

_FAULT = "A game has a fault that kept me from erasing you there. It is logged: ask whoever hosts me to mend it."


class Account:
    def __init__(self, exchange: Exchange) -> None:
        self._exchange = exchange
        self._services = exchange.services
        self._store = exchange.services.store
        self._person = exchange.origin.person
        self.career = Career(exchange.services, self._person)

    async def notify(self) -> Notify:
        chosen = await self._store.notify([self._person.id])
        return cast("Notify", chosen.get(self._person.id, "by-post"))

    async def set_notify(self, choice: Notify) -> None:
        await self._store.set_notify(self._person.id, choice)

    async def hours(self) -> Hours:
        return await self._store.hours(self._person.id)

    async def set_hours(self, hours: Hours) -> None:
        await self._services.delivery.poster.quiet.change(self._person.id, hours)

    async def seats(self) -> int:
        """The number of games in which the caller has a seat."""
        return len(await self._store.journal.games_of(self._person.id))

    async def open_tables(self) -> list[OpenTable]:
        """The tables in this server that have a seat for the caller."""
        return await open_tables(self._services, self._exchange.origin.guild or 0, self._person)

    async def leave(self, game: int) -> None:
        """Leave a table without being shown anything of it, as someone must who cannot see its channel."""

        async def leaving(saved: Saved) -> Attempt[None]:
            opened = self._services.catalogue.game(saved)
            with going_ahead():
                return Attempt(opened.play(self._person, seating.leave))

        await self._move_unseen(game, leaving)

    async def erase(self) -> int:
        """Erase the caller from every game, and give how many. A failure stops no other, and is reported at the end."""
        games = await self._store.journal.games_of(self._person.id)
        failures = []
        for game in games:
            try:
                await self._erase_from(game)
            except Refusal as refusal:
                failures.append(str(refusal))
            except Unavailable:
                raise
            except Exception:
                log.exception("Game %s: an erasure failed", game)
                failures.append(_FAULT)
        await self._store.forget(self._person.id)
        if not failures:
            return len(games)
        lines = list(dict.fromkeys(failures))
        if erased := len(games) - len(failures):
            lines.insert(0, f"Your data has been erased from {erased} of your {len(games)} games.")
        raise Refusal("\n".join(lines))

    async def _erase_from(self, game: int) -> None:
        with suppress(NoGame):
            saved = await self._services.moves.load(Where(game))
            if saved.is_direct:
                # All of it is theirs, and even its channel says whose it is.
                await self._services.delivery.trackers.retire(saved)
                await self._store.journal.delete(game)
                return
            await self._move_unseen(game, self._unseating)
            await erasing.sweep(self._store.journal, game)

    async def _move_unseen(self, game: int, attempt: Callable[[Saved], Awaitable[Attempt[R]]]) -> None:
        """Make a move that the exchange does not keep, and so neither tells of nor holds in memory."""
        moved = await self._services.moves.make(Where(game), self._exchange.visit.cause, attempt)
        self._services.work.start(self._services.delivery.post(moved.saved, moved.posts))

    async def _unseating(self, saved: Saved) -> Attempt[int | None]:
        game = self._services.catalogue.game(saved)
        return await erasing.unseating(self._store.journal, saved, game, self._person)
