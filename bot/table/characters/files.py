"""A character, to and from a file."""

from dataclasses import dataclass
from pathlib import PurePath

import discord

from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.table import attachments
from bot.ui import Colour, File, Message, Step, bold, escape
from rules.campaign import character_files
from rules.campaign.exports import is_export
from rules.core.refusals import NeedsGM
from rules.core.seats import Person
from rules.core.viewer import Ref


@dataclass(frozen=True)
class Offer:
    """A file that waits for the GM to accept it."""

    text: str
    name: str | None
    player: tuple[int, str]
    """Their id and name."""
    reasons: str


async def export_character(call: TableCall, character: Ref | None) -> None:
    export = await call.view(character_files.export_character, character)
    line = f"The sheet of {bold(export.name)}. /character import brings it into any game of this system."
    await call.show(Message(lines=[line]), File(attachments.json_name(export.name), export.text.encode()))


async def import_character(call: TableCall, file: discord.Attachment, name: str | None) -> None:
    """An outline has no name of its own, and takes its file's."""
    text = await attachments.text_of(file, character_files.MAX_CHARACTER_BYTES)
    if not name and not is_export(text):
        name = PurePath(file.filename).stem.replace("_", " ")
    try:
        await call.play(character_files.import_character, text, name)
    except NeedsGM as breaches:
        draft = await call.keep(Offer(text, name, (call.person.id, call.person.name), str(breaches)))
        ask = Step("Ask the GM to accept it", offer.route(draft), "primary")
        lines = ["That character breaks this game's creation rules:", *escape(str(breaches)).splitlines()]
        await call.show(Message(lines=lines, rows=[[ask]], colour=Colour.MIXED))


@action("offer")
async def offer(call: TableCall, draft: int) -> None:
    held = await call.kept(draft, Offer)
    call.act_once(f"offer:{draft}")
    await call.play(character_files.offer_character, draft, held.reasons)


@action("accept")
async def accept(call: TableCall, draft: int) -> None:
    held = await call.kept(draft, Offer)
    call.act_once(f"accept:{draft}")
    await call.play(character_files.accept_character, held.text, held.name, Person(*held.player))
    await call.drop(draft)
