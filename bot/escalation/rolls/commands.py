"""/roll and /gm roll. They roll at once if nothing is left to choose, and otherwise open the panel."""

from bot.escalation.rolls.panel import Wishes, open_panel
from bot.escalation.rolls.turns import open_turn
from bot.escalation.signatures import EscalationCall, Stat
from bot.interactions.slash import Cog, slash
from bot.table.inputs.options import GM_GROUP, Anyone, Mine
from rules.campaign.views import gm_view
from rules.core.play.viewer import Ref
from rules.core.words.questions import Question
from rules.escalation import rolls, spending
from rules.escalation.dice import Die, Position
from rules.escalation.fights import turns
from rules.escalation.fights.turns import Swing
from rules.escalation.fights.views import fighter_view, next_npc_view
from rules.escalation.footing import OPPOSITION
from rules.escalation.system import ESCALATION
from rules.escalation.views import is_nameless

_POSITION = "Your footing, if not the one that the GM set"
_DIE = "From a Dominant position: which die"
_POINTS = "Points to spend, for +1 each"
_ACTION = "What is being attempted"
_TARGET = "In a fight: whom to attack. With a stat too, it rolls at once, and every And is harm"


async def _take_turn(call: EscalationCall, character: Ref | None, swing: Swing) -> bool:
    """Make or preview a roll that is a turn in a fight, and say whether it is one."""
    fighter = await call.view(fighter_view, character)
    if swing.target is None and fighter is None:
        return False
    if character != OPPOSITION and (swing.target is None or swing.stat is None):
        await open_turn(call, fighter or character, swing)
        return True
    try:
        await call.play(turns.attack, fighter or character, swing)
    except Question as question:
        if question.key != rolls.WHICH_DIE or fighter is None:
            raise
        await open_turn(call, fighter, swing)
    return True


async def _roll_or_preview(
    call: EscalationCall,
    character: Ref | None,
    stat: str | None,
    position: Position | None,
    die: Die | None,
    points: int | None,
    action: str | None,
    bonus: int | None = None,
    target: str | None = None,
) -> None:
    swing = Swing(target, stat, die, points or 0, action=action, position=position, bonus=bonus or 0)
    wishes = Wishes(action, points or 0, bonus or 0)
    if target or (not stat and bonus is None):
        if not await _take_turn(call, character, swing):
            await open_panel(call, character, None, position, wishes)
        return
    try:
        await call.play(spending.roll, character, stat, position, die, points, action, bonus)
    except Question as question:
        if stat and question.key == rolls.WHOSE_STAT:
            npc = await call.view(rolls.choose_npc, stat)
            await _roll_or_preview(call, npc, None if npc == OPPOSITION else stat, position, die, points, action)
        elif question.key == rolls.WHICH_TARGET:
            if not await _take_turn(call, character, swing):
                raise
        elif question.key == rolls.WHICH_DIE:
            if await call.view(is_nameless, character):
                stat = f"{wishes.bonus:+}"
            await open_panel(call, character, stat, position, wishes)
        else:
            raise


class Rolls(Cog):
    @slash(
        ESCALATION, public=True, dm=True, position=_POSITION, die=_DIE, points=_POINTS, action=_ACTION, target=_TARGET
    )
    async def roll(
        self,
        call: EscalationCall,
        stat: Stat | None = None,
        position: Position | None = None,
        die: Die | None = None,
        points: int = 0,
        action: str | None = None,
        character: Mine | None = None,
        target: Anyone | None = None,
    ) -> None:
        """Escalation: roll with a stat, or with none see the exact outcome of every choice first"""
        call.guard_names(character, target)
        await _roll_or_preview(call, character, stat, position, die, points, action, target=target)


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
        target=_TARGET,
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
        target: Anyone | None = None,
    ) -> None:
        """Escalation: roll for the opposition, spending Trouble Points"""
        await call.view(gm_view)  # It refuses anyone else.
        call.guard_names(character, target)
        roller: Ref | None = character
        if roller is None and bonus is None:
            roller = await call.view(next_npc_view)
        await _roll_or_preview(call, roller or OPPOSITION, stat, position, die, points, action, bonus, target)
