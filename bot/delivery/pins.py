"""Pinning trackers, and saying once why a channel will not have it."""

from contextlib import suppress

import discord

from bot.delivery.posting import TROUBLE
from bot.runtime.clock import now

PINS_FULL = 30003
PIN_RETRY = 600
NO_PINS = "📌 A voice channel's chat has no pins, so the tracker will scroll away. /game status shows it at any time."


def has_pins(channel: object) -> bool:
    return not isinstance(channel, discord.VoiceChannel | discord.StageChannel)


def _explanation(error: discord.HTTPException) -> str | None:
    if error.code == PINS_FULL:
        return "📌 I could not pin the tracker: this channel's pins are full. Play goes on, and I will try again."
    if error.status == 403:
        return "📌 I could not pin the tracker: I lack **Pin Messages** here. Play goes on, and I will try again."
    return None


class Pins:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._next_try: dict[int, float] = {}
        """For each channel that has refused."""

    async def unpin(self, channel: int, message: int) -> None:
        with suppress(*TROUBLE):
            await self._client.get_partial_messageable(channel).get_partial_message(message).unpin()

    async def pin(self, channel: int, message: int, first: bool) -> None:
        """Pin a tracker, or tell the channel once why not. `first` says that it is its game's first tracker."""
        place = self._client.get_partial_messageable(channel)
        if not has_pins(self._client.get_channel(channel)):
            if first:
                with suppress(*TROUBLE):
                    await place.send(NO_PINS)
            return
        if self._next_try.get(channel, 0) > now():
            return
        with suppress(*TROUBLE):
            try:
                await place.get_partial_message(message).pin()
            except discord.HTTPException as error:
                told = channel in self._next_try
                self._next_try[channel] = now() + PIN_RETRY
                if not told and (explanation := _explanation(error)):
                    await place.send(explanation)
            else:
                self._next_try.pop(channel, None)
