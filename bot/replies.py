"""Answering one interaction: once, in time, and privately unless told otherwise."""

import asyncio
from contextlib import suppress
from typing import Any

import discord

from bot.delivery import TROUBLE
from bot.ui.message import Controls, Payload, arguments

PATIENCE = 1.8
"""Seconds until a slow answer is deferred. Discord allows 3, and the network takes its share."""


class Reply:
    def __init__(self, interaction: discord.Interaction[Any]) -> None:
        self._interaction, self._response = interaction, interaction.response
        message = interaction.message
        self.on_panel = bool(message and message.flags.ephemeral)
        """Whether it came from a private panel, which then edits itself."""
        self.on_card = message is not None and not self.on_panel
        self.answered = False
        self._deferring: asyncio.Task[Any] | None = None
        self._alarm = asyncio.get_running_loop().call_later(PATIENCE, self._defer)

    def _defer(self) -> None:
        """Without `thinking`, the answer replaces the clicked message, which is right only for a panel."""
        self._deferring = asyncio.create_task(self._response.defer(ephemeral=True, thinking=not self.on_panel))

    async def _in_time(self) -> bool:
        """Whether the first response is still to be made."""
        self._alarm.cancel()
        if self._deferring:
            await asyncio.wait([self._deferring])
            self._deferring.exception()
        return not self._response.is_done()

    async def private(self, payload: Payload, file: discord.File | None = None, in_place: bool = True) -> None:
        options, first, in_place = arguments(payload), await self._in_time(), in_place and self.on_panel and not file
        files = [file] if file else []
        if first and file:
            # An upload can take longer than Discord waits for a first response.
            await self._response.defer(ephemeral=True, thinking=True)
            await self._interaction.edit_original_response(**options, attachments=files)
        elif first and in_place:
            await self._response.edit_message(**options)
        elif first and (menus := self._menus()):
            await self._response.edit_message(view=menus)
            await self._interaction.followup.send(**options, ephemeral=True)
        elif first:
            await self._response.send_message(**options, ephemeral=True)
        elif not self.answered and (in_place or not self.on_panel):
            await self._interaction.edit_original_response(**options, attachments=files)
        else:
            await self._interaction.followup.send(**options, files=files, ephemeral=True)
        self.answered = True

    def _menus(self) -> discord.ui.View | None:
        """A panel's controls, to draw again after a pick: Discord sends nothing for an option that is still chosen."""
        message, picked = self._interaction.message, "values" in (self._interaction.data or {})
        return (
            Controls([dict(row.to_dict()) for row in message.components])
            if message and self.on_panel and picked
            else None
        )

    async def public(self, payload: Payload, file: discord.File | None = None) -> int | None:
        """Answer with a card, unless it is too late for that. Gives the message's id."""
        if not await self._in_time():
            return None
        if file:
            await self._response.defer(thinking=True)
            self.answered = True
            return (await self._interaction.edit_original_response(**arguments(payload), attachments=[file])).id
        sent = await self._response.send_message(**arguments(payload))
        self.answered = True
        return sent.message_id

    async def follow_up(self, payload: Payload) -> int | None:
        """A public message that needs no permission in the channel. The first follow-up of a defer would be private."""
        return (await self._interaction.followup.send(**arguments(payload), wait=True)).id if self.answered else None

    async def form(self, modal: discord.ui.Modal) -> bool:
        """False if it is too late for a form, which can only be a first response."""
        if self._interaction.type is discord.InteractionType.modal_submit or not await self._in_time():
            return False
        await self._response.send_modal(modal)
        self.answered = True
        if menus := self._menus():
            with suppress(*TROUBLE):
                await self._interaction.edit_original_response(view=menus)
        return True

    async def nothing(self) -> None:
        """Acknowledge a click whose result shows on a card. A panel that has done its job goes away."""
        if first := await self._in_time():
            await self._response.defer()
        self.answered = True
        if self.on_panel or not first:
            with suppress(*TROUBLE):
                await self._interaction.delete_original_response()

    def close(self) -> None:
        self._alarm.cancel()


class DirectReply:
    """The same, for a plain direct message."""

    on_panel = on_card = False

    def __init__(self, channel: discord.abc.Messageable) -> None:
        self._channel = channel
        self.answered = False

    async def private(self, payload: Payload, file: discord.File | None = None, in_place: bool = True) -> None:
        await self._channel.send(**arguments(payload), files=[file] if file else [])
        self.answered = True

    def close(self) -> None:
        """Nothing is waiting on a clock."""
