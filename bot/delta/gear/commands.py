"""/gear."""

from typing import Literal

from bot.delta.gear.panel import show_gear
from bot.delta.signatures import Carried, DeltaCall, Gift, WareName
from bot.interactions.slash import Cog, Group, slash
from bot.table.inputs.options import Anyone, Mine, SkillName
from rules.delta.gear import carrying
from rules.delta.system import DELTA

_BOOST = "For a cyber part or a drug: the skill that it raises"


class Gear(Cog):
    group = Group("gear", "Delta: what characters carry, and the shop", solo=True)

    @slash(DELTA)
    async def show(self, call: DeltaCall, character: Mine | None = None) -> None:
        """See your cash and gear, with menus to buy, use and drop"""
        await show_gear(call, character)

    @slash(DELTA, skill=_BOOST, levels="For a cyber part or a drug: by how much")
    async def buy(
        self,
        call: DeltaCall,
        item: WareName,
        skill: SkillName | None = None,
        levels: int = 1,
        character: Mine | None = None,
    ) -> None:
        """Buy from the shop"""
        await call.play(carrying.buy, item, skill, levels, character)

    @slash(DELTA)
    async def equip(self, call: DeltaCall, item: Carried, character: Mine | None = None) -> None:
        """Take up or put away a weapon, armour or shield, or take a drug"""
        await call.play(carrying.equip, item, character)

    @slash(
        DELTA,
        to="Who receives it",
        cash="An amount, such as 2.5",
        kind="GM: what an item of your own is",
        power="GM: its damage, absorption or levels",
        range="GM: a gun's range in metres, if not 10",
        skill=_BOOST,
        character="Who gives it. A GM who names nobody gives for free",
    )
    async def give(
        self,
        call: DeltaCall,
        to: Anyone,
        item: Gift | None = None,
        cash: str | None = None,
        kind: Literal["weapon", "gun", "armour", "shield", "cyber", "drug", "thing"] | None = None,
        power: int | None = None,
        range: int = carrying.USUAL_RANGE,
        skill: SkillName | None = None,
        character: Mine | None = None,
    ) -> None:
        """Hand over an item or cash. The GM gives for free, and can invent items"""
        await call.play(carrying.give, to, item, cash, kind, power, range, skill, character)

    @slash(DELTA)
    async def drop(self, call: DeltaCall, item: Carried, character: Mine | None = None) -> None:
        """Get rid of an item"""
        await call.play(carrying.drop, item, character)

    @slash(DELTA, item="Its name")
    async def pack(self, call: DeltaCall, item: str, character: Mine | None = None) -> None:
        """Add something from your trade or history, for free"""
        await call.play(carrying.pack, item, character)
