"""Leaving the table, and who holds the GM's seat."""

from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.interactions.own_games import OutOfSight
from bot.interactions.people import User
from bot.interactions.places import LEAVE
from bot.interactions.slash import Cog, Group, slash
from bot.table.inputs.options import GAME_GROUP
from bot.ui import Colour, Message, bold
from rules.campaign.seats import invitations, seating


@LEAVE.handles
async def leave(call: TableCall) -> None:
    try:
        await call.play(seating.leave)
    except OutOfSight as unseen:
        await call.account.leave(unseen.game)
        await call.show(Message(lines=["You have left that table. Your characters are kept."], colour=Colour.FADED))


@action("unseat")
async def unseat(call: TableCall, person: int) -> None:
    await call.play(seating.unseat, person)


class Seats(Cog):
    group = GAME_GROUP

    @slash(public=True)
    async def leave(self, call: TableCall) -> None:
        """Leave the table. Your characters are kept for your return"""
        await call.play(seating.leave)

    @slash(user="Who may join")
    async def invite(self, call: TableCall, user: User) -> None:
        """GM: let someone join a table whose seats are by invitation"""
        await call.play(invitations.invite, user.member())
        text = f"{bold(user.person.name)} can press **Join**, and finds this game in /tables. Do let them know."
        await call.show(Message(lines=[text]))

    @slash(user="Who goes. Their characters are kept", readmit="Let someone who was removed join again")
    async def remove(self, call: TableCall, user: User, readmit: bool = False) -> None:
        """GM: take a player off the table, until you let them back"""
        if readmit:
            await call.play(seating.readmit, user.person)
            await call.show(Message(lines=[f"{bold(user.person.name)} can press **Join** again."]))
            return
        call.restate_as(unseat.route(user.person.id))
        await unseat(call, user.person.id)


class GMSeats(Cog):
    group = Group("gm", "Change who holds the GM's seat", parent=GAME_GROUP)

    @slash(public=True, user="The new co-GM")
    async def add(self, call: TableCall, user: User) -> None:
        """Add a co-GM"""
        await call.play(seating.add_gm, user.member())

    @slash(public=True, user="The GM who steps down")
    async def remove(self, call: TableCall, user: User) -> None:
        """Take a co-GM's seat away"""
        await call.play(seating.remove_gm, user.person)

    @slash(public=True, user="The new GM")
    async def transfer(self, call: TableCall, user: User) -> None:
        """Hand the GM's seat over. Someone with Manage Server can too"""
        await call.play(seating.transfer_gm, user.member())
