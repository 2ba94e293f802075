"""Keeping each game's tracker current and pinned, with at most one edit in an interval, and none that results need."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from hashlib import blake2b
from math import inf

import discord
from cachetools import TTLCache

from bot.delivery.bodies import as_body
from bot.delivery.pins import Pins
from bot.delivery.posting import TROUBLE, Poster, Sender
from bot.delivery.throttle import Lane, Throttle
from bot.games.catalogue import Catalogue
from bot.games.views import TableViews
from bot.runtime.clock import Alarm, now
from bot.runtime.tasks import Work
from bot.ui import Message
from storage import Store, Unavailable
from storage.journal import Saved
from storage.outbox import TRACKER, Post

log = logging.getLogger(__name__)

LEASE = 30
"""Seconds for which a move's posts are left to the process that saved it."""


@dataclass(frozen=True)
class Access:
    """What the interaction that made a move lets the bot do in its channel."""

    may_pin: bool = False
    sender: Sender | None = None
    """For what the channel will not take."""

    @property
    def known(self) -> bool:
        """Whether anything is known of the channel. The clock, a restart and a direct message learn nothing of it."""
        return self != Access()


@dataclass(frozen=True)
class Loaded:
    saved: Saved
    views: TableViews
    """Those of the whole table."""


@dataclass
class Trackers:
    client: discord.Client
    store: Store
    catalogue: Catalogue
    poster: Poster
    throttle: Throttle
    work: Work
    alarm: Alarm
    draw: Callable[[TableViews], Message]
    interval: float

    def __post_init__(self) -> None:
        self._pins = Pins(self.client)
        self._stale: dict[int, Access] = {}
        self._running: set[int] = set()
        self._resting: set[asyncio.Task[None]] = set()
        self._next_edit: TTLCache[int, float] = TTLCache(inf, self.interval, timer=now)

    def touch(self, game: int, access: Access, loaded: Loaded | None = None) -> None:
        """Have a tracker redrawn in its turn, as the game then stands. If that is now, `loaded` spares a load."""
        if access.known or game not in self._stale:
            self._stale[game] = access
        if game not in self._running:
            self._running.add(game)
            self.work.start(self._keep(game, loaded))

    async def post_first(self, access: Access, loaded: Loaded) -> None:
        await self._refresh(loaded.saved.id, access, loaded)

    def stop(self) -> None:
        """Cancel the trackers that await their turn. They stay in the outbox, for the next start to redraw."""
        for task in self._resting:
            task.cancel()

    async def retire(self, saved: Saved) -> None:
        """Take a tracker down, as its game is being deleted."""
        post = await self.store.outbox.get(saved.id, TRACKER)
        if post and post.message:
            self.work.start(self._remove(saved.channel, post.message))

    async def _remove(self, channel: int, message: int) -> None:
        with suppress(*TROUBLE):
            await self.client.get_partial_messageable(channel).get_partial_message(message).delete()

    async def _keep(self, game: int, loaded: Loaded | None) -> None:
        try:
            while game in self._stale:
                wait = self._next_edit.get(game, 0) - now()
                if wait > 0:
                    if self.work.closing:
                        return
                    loaded = None
                    await self._rest(asyncio.sleep(wait))
                if self.throttle.crowded:
                    loaded = None  # A thousand games may be waiting, and a decoded one is large.
                await self._rest(self.throttle.lull(Lane()))
                await self._refresh(game, self._stale.pop(game), loaded)
                self._next_edit[game] = now() + self.interval
        except Unavailable:
            self.alarm.set(now() + LEASE)
            raise
        finally:
            self._stale.pop(game, None)
            self._running.discard(game)

    async def _rest(self, until: Awaitable[None]) -> None:
        task = asyncio.current_task()
        assert task
        self._resting.add(task)
        await until
        self._resting.discard(task)

    async def _load(self, game: int) -> Loaded | None:
        saved = await self.store.journal.load(game)
        if saved is None:
            return None
        saved = await self.catalogue.packs.supply(self.store.blobs, saved)
        return Loaded(saved, self.catalogue.views(saved, None))

    async def _refresh(self, game: int, access: Access, loaded: Loaded | None) -> None:
        post = await self.store.outbox.get(game, TRACKER)
        if not post or post.retry is None:
            return
        try:
            if loaded is None or loaded.saved.seq != post.seq:
                loaded = await self._load(game)
            if loaded is None:
                return
            tracker = self.draw(loaded.views)
        except Unavailable:
            raise
        except Exception as error:
            log.exception("Game %s: its tracker could not be drawn", game)
            await self.poster.failed(game, post, error)
            return
        look = blake2b(as_body(tracker).encode(), digest_size=8).hexdigest()
        if post.message and look == post.body:
            await self._note_delivery(game, post, post.message, look, access)
            return
        try:
            message = await self.poster.put(game, loaded.saved.channel, post, tracker, access.sender)
        except TROUBLE as error:
            await self.poster.failed(game, post, error)
            return
        await self._note_delivery(game, post, message.id, look, access)
        await self._keep_pinned(loaded.saved, post, message, access)

    async def _note_delivery(self, game: int, post: Post, message: int, look: str, access: Access) -> None:
        if await self.store.outbox.delivered(game, post, message, look):
            self._stale.setdefault(game, Access(access.may_pin))

    async def _keep_pinned(
        self, saved: Saved, post: Post, message: discord.Message | discord.Object, access: Access
    ) -> None:
        """Pin an open game's tracker, and unpin an ended game's or one that has been replaced."""
        begins_or_ends = not post.message or not saved.open
        worth_trying = access.may_pin if access.known else begins_or_ends
        if post.message and post.message != message.id:
            await self._pins.unpin(saved.channel, post.message)
        elif not worth_trying:
            return
        pinned = isinstance(message, discord.Message) and message.pinned
        if saved.open and not pinned:
            await self._pins.pin(saved.channel, message.id, first=not post.message)
        elif pinned and not saved.open:
            await self._pins.unpin(saved.channel, message.id)
