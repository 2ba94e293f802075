"""Being away, and giving the table more time."""

from math import ceil

from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.interactions.slash import Cog, slash
from bot.table.inputs.options import GM_GROUP
from bot.table.inputs.times import When, own_up_to_utc, read_when
from rules.campaign.seats import absence
from rules.campaign.views import host_view
from rules.core.words.refusals import Refusal
from rules.core.words.text import fold

BACK = ("back", "now", "off")
LONGEST_EXTENSION = 30 * 86400


@action("away")
async def go_away(call: TableCall) -> None:
    await call.play(absence.go_away)


@action("back")
async def be_back(call: TableCall) -> None:
    await call.play(absence.be_back)


class Absence(Cog):
    @slash(public=True, dm=True, until="Such as 3 days, Monday, Jan 5 or tomorrow 9am; or back, to return now")
    async def away(self, call: TableCall, until: str | None = None) -> None:
        """Have the table go on without waiting for you, until then or until your next move"""
        if until is None:
            await go_away(call)
        elif fold(until) in BACK:
            await be_back(call)
        else:
            when = await read_when(call, until)
            await call.play(absence.go_away, when.at)
            await own_up_to_utc(call, when)


async def _extension(call: TableCall, when: When) -> int:
    """The seconds to add: the length that was typed, or as many as put the nearest deadline at the time that was."""
    if when.length:
        return when.length
    views = await call.views()
    deadlines = [due for card in views.get(host_view).cards if (due := views.deadline(card.id))]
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
        await own_up_to_utc(call, when)
