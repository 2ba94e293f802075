"""A whole game, to and from a file."""

import asyncio
import gzip

import discord

from bot.interactions.call import TableCall
from bot.interactions.slash import Cog, slash
from bot.table import attachments
from bot.table.groups import GAME_GROUP
from bot.ui import File, Message
from rules.campaign.archive import MAX_GAME_BYTES
from rules.campaign.views import status_view

# Under the 10 MiB that Discord lets anyone attach.
PLAIN_EXPORT_BYTES = 8 * 1024 * 1024


class GameFiles(Cog):
    group = GAME_GROUP

    @slash()
    async def export(self, call: TableCall) -> None:
        """GM: save the whole game as a file. It shows every secret, so the table is told"""
        data = await call.history.export()
        status = await call.view(status_view)
        file = File(attachments.json_name(status.title), data)
        if len(data) > PLAIN_EXPORT_BYTES:
            file = File(f"{file.name}.gz", await asyncio.to_thread(gzip.compress, data))
        line = "The whole game, secrets included. /game import brings it into another channel, or to another host."
        await call.show(Message(lines=[line]), file)

    @slash(file="A file made by /game export")
    async def import_(self, call: TableCall, file: discord.Attachment) -> None:
        """Bring an exported game into this channel"""
        await call.channel.import_game(await attachments.text_of(file, MAX_GAME_BYTES))
