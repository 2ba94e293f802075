"""Seeing a call through: take turns, run its handler, answer it whatever happens, and then tell the table."""

import logging
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import discord

from bot import errors, wording
from bot.call import Call, person_of
from bot.cards import posts, steps
from bot.delivery import TROUBLE
from bot.permissions import Doorman, missing
from bot.replies import Reply
from bot.road import Moved
from bot.ui import Colour, Message, Row, step
from bot.ui.message import Payload
from bot.work import Locks
from rules import Refusal
from rules.core.refusals import Unannounced
from rules.delta import waiting
from storage import Unavailable

if TYPE_CHECKING:
    from bot.client import Diceless

log = logging.getLogger(__name__)

Handler = Callable[[Call], Awaitable[None]]

MAX_PENDING = 8
"""One person's calls that may be waiting, running or still being posted."""


class Desk:
    def __init__(self, bot: "Diceless") -> None:
        self._bot = bot
        self._turns = Locks()
        self._pending: Counter[int] = Counter()
        self._doorman = Doorman(bot)

    async def receive(self, interaction: discord.Interaction[Any], handler: Handler) -> None:
        person = person_of(interaction.user, interaction.permissions.manage_guild)
        call = Call(
            self._bot, interaction.id, person, Reply(interaction), interaction.guild_id, interaction.channel_id or 0
        )
        await self.attend(call, handler, missing(interaction))

    async def attend(self, call: Call, handler: Handler, lacking: list[str]) -> None:
        """One person's calls run one at a time, so that a flood of them takes no more than one person's share."""
        person = call.person.id
        self._pending[person] += 1
        try:
            if self._bot.closing:
                # While deploys overlap, the next process hears the same call and may act on it.
                await self._fail(call, Refusal("I am restarting. Try again in a moment; /log shows what was saved."))
            elif self._pending[person] <= MAX_PENDING:
                self._bot.work.include_this()
                async with self._turns[person]:
                    await self._run(call, handler)
                await self._speak(call, lacking)
            elif isinstance(call.reply, Reply) or self._pending[person] == MAX_PENDING + 1:
                # An answer to a plain message counts against the rate limit that every table shares.
                await self._fail(
                    call, Refusal("You are going faster than the table can follow. That one was left out.")
                )
        finally:
            call.reply.close()
            self._pending[person] -= 1
            if not self._pending[person]:
                del self._pending[person]

    async def _run(self, call: Call, handler: Handler) -> None:
        try:
            try:
                await handler(call)
            except Unannounced as reach:
                await call.play(waiting.act_for, reach.character)
                await handler(call)
        except TROUBLE as error:
            log.warning("An answer did not reach Discord: %s", type(error).__name__)
            saved = "Your move was saved, but " if call.finished else ""
            await self._fail(
                call, Refusal(f"{saved}Discord did not take my answer. /game status shows how things stand.")
            )
        except Exception as error:
            await self._fail(call, error)

    async def _fail(self, call: Call, error: Exception) -> None:
        call.notices, call.public = call.notices if call.moves else [], False
        with suppress(*TROUBLE):
            await call.show(await errors.explain(call, error), in_place=False)

    async def _speak(self, call: Call, lacking: list[str]) -> None:
        reply, here = call.reply, bool(call.saved and call.saved.channel == call.channel)
        sender = self._doorman.sender(reply, call.channel, lacking) if here and isinstance(reply, Reply) else None
        if sender and isinstance(reply, Reply) and call.public and not reply.answered and call.moves:
            await self._answer_with_card(call.moves[0], reply)
        try:
            with suppress(*TROUBLE):
                await self._finish(call)
                if here and call.moves:
                    await self._doorman.mind(call, lacking)
        except Exception as error:
            call.notices = []  # Wording them may be what failed.
            await self._fail(call, error)
        may_pin = here and "pin_messages" not in lacking
        for moved in call.moves:
            await self._bot.post(moved.saved, moved.posts, may_pin, sender, moved)

    async def _answer_with_card(self, moved: Moved[Any], reply: Reply) -> None:
        async def sender(payload: Payload) -> int | None:
            with suppress(*TROUBLE):
                return await reply.public(payload)
            return None

        try:
            for post in posts.opening(moved.posts):
                if await self._bot.courier.answer(moved.saved.id, post, sender):
                    moved.posts.remove(post)
        except Unavailable as error:
            log.error("The database failed: %s", error)

    async def _finish(self, call: Call) -> None:
        """The answer to a call whose handler gave none."""
        reply, waiting_notices = call.reply, any(event.kind not in wording.RECEIPTS for event in call.notices)
        if reply.answered:
            if waiting_notices:
                await call.show(Message(), in_place=False)
            return
        receipts = wording.lines(event for event in call.notices if event.kind in wording.RECEIPTS)
        if not call.guild and call.moves:
            told = (event for moved in call.moves for event in moved.played.move.events if event.public)
            lines = receipts + wording.lines(event for event in told if event.kind != "sealed")
            rows: list[Row] = [[*call.moves[-1].onward, steps.FOR_YOU]]
            await call.show(Message(lines=lines or ["Done."], rows=rows, colour=Colour.PLAIN))
        elif waiting_notices:
            gm = (await call.look()).is_gm
            await call.show(Message(rows=[[step("Back", "gm" if gm else "you")]]))
        elif isinstance(reply, Reply) and (reply.on_panel or reply.on_card):
            await reply.nothing()
        else:
            await call.show(Message(content="\n".join(receipts) or "✅ Done."))
