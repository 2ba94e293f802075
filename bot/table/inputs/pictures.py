"""Taking a picture from a command or a form."""

import discord

from bot.interactions.call import TableCall
from bot.moves.pictures import ILLUSTRATION, MAX_UPLOAD, PORTRAIT
from bot.table.inputs import attachments
from bot.ui.fields import file_field, optional
from bot.worker.pictures import Frame

ABOUT = "A PNG, JPEG, WebP or GIF"


def field(label: str) -> discord.Attachment | None:
    return optional(file_field(label, ABOUT))


async def _kept(call: TableCall, file: discord.Attachment | None, frame: Frame) -> str | None:
    if file is None:
        return None
    attachments.check_size(file.size, MAX_UPLOAD)
    async with call.holding(file.size):
        data = await attachments.download(file, MAX_UPLOAD)
        return await call.keep_picture(data, frame, covered=file.is_spoiler())


async def portrait(call: TableCall, file: discord.Attachment | None) -> str | None:
    """Keep a portrait, if one was sent, to be saved with the caller's next move, and give its name."""
    return await _kept(call, file, PORTRAIT)


async def illustration(call: TableCall, file: discord.Attachment | None) -> str | None:
    return await _kept(call, file, ILLUSTRATION)
