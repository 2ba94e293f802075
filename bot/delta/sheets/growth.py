"""Changing a sheet's numbers: a player claims an advance, and the GM corrects one."""

from bot.delta.sheets.lines import tree_lines
from bot.delta.signatures import DeltaCall
from bot.interactions.actions import action
from bot.interactions.places import FOR_YOU_STEP
from bot.interactions.slash import Cog, slash
from bot.table.characters.choosing import asked_whose
from bot.table.inputs.options import CHARACTER_GROUP, GM_GROUP, Anyone, Mine, SkillName
from bot.ui import Menu, Message, Row, Step, count, escape
from bot.ui.fields import optional, text_field
from rules.core.play.viewer import Ref
from rules.core.words.text import NAME_LIMIT, tag
from rules.delta.model.terms import SheetNumber
from rules.delta.sheets import corrections, growth
from rules.delta.system import DELTA
from rules.delta.views.sheets import growth_view, own_sheet_view


async def show_growth(call: DeltaCall, character: Ref | None) -> None:
    if await asked_whose(call, character, growth_panel.route):
        return
    sheet = await call.view(growth_view, character)
    who = sheet.character
    raises = [
        Step(f"{skill.name} {skill.level} → {skill.level + 1}", raise_skill.route(who, tag(skill.name)))
        for skill in sheet.skills
        if skill.can_rise
    ]
    offer = f"{count(sheet.advances, 'advance')} to claim: +1 to a skill, or a new skill at 1."
    rows: list[Row] = [Menu("Raise a skill", raises), [Step("Learn a new skill…", learn_form.route(who)), FOR_YOU_STEP]]
    title = f"🌱 {escape(sheet.name)} grows"
    await call.show(Message(title, [offer, "", *tree_lines(sheet)], rows, again=growth_panel.route(who)))


@action("grow", DELTA)
async def growth_panel(call: DeltaCall, character: int | None = None) -> None:
    await show_growth(call, character)


@action("raise", DELTA)
async def raise_skill(call: DeltaCall, character: int, skill: str) -> None:
    await call.play(growth.raise_tagged, character, skill)


@action("learn", DELTA)
async def learn_form(call: DeltaCall, character: int) -> None:
    sheet = await call.view(own_sheet_view, character)
    known = [skill.name for skill in sheet.skills]
    form = learn.form(
        "A new skill",
        character,
        skill=text_field("Name", limit=NAME_LIMIT),
        parent=optional(text_field("Under which skill", "None, for a new root", names=known)),
    )
    await call.ask(form)


@action("learn!", DELTA)
async def learn(call: DeltaCall, character: int, *, skill: str, parent: str | None) -> None:
    await call.play(growth.grow, skill, parent, character, new=True)


class Growth(Cog):
    group = CHARACTER_GROUP

    @slash(DELTA, skill="The skill to raise, or a new one", under="For a new skill: its parent")
    async def grow(
        self,
        call: DeltaCall,
        skill: SkillName | None = None,
        under: SkillName | None = None,
        character: Mine | None = None,
    ) -> None:
        """Delta: claim an advance, as +1 to a skill or a new skill at 1"""
        if skill:
            await call.play(growth.grow, skill, under, character)
        else:
            await show_growth(call, character)


class Corrections(Cog):
    group = GM_GROUP

    @slash(DELTA, what="Which number", value="What it should be")
    async def set(self, call: DeltaCall, character: Anyone, what: SheetNumber, value: str) -> None:
        """Delta: correct a number on a sheet. The log shows it"""
        await call.play(corrections.correct, character, what, value)
