"""Playing on in a channel where the bot may not do all that it needs, and saying so once."""

from contextlib import suppress
from typing import TYPE_CHECKING, Any

import discord

from bot.call import Call
from bot.delivery import TROUBLE, Sender
from bot.replies import Reply
from bot.ui import Colour, Message
from bot.ui.message import Payload
from bot.wording.facts import joined

if TYPE_CHECKING:
    from bot.client import Diceless

SHUT_OUT = (
    "I cannot post in this channel, so cards come as replies, and deadlines go untold. In a private thread, @mention me"
    " to let me in. Otherwise, a server admin should check my permissions, or add me with my invite link."
)
PERMISSIONS = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "embed_links": "Embed Links",
    "attach_files": "Attach Files",
    "pin_messages": "Pin Messages",
}


def missing(interaction: discord.Interaction[Any]) -> list[str]:
    unused = "send_messages" if isinstance(interaction.channel, discord.Thread) else "send_messages_in_threads"
    held = interaction.app_permissions
    return [name for name in PERMISSIONS if name != unused and not getattr(held, name)] if interaction.guild_id else []


class Doorman:
    def __init__(self, bot: "Diceless") -> None:
        self._bot = bot
        self._warned: dict[int, list[str]] = {}
        """The permissions that each channel has been told are missing."""
        self._shut_out: set[int] = set()
        """Channels that have been told that they refuse posts, though no permission seems to be missing."""

    def sender(self, reply: Reply, channel: int, lacking: list[str]) -> Sender:
        """An interaction's follow-ups need no permission."""
        blocked = bool(set(lacking) - {"pin_messages", "attach_files"})

        async def follow_up(payload: Payload, refused: bool = False) -> int | None:
            with suppress(*TROUBLE):
                if refused and not blocked and reply.answered and channel not in self._shut_out:
                    self._shut_out.add(channel)
                    await reply.private(Message(lines=[SHUT_OUT], colour=Colour.MIXED).render(0), in_place=False)
                return await reply.follow_up(payload) if blocked or refused else None
            return None

        return follow_up

    async def mind(self, call: Call, lacking: list[str]) -> None:
        """After a move: name what is missing, and post whatever was held up as soon as it is granted."""
        if call.guild and not self._bot.get_guild(call.guild):
            # A server can install the commands without the bot. It is playing, so it has not removed us.
            await self._bot.store.orphan(call.guild, None)
        known = self._warned.pop(call.channel, [])
        if set(known) - set(lacking):
            self._bot.work.start(self._bot.catch_up(call.game or 0))
        if lacking:
            self._warned[call.channel] = lacking
        if not set(lacking) <= set(known):
            names = joined([f"**{PERMISSIONS[name]}**" for name in lacking])
            text = f"I lack {names} in this channel. Play goes on, and I will catch up once a server admin allows it."
            await call.show(Message(lines=[text], colour=Colour.MIXED), in_place=False)
