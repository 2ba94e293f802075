"""A character sheet, and growth."""

from bot.actions import action
from bot.call import Call
from bot.cards import steps
from bot.panels.choosing import asked_whose
from bot.ui import Field, Form, Menu, Message, Row, Step, bold, chits, count, escape, minus, signed, step
from bot.wording.delta import cash
from rules import Refusal
from rules.campaign.views import FigureView, character_view, editable_view
from rules.core.text import NAME_LIMIT, tag
from rules.delta import characters, gear, outline
from rules.delta.sheet import MAX_LEVEL, Item, Sheet
from rules.delta.state import Delta
from rules.delta.views.sheets import SheetView
from rules.escalation.views import HeroView

_GAP = "\u2003\u2009"


def tree(sheet: Sheet) -> list[str]:
    """Drawn without a code block, which a skill's name could break out of, and which a phone would wrap."""
    lines = []
    for skill, lasts, repeat in outline.branches(sheet.skills):
        level = sheet.level(skill.name)
        boost = f" (now {level})" if level != skill.level else ""
        name = f"{escape(skill.name)} **{skill.level}**{boost}{' ✨' * skill.magic}{' ↑' * repeat}"
        stems = "".join(_GAP if last else "│ " for last in lasts[:-1])
        # Discord trims the spaces that start a line, unless something comes before them.
        lines.append(f"\u200b{stems}{'└' if lasts[-1] else '├'} {name}" if lasts else name)
    return lines


def item_facts(item: Item) -> str:
    facts = {
        "weapon": f"{'stun' if item.stun else 'damage'} {item.power}",
        "gun": f"damage {item.power}, range {item.range} m, {item.rounds}/{item.magazine} loaded",
        "ammunition": count(item.rounds, "round"),
        "armour": f"absorbs {item.power}",
        "shield": f"absorbs {item.power} from attended attackers",
        "cyber": "raises a skill for good",
        "drug": "raises a skill for a scene",
    }
    return facts.get(item.kind, "")


def carried(sheet: Sheet) -> list[str]:
    return [
        f"{'▣' if item.equipped else '▢'} {escape(gear.label(item))}"
        + "".join(f" · {note}" for note in (item_facts(item), "in use" * item.equipped) if note)
        for item in sheet.items
    ]


def _delta(view: SheetView) -> list[str]:
    if not (sheet := view.sheet):
        return [f"Looks {view.condition}."]
    health = f"**{minus(sheet.hp)}/{sheet.max_hp} HP**" + f" · {count(sheet.wounds, 'wound')}" * bool(sheet.wounds)
    return [
        f"{health}{'' if sheet.awake else f' · {view.condition}'} · {cash(sheet.cash)}",
        *([f"Fights with {bold(view.combat_skill)}"] if view.combat_skill else []),
        *([f"🌱 {count(sheet.advances, 'advance')} to claim"] if sheet.advances else []),
        *(
            [f"💡 {count(unspent, 'skill point')} to spend, with **Edit**"]
            if (unspent := view.points - sheet.spent) > 0
            else []
        ),
        "",
        f"**Skills** · {sheet.spent}{f' of {view.points}' if view.points else ''} points",
        *tree(sheet),
        *(["", "**Gear**", *carried(sheet)] if sheet.items else []),
    ]


def _escalation(view: HeroView, npc: bool) -> list[str]:
    stats = [f"{escape(name)} **{signed(value)}**" for name, value in (view.stats or {}).items()]
    rows = [" · ".join(stats[at : at + 3]) for at in range(0, len(stats), 3)]
    return [*rows, f"Position: {view.position.title()}", *([] if npc else [f"Hero Points {chits(view.points)}"])]


def sheet_message(who: FigureView, gm: bool) -> Message:
    detail = who.detail
    lines = _delta(detail) if isinstance(detail, SheetView) else _escalation(detail, who.npc)
    buttons: list[Step] = [step("Edit", "edit", who.id)] if who.mine or gm else []
    if buttons and isinstance(detail, SheetView) and detail.sheet:
        buttons += [
            step("Gear", "gear", who.id),
            *([step("Grow", "grow", who.id, style="success")] * bool(detail.sheet.advances)),
        ]
    return Message(
        escape(who.name),
        [*([f"📝 *{escape(who.note)}*"] if who.note else []), *lines],
        [[*buttons, step("Back", "you")]],
        footer=f"Played by {who.player}" if who.player else "NPC",
        again=step("", "sheet", who.id),
    )


async def show_sheet(call: Call, character: str | int | None) -> None:
    if not await asked_whose(call, character, "sheet"):
        viewer = await call.look()
        await call.show(sheet_message(character_view(viewer, character), viewer.is_gm))


@action("sheet")
async def sheet(call: Call, character: int | None = None) -> None:
    await show_sheet(call, character)


async def editable_sheet(call: Call, character: str | int | None) -> tuple[FigureView, Sheet]:
    who = editable_view(await call.look(), character)
    assert isinstance(who.detail, SheetView) and who.detail.sheet
    return who, who.detail.sheet


async def show_growth(call: Call, character: str | int | None) -> None:
    if await asked_whose(call, character, "grow"):
        return
    if character is None:
        character = next((who.id for who in (await call.look()).own() if who.sheet.advances), None)
    who, sheet = await editable_sheet(call, character)
    if not sheet.advances:
        raise Refusal(f"{who.name} has no advance to claim. Each PC earns one when a session ends.")
    raises = [
        step(f"{skill.name} {skill.level} → {skill.level + 1}", "raise", who.id, tag(skill.name))
        for skill in sheet.skills
        if skill.level < MAX_LEVEL
    ]
    lines = [f"{count(sheet.advances, 'advance')} to claim: +1 to a skill, or a new skill at 1.", "", *tree(sheet)]
    rows: list[Row] = [Menu("Raise a skill", raises), [step("Learn a new skill…", "learn", who.id), steps.FOR_YOU]]
    await call.show(Message(f"🌱 {escape(who.name)} grows", lines, rows, again=step("", "grow", who.id)))


@action("grow", Delta)
async def growth(call: Call, character: int | None = None) -> None:
    await show_growth(call, character)


@action("raise", Delta)
async def raise_skill(call: Call, character: int, skill: str) -> None:
    _, sheet = await editable_sheet(call, character)
    if skill not in (tag(each.name) for each in sheet.skills):
        raise Refusal("That skill is no longer on the sheet. Press Grow again.")
    await call.play(characters.grow, skill, character=character)


@action("learn", Delta)
async def learn_form(call: Call, character: int) -> None:
    _, sheet = await editable_sheet(call, character)
    parent = Field(
        "parent", "Under which skill", "None, for a new root", required=False, choices=[s.name for s in sheet.skills]
    )
    await call.ask(
        Form("A new skill", step("", "learn", character), [Field("skill", "Name", limit=NAME_LIMIT), parent])
    )


@action("learn!", Delta)
async def learn(call: Call, character: int, *, skill: str = "", parent: str | None = None) -> None:
    await call.play(characters.grow, skill, parent, character, new=True)
