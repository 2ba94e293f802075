"""Delta's gear."""

from typing import Literal

from discord.ext import commands

from bot.call import Call
from bot.cogs.options import Anyone, Carried, Gift, Mine, Skill, Ware
from bot.cogs.slash import slash
from bot.panels.gear import show_gear
from rules.delta import gear
from rules.delta.state import Delta

_BOOST = "For a cyber part or a drug: the skill that it raises"


class Gear(commands.GroupCog, group_name="gear", group_description="Delta: what characters carry, and the shop"):
    @slash(Delta)
    async def show(self, call: Call, character: Mine | None = None) -> None:
        """See your cash and gear, with menus to buy, use and drop"""
        await show_gear(call, character)

    @slash(Delta, skill=_BOOST, levels="For a cyber part or a drug: by how much")
    async def buy(
        self, call: Call, item: Ware, skill: Skill | None = None, levels: int = 1, character: Mine | None = None
    ) -> None:
        """Buy from the shop"""
        await call.play(gear.buy, item, skill, levels, character)

    @slash(Delta)
    async def equip(self, call: Call, item: Carried, character: Mine | None = None) -> None:
        """Take up or put away a weapon, armour or shield, or take a drug"""
        await call.play(gear.equip, item, character)

    @slash(
        Delta,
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
        call: Call,
        to: Anyone,
        item: Gift | None = None,
        cash: str | None = None,
        kind: Literal["weapon", "gun", "armour", "shield", "cyber", "drug", "thing"] | None = None,
        power: int | None = None,
        range: int = 10,
        skill: Skill | None = None,
        character: Mine | None = None,
    ) -> None:
        """Hand over an item or cash. The GM gives for free, and can invent items"""
        await call.play(gear.give, to, item, cash, kind, power, range, skill, character)

    @slash(Delta)
    async def drop(self, call: Call, item: Carried, character: Mine | None = None) -> None:
        """Get rid of an item"""
        await call.play(gear.drop, item, character)

    @slash(Delta, item="Its name")
    async def pack(self, call: Call, item: str, character: Mine | None = None) -> None:
        """Add something from your trade or history, for free"""
        await call.play(gear.pack, item, character)
