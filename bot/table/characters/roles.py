"""Which of a player's own skills serve for an adventure's."""

from bot.interactions.actions import Outdated, action
from bot.interactions.call import TableCall
from bot.table.characters.sheet import ROLES, sheet, show_sheet
from bot.ui import Menu, Message, Row, Step, bold, escape, joined, minus
from rules.core.words.text import tag
from rules.packs.playing import roles
from rules.packs.playing.roles import FIXED, RolesView, roles_view


def _skill(view: RolesView, skill: str) -> str:
    return f"{skill} {minus(view.levels[skill])}"


def _message(view: RolesView) -> Message:
    lines = ["This adventure has its own names for what it tests. Each of yours can serve for one of them.", ""]
    lines += [f"{bold(role.name)} ← {escape(_skill(view, role.skill))}" for role in view.roles if role.skill]
    if empty := [escape(role.name) for role in view.roles if not role.skill]:
        lines.append(f"**Nothing serves for:** {joined(empty, most=len(empty))}")
    lines += ["", f"Our ruling. {FIXED}"]
    rows: list[Row] = [[Step("Sheet", sheet.route(view.character))]]
    if view.may_change and view.choices:
        steps = [
            Step(f"For {role.name}", choose.route(view.character, tag(role.name)), about=role.skill or "Nothing yet")
            for role in view.roles
            if not role.by_name
        ]
        rows.insert(0, Menu("Change what serves…", steps))
    return Message(f"{escape(view.name)}'s roles", lines, rows, again=ROLES.route(view.character))


async def show_roles(call: TableCall, character: int | None = None) -> bool:
    """Show a character's roles, and say whether they have any."""
    view = await call.view(roles_view, character)
    if view:
        await call.show(_message(view))
    return view is not None


@ROLES.handles
async def roles_or_sheet(call: TableCall, character: int | None) -> None:
    if not await show_roles(call, character):
        await show_sheet(call, character)


@action("role")
async def choose(call: TableCall, character: int, role: str) -> None:
    view = await call.view(roles_view, character)
    names = {tag(each.name): each.name for each in view.roles} if view else {}
    if view is None or role not in names:
        raise Outdated
    serving = {each.skill: f"Now serves for {each.name}" for each in view.roles}
    steps = [
        Step(_skill(view, skill), give.route(character, role, tag(skill)), about=serving.get(skill, ""))
        for skill in view.choices
    ]
    rows: list[Row] = [Menu("Choose one of yours…", steps), [Step("Back", ROLES.route(character))]]
    lines = [f"What serves for {bold(names[role])}?"]
    await call.show(Message(lines=lines, rows=rows, again=choose.route(character, role)))


@action("role-give")
async def give(call: TableCall, character: int, role: str, skill: str) -> None:
    await call.play(roles.give, role, skill, character)
    await roles_or_sheet(call, character)
