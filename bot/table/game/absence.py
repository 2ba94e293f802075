"""Being away, and giving the table more time."""

from calendar import day_name
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta

from bot.interactions.actions import action
from bot.interactions.call import TableCall
from bot.interactions.slash import Cog, slash
from bot.runtime.clock import now
from bot.table.inputs.options import GM_GROUP
from rules.campaign.seats import absence
from rules.core.saved.settings import read_duration
from rules.core.words.refusals import Refusal
from rules.core.words.text import fold

LONGEST_ABSENCE = timedelta(days=366)
BACK = ("back", "now", "off")


def _length(text: str) -> int | None:
    with suppress(Refusal):
        return read_duration(text) or None
    return None


def _day(text: str, today: date) -> date | None:
    if text == "tomorrow":
        return today + timedelta(days=1)
    for ahead in range(1, 8):
        day = today + timedelta(days=ahead)
        name = day_name[day.weekday()].lower()
        if text in (name, name[:3]):
            return day
    with suppress(ValueError):
        return date.fromisoformat(text)
    return None


def read_until(text: str, start: float) -> int:
    """Read when an absence ends. A day means noon UTC, which is that day nearly everywhere; the table sees the time."""
    if length := _length(text):
        return int(start) + length
    today = datetime.fromtimestamp(start, UTC).date()
    day = _day(fold(text), today)
    if day is None:
        raise Refusal(
            "Say when you are back: in up to 30 days, as 3 days or 12h, or on a day, as Monday or 2031-05-24."
        )
    if not today < day <= today + LONGEST_ABSENCE:
        raise Refusal("Choose a day from tomorrow to a year from now, or leave it open.")
    return int(datetime.combine(day, time(12), UTC).timestamp())


@action("away")
async def go_away(call: TableCall) -> None:
    await call.play(absence.go_away)


@action("back")
async def be_back(call: TableCall) -> None:
    await call.play(absence.be_back)


class Absence(Cog):
    @slash(public=True, dm=True, until="Such as 3 days, Monday or 2031-05-24; or back, to return now")
    async def away(self, call: TableCall, until: str | None = None) -> None:
        """Have the table go on without waiting for you, until then or until your next move"""
        if until is None:
            await go_away(call)
        elif fold(until) in BACK:
            await be_back(call)
        else:
            await call.play(absence.go_away, read_until(until, now()))


class Extending(Cog):
    group = GM_GROUP

    @slash(public=True, time="How much longer, such as 12h or 2 days")
    async def extend(self, call: TableCall, time: str) -> None:
        """Put off the deadline of whatever the table is waiting for"""
        length = _length(time)
        if length is None:
            raise Refusal("Say how much longer, from 1 minute to 30 days: such as 10m, 12h or 2 days.")
        await call.play(absence.extend, length)
