"""The commands for players' characters."""

import discord

from bot.interactions.call import TableCall
from bot.interactions.people import User
from bot.interactions.slash import Cog, slash
from bot.table.characters import files, joining
from bot.table.characters.editing import ABOUT, COMBAT_SKILL, PORTRAIT, SKILLS, STATS, edit_by_command
from bot.table.characters.sheet import show_sheet
from bot.table.inputs.options import CHARACTER_GROUP, GAME_GROUP, Anyone, Mine, PCTemplate, SkillName
from rules.campaign.characters import cast
from rules.campaign.seats import seating
from rules.campaign.views import editable_view
from rules.story import giving


class Joining(Cog):
    group = GAME_GROUP

    @slash()
    async def join(self, call: TableCall) -> None:
        """Join with a ready-made character or your own, or come back after leaving"""
        await joining.join(call)


class Characters(Cog):
    group = CHARACTER_GROUP

    @slash(name="The character's name", stats=STATS, skills=SKILLS)
    async def create(
        self,
        call: TableCall,
        name: str | None = None,
        stats: str | None = None,
        skills: str | None = None,
        template: PCTemplate | None = None,
    ) -> None:
        """Join the game with a new character. With no options, it opens a form"""
        if not (stats or skills or template):
            call.prefill(name=name)
            await joining.create_form(call)
            return
        if stats or skills:
            template = await joining.template_tag(call, template)
            call.offer_fix(joining.create_form.route(template), name=name, stats=stats, skills=skills)
        await joining.save_new(call, name, stats, skills, template)

    @slash(character="Whose, if not your own")
    async def show(self, call: TableCall, character: Anyone | None = None) -> None:
        """See a character's sheet"""
        await show_sheet(call, character)

    @slash(
        name="A new name",
        stats=STATS,
        skills=f"{SKILLS}. Replaces them all",
        combat_skill=COMBAT_SKILL,
        about=ABOUT,
        portrait=PORTRAIT,
    )
    async def edit(
        self,
        call: TableCall,
        name: str | None = None,
        stats: str | None = None,
        skills: str | None = None,
        combat_skill: SkillName | None = None,
        character: Mine | None = None,
        about: str | None = None,
        portrait: discord.Attachment | None = None,
    ) -> None:
        """Change a character. With no options, it opens a form"""
        await edit_by_command(call, character, name, stats, skills, combat_skill, about, portrait)

    @slash(character="One of your own. A GM may give anyone, and an NPC becomes a PC", user="Who is to play them")
    async def give(self, call: TableCall, character: Mine, user: User) -> None:
        """Offer a character to someone else, who must accept"""
        await call.play(giving.offer, character, user.member())

    @slash(public=True, character="One of your own characters")
    async def switch(self, call: TableCall, character: Mine) -> None:
        """Choose which of your characters your commands mean"""
        await call.play(seating.switch, character)

    @slash(file="An exported character, or a text file of skills or stats", name="A name, if not the file's")
    async def import_(self, call: TableCall, file: discord.Attachment, name: str | None = None) -> None:
        """Join the game with a character from a file"""
        await files.from_file(call, file=file, name=name)

    @slash(character="Whose, if not your own")
    async def export(self, call: TableCall, character: Anyone | None = None) -> None:
        """Save a character's sheet as a file"""
        await files.export_character(call, character)

    @slash()
    async def delete(self, call: TableCall, character: Mine | None = None) -> None:
        """Delete a character, after confirmation"""
        who = await call.view(editable_view, character)
        call.restate(character=who.id)
        await call.play(cast.delete, who.id)
