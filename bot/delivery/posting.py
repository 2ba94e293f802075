"""Posting one saved message. It stays in the outbox until Discord has it, so a crash can only repeat it."""

import json
import logging
from collections.abc import Awaitable, Callable
from hashlib import blake2b
from typing import Protocol

import aiohttp
import discord

from bot.delivery import names
from bot.runtime.clock import Alarm, now
from bot.runtime.tasks import Locks
from bot.ui.payloads import Payload, arguments
from storage.outbox import Outbox, Post

log = logging.getLogger(__name__)

TROUBLE = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
"""Whatever a call to Discord can raise."""

OPENING_TOO_FAST = 40003
# Deleted; past Discord's cap on edits of old messages; in an archived thread, which only a new message reopens.
UNEDITABLE = (10008, 30046, 50083)
MAX_TRIES = 40
LONGEST_RETRY = 3600


class Sender(Protocol):
    async def __call__(self, payload: Payload, refused: bool = False) -> int | None:
        """Post through an interaction, and give the message's id; or None, to leave it to the channel.

        `refused` says that the channel has just turned it down.
        """


def _worth_retrying(post: Post, error: Exception) -> bool:
    if post.tries >= MAX_TRIES:
        return False
    if not isinstance(error, discord.HTTPException) or error.status >= 429 or error.code == OPENING_TOO_FAST:
        return True
    # A missing permission may yet be granted. Closed DMs are a choice, and the channel has the card.
    return error.status == 403 and post.person is None


def _reason(error: Exception) -> str:
    if isinstance(error, discord.HTTPException):
        return f"{error.status}, code {error.code}"
    return type(error).__name__


class Poster:
    def __init__(self, client: discord.Client, outbox: Outbox, alarm: Alarm) -> None:
        self._client = client
        self._outbox = outbox
        self._alarm = alarm
        self._locks = Locks()

    async def answer(self, game: int, queued: Post, send: Callable[[Payload], Awaitable[int | None]]) -> bool:
        """Make a new post the answer to its interaction. It skips the game's queue, which Discord may be holding up.

        False if it is still to be delivered.
        """
        async with self._locks[game, queued.name]:
            # A move's own news has no earlier message to look for.
            post = queued if queued.name == names.news(queued.seq) else await self._outbox.get(game, queued.name)
            if not post or post.retry is None or post.message:
                return False
            message = await send(json.loads(post.body))
            if not message:
                return False
            newer = await self._outbox.delivered(game, post, message)
            return newer is None

    async def deliver(self, game: int, channel: int, posts: list[Post], sender: Sender | None = None) -> None:
        """A game's posts go one at a time, each as its latest version, so that an edit never overtakes its card."""
        async with self._locks[game]:
            for post in posts:
                async with self._locks[game, post.name]:
                    await self._deliver(game, channel, post.name, sender)

    async def _deliver(self, game: int, channel: int, name: str, sender: Sender | None) -> None:
        post = await self._outbox.get(game, name)
        while post and post.retry is not None:
            try:
                message = await self.put(game, channel, post, json.loads(post.body), sender)
            except TROUBLE as error:
                await self.failed(game, post, error)
                return
            post = await self._outbox.delivered(game, post, message.id)

    async def put(
        self, game: int, channel: int, post: Post, payload: Payload, sender: Sender | None = None
    ) -> discord.Message | discord.Object:
        """Edit the post's message, or send it: anew, if it can no longer be edited."""
        if post.person:
            direct = await self._client.create_dm(discord.Object(post.person))
            return await self._put(direct.id, game, post, payload)
        if sender and not post.message and (message := await sender(payload)):
            return discord.Object(message)
        try:
            return await self._put(channel, game, post, payload)
        except discord.Forbidden:
            if sender and (message := await sender(payload, refused=True)):
                return discord.Object(message)
            raise

    async def _put(self, channel: int, game: int, post: Post, payload: Payload) -> discord.Message:
        place = self._client.get_partial_messageable(channel)
        if post.message:
            try:
                return await place.get_partial_message(post.message).edit(**arguments(payload, ping=False))
            except discord.HTTPException as error:
                if error.code not in UNEDITABLE:
                    raise
        # Clients can read a nonce, so it must not give away the move's number.
        nonce = blake2b(f"{self._client.http.token}:{game}:{post.name}:{post.message}".encode(), digest_size=12)
        sent = await place.send(**arguments(payload, ping=not post.message), nonce=nonce.hexdigest())
        # Discord answers a repeated nonce with the first message, which may be another process's older version.
        if [embed.description for embed in sent.embeds] != [embed.get("description") for embed in payload["embeds"]]:
            return await sent.edit(**arguments(payload, ping=False))
        return sent

    async def failed(self, game: int, post: Post, error: Exception) -> None:
        if _worth_retrying(post, error):
            log.warning("Game %s: a message was not posted (%s), and will be retried", game, _reason(error))
            until = now() + min(LONGEST_RETRY, 10 * 2**post.tries)
            await self._outbox.postpone(game, post, until)
            self._alarm.set(until)
            return
        log.warning("Game %s: a message was not posted (%s), and is dropped", game, _reason(error))
        if post.person:
            await self._outbox.delivered(game, post, None)
        else:
            await self._outbox.postpone(game, post, None)
