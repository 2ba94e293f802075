"""A whole game, to and from files."""

from functools import partial

import discord

from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.interactions.places import GAME_FILE
from bot.interactions.slash import Cog, slash
from bot.moves.exporting import ExportPart
from bot.table.inputs import attachments
from bot.table.inputs.options import GAME_GROUP
from bot.ui import File, Message, Step
from bot.ui.fields import file_field
from rules.campaign.views import status_view
from rules.core.words.refusals import Refusal

MAX_UPLOAD = 64 * 2**20


def _file(title: str, part: ExportPart) -> File:
    if not part.whole:
        title = f"{title} part {part.number}"
    name = attachments.file_name(title, "json")
    return File(f"{name}.gz" if part.packed else name, part.data)


def _caption(part: ExportPart) -> str:
    if part.whole:
        return "The whole game, secrets included. /game import brings it into another channel, or to another host."
    if not part.last:
        return f"Part {part.number} of the game, secrets included. Keep it, and wait for the next."
    return f"Part {part.number}, the last. Give each part to /game import in turn, starting with part 1."


@action("game-file!")
async def from_file(call: TableCall, *, file: discord.Attachment) -> None:
    if file.size > MAX_UPLOAD:
        raise Refusal(f"That file is too large. The limit is {MAX_UPLOAD // 2**20} MB.")
    download = partial(attachments.download, file, MAX_UPLOAD)
    if wanted := await call.channel.import_game(download, packed=file.filename.endswith(".gz")):
        line = f"I have part {wanted - 1}. Give part {wanted} to /game import in this channel, within a day."
        await call.show(Message(lines=[line], rows=[[Step(f"Import part {wanted}", file_form.route(), "primary")]]))


@GAME_FILE.handles
async def file_form(call: TableCall) -> None:
    await call.ask(from_file.form("Import a game", file=file_field("A file made by /game export")))


class GameFiles(Cog):
    group = GAME_GROUP

    @slash()
    async def export(self, call: TableCall) -> None:
        """GM: save the whole game as a file. It shows every secret, so the table is told"""
        async for part in call.history.export():
            status = await call.view(status_view)
            await call.show(Message(lines=[_caption(part)]), _file(status.title, part))

    @slash(file="A file made by /game export")
    async def import_(self, call: TableCall, file: discord.Attachment) -> None:
        """Bring an exported game into this channel"""
        await from_file(call, file=file)
