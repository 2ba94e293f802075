"""Posting saved messages in order. Each stays in the outbox until Discord has it, so a crash can only repeat it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from hashlib import blake2b
from typing import Protocol

import aiohttp
import discord

from bot.delivery import names
from bot.delivery.attendance import Attendance
from bot.delivery.bodies import from_body
from bot.delivery.quiet import QuietHours
from bot.delivery.shown import ShownNotices
from bot.delivery.sight import Sight
from bot.delivery.tokens import Tokens
from bot.runtime.clock import Alarm, now
from bot.runtime.tasks import JobCounts, Locks
from bot.ui import Colour, Message
from bot.ui.payloads import Payload, arguments, files, illustrated, shows
from storage import Store
from storage.journal import Saved
from storage.outbox import Post

log = logging.getLogger(__name__)


class EmbedsDropped(Exception):
    """Raised when Discord takes a message or an edit but leaves out its embeds, as it does without Embed Links."""

    def __init__(self, message: int) -> None:
        self.message = message


TROUBLE = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError, EmbedsDropped)
"""Whatever a call to Discord can raise."""

# Deleted; past Discord's cap on edits of old messages; in an archived thread, which only a new message reopens.
UNEDITABLE = (10008, 30046, 50083)
SHUT_THREAD = Message(
    lines=["🔒 I could not post in a private thread. Those who took part there have it in /log and /game status."],
    colour=Colour.FADED,
)

ANSWER_WAIT = 0.5
"""Seconds for which a command's card waits for the one being sent, before it joins the queue instead."""
OVERTAKEN_AFTER = 6
"""Tries, which take five minutes. The fault may be the card's own, and it must not silence its table."""


class Sender(Protocol):
    async def __call__(self, payload: Payload, refused: bool = False) -> int | None:
        """Post as a follow-up if the channel will not take it, and give the message's id; or else None.

        `refused` says that the channel has just turned it down.
        """


def _whole(message: discord.Message, payload: Payload) -> discord.Message:
    """Give a sent message back, or raise if Discord dropped its embeds. A moderator may hide them, by right."""
    if payload["embeds"] and not message.embeds and not message.flags.suppress_embeds:
        raise EmbedsDropped(message.id)
    return message


def _fit_for_the_channel(message: Message) -> Message:
    """What stands in for a message whose thread will not take it."""
    if not message.private:
        return message
    return replace(SHUT_THREAD, tidying=message.tidying)


class Poster:
    def __init__(
        self,
        client: discord.Client,
        store: Store,
        alarm: Alarm,
        quiet: QuietHours,
        introduce: Callable[[Message], Message],
    ) -> None:
        """Make a poster. `introduce` adds to a person's first direct message."""
        self.tokens = Tokens()
        self.sight = Sight(client)
        self.attendance = Attendance()
        self.shown = ShownNotices()
        self.untold = JobCounts()
        """By game and number, the moves that this process has saved and has yet to post."""
        self._client = client
        self._store = store
        self._outbox = store.outbox
        self._alarm = alarm
        self.quiet = quiet
        self._introduce = introduce
        self._locks = Locks()
        self._sending = Locks()
        """Held while a new message is on its way to a game or a person, through discord.py's own retries too."""

    async def illustrated(self, game: int, payload: Payload) -> Payload:
        return await illustrated(payload, partial(self._store.blobs.get, game))

    async def _drawn(self, game: int, message: Message) -> Payload:
        return await self.illustrated(game, message.render(game))

    async def _unposted(self, game: int) -> list[Post]:
        return [post for post in await self._outbox.unposted(game) if not post.person]

    def _goes_before(self, game: int, post: Post, seq: int) -> bool:
        """Whether a new message must reach its channel before this move's.

        Either it has failed or waits with one that has, or it is an earlier move's, whose maker's answer comes first.
        """
        if post.message:
            return False
        if post.tries:
            return True
        move = names.first_move(post)
        return move < seq and self.untold[game, move] > 0 and not self._locks[game, post.name].locked()

    async def is_held_up(self, game: int, seq: int) -> bool:
        """Whether this move's card, if it skipped the queue, would overtake an earlier one."""
        try:
            async with asyncio.timeout(ANSWER_WAIT), self._sending[game]:
                pass
        except TimeoutError:
            return True
        return any(self._goes_before(game, post, seq) for post in await self._unposted(game))

    async def answer(
        self, saved: Saved, queued: Post, said: Message, send: Callable[[Payload], Awaitable[int | None]]
    ) -> bool:
        """Answer an interaction with a post, and give whether it went. It skips the queue: ask `is_held_up` first."""
        game = saved.id
        async with self._locks[game, queued.name]:
            # A later move may have posted it, changed it or erased it since it was queued.
            post = await self._outbox.get(game, queued.name)
            if not post or post.retry is None or post.message:
                return False
            if post.body != queued.body:
                said = from_body(post.body)
            said = self.attendance.quieted(saved.channel, said)
            message = await send(await self._drawn(game, said))
            if not message:
                return False
            self.attendance.note(said.thread or saved.channel, said.pings)
            newer = await self._outbox.delivered(game, post, message)
            return newer is None

    async def deliver_new(self, game: int, channel: int, due: list[Post], sender: Sender | None) -> list[Post]:
        """Deliver a game's new messages in order, behind any backlog, and give the edits that are left to send.

        If a new message fails, all that follows waits with it, and so do the edits.
        """
        async with self._locks[game]:
            unposted = await self._unposted(game)
            latest = max(post.seq for post in due)
            backlog = sorted((post for post in unposted if self._goes_before(game, post, latest)), key=names.first_move)
            wanted = {post.name for post in due}
            edits = [post for post in unposted if post.message and post.name in wanted]
            placed = {post.name for post in backlog + edits}
            queue = backlog + [post for post in due if post.name not in placed]
            # The clock brings a post with its tries. A move brings one with none, even if it only changed a failed one.
            early = {post.name for post in backlog if post.tries} - {post.name for post in due if post.tries}
            for at, post in enumerate(queue):
                stuck = await self.deliver_one(game, channel, post.name, sender, early=post.name in early)
                if stuck is None or stuck.retry is None:
                    continue
                self._alarm.set(stuck.retry)
                if stuck.message or (at == 0 and stuck.tries >= OVERTAKEN_AFTER):
                    continue
                await self._outbox.hold(game, [*queue[at + 1 :], *edits], stuck.retry)
                return []
            return edits

    async def deliver_direct(self, game: int, channel: int, post: Post) -> None:
        async with self._locks[post.person]:
            await self.deliver_one(game, channel, post.name)

    async def deliver_one(
        self, game: int, channel: int, name: str, sender: Sender | None = None, early: bool = False
    ) -> Post | None:
        """Deliver a post's latest version. If that fails, give it as it is left. An early try is not counted."""
        async with self._locks[game, name]:
            post = await self._outbox.get(game, name)
            if post and post.person and await self.quiet.put_off(game, post):
                return None
            while post and post.retry is not None:
                try:
                    message = await self.put(game, channel, post, from_body(post.body), sender)
                except TROUBLE as error:
                    if not early or isinstance(error, EmbedsDropped):
                        await self.failed(game, post, error)
                    return await self._outbox.get(game, name)
                post = await self._outbox.delivered(game, post, message.id)
            return None

    async def put(
        self, game: int, channel: int, post: Post, message: Message, sender: Sender | None = None
    ) -> discord.Message | discord.Object:
        """Edit the post's message, or send it: anew, if it can no longer be edited."""
        if post.person:
            news = await self.quiet.still_news(game, post, message) if post.tries else message
            if news is None or not await self.sight.sees(channel, post.person):
                return discord.Object(0)  # It is dropped as if it had been sent.
            return await self._put_direct(post.person, game, post, news)
        if message.gone:
            if post.message:
                await self._delete(message.thread or channel, post.message)
            return discord.Object(0)
        message = self.attendance.quieted(channel, message)
        sent = await self._put_at_table(game, channel, post, message, sender)
        if not post.message:
            self.attendance.note(message.thread or channel, message.pings)
        return sent

    async def _put_at_table(
        self, game: int, channel: int, post: Post, message: Message, sender: Sender | None
    ) -> discord.Message | discord.Object:
        payload = await self._drawn(game, message)
        if sent := await self._put_through_interaction(game, post, payload, sender):
            return discord.Object(sent)
        try:
            return await self._put_or_reply(message.thread or channel, game, post, payload, sender)
        except (discord.Forbidden, discord.NotFound):
            if not message.thread:
                raise
        # The thread has been deleted or locked, and the table must still hear.
        return await self._put(channel, game, post, await self._drawn(game, _fit_for_the_channel(message)))

    async def _delete(self, channel: int, message: int) -> None:
        """Delete a message: through its interaction if that still lives, since the bot may not see the channel."""
        token = self.tokens.of(message)
        self.tokens.forget(message)
        if token:
            with suppress(*TROUBLE):
                await token.delete()
                return
        with suppress(discord.NotFound):
            await self._client.get_partial_messageable(channel).get_partial_message(message).delete()

    async def _put_or_reply(
        self, channel: int, game: int, post: Post, payload: Payload, sender: Sender | None
    ) -> discord.Message | discord.Object:
        try:
            return await self._put(channel, game, post, payload)
        except (discord.Forbidden, EmbedsDropped):
            if sender and (message := await sender(payload, refused=True)):
                return discord.Object(message)
            raise

    async def _put_through_interaction(
        self, game: int, post: Post, payload: Payload, sender: Sender | None
    ) -> int | None:
        """Post through an interaction, which the shared rate limit exempts. Give the id, or None to use the channel."""
        if post.message and (token := self.tokens.of(post.message)):
            with suppress(*TROUBLE):
                await token.edit(payload)
                if payload.get("tidying"):
                    self.tokens.forget(post.message)
                return post.message
            self.tokens.forget(post.message)
        if sender and not post.message:
            async with self._sending[game]:
                return await sender(payload)
        return None

    async def _put_direct(
        self, person: int, game: int, post: Post, message: Message
    ) -> discord.Message | discord.Object:
        direct = await self._client.create_dm(discord.Object(person))
        is_first = not await self._store.notify([person])
        payload = await self._drawn(game, self._introduce(message) if is_first else message)
        sent = await self._put(direct.id, game, post, payload)
        self.shown.add(game, person, [notice for notice in message.aside if shows(payload, notice)])
        if is_first:
            await self._store.introduced(person)
        return sent

    async def _put(self, channel: int, game: int, post: Post, payload: Payload) -> discord.Message | discord.Object:
        place = self._client.get_partial_messageable(channel)
        if post.message:
            try:
                edited = await place.get_partial_message(post.message).edit(**arguments(payload, ping=False))
                return _whole(edited, payload)
            except discord.HTTPException as error:
                given_up = error.status == 403 and payload.get("tidying")
                if error.code not in UNEDITABLE and not given_up:
                    raise
            if payload.get("tidying"):
                return discord.Object(post.message)
        # Clients can read a nonce, so it must not give away the move's number.
        nonce = blake2b(f"{self._client.http.token}:{game}:{post.name}:{post.message}".encode(), digest_size=12)
        async with self._sending[post.person or game]:
            sent = await place.send(
                **arguments(payload, ping=not post.message), files=files(payload), nonce=nonce.hexdigest()
            )
        # Discord answers a repeated nonce with the first message, which may be another process's older version.
        if [embed.description for embed in sent.embeds] != [embed.get("description") for embed in payload["embeds"]]:
            sent = await sent.edit(**arguments(payload, ping=False))
        return _whole(sent, payload)

    async def failed(self, game: int, post: Post, error: Exception) -> None:
        if isinstance(error, EmbedsDropped):
            post = replace(post, message=error.message)
        if _worth_retrying(post, error):
            log.warning("Game %s: a message was not posted (%s), and will be retried", game, _reason(error))
            until = now() + _pause(post)
            await self._outbox.postpone(game, post, until)
            self._alarm.set(until)
            return
        log.warning("Game %s: a message was not posted (%s), and is dropped", game, _reason(error))
        if post.person:
            await self._outbox.delivered(game, post, None)
        else:
            await self._outbox.postpone(game, post, None)


# What to make of a post that Discord did not take


OPENING_TOO_FAST = 40003
EMPTY_MESSAGE = 50006
"""What is left of a card that had only its embed, where Embed Links is missing."""
MAX_TRIES = 40
LONGEST_RETRY = 3600


def _worth_retrying(post: Post, error: Exception) -> bool:
    if post.tries >= MAX_TRIES:
        return False
    if not isinstance(error, discord.HTTPException) or error.status >= 429:
        return True
    if error.code in (OPENING_TOO_FAST, EMPTY_MESSAGE):
        return True
    # A missing permission may yet be granted. Closed DMs are a choice, and the channel has the card.
    return error.status == 403 and post.person is None


def _pause(post: Post) -> float:
    """The seconds until a failed post's next try."""
    return min(LONGEST_RETRY, 10 * 2.0**post.tries)


def _reason(error: Exception) -> str:
    if isinstance(error, discord.HTTPException):
        return f"{error.status}, code {error.code}"
    return type(error).__name__
