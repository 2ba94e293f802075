"""The GM's characters. Their sheets are secret, so every answer is private."""

from discord.ext import commands

from bot.call import Call
from bot.cogs import options
from bot.cogs.characters import COMBAT_SKILL, SKILLS, STATS, edit_sheet, typed
from bot.cogs.options import Armour, NPCTemplate, Skill, Weapon
from bot.cogs.slash import slash
from bot.panels import sheet
from bot.ui import step
from rules.campaign import cast


class NPCs(commands.GroupCog, group_name="npc", group_description="The GM's characters"):
    @slash(
        name="A name. That of a ready-made NPC, such as Guard, is enough",
        stats=STATS,
        skills=SKILLS,
        count="How many; they are numbered",
        hidden="Unknown to the players until it acts or is revealed",
        hp="Delta: HP, if not 10",
        direction="Delta: where it is, such as north or the stairs",
    )
    async def add(
        self,
        call: Call,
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
        # The form has no room for the other options, and must not drop them in silence.
        if (stats or skills) and not (template or hp or weapon or armour or direction):
            fields = typed(name=name, count=str(count), seen="Hidden" * hidden, stats=stats, skills=skills)
            call.fix = (step("", "npc"), fields)
        await call.play(cast.add_npc, name, stats, skills, template, count, hidden, hp, weapon, armour, direction)

    @slash(character="Which NPC")
    async def show(self, call: Call, character: options.NPCs) -> None:
        """See an NPC: the whole sheet for the GM, and how it looks for a player"""
        await sheet.show_sheet(call, character)

    @slash(character="Which NPC", name="A new name", stats=STATS, skills=SKILLS, combat_skill=COMBAT_SKILL)
    async def edit(
        self,
        call: Call,
        character: options.NPCs,
        name: str | None = None,
        stats: str | None = None,
        skills: str | None = None,
        combat_skill: Skill | None = None,
    ) -> None:
        """GM: change an NPC. With no other options, it opens a form"""
        await edit_sheet(call, character, name, stats, skills, combat_skill)

    @slash()
    async def reveal(self, call: Call, character: options.NPCs) -> None:
        """GM: bring a hidden NPC into view"""
        await call.play(cast.reveal, character)

    @slash()
    async def remove(self, call: Call, character: options.NPCs) -> None:
        """GM: take NPCs out of the game"""
        await call.play(cast.remove_npcs, character)
