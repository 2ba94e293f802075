"""Whether someone can still see a table. A direct message does not show it, so Discord is asked.

Fetching one member of a server or of a thread needs no privileged intent.
"""

from contextlib import suppress
from typing import NamedTuple

import discord

from bot.runtime.clock import now

REMEMBERED = 180
"""Seconds."""


class _Answer(NamedTuple):
    sees: bool | None
    """None where Discord will not tell the bot."""
    expires: float


class Sight:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._answers: dict[tuple[int, int], _Answer] = {}
        """By channel and person, the oldest first."""

    def note(self, channel: int, person: int, sees: bool | None = True) -> None:
        """Remember whether a person can see a channel. An interaction there shows that they can."""
        time = now()
        self._answers.pop((channel, person), None)
        self._answers[channel, person] = _Answer(sees, time + REMEMBERED)
        while self._answers[oldest := next(iter(self._answers))].expires <= time:
            del self._answers[oldest]

    async def sees(self, channel: int, person: int) -> bool:
        """Whether a person can see a channel: False if Discord will not say. A failure to answer is raised."""
        return await self._answer(channel, person) is True

    async def has_left(self, thread: int, person: int) -> bool:
        """Whether Discord says a person has left a thread. It tells a bot nothing of a private one it is not in."""
        return await self._answer(thread, person) is False

    async def _answer(self, channel: int, person: int) -> bool | None:
        known = self._answers.get((channel, person))
        if known and known.expires > now():
            return known.sees
        sees = None
        try:
            with suppress(discord.Forbidden):
                sees = await self._ask(channel, person)
        except discord.NotFound:
            sees = False
        self.note(channel, person, sees)
        return sees

    async def _ask(self, channel: int, person: int) -> bool:
        place = self._client.get_channel(channel) or await self._client.fetch_channel(channel)
        if isinstance(place, discord.abc.PrivateChannel):
            return False
        # Direct messages all reach the first shard, whose process may not hold this server and its roles.
        guild = self._client.get_guild(place.guild.id) or await self._client.fetch_guild(place.guild.id)
        member = await guild.fetch_member(person)
        governing = place.parent_id if isinstance(place, discord.Thread) else place.id
        held = (guild.get_channel(governing) or await guild.fetch_channel(governing)).permissions_for(member)
        if not held.view_channel:
            return False
        if isinstance(place, discord.Thread) and place.is_private() and not held.manage_threads:
            await place.fetch_member(person)  # It raises NotFound for anyone who is not in the thread.
        return True
