"""Whether someone can still see a table. A direct message does not show it, so Discord is asked.

Fetching one member of a server or of a thread needs no privileged intent.
"""

from contextlib import suppress
from math import inf

import discord
from cachetools import TTLCache

from bot.runtime.clock import now

REMEMBERED = 180
"""Seconds."""

_TO_SEE = discord.Permissions(view_channel=True)
_TO_POST = discord.Permissions(view_channel=True, send_messages_in_threads=True, embed_links=True)

Members = dict[int, discord.Member]
"""One person, by server."""


class Sight:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._answers: TTLCache[tuple[int, int], bool | None] = TTLCache(inf, REMEMBERED, timer=now)
        """By channel and person. None where Discord will not tell the bot."""

    def note(self, channel: int, person: int, sees: bool | None = True) -> None:
        """Remember whether a person can see a channel. An interaction there shows that they can."""
        self._answers[channel, person] = sees

    async def sees(self, channel: int, person: int) -> bool:
        """Whether a person can see a channel: False if Discord will not say. A failure to answer is raised."""
        return await self._answer(channel, person) is True

    async def has_left(self, thread: int, person: int) -> bool:
        """Whether Discord says a person has left a thread. It tells a bot nothing of a private one it is not in."""
        return await self._answer(thread, person) is False

    async def sees_now(self, channel: int, person: int) -> bool:
        """As `sees`, for someone who may have been let in a moment ago."""
        if self._answers.get((channel, person)) is not True:
            self._answers.pop((channel, person), None)
        return await self.sees(channel, person)

    async def sees_afresh(self, channel: int, person: int, members: Members) -> bool:
        """As `sees`, but by no earlier answer. One `members` for many channels spares fetching the person for each."""
        with suppress(discord.Forbidden, discord.NotFound):
            return await self._ask(channel, person, members=members)
        return False

    async def can_post(self, thread: int) -> bool:
        """Whether the bot can post in a private thread. A command there does not let it in."""
        assert self._client.user
        with suppress(discord.Forbidden, discord.NotFound):
            return await self._ask(thread, self._client.user.id, _TO_POST)
        return False

    async def _answer(self, channel: int, person: int) -> bool | None:
        with suppress(KeyError):
            return self._answers[channel, person]
        sees = None
        try:
            with suppress(discord.Forbidden):
                sees = await self._ask(channel, person)
        except discord.NotFound:
            sees = False
        self.note(channel, person, sees)
        return sees

    async def _ask(
        self, channel: int, person: int, needed: discord.Permissions = _TO_SEE, members: Members | None = None
    ) -> bool:
        place = self._client.get_channel(channel) or await self._client.fetch_channel(channel)
        if isinstance(place, discord.abc.PrivateChannel):
            return False
        # Direct messages all reach the first shard, whose process may not hold this server and its roles.
        guild = self._client.get_guild(place.guild.id) or await self._client.fetch_guild(place.guild.id)
        members = {} if members is None else members
        if guild.id not in members:
            members[guild.id] = await guild.fetch_member(person)
        governing = place.parent_id if isinstance(place, discord.Thread) else place.id
        held = (guild.get_channel(governing) or await guild.fetch_channel(governing)).permissions_for(members[guild.id])
        if not held.is_superset(needed):
            return False
        if isinstance(place, discord.Thread) and place.is_private() and not held.manage_threads:
            await place.fetch_member(person)  # It raises NotFound for anyone who is not in the thread.
        return True
