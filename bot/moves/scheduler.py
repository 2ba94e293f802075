"""The clock's own moves: reminders, deadlines, posts that are overdue, and clearing out. It sleeps in between."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from math import inf

from bot.delivery import names
from bot.delivery.bodies import as_body
from bot.delivery.delivery import Delivery
from bot.delivery.trackers import LEASE
from bot.games.catalogue import Catalogue, waits_of
from bot.moves import erasing
from bot.moves.saving import Attempt, Moves, NoGame, Repeated, Where
from bot.runtime.clock import Alarm, now
from bot.runtime.tasks import Work
from bot.ui import Colour, Message
from rules.campaign import sessions
from rules.core.words.questions import going_ahead
from rules.core.words.refusals import Refusal
from storage import Store, Unavailable
from storage.journal import Saved
from storage.outbox import Post

log = logging.getLogger(__name__)

POLL = 15
"""On a shared database: how soon this process takes over from one that has died."""
RETRY = 10
BETWEEN_RETRIES = 1
"""In a rush, dozens of waiting trackers fall overdue each second, and one round serves them all."""
PURGE = 6 * 3600
LONGEST_PARKING = 6 * 3600
TELL_AFTER = 3
"""Failures running."""

_PARKED = Message(
    lines=[
        "⚠️ I could not act on this game's deadline. The fault is logged for whoever hosts me, and I will try again "
        "now and then. Meanwhile the GM can try /gm resolve or /undo."
    ],
    colour=Colour.BAD,
)


class _Overtaken(Refusal):
    """Raised when someone else got to a deadline first."""


def _new_ones_first(post: Post) -> tuple[bool, int]:
    """A sort key that puts new messages before edits, each by its first move, so a changed one keeps its place."""
    return post.message is not None, names.first_move(post)


@dataclass
class Scheduler:
    store: Store
    catalogue: Catalogue
    moves: Moves
    delivery: Delivery
    work: Work
    alarm: Alarm
    has_removed_bot: Callable[[int], bool]

    def __post_init__(self) -> None:
        self._turn = asyncio.Lock()
        self._purged = -inf

    async def run(self) -> None:
        """Do whatever is due, and set the alarm for what is next."""
        async with self._turn:
            again = now() + RETRY
            try:
                again = await self._round()
            except Unavailable as error:
                log.warning("The database is unavailable, so deadlines wait: %s", error)
            finally:
                self.alarm.set(again)

    async def _round(self) -> float:
        """Post what is overdue, act on deadlines and start any clearing out. Give the time of the next round."""
        await self._post_overdue()
        for game in await self.store.journal.due(now()):
            await self._fire(game)
        if self._purged + PURGE <= now():
            self._purged = now()
            for game in await self.store.journal.games_with_erasures():
                self.work.start(erasing.sweep(self.store.journal, game))
            self.work.start(self._clear_out())
        return await self._soonest()

    async def _clear_out(self) -> None:
        """Erase orphaned games and purge what has expired. It can take minutes, for which no deadline waits."""
        await self.store.erase_orphans(now(), among=self.has_removed_bot)
        await self.store.purge(now())

    async def _post_overdue(self) -> None:
        # Alone on its database, a process that has just started knows that nobody else is posting.
        takes_all = self._purged == -inf and not self.store.database.shared
        by_game: defaultdict[int, list[Post]] = defaultdict(list)
        for game, post in await self.store.outbox.claim(inf if takes_all else now(), now() + LEASE):
            by_game[game].append(post)
        for game, posts in by_game.items():
            if saved := await self.store.journal.load(game):
                self.work.start(self.delivery.post(saved, sorted(posts, key=_new_ones_first)))

    async def _soonest(self) -> float:
        times = [await self.store.journal.next_due(), self._purged + PURGE]
        retry = await self.store.outbox.next_retry()
        if retry is not None:
            times.append(max(retry, now() + BETWEEN_RETRIES))
        if self.store.database.shared:
            times.append(now() + POLL)
        return min(time for time in times if time is not None)

    async def _fire(self, game: int) -> None:
        """Act on one game's deadline. A fault parks that game, so that it does not hold up the others' deadlines."""
        try:
            saved = await self.moves.load(Where(game))
            moved = await self.moves.make(Where(game, saved.channel), f"clock:{saved.seq}", self._tick, saved)
        except (_Overtaken, Repeated, NoGame):
            return
        except Unavailable:
            raise
        except Exception:
            log.exception("Game %s: a deadline failed", game)
            await self._park(game)
        else:
            self.work.start(self.delivery.post(moved.saved, moved.posts))

    async def _park(self, game: int) -> None:
        """Put off a deadline that has failed, for twice as long each time, and tell the table if it keeps failing."""
        journal = self.store.journal
        failures = await journal.fail(game)
        notices = []
        if failures == TELL_AFTER and (saved := await journal.load(game)):
            body = as_body(_PARKED)
            notices.append(Post(names.fault(saved.seq), saved.seq, 0, body, retry=now()))
        await journal.park(game, now() + min(LONGEST_PARKING, RETRY * 2 ** (failures - 1)), notices)

    async def _tick(self, saved: Saved) -> Attempt[None]:
        """Apply the clock's move: at most one deadline, so that each can be undone alone, and any reminders due."""
        time = now()
        if saved.due is None or saved.due > time:
            raise _Overtaken
        expired = [card for card, timer in waits_of(saved).timers.items() if timer.due and timer.due <= time]
        game = self.catalogue.game(saved)
        with going_ahead():
            return Attempt(game.play(None, sessions.pass_time, time, next(iter(expired), None)))
