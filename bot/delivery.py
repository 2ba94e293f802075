"""Posting what has been saved. A post stays in the outbox until Discord has it, so a crash can only repeat one."""

import json
import logging
from collections.abc import Awaitable, Callable
from hashlib import blake2b
from typing import Protocol

import aiohttp
import discord

from bot.cards.posts import news_name
from bot.ui.message import Payload, arguments
from bot.work import Locks, now
from storage import Store
from storage.outbox import Post

log = logging.getLogger(__name__)

TROUBLE = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)

OPENING_TOO_FAST = 40003
# Deleted; past Discord's cap on edits of old messages; in an archived thread, which only a new message reopens.
UNEDITABLE = (10008, 30046, 50083)
MAX_TRIES = 40


class Sender(Protocol):
    async def __call__(self, payload: Payload, refused: bool = False) -> int | None:
        """Post through an interaction, and give the message's id; or None, to leave it to the channel.

        `refused` says that the channel has just turned it down.
        """


def _hopeless(post: Post, error: Exception) -> bool:
    if not isinstance(error, discord.HTTPException) or error.status >= 429 or error.code == OPENING_TOO_FAST:
        return post.tries >= MAX_TRIES
    # A missing permission may yet be granted. Closed DMs are a choice, and the channel has the card.
    return error.status != 403 or post.person is not None or post.tries >= MAX_TRIES


class Courier:
    def __init__(self, client: discord.Client, store: Store, wake: Callable[[float], None]) -> None:
        self._client, self._outbox, self._wake = client, store.outbox, wake
        self._locks = Locks()

    async def answer(self, game: int, queued: Post, sender: Callable[[Payload], Awaitable[int | None]]) -> bool:
        """Make a new post the answer to its interaction. It skips the game's queue, which Discord may be holding up.

        False if it is still to be delivered.
        """
        async with self._locks[game, queued.name]:
            # A move's own news has no earlier message to look for.
            post = queued if queued.name == news_name(queued.seq) else await self._outbox.get(game, queued.name)
            if not post or post.retry is None or post.message or not (message := await sender(json.loads(post.body))):
                return False
            return not await self._outbox.delivered(game, post, message)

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
                return await self.failed(game, post, error)
            post = await self._outbox.delivered(game, post, message if isinstance(message, int) else message.id)
        return None

    async def put(
        self, game: int, channel: int, post: Post, payload: Payload, sender: Sender | None = None
    ) -> discord.Message | int:
        """Edit the post's message, or send it: anew, if it can no longer be edited."""
        if post.person:
            channel, sender = (await self._client.create_dm(discord.Object(post.person))).id, None
        if sender and not post.message and (message := await sender(payload)):
            return message
        try:
            return await self._put(self._client.get_partial_messageable(channel), game, post, payload)
        except discord.Forbidden:
            if sender and (message := await sender(payload, refused=True)):
                return message
            raise

    async def _put(self, place: discord.PartialMessageable, game: int, post: Post, payload: Payload) -> discord.Message:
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
        reason = (
            f"{error.status}, code {error.code}" if isinstance(error, discord.HTTPException) else type(error).__name__
        )
        until = None if _hopeless(post, error) else now() + min(3600, 10 * 2**post.tries)
        log.warning(
            "Game %s: a message was not posted (%s), and %s", game, reason, "will be retried" if until else "is dropped"
        )
        if until is None and post.person:
            await self._outbox.delivered(game, post, None)
            return
        await self._outbox.postpone(game, post, until)
        if until:
            self._wake(until)
