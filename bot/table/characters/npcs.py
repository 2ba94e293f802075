"""The GM's characters. Their sheets are secret, so every answer is private."""

from typing import Literal

import discord
from pydantic import BaseModel

from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.interactions.slash import Cog, Group, slash
from bot.table.characters.editing import ABOUT, COMBAT_SKILL, PORTRAIT, SKILLS, STATS, edit_by_command
from bot.table.characters.joining import template_tag
from bot.table.characters.sheet import show_sheet
from bot.table.inputs.options import AllNPCs, Armour, NPCs, NPCTemplate, SkillName, Weapon
from bot.ui.fields import choice_field, text_field
from rules.campaign.characters import cast
from rules.campaign.views import gm_view, templates_view
from rules.core.words.questions import AS_READ, Question
from rules.core.words.refusals import Mistaken, Refusal
from rules.core.words.text import NAME_LIMIT, number, tag
from rules.story import stage

Sighting = Literal["shown", "hidden"]
_SIGHTINGS: dict[Sighting, str] = {"shown": "In view", "hidden": "Hidden"}


class Outfit(BaseModel):
    """The options of /npc add that its form has no room for."""

    hp: int | None = None
    weapon: str | None = None
    armour: str | None = None
    direction: str | None = None


@action("npc")
async def npc_form(call: TableCall, template: str | None = None, draft: int | None = None) -> None:
    """Open the form that adds NPCs. `draft` holds an outfit, where the form fixes a command that gave one."""
    views = await call.views()
    views.get(gm_view)
    outfit = Outfit.model_validate(call.prefilled)
    if outfit != Outfit():
        draft = await call.keep(outfit)
    names = {tag(each.name): each.name for each in views.get(templates_view)}
    form = add_npcs.form(
        "Add NPCs",
        template,
        draft,
        name=text_field("Name", value=names.get(template or "", ""), limit=NAME_LIMIT),
        count=text_field("How many", value="1", limit=2),
        seen=choice_field("Seen by the players", _SIGHTINGS, value="shown"),
        **views.presenter.sheet_fields(views, npc=True),
    )
    await call.ask(form)


@action("npc!")
async def add_npcs(
    call: TableCall,
    template: str | None = None,
    draft: int | None = None,
    *,
    name: str,
    count: str,
    seen: Sighting,
    stats: str | None,
    skills: str | None,
) -> None:
    outfit = Outfit() if draft is None else await call.kept(draft, Outfit)
    how_many = number(count or "1", "The count")
    hidden = seen == "hidden"
    await call.play(cast.add_npc, name, stats, skills, template, how_many, hidden, **outfit.model_dump())


@action("reveal")
async def reveal_npc(call: TableCall, character: int) -> None:
    await call.play(cast.reveal, character)


@action("offstage")
async def send_offstage(call: TableCall, character: int) -> None:
    await call.play(stage.offstage, character)


class NPCCommands(Cog):
    group = Group("npc", "The GM's characters")

    @slash(
        name="A name. That of a ready-made NPC, such as Guard, is enough",
        stats=STATS,
        skills=SKILLS,
        count="How many; they are numbered",
        hidden="Unknown to the players until it acts or is revealed",
        hp="In Delta its HP, if not 10. In Escalation its harm boxes, if not 6",
        direction="Delta: where it is, such as north or the stairs",
    )
    async def add(
        self,
        call: TableCall,
        name: NPCTemplate,
        stats: str | None = None,
        skills: str | None = None,
        template: NPCTemplate | None = None,
        count: int = 1,
        hidden: bool = False,
        hp: int | None = None,
        weapon: Weapon | None = None,
        armour: Armour | None = None,
        direction: str | None = None,
    ) -> None:
        """GM: add one NPC, or a group"""
        outfit = Outfit(hp=hp, weapon=weapon, armour=armour, direction=direction)
        given = {option: str(value) for option, value in outfit if value is not None}
        try:
            await call.play(cast.add_npc, name, stats, skills, template, count, hidden, hp, weapon, armour, direction)
        except Refusal as refusal:
            # The form cannot mend an outfit, so with one it is offered only for a fault in the sheet.
            doubted = isinstance(refusal, Question) and refusal.key == AS_READ
            if (stats or skills) and (not given or doubted or isinstance(refusal, Mistaken)):
                opener = npc_form.route(await template_tag(call, template))
                seen: Sighting | None = "hidden" if hidden else None
                call.offer_fix(opener, name=name, count=str(count), seen=seen, stats=stats, skills=skills, **given)
            raise

    @slash(character="Which NPC")
    async def show(self, call: TableCall, character: NPCs) -> None:
        """See an NPC: the whole sheet for the GM, and how it looks for a player"""
        await show_sheet(call, character)

    @slash(
        character="Which NPC",
        name="A new name",
        stats=STATS,
        skills=SKILLS,
        combat_skill=COMBAT_SKILL,
        about=ABOUT,
        portrait=PORTRAIT,
    )
    async def edit(
        self,
        call: TableCall,
        character: NPCs,
        name: str | None = None,
        stats: str | None = None,
        skills: str | None = None,
        combat_skill: SkillName | None = None,
        about: str | None = None,
        portrait: discord.Attachment | None = None,
    ) -> None:
        """GM: change an NPC. With no other options, it opens a form"""
        await edit_by_command(call, character, name, stats, skills, combat_skill, about, portrait)

    @slash()
    async def offstage(self, call: TableCall, character: NPCs) -> None:
        """GM: take NPCs out of the scene, the tracker and fights, until you reveal them"""
        await call.play(stage.offstage, character)

    @slash()
    async def reveal(self, call: TableCall, character: AllNPCs) -> None:
        """GM: bring an NPC into view, out of hiding or from offstage"""
        await call.play(cast.reveal, character)

    @slash()
    async def remove(self, call: TableCall, character: AllNPCs) -> None:
        """GM: take NPCs out of the game"""
        await call.play(cast.remove_npcs, character)
