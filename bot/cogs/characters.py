"""Players' characters."""

import discord
from discord.ext import commands

from bot.call import Call
from bot.cogs.options import Anyone, Mine, Skill, Template
from bot.cogs.slash import slash
from bot.panels import characters, files, sheet
from bot.ui import step
from rules.campaign import cast, seating
from rules.campaign.views import editable_view
from rules.delta.characters import grow
from rules.delta.state import Delta

STATS = "Escalation: such as STR +2, DEX 1, CHA -1"
SKILLS = "Delta: such as Sailor 2 > Navigation 4, Brawling 3; Cook 2"
COMBAT_SKILL = "Delta: the skill for initiative, attack and defence"


def typed(**fields: str | None) -> dict[str, str]:
    return {name: text for name, text in fields.items() if text}


async def edit_sheet(
    call: Call, character: str | None, name: str | None, stats: str | None, skills: str | None, combat_skill: str | None
) -> None:
    if not (name or stats or skills or combat_skill):
        return await characters.ask_edit(call, character)
    who = editable_view(await call.look(), character)
    call.fix = (
        (step("", "edit", who.id), typed(name=name, stats=stats, skills=skills)) if name or stats or skills else None
    )
    await call.play(cast.edit, who.id, name, stats, skills, combat_skill)
    return await sheet.show_sheet(call, who.id)


class Characters(commands.GroupCog, group_name="character", group_description="Make, see and change your character"):
    @slash(name="The character's name", stats=STATS, skills=SKILLS)
    async def create(
        self,
        call: Call,
        name: str | None = None,
        stats: str | None = None,
        skills: str | None = None,
        template: Template | None = None,
    ) -> None:
        """Join the game with a new character. With no options, it opens a form"""
        if not (stats or skills or template):
            call.typed = typed(name=name)
            return await characters.create_form(call)
        call.fix = (characters.CREATE, typed(name=name, stats=stats, skills=skills)) if stats or skills else None
        await call.play(cast.create, name, stats, skills, template)
        return await sheet.show_sheet(call, None)

    @slash(character="Whose, if not your own")
    async def show(self, call: Call, character: Anyone | None = None) -> None:
        """See a character's sheet"""
        await sheet.show_sheet(call, character)

    @slash(name="A new name", stats=STATS, skills=f"{SKILLS}. Replaces them all", combat_skill=COMBAT_SKILL)
    async def edit(
        self,
        call: Call,
        name: str | None = None,
        stats: str | None = None,
        skills: str | None = None,
        combat_skill: Skill | None = None,
        character: Mine | None = None,
    ) -> None:
        """Change a character. With no options, it opens a form"""
        await edit_sheet(call, character, name, stats, skills, combat_skill)

    @slash(public=True, character="One of your own characters")
    async def switch(self, call: Call, character: Mine) -> None:
        """Choose which of your characters your commands mean"""
        await call.play(seating.switch, character)

    @slash(file="An exported character, or a text file of skills or stats", name="A name, if not the file's")
    async def import_(self, call: Call, file: discord.Attachment, name: str | None = None) -> None:
        """Join the game with a character from a file"""
        await files.import_character(call, file, name)

    @slash(character="Whose, if not your own")
    async def export(self, call: Call, character: Anyone | None = None) -> None:
        """Save a character's sheet as a file"""
        await files.export_character(call, character)

    @slash(Delta, skill="The skill to raise, or a new one", under="For a new skill: its parent")
    async def grow(
        self, call: Call, skill: Skill | None = None, under: Skill | None = None, character: Mine | None = None
    ) -> None:
        """Delta: claim an advance, as +1 to a skill or a new skill at 1"""
        await (call.play(grow, skill, under, character) if skill else sheet.show_growth(call, character))

    @slash()
    async def delete(self, call: Call, character: Mine | None = None) -> None:
        """Delete a character, after confirmation"""
        call.request["options"] = {"character": (await call.look()).controlled(character).id}
        await call.play(cast.delete, character)
