"""Answering one interaction: once, in time, and privately unless told otherwise."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from io import BytesIO
from typing import Any, TypeVar

import discord

from bot.delivery.delivery import Delivery
from bot.delivery.posting import TROUBLE
from bot.delivery.tokens import ORIGINAL, Token
from bot.interactions.follow_ups import FollowUps
from bot.ui import File, escape, forms
from bot.ui.payloads import Controls, Payload, arguments, files
from bot.ui.text import clip
from bot.worker.pictures import LONGEST_ALT

T = TypeVar("T")

PATIENCE = 1.8
"""Seconds until a slow answer is deferred. Discord allows 3, and the network takes its share."""
LONGEST_FOLLOW_UP = 5
"""Seconds after which a card's follow-up is given up, to be tried again later, since the table's queue waits for it."""


def _upload(file: File) -> discord.File:
    alt = clip(file.alt, LONGEST_ALT) if file.alt else None
    return discord.File(BytesIO(file.data), file.name, description=alt)


def _attached(payload: Payload, file: File | None) -> list[discord.File]:
    return [_upload(file)] if file else files(payload)


async def _with_or_without(
    send: Callable[[Payload, File | None], Awaitable[T]], payload: Payload, file: File | None
) -> T:
    """Send an answer with its file, or without if that is refused. Discord does not say if it needs Attach Files."""
    try:
        return await send(payload, file)
    except discord.Forbidden:
        if file is None:
            raise
    note = f"-# I could not attach {escape(file.name)}. A server admin can allow me Attach Files."
    return await send({**payload, "content": f"{payload['content']}\n{note}".strip()}, None)


class Reply:
    def __init__(self, interaction: discord.Interaction, delivery: Delivery, follow_ups: FollowUps) -> None:
        self._tokens = delivery.poster.tokens
        self._throttle = delivery.throttle
        self._follow_ups = follow_ups
        self._channel = interaction.channel_id or 0
        self._interaction = interaction
        # Its own `response` would refer back to it, and keep it in memory until the garbage collector came.
        self._response = discord.InteractionResponse(interaction)
        message = interaction.message
        self.on_panel = message is not None and message.flags.ephemeral
        """Whether it came from a private panel, which then edits itself."""
        self.on_card = message is not None and not self.on_panel
        self.answered = False
        self.in_doubt = 0
        """How many of its private follow-ups have failed, or are still on their way."""
        self._sent: discord.InteractionMessage | discord.WebhookMessage | None = None
        """The last answer that followed a defer, as any with a file does."""
        self._deferring: asyncio.Task[object] | None = None
        self._alarm = asyncio.get_running_loop().call_later(PATIENCE, self._defer)

    def attachment(self, described: Any) -> discord.Attachment:
        """Make an attachment from Discord's own description of it, for which discord.py has no public way."""
        return discord.Attachment(data=described, state=self._interaction._state)

    def uploads(self) -> dict[str, object]:
        """The files that came with a form, by field."""
        return {name: self.attachment(each) for name, each in forms.uploads(self._interaction.data or {}).items()}

    def _defer(self) -> None:
        """Start a defer. Without `thinking`, the answer replaces the clicked message, which suits only a panel."""
        self._deferring = asyncio.create_task(self._response.defer(ephemeral=True, thinking=not self.on_panel))

    def acknowledge(self) -> None:
        """Defer at once, ahead of slow work."""
        if not self._deferring and not self._response.is_done():
            self._alarm.cancel()
            self._defer()

    async def _in_time(self) -> bool:
        """Whether the first response is still to be made."""
        self._alarm.cancel()
        if self._deferring:
            await asyncio.wait([self._deferring])
            self._deferring.exception()
        return not self._response.is_done()

    def _keep(self, message: int | None, payload: Payload | None = None, known_as: int = ORIGINAL) -> None:
        if message:
            self._tokens.keep(message, Token(self._interaction.followup, self._interaction.user.id, known_as), payload)

    def _note_panel(self, message: int | None, payload: Payload, known_as: int = ORIGINAL) -> None:
        """Keep a panel's token if it now lapses with a card, and otherwise forget any that its message had."""
        if "lapses_with" in payload:
            self._keep(message, payload, known_as)
        elif message:
            self._tokens.forget(message)

    async def _fill_in(self, payload: Payload, file: File | None) -> discord.InteractionMessage:
        """Put the answer in the place of a defer."""

        def edit(payload: Payload, file: File | None) -> Awaitable[discord.InteractionMessage]:
            return self._interaction.edit_original_response(**arguments(payload), attachments=_attached(payload, file))

        edited = await _with_or_without(edit, payload, file)
        self._sent = edited
        return edited

    async def attach(self, file: File) -> None:
        if self._sent:
            with suppress(*TROUBLE):
                await self._sent.add_files(_upload(file))

    async def _follow_privately(self, payload: Payload, file: File | None = None) -> None:
        webhook = self._interaction.followup

        def send(payload: Payload, file: File | None) -> Awaitable[discord.WebhookMessage]:
            return webhook.send(**arguments(payload), files=_attached(payload, file), ephemeral=True, wait=True)

        async def follow() -> None:
            self._sent = await _with_or_without(send, payload, file)
            self._note_panel(self._sent.id, payload, known_as=self._sent.id)
            self.in_doubt -= 1

        self._follow_ups.count(self._channel)
        self.in_doubt += 1
        if file:
            await follow()  # The next part of an export must wait, or all would be in memory at once.
        else:
            await self._follow_ups.start(follow())

    async def private(self, payload: Payload, file: File | None = None, in_place: bool = True) -> None:
        in_place = in_place and self.on_panel and not file
        if await self._in_time():
            await self._respond(payload, file, in_place)
        elif not self.answered and (in_place or not self.on_panel):
            edited = await self._fill_in(payload, file)
            self._note_panel(edited.id, payload)
        else:
            await self._follow_privately(payload, file)
        self.answered = True

    async def _respond(self, payload: Payload, file: File | None, in_place: bool) -> None:
        if file:
            # An upload can take longer than Discord waits for a first response.
            await self._response.defer(ephemeral=True, thinking=True)
            await self._fill_in(payload, file)
        elif in_place and (panel := self._interaction.message):
            await self._response.edit_message(**arguments(payload), attachments=files(payload))
            self._note_panel(panel.id, payload)
        elif (menus := self._menus()) and self._follow_ups.has_room(self._channel):
            await self._response.edit_message(view=menus)
            await self._follow_privately(payload)
        elif self._card_with_no_token() and self._throttle.crowded and self._follow_ups.has_room(self._channel):
            # The answer takes a second trip, and in return the card's edits cost none of the calls that are short.
            await self._acknowledge_press()
            await self._follow_privately(payload)
        else:
            sent = await self._response.send_message(**arguments(payload), files=files(payload), ephemeral=True)
            self._note_panel(sent.message_id, payload)

    def _card_with_no_token(self) -> discord.Message | None:
        """The card that was pressed, if only its channel can edit it.

        A tracker is left that way, since the channel's answer to an edit says whether it is still pinned.
        """
        card = self._interaction.message
        if card is None or self.on_panel or card.pinned or self._tokens.of(card.id):
            return None
        return card

    async def _acknowledge_press(self) -> None:
        """Answer with nothing new. What was pressed can then be edited through this interaction."""
        await self._response.defer()
        self.answered = True  # So nothing private is ever filled in, which would overwrite the card.
        if card := self._card_with_no_token():
            self._keep(card.id)

    def _menus(self) -> discord.ui.View | None:
        """A panel's controls, to draw again after a pick: Discord sends nothing for an option that is still chosen."""
        message = self._interaction.message
        picked = "values" in (self._interaction.data or {})
        if not (message and self.on_panel and picked):
            return None
        return Controls([dict(row.to_dict()) for row in message.components])

    async def public(self, payload: Payload, file: File | None = None) -> int | None:
        """Answer with a card, unless it is too late for that. Gives the message's id."""
        if not await self._in_time():
            return None
        if file:
            await self._response.defer(thinking=True)
            self.answered = True
            edited = await self._fill_in(payload, file)
            return edited.id
        sent = await self._response.send_message(**arguments(payload), files=files(payload))
        self.answered = True
        self._keep(sent.message_id, payload)
        return sent.message_id

    async def follow_up(self, payload: Payload) -> int | None:
        """Post in public, needing no permission, and give the id. None until answered: a defer's first is private.

        This is a last resort. After a private answer, others see it headed "Original message was deleted".
        """
        if not self.answered or not self._follow_ups.has_room(self._channel):
            return None
        self._follow_ups.count(self._channel)
        async with asyncio.timeout(LONGEST_FOLLOW_UP):
            sent = await self._interaction.followup.send(**arguments(payload), files=files(payload), wait=True)
        self._keep(sent.id, payload, known_as=sent.id)
        return sent.id

    async def form(self, modal: discord.ui.Modal) -> bool:
        """Open a form, and give whether it opened. It can only be a first response, and not to another form."""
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
        first = await self._in_time()
        if first:
            await self._acknowledge_press()
        self.answered = True
        if self.on_panel and (panel := self._interaction.message):
            self._tokens.forget(panel.id)
        if self.on_panel or not first:
            await self.withdraw()

    async def withdraw(self) -> None:
        """Delete the first answer, or the panel that it was made on."""
        with suppress(*TROUBLE):
            await self._interaction.delete_original_response()

    def close(self) -> None:
        self._alarm.cancel()


class DirectReply:
    """The way to answer a plain direct message, as `Reply` is for an interaction."""

    def __init__(self, channel: discord.abc.Messageable) -> None:
        self._channel = channel
        self.answered = False
        self.in_doubt = 0

    async def private(self, payload: Payload, file: File | None = None, in_place: bool = True) -> None:
        await self._channel.send(**arguments(payload), files=_attached(payload, file))
        self.answered = True

    def close(self) -> None:
        """Do nothing, since a direct message has no timer to cancel."""
