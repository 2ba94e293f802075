"""Taking a picture from a command or a form."""

import discord

from bot.interactions.call import TableCall
from bot.moves.pictures import ILLUSTRATION, MAX_UPLOAD, PORTRAIT
from bot.table.inputs import attachments
from bot.ui.fields import file_field, optional, text_field
from bot.worker.pictures import LONGEST_ALT, Frame
from rules.core.words.text import clean

ABOUT = "A PNG, JPEG, WebP or GIF"
ALT = "What the picture shows, for whoever cannot see it"


def field(label: str) -> discord.Attachment | None:
    return optional(file_field(label, ABOUT))


def alt_field() -> str | None:
    return optional(text_field("Alt text", ALT, limit=LONGEST_ALT))


def _alt(file: discord.Attachment, typed: str | None) -> str:
    """The alt text that was typed, or else any that the file was uploaded with."""
    if typed and typed.strip():
        return clean(typed, "Alt text", LONGEST_ALT)
    return (file.description or "")[:LONGEST_ALT]


async def _kept(call: TableCall, file: discord.Attachment | None, frame: Frame, alt: str | None) -> str | None:
    if file is None:
        return None
    alt = _alt(file, alt)
    attachments.check_size(file.size, MAX_UPLOAD)
    async with call.holding(file.size):
        data = await attachments.download(file, MAX_UPLOAD)
        return await call.keep_picture(data, frame, covered=file.is_spoiler(), alt=alt)


async def portrait(call: TableCall, file: discord.Attachment | None, alt: str | None = None) -> str | None:
    """Keep a portrait, if one was sent, to be saved with the caller's next move, and give its name."""
    return await _kept(call, file, PORTRAIT, alt)


async def illustration(call: TableCall, file: discord.Attachment | None, alt: str | None) -> str | None:
    return await _kept(call, file, ILLUSTRATION, alt)
