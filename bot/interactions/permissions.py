"""Playing on in a channel where the bot may not do all that it needs, and saying so once."""

from contextlib import suppress

import discord

from bot.delivery.pins import has_pins
from bot.delivery.posting import TROUBLE
from bot.delivery.trackers import Access
from bot.interactions.exchange import Exchange
from bot.interactions.replies import Reply
from bot.ui import Colour, Message, joined
from bot.ui.payloads import Payload

SHUT_OUT = (
    "I cannot post in this channel, so cards come as replies, and deadlines go untold. In a private thread, @mention me"
    " to let me in. Otherwise, a server admin should check my permissions, or add me with my invite link."
)
DIRECT_MESSAGES_CLOSED = (
    "Discord will not let me write to you, so cards come as replies, and deadlines go untold. To mend that, allow"
    " direct messages in the privacy settings of a server that we share."
)
PERMISSIONS = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "embed_links": "Embed Links",
    "attach_files": "Attach Files",
    "pin_messages": "Pin Messages",
}
_NOT_NEEDED_TO_POST = {"pin_messages", "attach_files"}


def missing(interaction: discord.Interaction) -> list[str]:
    if not interaction.guild_id:
        return []
    return missing_in(interaction.channel, interaction.app_permissions)


def missing_in(channel: object, held: discord.Permissions) -> list[str]:
    """The permissions that play in this kind of channel needs, and that are not held."""
    unused = {"send_messages" if isinstance(channel, discord.Thread) else "send_messages_in_threads"}
    if not has_pins(channel):
        unused.add("pin_messages")
    return [name for name in PERMISSIONS if name not in unused and not getattr(held, name)]


class PermissionWarnings:
    def __init__(self) -> None:
        self._warned: dict[int, list[str]] = {}
        """The permissions that each channel has been told are missing."""
        self._shut_out: set[int] = set()
        """Channels that have been told that they refuse posts, though no permission seems to be missing."""

    def access(self, exchange: Exchange, reply: Reply, lacking: list[str]) -> Access:
        """What an interaction lets the bot do: post as a follow-up, where the channel will not take a message.

        That needs no permission, and reaches only where the interaction was made, which may be a thread.
        """
        origin = exchange.origin
        thread = exchange.visit.table_thread
        blocked = bool(set(lacking) - _NOT_NEEDED_TO_POST)
        why = SHUT_OUT if origin.guild else DIRECT_MESSAGES_CLOSED

        async def follow_up(payload: Payload, refused: bool = False) -> int | None:
            if payload.get("thread") != thread:
                return None
            if not blocked and not refused and not (payload.get("pictures") and "attach_files" in lacking):
                return None
            with suppress(*TROUBLE):
                if refused and not blocked and reply.answered and origin.channel not in self._shut_out:
                    self._shut_out.add(origin.channel)
                    await reply.private(Message(lines=[why], colour=Colour.MIXED).render(0), in_place=False)
                return await reply.follow_up(payload)
            return None

        return Access("pin_messages" not in lacking, follow_up)

    async def after_move(self, exchange: Exchange, lacking: list[str]) -> None:
        """Name what is missing, and post whatever was held up as soon as it is granted."""
        known = self._warned.pop(exchange.origin.channel, [])
        if set(known) - set(lacking):
            exchange.services.work.start(exchange.services.delivery.catch_up(exchange.visit.game or 0))
        if lacking:
            self._warned[exchange.origin.channel] = lacking
        if set(lacking) - set(known):
            names = joined([f"**{PERMISSIONS[name]}**" for name in lacking])
            text = f"I lack {names} in this channel. Play goes on, and I will catch up once a server admin allows it."
            await exchange.show(Message(lines=[text], colour=Colour.MIXED), in_place=False)
