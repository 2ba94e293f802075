"""/roll and /gm roll. They roll at once if nothing is left to choose, and otherwise open the panel."""

from bot.escalation.rolls.panel import Wishes, open_panel
from bot.escalation.signatures import EscalationCall, Stat
from bot.interactions.slash import Cog, slash
from bot.table.inputs.options import GM_GROUP, Mine
from rules.campaign.views import gm_view
from rules.core.play.viewer import Ref
from rules.core.words.questions import Question
from rules.escalation import rolls, spending
from rules.escalation.dice import Die, Position
from rules.escalation.footing import OPPOSITION
from rules.escalation.system import ESCALATION
from rules.escalation.views import is_nameless

_POSITION = "Your footing, if not the one that the GM set"
_DIE = "From a Dominant position: which die"
_POINTS = "Points to spend, for +1 each"
_ACTION = "What is being attempted"


async def _roll_or_preview(
    call: EscalationCall,
    character: Ref | None,
    stat: str | None,
    position: Position | None,
    die: Die | None,
    points: int | None,
    action: str | None,
    bonus: int | None = None,
) -> None:
    wishes = Wishes(action, points or 0, bonus or 0)
    if not stat and bonus is None:
        await open_panel(call, character, None, position, wishes)
        return
    try:
        await call.play(spending.roll, character, stat, position, die, points, action, bonus)
    except Question as question:
        if stat and question.key == rolls.WHOSE_STAT:
            npc = await call.view(rolls.choose_npc, stat)
            await _roll_or_preview(call, npc, None if npc == OPPOSITION else stat, position, die, points, action)
        elif question.key == rolls.WHICH_DIE:
            if await call.view(is_nameless, character):
                stat = f"{wishes.bonus:+}"
            await open_panel(call, character, stat, position, wishes)
        else:
            raise


class Rolls(Cog):
    @slash(ESCALATION, public=True, dm=True, position=_POSITION, die=_DIE, points=_POINTS, action=_ACTION)
    async def roll(
        self,
        call: EscalationCall,
        stat: Stat | None = None,
        position: Position | None = None,
        die: Die | None = None,
        points: int = 0,
        action: str | None = None,
        character: Mine | None = None,
    ) -> None:
        """Escalation: roll with a stat, or with none see the exact outcome of every choice first"""
        await call.guard_names(character)
        await _roll_or_preview(call, character, stat, position, die, points, action)


class OppositionRolls(Cog):
    group = GM_GROUP

    @slash(
        ESCALATION,
        public=True,
        bonus="What the opposition adds, in place of a stat or on top of an NPC's",
        character="An NPC who rolls",
        position=_POSITION,
        die=_DIE,
        points=_POINTS,
        action=_ACTION,
    )
    async def roll(
        self,
        call: EscalationCall,
        bonus: int | None = None,
        character: Mine | None = None,
        stat: Stat | None = None,
        position: Position | None = None,
        die: Die | None = None,
        points: int | None = None,
        action: str | None = None,
    ) -> None:
        """Escalation: roll for the opposition, spending Trouble Points"""
        await call.view(gm_view)  # It refuses anyone else.
        await call.guard_names(character)
        await _roll_or_preview(call, character or OPPOSITION, stat, position, die, points, action, bonus)
