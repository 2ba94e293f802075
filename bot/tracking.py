"""Keeping each game's tracker current and pinned, with at most one edit in an interval."""

import asyncio
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import discord

from bot.cards.tracker import tracker
from bot.delivery import TROUBLE, Sender
from bot.road import LEASE, Moved, game_of, waits_of
from bot.work import now
from rules.campaign.views import view
from storage import Unavailable
from storage.journal import Saved
from storage.outbox import TRACKER

if TYPE_CHECKING:
    from bot.client import Diceless

PINS_FULL = 30003
PIN_RETRY = 600


class Trackers:
    def __init__(self, bot: "Diceless", interval: float) -> None:
        self._bot, self._interval = bot, interval
        self._stale: dict[int, tuple[bool, Sender | None]] = {}
        self._running: set[int] = set()
        self._resting: set[asyncio.Task[None]] = set()
        self._next_edit: dict[int, float] = {}
        """Oldest first."""
        self._next_pin: dict[int, float] = {}

    def touch(
        self, game: int, may_pin: bool = False, sender: Sender | None = None, moved: Moved[Any] | None = None
    ) -> None:
        """It is drawn when its turn comes, from the game as it then stands. If that is now, the move spares a load."""
        self._stale[game] = (may_pin, sender)
        if game not in self._running:
            self._running.add(game)
            self._bot.work.start(self._keep(game, moved))

    def stop(self) -> None:
        """A tracker that is waiting for its turn is still in the outbox, and the next start brings it up to date."""
        for task in self._resting:
            task.cancel()

    async def retire(self, saved: Saved) -> None:
        """Take a tracker down, as its game is being deleted."""
        post = await self._bot.store.outbox.get(saved.id, TRACKER)
        if post and post.message:
            self._bot.work.start(self._remove(saved.channel, post.message))

    async def _remove(self, channel: int, message: int) -> None:
        with suppress(*TROUBLE):
            await self._bot.get_partial_messageable(channel).get_partial_message(message).delete()

    async def _keep(self, game: int, moved: Moved[Any] | None) -> None:
        task = asyncio.current_task()
        assert task
        try:
            while game in self._stale:
                if (rest := self._next_edit.get(game, 0) - now()) > 0:
                    if self._bot.closing:
                        return
                    moved = None
                    self._resting.add(task)
                    await asyncio.sleep(rest)
                    self._resting.discard(task)
                await self._refresh(game, *self._stale.pop(game), moved)
                self._note_edit(game)
        except Unavailable:
            self._bot.scheduler.wake(now() + LEASE)
            raise
        finally:
            self._stale.pop(game, None)
            self._running.discard(game)

    def _note_edit(self, game: int) -> None:
        time = now()
        self._next_edit.pop(game, None)
        while self._next_edit and self._next_edit[oldest := next(iter(self._next_edit))] <= time:
            del self._next_edit[oldest]
        self._next_edit[game] = time + self._interval

    async def _refresh(self, game: int, may_pin: bool, sender: Sender | None, moved: Moved[Any] | None) -> None:
        post = await self._bot.store.outbox.get(game, TRACKER)
        if not post or post.retry is None:
            return None
        if moved and moved.saved.seq == post.seq:
            saved, anyone = moved.saved, moved.played.move.anyone()
        elif loaded := await self._bot.store.journal.load(game):
            saved, anyone = loaded, game_of(loaded).viewer(None)
        else:
            return None
        payload = tracker(view(anyone), waits_of(saved)).render(game)
        try:
            message = await self._bot.courier.put(game, saved.channel, post, payload, sender)
        except TROUBLE as error:
            return await self._bot.courier.failed(game, post, error)
        id, pinned = (message, False) if isinstance(message, int) else (message.id, message.pinned)
        if await self._bot.store.outbox.delivered(game, post, id):
            self._stale.setdefault(game, (may_pin, None))
        replaced = post.message if post.message != id else None
        if replaced:
            with suppress(*TROUBLE):
                await self._pin(saved.channel, replaced, False)
        if (may_pin or replaced) and pinned != saved.open:
            with suppress(*TROUBLE):
                await self._pin(saved.channel, id, saved.open)
        return None

    async def _pin(self, channel: int, id: int, pin: bool) -> None:
        place = self._bot.get_partial_messageable(channel)
        if not pin:
            await place.get_partial_message(id).unpin()
        elif self._next_pin.get(channel, 0) <= now():
            try:
                await place.get_partial_message(id).pin()
            except discord.HTTPException as error:
                told = channel in self._next_pin
                self._next_pin[channel] = now() + PIN_RETRY
                if not told and (error.code == PINS_FULL or error.status == 403):
                    why = "this channel's pins are full" if error.code == PINS_FULL else "I lack **Pin Messages** here"
                    await place.send(f"📌 I could not pin the tracker: {why}. Play goes on, and I will try again.")
            else:
                self._next_pin.pop(channel, None)
