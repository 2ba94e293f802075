"""A pack as a file that someone has sent."""

from functools import partial

import discord

from bot.interactions.call import TableCall
from bot.table.inputs import attachments
from bot.ui import File, Message
from rules.core.saved.pack import Pack
from rules.packs.reading.loading import MAX_PACK_BYTES, TOO_MUCH, BadPack, read_pack


async def uploaded(call: TableCall, file: discord.Attachment) -> Pack | None:
    """Read an uploaded pack. If it has more mistakes than a message holds, send them as a file and give None."""
    text = await attachments.text_of(file, MAX_PACK_BYTES)
    systems = {key: presenter.system for key, presenter in call.presenters.items()}
    try:
        return await call.in_worker(partial(read_pack, text, systems), TOO_MUCH)
    except BadPack as bad:
        if bad.all_shown:
            raise
        report = File("mistakes.txt", "\n".join(bad.mistakes).encode())
    await call.show(Message(lines=["That pack has mistakes, so nothing was loaded. This file lists them."]), report)
    return None
