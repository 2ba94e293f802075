"""The GM's hand on the dice and the points."""

from bot.escalation.signatures import EscalationCall, EscalationViews
from bot.interactions.actions import action
from bot.interactions.slash import Cog, slash
from bot.table.inputs.options import GM_GROUP, PCs
from bot.ui import Step
from rules.core.saved.events import Record
from rules.escalation import pacing
from rules.escalation.dice import LOWEST_FACE, Die
from rules.escalation.events import DieSet, Rolled
from rules.escalation.system import ESCALATION
from rules.escalation.views import dice_view

_CHANGE = "How many to add; negative to take away"


@action("lower", ESCALATION)
async def lower(call: EscalationCall, die: Die, reset: bool = False) -> None:
    await call.play(pacing.deescalate, die, reset)


def _above_the_lowest(views: EscalationViews) -> list[Die]:
    return [die for die, face in views.get(dice_view).dice.items() if face > LOWEST_FACE]


def lowering(views: EscalationViews) -> list[Step]:
    """A button for each die that can go down."""
    return [Step(f"GM: {die.title()} −1", lower.route(die)) for die in _above_the_lowest(views)]


def resets(views: EscalationViews) -> list[Step]:
    """An option for each die that can go back to 1."""
    return [Step(f"Put {die.title()} back to 1", lower.route(die, reset=True)) for die in _above_the_lowest(views)]


def dice_after(records: list[Record]) -> dict[Die, int]:
    """The dice's faces after a move with a roll, counting any change that a pack's outcome made since the roll."""
    turned = [record.event for record in records if isinstance(record.event, Rolled | DieSet)]
    return turned[-1].dice


class Pacing(Cog):
    group = GM_GROUP

    @slash(ESCALATION, public=True, die="Whose die", reset="All the way to 1, for a side that flees, hides or stalls")
    async def deescalate(self, call: EscalationCall, die: Die, reset: bool = False) -> None:
        """Escalation: lower a die by 1, for a side that holds back"""
        await call.play(pacing.deescalate, die, reset)

    @slash(ESCALATION, public=True, die="Which die", face="From 1 to 6")
    async def die(self, call: EscalationCall, die: Die, face: int) -> None:
        """Escalation: set a die outright"""
        await call.play(pacing.set_die, die, face)

    @slash(ESCALATION, public=True, change=_CHANGE)
    async def trouble_points(self, call: EscalationCall, change: int) -> None:
        """Escalation: adjust the Trouble Points"""
        await call.play(pacing.adjust_trouble_points, change)

    @slash(ESCALATION, public=True, change=_CHANGE)
    async def hero_points(self, call: EscalationCall, character: PCs, change: int) -> None:
        """Escalation: adjust a player's Hero Points"""
        await call.play(pacing.adjust_hero_points, character, change)
