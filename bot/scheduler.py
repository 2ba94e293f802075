"""The clock's own moves: reminders, deadlines, posts that are overdue, and clearing out. It sleeps in between."""

import asyncio
import logging
from contextlib import suppress
from itertools import groupby
from math import inf
from typing import TYPE_CHECKING

from bot.road import LEASE, Attempt, Where, chance, game_of, waits_of
from bot.work import now
from rules import Refusal
from rules.campaign import sessions
from rules.core.move import AnyMove
from storage import Unavailable
from storage.journal import Saved

if TYPE_CHECKING:
    from bot.client import Diceless

log = logging.getLogger(__name__)

POLL = 15
"""On a shared database: how soon this process takes over from one that has died."""
RETRY = 10
PURGE = 6 * 3600


async def _tick(saved: Saved) -> Attempt[None]:
    """One deadline a move, so that each can be undone alone. Reminders follow from any move of the clock's."""
    time = now()
    if saved.due is None or saved.due > time:
        raise Refusal("Someone got there first.")
    expired = [card for card, timer in waits_of(saved).timers.items() if timer.due and timer.due <= time]

    def rule(move: AnyMove) -> None:
        if expired:
            sessions.expire(move, expired[0])

    return Attempt(game_of(saved).apply(None, rule, chance, confirmed=True))


class Scheduler:
    def __init__(self, bot: "Diceless") -> None:
        self._bot = bot
        self._alarm: tuple[float, asyncio.Task[None]] | None = None
        self._turn = asyncio.Lock()
        self._purged = -inf
        self._stopped = False

    def wake(self, at: float) -> None:
        if not self._stopped and (self._alarm is None or at < self._alarm[0]):
            if self._alarm:
                self._alarm[1].cancel()
            self._alarm = (at, self._bot.work.start(self._sleep(at)))

    def stop(self) -> None:
        self._stopped = True
        if self._alarm:
            self._alarm[1].cancel()

    async def _sleep(self, until: float) -> None:
        await asyncio.sleep(until - now() + 0.001 if until > now() else 0)
        self._alarm = None
        async with self._turn:
            again = now() + RETRY
            try:
                again = await self._round()
            except Unavailable as error:
                log.warning("The database is unavailable, so deadlines wait: %s", error)
            finally:
                self.wake(again)

    async def _round(self) -> float:
        """Gives the time of the next."""
        store, first = self._bot.store, self._purged == -inf
        # Alone on its database, a process that has just started knows that nobody else is posting.
        overdue = await store.outbox.claim(inf if first and not store.database.shared else now(), now() + LEASE)
        for game, posts in groupby(sorted(overdue, key=lambda pair: pair[0]), key=lambda pair: pair[0]):
            if saved := await store.journal.load(game):
                self._bot.work.start(self._bot.post(saved, [post for _, post in posts]))
        fired = [await self._fire(game) for game in await store.journal.due(now())]
        if self._purged + PURGE <= now():
            self._purged = now()  # First: if it fails for want of disk, trying again soon would hold up every game.
            await store.purge(now())
        times = [await store.journal.next_due(), await store.outbox.next_retry(), self._purged + PURGE]
        soonest = min(time for time in [*times, now() + POLL if store.database.shared else None] if time is not None)
        stuck = fired and not any(fired) and soonest <= now()
        return now() + RETRY if stuck else soonest

    async def _fire(self, game: int) -> bool:
        """One game's fault must not hold up the others' deadlines."""
        try:
            with suppress(Refusal):
                saved = await self._bot.road.load(Where(game))
                moved = await self._bot.road.travel(Where(game, saved.channel), f"clock:{saved.seq}", _tick, saved)
                self._bot.work.start(self._bot.post(moved.saved, moved.posts))
                return True
        except Unavailable:
            raise
        except Exception:
            log.exception("Game %s: a deadline failed", game)
        return False
