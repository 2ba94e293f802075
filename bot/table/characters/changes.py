"""Saving a change to a sheet, or asking the GM for one that its player may not make alone."""

from dataclasses import replace

from bot.games import wording
from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.interactions.places import BACK
from bot.table.characters.sheet import show_sheet
from bot.ui import Colour, Message, Step, escape
from rules.campaign.characters import edits
from rules.campaign.characters.edits import Edit, Proposal
from rules.campaign.views import editable_view, requests_view
from rules.core.play.sheets import ChangeNeedsGM


async def save_edit(call: TableCall, edit: Edit) -> None:
    try:
        await call.play(edits.make, edit)
    except ChangeNeedsGM as needed:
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
    await call.play(edits.ask, draft, held.edit.character, held.changes)


@action("allow")
async def allow(call: TableCall, draft: int) -> None:
    held = await call.kept(draft, Proposal)
    call.act_once(f"allow:{draft}")
    await call.play(edits.allow, draft, held)
    await call.drop(draft)


@action("decline-edit")
async def decline_edit(call: TableCall, draft: int, asker: int) -> None:
    """Decline a change to a sheet. It has the cause of `allow`, so that of two GMs' answers only one counts."""
    call.act_once(f"allow:{draft}")
    await turn_down(call, draft, asker, Proposal)


async def turn_down(call: TableCall, draft: int, asker: int, shape: type[object]) -> None:
    """Decline a request, even if its draft has lapsed. One that an earlier release posted has only its draft."""
    if draft not in await call.view(requests_view):
        await call.kept(draft, shape)
    await call.play(edits.decline, draft, asker)
    await call.drop(draft)
