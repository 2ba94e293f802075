"""A character, to and from a file."""

from dataclasses import dataclass

import discord

from bot.interactions.actions import action
from bot.interactions.asking import reading_steps
from bot.interactions.call import TableCall
from bot.table.characters import newcomers
from bot.table.characters.joining import FROM_A_FILE, create_form
from bot.table.characters.latecomers import offer_catching_up
from bot.table.characters.roles import show_roles
from bot.table.inputs import attachments
from bot.ui import Colour, File, Message, bold, escape
from bot.ui.fields import MAX_INPUT, file_field, optional, text_field
from rules.campaign.approvals import Newcomer
from rules.campaign.files import character_files
from rules.campaign.files.exports import is_export
from rules.core.play.sheets import NeedsGM
from rules.core.play.viewer import Ref
from rules.core.words.questions import AS_READ, Question, going_ahead
from rules.core.words.text import NAME_LIMIT


@dataclass(frozen=True)
class SheetUpload:
    text: str
    name: str | None


async def export_character(call: TableCall, character: Ref | None) -> None:
    kept_as = await call.view(character_files.portrait_to_export, character)
    portrait = await call.history.picture(kept_as) if kept_as else None
    export = await call.view(character_files.export_character, character, portrait)
    lines = [f"The sheet of {bold(export.name)}. /character import brings it into any game of this system."]
    if export.left_out:
        lines += ["It leaves out:", *(f"• {escape(each)}" for each in export.left_out)]
    await call.show(Message(lines=lines), File(attachments.file_name(export.name, "json"), export.text.encode()))


@action("character-file!")
async def from_file(call: TableCall, *, file: discord.Attachment, name: str | None) -> None:
    """Bring in a character from a file. An outline has no name of its own, and by default takes its file's."""
    text = await attachments.text_of(file, character_files.MAX_CHARACTER_BYTES)
    if not name and not is_export(text):
        name = attachments.stem(file).replace("_", " ")
    await _bring_in(call, SheetUpload(text, name))


@FROM_A_FILE.handles
async def file_form(call: TableCall) -> None:
    form = from_file.form(
        "A character from a file",
        file=file_field("The file", "An exported character, or a text file of skills or stats"),
        name=optional(text_field("A name, if not the file's", limit=NAME_LIMIT)),
    )
    await call.ask(form)


async def _bring_in(call: TableCall, upload: SheetUpload) -> None:
    portrait = await newcomers.keep_portrait(call, upload.text)
    try:
        await call.play(character_files.import_character, upload.text, upload.name, portrait)
    except Question as doubts:
        if doubts.key != AS_READ:
            raise
        draft = await call.keep(upload)
        correct = fix_upload.route(draft) if len(upload.text) <= MAX_INPUT else None
        steps = reading_steps(import_as_read.route(draft), correct)
        await call.show(Message(lines=escape(str(doubts)).splitlines(), rows=[steps], colour=Colour.MIXED))
    except NeedsGM as breaches:
        player = (call.person.id, call.person.name)
        draft = await call.keep(Newcomer(upload.text, upload.name, player, str(breaches), portrait))
        await newcomers.offer_to_ask(call, breaches, draft)
    else:
        if not await offer_catching_up(call):
            await show_roles(call)


@action("import-as-read")
async def import_as_read(call: TableCall, draft: int) -> None:
    upload = await call.kept(draft, SheetUpload)
    call.act_once(f"import:{draft}")
    with going_ahead():
        await _bring_in(call, upload)


@action("fix-upload")
async def fix_upload(call: TableCall, draft: int) -> None:
    upload = await call.kept(draft, SheetUpload)
    call.prefill(name=upload.name, stats=upload.text, skills=upload.text)
    await create_form(call)
