"""The GM's hand on the game."""

from discord.ext import commands

from bot.call import Call
from bot.cogs.options import Anyone, Focus, Mine, PCs, Several, Skill, Stat
from bot.cogs.rolls import ROLL, roll_or_preview
from bot.cogs.slash import slash
from bot.panels import board, gm
from bot.panels.roll import Choices
from rules.campaign import cast, sessions
from rules.delta import attention, characters, health, waiting
from rules.delta.state import Delta
from rules.escalation import pacing, rolls
from rules.escalation.state import Die, Escalation, Position

_CHANGE = "How many to add; negative to take away"


class GM(commands.GroupCog, group_name="gm", group_description="The GM's commands"):
    @slash()
    async def panel(self, call: Call) -> None:
        """Open the GM's panel, with the hidden NPCs and buttons for the usual moves"""
        await gm.panel(call)

    @slash(text="The condition; leave it out to clear the note")
    async def note(self, call: Call, character: Several, text: str | None = None) -> None:
        """Put a lasting condition on the tracker"""
        await call.play(cast.note, character, text)

    @slash(text="What only they learn")
    async def tell(self, call: Call, character: PCs, text: str) -> None:
        """Pass a player a private word. The table sees only that there was one"""
        await call.play(cast.tell, character, text)

    @slash(skill="Delta: the skill for those who have not bid")
    async def resolve(self, call: Call, skill: Skill | None = None) -> None:
        """Go on without those who have not answered"""
        await call.play(sessions.resolve, skill=skill)

    @slash(
        Escalation,
        public=True,
        bonus="What the opposition adds, in place of a stat",
        character="An NPC who rolls",
        **ROLL,
    )
    async def roll(
        self,
        call: Call,
        bonus: int | None = None,
        character: Mine | None = None,
        stat: Stat | None = None,
        position: Position | None = None,
        die: Die | None = None,
        points: int = 0,
        action: str | None = None,
    ) -> None:
        """Escalation: roll for the opposition, spending Trouble Points"""
        (await call.look()).gm_only()
        call.public = character is None
        await roll_or_preview(call, Choices(character or rolls.OPPOSITION, stat, position), die, points, action, bonus)

    @slash(Escalation, public=True, die="Whose die", reset="All the way to 1, for a side that flees, hides or stalls")
    async def deescalate(self, call: Call, die: Die, reset: bool = False) -> None:
        """Escalation: lower a die by 1, for a side that holds back"""
        await call.play(pacing.deescalate, die, reset)

    @slash(Escalation, public=True, die="Which die", face="From 1 to 6")
    async def die(self, call: Call, die: Die, face: int) -> None:
        """Escalation: set a die outright"""
        await call.play(pacing.set_die, die, face)

    @slash(Escalation, public=True, change=_CHANGE)
    async def trouble_points(self, call: Call, change: int) -> None:
        """Escalation: adjust the Trouble Points"""
        await call.play(pacing.adjust_trouble_points, change)

    @slash(Escalation, public=True, change=_CHANGE)
    async def hero_points(self, call: Call, character: PCs, change: int) -> None:
        """Escalation: adjust a player's Hero Points"""
        await call.play(pacing.adjust_hero_points, character, change)

    @slash(Escalation, position="It lasts until you change it, or the session ends")
    async def position(self, call: Call, character: Several, position: Position) -> None:
        """Escalation: set a character's position"""
        await call.play(pacing.set_position, character, position)

    @slash(Escalation, public=True, position="For this roll only")
    async def ask(self, call: Call, character: PCs, stat: Stat | None = None, position: Position | None = None) -> None:
        """Escalation: call for one roll"""
        await call.play(rolls.ask, character, stat, position)

    @slash(
        Delta,
        event="What happens, such as a scream upstairs",
        character="Who, if not everyone",
        ap="AP that it demands, if not 2",
    )
    async def startle(self, call: Call, event: Focus, character: Several | None = None, ap: int = 2) -> None:
        """Delta: something grabs attention. Each player learns privately what slipped"""
        await call.play(attention.startle, event, character, ap)

    @slash(
        Delta,
        change="Negative for damage, positive for healing",
        wound="False for HP lost to something other than a wound",
    )
    async def hp(self, call: Call, character: Several, change: int, wound: bool = True) -> None:
        """Delta: deal damage, or heal"""
        await call.play(health.adjust, character, change, wound)

    @slash(Delta, character="Who, if not every PC", hp="How many HP, if not all")
    async def rest(self, call: Call, character: Several = "everyone", hp: int | None = None) -> None:
        """Delta: give rest, which restores HP and frees Injury"""
        await call.play(health.rest, character, hp)

    @slash(Delta)
    async def peek(self, call: Call, character: Anyone) -> None:
        """Delta: look behind a player's screen. The table is told, and your own seals become final"""
        await call.show(board.peek_message(await call.play(waiting.peek, character)))

    @slash(Delta, what="Which number", value="What it should be")
    async def set(self, call: Call, character: Anyone, what: characters.Number, value: str) -> None:
        """Delta: correct a number on a sheet. The log shows it"""
        await call.play(characters.correct, character, what, value)
