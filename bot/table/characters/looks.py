"""The form for a character's description and portrait."""

import discord

from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.table.characters.sheet import DESCRIBE, show_sheet
from bot.table.inputs import pictures
from bot.ui import Field, Form
from rules.campaign.views import editable_view
from rules.story import looks

ABOUT = "A description that anyone can read; - clears it"
PORTRAIT = f"Their face. {pictures.ABOUT}"
KEEP = "Keep it"
REMOVE = "Remove it"


async def _form(call: TableCall, character: int) -> Form:
    who = await call.view(editable_view, character)
    fields = [
        Field("about", "Description", "Anyone can read it", who.about or "", required=False, limit=looks.ABOUT_LIMIT),
        pictures.field("portrait", "A new portrait"),
    ]
    if who.portrait:
        fields.append(Field("old", "If there is no new portrait", value=KEEP, choices=[KEEP, REMOVE]))
    return Form(f"Describe {who.name}", describe.route(who.id), fields)


@DESCRIBE.handles
async def describe_form(call: TableCall, character: int) -> None:
    await call.ask(await _form(call, character))


@action("looks!")
async def describe(
    call: TableCall, character: int, *, about: str = "-", portrait: discord.Attachment | None = None, old: str = KEEP
) -> None:
    if await call.reopened(await _form(call, character)):
        return
    await call.play(looks.describe, character, about, await pictures.portrait(call, portrait), faceless=old == REMOVE)
    await show_sheet(call, character)
