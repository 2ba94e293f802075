"""A character's sheet, and clearing its notes. What else is on it is the game's to say."""

from bot.games import wording
from bot.games.posts import portrait_of
from bot.games.views import TableViews
from bot.interactions.actions import Action, action
from bot.interactions.call import TableCall
from bot.interactions.places import BACK
from bot.table.characters.choosing import asked_whose
from bot.ui import Menu, Message, Row, Step, escape
from bot.ui.prose import quoted
from rules.campaign.characters import notes
from rules.campaign.views import FigureView, character_view, status_view
from rules.core.play.viewer import Ref
from rules.packs.playing.roles import roles_view

EDIT: Action[TableCall, [int | None]] = Action("edit")
"""Its form leads back to the sheet."""
DESCRIBE: Action[TableCall, [int]] = Action("looks")
ROLES: Action[TableCall, [int | None]] = Action("roles")
"""In an adventure, which of a character's own skills serve for the pack's."""


def sheet_message(views: TableViews, who: FigureView) -> Message:
    part = views.presenter.sheet(views, who)
    lines = [*map(wording.whole_note, who.notes), *part.lines]
    if who.about:
        lines = [quoted(who.about), "", *lines]
    gm = views.get(status_view).gm
    buttons = [*part.looks, BACK]
    if who.mine or gm:
        buttons = [Step("Edit", EDIT.route(who.id)), *part.steps, *buttons]
    rows: list[Row] = [buttons]
    if who.mine or gm:
        roles = [Step("Roles", ROLES.route(who.id))] if views.get(roles_view, who.id) else []
        rows.append([Step("Description and portrait", DESCRIBE.route(who.id)), *roles])
    if gm:
        rows.append(clearing([who]))
    footer = f"Played by {who.player}" if who.player else "NPC"
    return Message(
        escape(who.name),
        lines,
        rows,
        footer=footer,
        again=sheet.route(who.id),
        portrait=who.portrait,
        alt=portrait_of(who.name),
    )


async def show_sheet(call: TableCall, character: Ref | None) -> None:
    if await asked_whose(call, character, sheet.route):
        return
    views = await call.views()
    await call.show(sheet_message(views, views.get(character_view, character)))


@action("sheet")
async def sheet(call: TableCall, character: int | None = None) -> None:
    await show_sheet(call, character)


@action("clear-note")
async def clear_note(call: TableCall, character: int, which: str | None = None) -> None:
    await call.play(notes.clear, character, which)


def clearing(people: list[FigureView]) -> Menu:
    """A menu that clears these characters' notes. It is empty, and so not drawn, if they have none."""
    steps = []
    for who in people:
        for note in who.notes:
            about = f"A secret note on {who.name}" if note.secret else f"On {who.name}"
            label = " ".join(note.text.split())
            steps.append(Step(label, clear_note.route(who.id, notes.key(note.text, note.secret)), about=about))
        if len(who.notes) > 1:
            steps.append(Step(f"All the notes on {who.name}", clear_note.route(who.id)))
    return Menu("Clear a note…", steps)
