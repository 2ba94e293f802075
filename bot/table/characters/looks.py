"""The form for a character's description and portrait."""

from typing import Literal

import discord

from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.table.characters.sheet import DESCRIBE, show_sheet
from bot.table.inputs import pictures
from bot.ui import Form
from bot.ui.fields import choice_field, optional, text_field
from rules.campaign.views import editable_view
from rules.story import looks

ABOUT = "A description that anyone can read; - clears it"
PORTRAIT = f"Their face. {pictures.ABOUT}"

OldPortrait = Literal["keep", "remove"]
_OLD_PORTRAIT: dict[OldPortrait, str] = {"keep": "Keep it", "remove": "Remove it"}


async def _form(call: TableCall, character: int) -> Form:
    who = await call.view(editable_view, character)
    return describe.form(
        f"Describe {who.name}",
        who.id,
        about=optional(text_field("Description", "Anyone can read it", who.about or "", limit=looks.ABOUT_LIMIT)),
        portrait=pictures.field("A new portrait"),
        old=choice_field("If there is no new portrait", _OLD_PORTRAIT, value="keep") if who.portrait else None,
    )


@DESCRIBE.handles
async def describe_form(call: TableCall, character: int) -> None:
    await call.ask(await _form(call, character))


@action("looks!")
async def describe(
    call: TableCall, character: int, *, about: str | None, portrait: discord.Attachment | None, old: OldPortrait | None
) -> None:
    if await call.reopened(await _form(call, character)):
        return
    face = await pictures.portrait(call, portrait)
    await call.play(looks.describe, character, about or "-", face, faceless=old == "remove")
    await show_sheet(call, character)
