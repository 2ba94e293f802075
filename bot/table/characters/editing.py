"""Changing a character, by form or by a command's options."""

from dataclasses import replace
from typing import Literal

import discord

from bot.games import wording
from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.interactions.places import BACK
from bot.table.characters.sheet import DESCRIBE, EDIT, show_sheet
from bot.table.inputs import pictures
from bot.ui import Colour, Form, Message, Step, escape
from bot.ui.fields import MAX_INPUT, choice_field, optional, text_field
from rules.campaign import approvals
from rules.campaign.approvals import Edit, Proposal
from rules.campaign.characters import cast
from rules.campaign.views import editable_view
from rules.core.play.sheets import NeedsGM
from rules.core.play.viewer import Ref
from rules.core.saved.pack import DESCRIPTION_LIMIT
from rules.core.words.refusals import Refusal
from rules.core.words.text import NAME_LIMIT

STATS = "Escalation: such as STR +2, DEX 1, CHA -1"
SKILLS = "Delta: such as Sailor 2 > Navigation 4, Brawling 3; Cook 2"
COMBAT_SKILL = "Delta: the skill for initiative, attack and defence"


async def _form(call: TableCall, character: Ref | None, amending: bool = False) -> Form:
    views = await call.views()
    who = views.get(editable_view, character)
    name = text_field("Name", value=who.group if who.hidden else who.name, limit=NAME_LIMIT + 20)
    sheet = views.presenter.sheet_fields(views, who.npc, views.presenter.sheet_text(views, who))
    handler = amend if amending else edit
    return handler.form(f"Edit {who.name}", who.id, name=name, **sheet)


async def _ask(call: TableCall, character: Ref | None) -> None:
    form = await _form(call, character)
    if any(len(field.value) > MAX_INPUT for field in form.fields.values()):
        raise Refusal("Those skills are too long for a form. Give them in the skills option of /character edit.")
    await call.ask(form)


@EDIT.handles
async def edit_form(call: TableCall, character: int | None = None) -> None:
    await _ask(call, character)


@action("edit!")
async def edit(call: TableCall, character: int, *, name: str, stats: str | None, skills: str | None) -> None:
    if await call.reopened(await _form(call, character)):
        return
    await save_edit(call, Edit(character, name, stats, skills, whole=True))


@action("amend")
async def amend_form(call: TableCall, character: int) -> None:
    """Open the edit form to fix a command, which names only the stats that change."""
    form = await _form(call, character, amending=True)
    if stats := form.fields.get("stats"):
        stats.hint = "Those that you leave out stay as they are."
    await call.ask(form)


@action("amend!")
async def amend(call: TableCall, character: int, *, name: str, stats: str | None, skills: str | None) -> None:
    await save_edit(call, Edit(character, name, stats, skills))


async def edit_by_command(
    call: TableCall,
    character: str | None,
    name: str | None,
    stats: str | None,
    skills: str | None,
    combat_skill: str | None,
    about: str | None,
    portrait: discord.Attachment | None,
) -> None:
    """Change a character as a command's options say. With nothing to change, open the form."""
    fits_the_form = bool(name or stats or skills)
    if not (fits_the_form or combat_skill or about or portrait):
        await _ask(call, character)
        return
    who = await call.view(editable_view, character)
    if about or portrait:
        if fits_the_form or combat_skill:
            raise Refusal("Give about and portrait in a command of their own, apart from changes to the sheet.")
        call.offer_fix(describe_form.route(who.id), about=about)
        await call.play(cast.describe, who.id, about, await pictures.portrait(call, portrait))
        await show_sheet(call, who.id)
        return
    if fits_the_form:
        opener = amend_form.route(who.id) if stats else EDIT.route(who.id)
        call.offer_fix(opener, name=name, stats=stats, skills=skills)
    await save_edit(call, Edit(who.id, name, stats, skills, combat_skill))


async def save_edit(call: TableCall, edit: Edit) -> None:
    """Save an edit. If only the GM may make it, offer to ask them."""
    try:
        await call.play(approvals.make_edit, edit)
    except NeedsGM as needed:
        views = await call.views()
        who = views.get(editable_view, edit.character)
        if edit.name == who.name:
            edit = replace(edit, name=None)
        draft = await call.keep(Proposal(edit, needed.changes, was=views.presenter.sheet_text(views, who)))
        ask = Step("Ask the GM to allow it", propose.route(draft), "primary")
        lines = [escape(str(needed)), f"Not saved yet: {wording.changes(needed.changes)}."]
        await call.show(Message(lines=lines, rows=[[ask, BACK]], colour=Colour.MIXED))
    else:
        await show_sheet(call, edit.character)


@action("propose")
async def propose(call: TableCall, draft: int) -> None:
    held = await call.kept(draft, Proposal)
    call.act_once(f"propose:{draft}")
    await call.play(approvals.propose, draft, held.edit.character, held.changes)


# The description and the portrait


ABOUT = "A description that anyone can read; - clears it"
PORTRAIT = f"Their face. {pictures.ABOUT}"

OldPortrait = Literal["keep", "remove"]
_OLD_PORTRAIT: dict[OldPortrait, str] = {"keep": "Keep it", "remove": "Remove it"}


async def _looks_form(call: TableCall, character: int) -> Form:
    who = await call.view(editable_view, character)
    return describe.form(
        f"Describe {who.name}",
        who.id,
        about=optional(text_field("Description", "Anyone can read it", who.about or "", limit=DESCRIPTION_LIMIT)),
        portrait=pictures.field("A new portrait"),
        alt=pictures.alt_field(),
        old=choice_field("If there is no new portrait", _OLD_PORTRAIT, value="keep") if who.portrait else None,
    )


@DESCRIBE.handles
async def describe_form(call: TableCall, character: int) -> None:
    await call.ask(await _looks_form(call, character))


@action("looks!")
async def describe(
    call: TableCall,
    character: int,
    *,
    about: str | None,
    portrait: discord.Attachment | None,
    alt: str | None,
    old: OldPortrait | None,
) -> None:
    if await call.reopened(await _looks_form(call, character)):
        return
    face = await pictures.portrait(call, portrait, alt)
    await call.play(cast.describe, character, about or "-", face, faceless=old == "remove")
    await show_sheet(call, character)
