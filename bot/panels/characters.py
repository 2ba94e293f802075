"""Joining a game, and the forms in which a character is made or changed."""

from bot.actions import action
from bot.call import Call
from bot.panels.sheet import show_sheet
from bot.ui import Field, Form, Menu, Message, bold, step
from bot.ui.forms import MAX_INPUT
from rules import Refusal
from rules.campaign import cast, seating
from rules.campaign.views import FigureView, editable_view, view
from rules.core.move import AnyViewer
from rules.core.templates import templates
from rules.core.text import NAME_LIMIT, fold, number, tag
from rules.delta import outline
from rules.delta.views.sheets import SheetView
from rules.escalation.stats import write_stats

CREATE = step("Make my own", "create", style="primary")


def _sheet_field(viewer: AnyViewer, value: str = "", npc: bool = False) -> Field:
    settings = viewer.state.settings
    if viewer.state.system == "escalation":
        example = ", ".join(f"{name} {bonus}" for name, bonus in zip(settings.stats, ("+2", "+1", "-1"), strict=False))
        return Field("stats", "Stats, from -1 to +3", f"Such as: {example}. The rest are 0.", value, False, 1000)
    label = "Skills" if npc else f"Skills: {settings.skill_points} points, one a level"
    hint = "Such as: Sailor 2 > Navigation 4, Brawling 3. One path a line, or an indented outline."
    return Field("skills", label, hint, value, not npc, MAX_INPUT)


def _as_text(who: FigureView) -> str:
    detail = who.detail
    if isinstance(detail, SheetView):
        return outline.write_skills(detail.sheet.skills if detail.sheet else [])
    return write_stats(detail.stats or {})


@action("join")
async def join(call: Call) -> None:
    table = view(await call.look())
    if table.away:
        return await call.play(seating.come_back)
    taken = {fold(who.name) for who in table.figures}
    ready = [each for each in templates(table.system) if not each.npc and fold(each.name) not in taken]
    menu = Menu("Pick a ready-made character", [step(t.name, "ready-made", tag(t.name), about=t.about) for t in ready])
    lines = [f"{bold(each.name)}: {each.about}" for each in ready] or ["The ready-made characters are all in play."]
    return await call.show(Message("Join the game", lines, [menu, [CREATE]]))


@action("ready-made")
async def ready_made(call: Call, template: str) -> None:
    await call.play(cast.create, template=template)
    await show_sheet(call, None)


@action("create")
async def create_form(call: Call) -> None:
    await call.ask(
        Form("A new character", CREATE, [Field("name", "Name", limit=NAME_LIMIT), _sheet_field(await call.look())])
    )


@action("create!")
async def create(call: Call, *, name: str = "", stats: str | None = None, skills: str | None = None) -> None:
    await call.play(cast.create, name, stats, skills)
    await show_sheet(call, None)


@action("edit")
async def edit_form(call: Call, character: int | None = None) -> None:
    await ask_edit(call, character)


async def ask_edit(call: Call, character: str | int | None) -> None:
    viewer = await call.look()
    who = editable_view(viewer, character)
    if len(text := _as_text(who)) > MAX_INPUT:
        raise Refusal("Those skills are too long for a form. Give them in the skills option of /character edit.")
    name = Field("name", "Name", value=who.group if who.hidden else who.name, limit=NAME_LIMIT + 20)
    await call.ask(Form(f"Edit {who.name}", step("", "edit", who.id), [name, _sheet_field(viewer, text, who.npc)]))


@action("edit!")
async def edit(
    call: Call, character: int, *, name: str = "", stats: str | None = None, skills: str | None = None
) -> None:
    await call.play(cast.edit, character, name, stats, skills)
    await show_sheet(call, character)


@action("npc")
async def npc_form(call: Call, template: str | None = None) -> None:
    viewer = await call.look()
    viewer.gm_only()
    name = next((each.name for each in templates(viewer.state.system) if tag(each.name) == template), "")
    fields = [
        Field("name", "Name", value=name, limit=NAME_LIMIT),
        Field("count", "How many", value="1", limit=2),
        Field("seen", "Seen by the players", value="In view", choices=["In view", "Hidden"]),
        *([] if template else [_sheet_field(viewer, npc=True)]),
    ]
    await call.ask(Form("Add NPCs", step("", "npc", template), fields))


@action("npc!")
async def add_npc(
    call: Call,
    template: str | None = None,
    *,
    name: str = "",
    count: str = "1",
    seen: str = "",
    stats: str | None = None,
    skills: str | None = None,
) -> None:
    await call.play(cast.add_npc, name, stats, skills, template, number(count, "The count"), seen == "Hidden")
