"""Delta's part of the shared sheet, and of the forms that make and change one."""

from bot.delta.gear.panel import gear_panel
from bot.delta.sheets.drawing import picture
from bot.delta.sheets.growth import growth_panel
from bot.delta.sheets.lines import sheet_lines
from bot.delta.signatures import DeltaCall, DeltaViews
from bot.games.presenter import SheetPart
from bot.interactions.actions import action
from bot.ui import Message, Step, escape
from bot.ui.fields import MAX_INPUT, SheetFields, optional, text_field
from rules.core.words.refusals import Refusal
from rules.delta.system import DELTA
from rules.delta.views.scenes import standing_view
from rules.delta.views.sheets import sheet_view, skill_points_view


@action("sheet-picture", DELTA)
async def show_picture(call: DeltaCall, character: int) -> None:
    """Show a sheet as a picture, in a message of its own so that the sheet's words stay above it."""
    sheet = await call.view(sheet_view, character)
    if sheet is None:
        raise Refusal("Only the GM can read that sheet.")
    await call.show(Message(escape(sheet.name)), await call.draw(picture, sheet))


def sheet_part(views: DeltaViews, character: int) -> SheetPart:
    sheet = views.get(sheet_view, character)
    if sheet is None:
        return SheetPart([f"Looks {views.get(standing_view, character).condition}."])
    steps = [Step("Gear", gear_panel.route(character))]
    if sheet.advances:
        steps.append(Step("Grow", growth_panel.route(character), "success"))
    return SheetPart(sheet_lines(sheet), steps, looks=[Step("Picture", show_picture.route(character))])


def sheet_fields(views: DeltaViews, npc: bool, value: str) -> SheetFields:
    label = "Skills" if npc else f"Skills: {views.get(skill_points_view)} points, one a level"
    hint = "Such as: Sailor 2 > Navigation 4, Brawling 3. One path a line, or an indented outline."
    skills = text_field(label, hint, value, limit=MAX_INPUT)
    return SheetFields(stats=None, skills=optional(skills) if npc else skills)
