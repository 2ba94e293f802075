"""Who has just been at a table, and so needs no ping there."""

from collections.abc import Iterable
from dataclasses import replace
from math import inf

from cachetools import TTLCache

from bot.runtime.clock import now
from bot.ui import Message

LATELY = 180
"""Seconds."""


class Attendance:
    def __init__(self) -> None:
        self._present: TTLCache[tuple[int, int], None] = TTLCache(inf, LATELY, timer=now)
        """By channel or thread, and person."""

    def note(self, place: int, people: Iterable[int]) -> None:
        """Remember that these people have used the bot in a place, or have been pinged there."""
        for person in people:
            self._present[place, person] = None

    def quieted(self, channel: int, message: Message) -> Message:
        """The message, pinging only those who are not there already. A reminder pings them all."""
        if not message.pings or message.reminder:
            return message
        place = message.thread or channel
        absent = [person for person in message.pings if (place, person) not in self._present]
        return replace(message, pings=absent)
