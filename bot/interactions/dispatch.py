"""Seeing an interaction through: take turns, run its handler, answer it whatever happens, and then tell the table."""

import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

import discord
from discord.app_commands import Choice

from bot.delivery.posting import TROUBLE
from bot.delivery.trackers import Access
from bot.interactions import actions, answering, asking, errors, permissions
from bot.interactions.call import Call
from bot.interactions.exchange import Exchange
from bot.interactions.follow_ups import FollowUps
from bot.interactions.people import person_of, thread_of
from bot.interactions.places import FOR_YOU
from bot.interactions.replies import DirectReply, Reply
from bot.interactions.request import Request
from bot.interactions.services import Services
from bot.interactions.slash import Cog, commands_of
from bot.interactions.suggestions import Suggested, Typing
from bot.interactions.visit import Origin
from bot.runtime.tasks import Gate, JobCounts, Locks
from bot.ui import Route, controls, forms
from rules.campaign.seats import seating
from rules.core.words.refusals import Elsewhere, Refusal, Unannounced

log = logging.getLogger(__name__)

Handler = Callable[[Exchange], Awaitable[None]]

MAX_PENDING = 8
"""One person's interactions that may be waiting or running anywhere, or still being posted from one channel."""
MOST_RUNNING = 64
"""Each handler holds a decoded game. A process that has fallen behind keeps the rest waiting, undecoded."""
SLOW_HANDLER = 2
"""Seconds."""

DIRECT = "(direct message)"
"""The command under which a plain direct message is kept, to be read again."""


class Dispatcher:
    def __init__(self, client: discord.Client, services: Services, cogs: Sequence[Cog]) -> None:
        """Make a dispatcher. A plain direct message is offered to the cogs in their order."""
        self._client = client
        self._services = services
        self._cogs = cogs
        self._commands = {command.name: command.run for command in commands_of(cogs)}
        self._commands[DIRECT] = self._read_direct
        self._turns = Locks()
        self._running = Gate(MOST_RUNNING, SLOW_HANDLER)
        self._pending = JobCounts()
        """By person."""
        self._speaking = JobCounts()
        """By person and channel, since one channel's being held up is no fault of theirs in another."""
        self._permissions = permissions.PermissionWarnings()
        self._follow_ups = FollowUps(services.work)

    # The ways in

    async def receive(self, interaction: discord.Interaction, handler: Handler) -> None:
        person = person_of(interaction.user, interaction.permissions.manage_guild)
        channel = interaction.channel_id or 0
        origin = Origin(interaction.id, person, interaction.guild_id, channel, thread_of(interaction))
        reply = Reply(interaction, self._services.delivery, self._follow_ups)
        exchange = Exchange(self._services, self._commands, origin, reply)
        await self._attend(exchange, handler, permissions.missing(interaction))

    async def receive_control(self, interaction: discord.Interaction) -> None:
        """Follow a button, a menu or a form. One that is outdated is answered with the person's current step."""
        data: Mapping[str, Any] = interaction.data or {}
        submitted = interaction.type is discord.InteractionType.modal_submit
        identifier, *_ = data.get("values") or [data["custom_id"]]
        game, route = controls.parse(identifier) or (0, Route(""))

        async def handle(exchange: Exchange) -> None:
            exchange.visit.choose_game(game or None)
            try:
                if submitted and isinstance(exchange.reply, Reply):
                    # A form that a command opened has no panel or card to answer on, and nobody is shown its fields.
                    public = interaction.message is None
                    subject = forms.subject_of(identifier)
                    await actions.follow(
                        exchange, route, forms.answers(data), exchange.reply.uploads(), subject, public
                    )
                else:
                    await actions.follow(exchange, route)
            except actions.Outdated:
                # Its arguments stay out of the log, since they may hold a sealed bid.
                log.warning("A control was not understood: %r", route.action)
                await actions.follow(exchange, FOR_YOU.route())

        await self.receive(interaction, handle)

    async def receive_direct(self, message: discord.Message) -> None:
        async def handle(exchange: Exchange) -> None:
            await self._read_direct(exchange, {"text": message.content, "edited": message.edited_at is not None})

        origin = Origin(message.id, person_of(message.author), guild=None, channel=message.channel.id)
        exchange = Exchange(self._services, self._commands, origin, DirectReply(message.channel))
        await self._attend(exchange, handle, lacking=[])

    async def _read_direct(self, exchange: Exchange, options: dict[str, object]) -> None:
        exchange.restate(Request(command=DIRECT, options=options))
        for cog in self._cogs:
            if await cog.read_direct(Call(exchange), str(options["text"]), bool(options["edited"])):
                return

    async def suggest(self, interaction: discord.Interaction, suggested: Suggested, text: str) -> list[Choice[str]]:
        return await suggested.choices(Typing(self._services, interaction, text))

    # The way through

    async def _attend(self, exchange: Exchange, handler: Handler, lacking: list[str]) -> None:
        """Run a handler and answer. One person's run one at a time, so a flood takes only one person's share."""
        person = exchange.origin.person.id
        unfinished = self._pending[person] + self._speaking[person, exchange.origin.channel]
        try:
            if self._services.work.closing:
                # While deploys overlap, the next process hears the same interaction and may act on it.
                restarting = Refusal("I am restarting. Try again in a moment; /log shows what was saved.")
                await self._fail(exchange, restarting)
            elif unfinished < MAX_PENDING:
                self._services.work.include_this()
                with self._pending.counting(person):
                    async with self._turns[person], self._running.passing():
                        await self._run(exchange, handler)
                with self._speaking.counting((person, exchange.origin.channel)):
                    await self._speak(exchange, lacking)
            elif isinstance(exchange.reply, Reply) or unfinished == MAX_PENDING:
                # An answer to a plain message counts against the rate limit that every table shares.
                too_fast = Refusal("You are going faster than the table can follow. That one was left out.")
                with self._speaking.counting((person, exchange.origin.channel)):
                    await self._fail(exchange, too_fast)
        finally:
            exchange.close()

    async def _run(self, exchange: Exchange, handler: Handler) -> None:
        try:
            await _announcing_proxy(exchange, handler)
        except TROUBLE as error:
            log.warning("An answer did not reach Discord: %s", type(error).__name__)
            text = "Discord did not take my answer. /game status shows how things stand."
            if exchange.visit.finished:
                text = "Your move was saved, but Discord did not take my answer. /game status shows how things stand."
            await self._fail(exchange, Refusal(text))
        except Exception as error:
            await self._fail(exchange, error)
        finally:
            exchange.visit.own_games.end()

    async def _fail(self, exchange: Exchange, error: Exception) -> None:
        exchange.keep_private()
        if not exchange.visit.moves:
            exchange.visit.notices.clear()
        in_place = asking.replaces_the_last(exchange, error)
        with suppress(*TROUBLE):
            await exchange.show(await errors.explain(exchange, error), in_place=in_place)

    async def _speak(self, exchange: Exchange, lacking: list[str]) -> None:
        reply = exchange.reply
        at_the_table = exchange.visit.at_the_table
        access = Access()
        if at_the_table and exchange.visit.saved and isinstance(reply, Reply):
            for place in {exchange.visit.saved.channel, exchange.origin.channel}:
                self._services.delivery.poster.sight.note(place, exchange.origin.person.id)
            self._services.delivery.poster.attendance.note(exchange.origin.channel, [exchange.origin.person.id])
            access = self._permissions.access(exchange, reply, lacking)
            if answering.may_answer_with_card(exchange, reply):
                await answering.answer_with_card(exchange, reply)
        said_done = False
        try:
            with suppress(*TROUBLE):
                said_done = await answering.finish(exchange)
                if at_the_table and exchange.visit.moves:
                    await self._keep_server(exchange.origin.guild)
                    await self._permissions.after_move(exchange, lacking)
        except Exception as error:
            exchange.visit.notices.clear()  # Wording them may be what failed.
            await self._fail(exchange, error)
        await self._tell_the_table(exchange, access)
        if said_done:
            await answering.withdraw_done(exchange)

    async def _tell_the_table(self, exchange: Exchange, access: Access) -> None:
        """Post the exchange's moves. In a rush hundreds may wait here, so none keeps its decoded game."""
        delivery = self._services.delivery
        moves = [
            (moved.saved, moved.posts, moved.views if delivery.wants_views(moved.saved) else None)
            for moved in exchange.visit.moves
        ]
        exchange.visit.let_go()
        for saved, posts, views in moves:
            await delivery.post(saved, posts, access, views)

    async def _keep_server(self, guild: int | None) -> None:
        """Note that a server is playing, and so has not removed us. It can install the commands without the bot."""
        if guild and not self._client.get_guild(guild):
            await self._services.store.orphan(guild, None)


async def _announcing_proxy(exchange: Exchange, handler: Handler) -> None:
    """Run a handler. If a GM reaches behind a player's screen, tell the table, and then run it again."""
    try:
        await _in_the_right_scene(exchange, handler)
    except Unannounced as reach:
        await exchange.visit.play(seating.act_for, reach.character)
        await handler(exchange)


async def _in_the_right_scene(exchange: Exchange, handler: Handler) -> None:
    """Run a handler. If it turns out to be for someone in another scene, run it again there."""
    try:
        await handler(exchange)
    except Elsewhere as elsewhere:
        if exchange.visit.moves:
            raise
        exchange.visit.turn_to(elsewhere.scene)
        await handler(exchange)
