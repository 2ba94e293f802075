"""Leaving the table, and who holds the GM's seat."""

import discord

from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.interactions.people import person_of
from bot.interactions.slash import Cog, Group, slash
from bot.table.groups import GAME_GROUP
from rules.campaign import seating
from rules.core.refusals import Refusal
from rules.core.seats import Person


@action("leave")
async def leave(call: TableCall) -> None:
    await call.play(seating.leave)


@action("unseat")
async def unseat(call: TableCall, person: int) -> None:
    await call.play(seating.unseat, person)


def _human(user: discord.Member) -> Person:
    if user.bot:
        raise Refusal("A bot cannot hold the GM's seat.")
    return person_of(user)


class Seats(Cog):
    group = GAME_GROUP

    @slash(public=True)
    async def leave(self, call: TableCall) -> None:
        """Leave the table. Your characters are kept for your return"""
        await call.play(seating.leave)

    @slash(user="Who goes. Their characters are kept")
    async def remove(self, call: TableCall, user: discord.User) -> None:
        """GM: take a player off the table, so that their direct messages no longer reach it"""
        call.restate_as(unseat.route(user.id))
        await unseat(call, user.id)


class GMSeats(Cog):
    group = Group("gm", "Change who holds the GM's seat", parent=GAME_GROUP)

    @slash(public=True, user="The new co-GM")
    async def add(self, call: TableCall, user: discord.Member) -> None:
        """Add a co-GM"""
        await call.play(seating.add_gm, _human(user))

    @slash(public=True, user="The GM who steps down")
    async def remove(self, call: TableCall, user: discord.User) -> None:
        """Take a co-GM's seat away"""
        await call.play(seating.remove_gm, person_of(user))

    @slash(public=True, user="The new GM")
    async def transfer(self, call: TableCall, user: discord.Member) -> None:
        """Hand the GM's seat over. Someone with Manage Server can too"""
        await call.play(seating.transfer_gm, _human(user))
