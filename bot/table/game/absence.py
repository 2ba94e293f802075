"""Being away, and giving the table more time."""

from math import ceil
from typing import Annotated

from bot.games.views import TableViews
from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.interactions.slash import Cog, slash
from bot.interactions.suggestions import Typing
from bot.table.inputs.options import GM_GROUP, characters
from bot.table.inputs.times import When, own_up_to_utc, read_when
from bot.ui import Message, Step
from bot.ui.text import dated
from rules.campaign.seats import absence
from rules.campaign.views import all_waiting_view, figures_view, host_view
from rules.core.words.refusals import Refusal
from rules.core.words.text import fold

BACK = ("back", "now", "off")
LONGEST_EXTENSION = 30 * 86400


def _players_characters(views: TableViews, typing: Typing) -> list[str]:
    return [who.name for who in views.get(figures_view) if not who.npc]


Absentee = Annotated[str, characters("For a GM or a host: the character whose player is away", _players_characters)]


@action("away")
async def go_away(call: TableCall) -> None:
    await call.play(absence.go_away)


@action("back")
async def be_back(call: TableCall) -> None:
    await call.play(absence.be_back)


I_AM_BACK = Step("I am back", be_back.route(), "success")


async def _leave(call: TableCall, character: str | None, until: int | None) -> None:
    if character:
        await call.play(absence.mark_away, character, until)
    else:
        await call.play(absence.go_away, until)


async def _return(call: TableCall, character: str | None) -> None:
    if character:
        await call.play(absence.mark_back, character)
    else:
        await be_back(call)


class Absence(Cog):
    @slash(public=True, dm=True, until="Such as 3 days, Monday, Jan 5 or tomorrow 9am; or back, to return now")
    async def away(self, call: TableCall, until: str | None = None, character: Absentee | None = None) -> None:
        """Have the table go on without waiting for you, until then or until your next move"""
        if until is None:
            await _leave(call, character, until=None)
        elif fold(until) in BACK:
            await _return(call, character)
        else:
            when = await read_when(call, until)
            await _leave(call, character, when.at)
            await own_up_to_utc(call, when)


async def _extension(call: TableCall, when: When) -> int:
    """The seconds to add: the length that was typed, or as many as put the nearest deadline at the time that was."""
    if when.length:
        return when.length
    views = await call.views()
    views.get(host_view)
    deadlines = [due for card in views.get(all_waiting_view) if (due := views.deadline(card.id))]
    if not deadlines:
        raise Refusal("No deadline is running. To set one for every wait, use /game settings.")
    return ceil(when.at - min(deadlines))


class Extending(Cog):
    group = GM_GROUP

    @slash(public=True, time="How much longer or until when, such as 12h, 2 days or Friday 6pm")
    async def extend(self, call: TableCall, time: str) -> None:
        """Put off the deadline of whatever the table is waiting for"""
        when = await read_when(call, time)
        minutes = ceil(await _extension(call, when) / 60)
        if not 0 < minutes * 60 <= LONGEST_EXTENSION:
            raise Refusal("A deadline can only be put off, by anything from 1 minute to 30 days.")
        await call.play(absence.extend, minutes * 60)
        if when.in_utc:
            await own_up_to_utc(call, when)
        elif not when.length:
            await call.show(Message(lines=[f"The nearest deadline is now {dated(when.at)}."]))
