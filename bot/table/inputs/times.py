"""Times as people type them: when something ends, how long it lasts, a time zone, and hours of the day."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cache, partial
from typing import Annotated
from zoneinfo import available_timezones

from discord.app_commands import Choice

from bot.interactions.call import TableCall
from bot.interactions.suggestions import Suggested, Typing, matching
from bot.runtime.clock import now
from bot.runtime.zones import MINUTES_A_DAY, zone_called
from bot.ui import Colour, Message
from bot.ui.text import dated
from bot.worker import dates
from rules.core.saved.settings import read_duration
from rules.core.words.matching import quoted, search
from rules.core.words.questions import Meaning, Question, ask
from rules.core.words.refusals import Refusal
from rules.core.words.text import fold

LONGEST_TEXT = 60
FURTHEST = timedelta(days=366)
LONGEST_QUIET = 15 * 60
"""Minutes. Anything longer is likelier a "pm" left out."""
OFF = ("none", "off", "no", "never")

_TIMESTAMP = re.compile(r"<t:(\d{1,11})(?::[a-z])?>")
_TOO_MUCH = "I could not read that time just now. Please try again."


# When, and how long


@dataclass(frozen=True)
class When:
    at: int
    length: int | None = None
    """The seconds from now, if it was typed as a length."""
    in_utc: bool = False
    """Whether it is a time of day that was taken as UTC, for want of the person's zone."""


def _plain_length(text: str) -> int:
    """The seconds in a length such as 12h or 2 days, which needs no worker; or 0."""
    with suppress(Refusal):
        return read_duration(text)
    return 0


async def _readings(call: TableCall, text: str, start: datetime) -> list[dates.Reading]:
    if len(text) > LONGEST_TEXT:
        return []
    if stamp := _TIMESTAMP.fullmatch(fold(text)):
        return [dates.Reading("time", datetime.fromtimestamp(int(stamp[1]), UTC), zone_typed=True)]
    if length := _plain_length(text):
        return [dates.Reading("length", start.astimezone(UTC) + timedelta(seconds=length))]
    return await call.in_worker(partial(dates.readings, fold(text), start), _TOO_MUCH, expected=None)


async def read_when(call: TableCall, text: str) -> When:
    """Read a time within the coming year, in the caller's zone. Where day and month could swap, it asks."""
    zone = (await call.account.hours()).zone
    start = datetime.fromtimestamp(int(now()), zone_called(zone))
    found = await _readings(call, text, start)
    if not found:
        raise Refusal(f"I cannot tell when {quoted(text)} is. Write it as 3 days, Monday, Jan 5 or tomorrow 9am.")
    ahead = [each for each in found if start < each.at and each.at.date() <= start.date() + FURTHEST]
    if not ahead:
        raise Refusal(f"{quoted(text)} is not within the coming year. Give a later time today, or tomorrow or after.")
    reading = ahead[0]
    if len(ahead) > 1:
        days = [Meaning(f"{each.at:%F}", f"{each.at:%A} {each.at.day} {each.at:%B %Y}", each) for each in ahead]
        reading = ask("day-or-month", f"Which day do you mean by {quoted(text)}?", days, about=text)
    at = int(reading.at.timestamp())
    if reading.kind == "length":
        return When(at, length=at - int(start.timestamp()))
    return When(at, in_utc=reading.kind == "time" and not zone and not reading.zone_typed)


async def own_up_to_utc(call: TableCall, when: When) -> None:
    """Tell the caller, after their move, if the time that they typed was taken as UTC."""
    if when.in_utc:
        lines = [
            f"I read that in UTC, which for you is {dated(when.at)}.",
            "Give me your time zone with /notify, and I will read your times in it.",
        ]
        await call.show(Message(lines=lines, colour=Colour.MIXED))


async def as_a_plain_length(call: TableCall, text: str) -> str:
    """Rewrite a length such as "two days" in minutes, which the rules can read. Any other text is left for them."""
    if fold(text) in (*OFF, "0") or _plain_length(text):
        return text
    start = datetime(2001, 4, 1, tzinfo=UTC)  # From here, a month is 30 days.
    for reading in await _readings(call, text, start):
        if reading.kind == "length" and reading.at > start:
            return f"{min(round((reading.at - start).total_seconds() / 60), 99999)}m"
    return text


# Time zones


_REGIONS = ("Africa/", "America/", "Antarctica/", "Asia/", "Atlantic/", "Australia/", "Europe/", "Indian/", "Pacific/")
_EVERYDAY_NAMES = {
    "UTC": ["utc", "gmt"],
    "America/New_York": ["eastern", "et", "est", "edt"],
    "America/Chicago": ["central", "ct", "cst", "cdt"],
    "America/Denver": ["mountain", "mt", "mst", "mdt"],
    "America/Los_Angeles": ["pacific", "pt", "pst", "pdt"],
    "Europe/London": ["uk", "bst"],
    "Europe/Paris": ["cet", "cest"],
    "Asia/Kolkata": ["india"],
    "Asia/Tokyo": ["japan", "jst"],
    "Australia/Sydney": ["aest", "aedt"],
}
"""IANA's own EST has no summer time, and few who type it mean that."""
_OFFSET = re.compile(r"(?:utc|gmt)? ?(?P<sign>[+-]) ?(?P<hours>0?\d|1[0-4])(?::?(?P<minutes>00|30|45))?")


@cache
def _zones() -> list[str]:
    return sorted(name for name in available_timezones() if name.startswith(_REGIONS))


def _known_at_once(text: str) -> str | None:
    if offset := _OFFSET.fullmatch(fold(text)):
        return f"UTC{offset['sign']}{int(offset['hours']):02}:{offset['minutes'] or '00'}"
    return next((zone for zone, names in _EVERYDAY_NAMES.items() if fold(text) in names), None)


def read_zone(text: str) -> str:
    """The name under which a zone is stored. It may be typed as that, as its city, or as an offset from UTC."""
    if zone := _known_at_once(text):
        return zone
    try:
        zone = search(text, ((name, name) for name in _zones()), "time zone")
    except Question as which:
        raise Refusal(str(which)) from None  # Its buttons would need a game, and a zone belongs to none.
    if zone is None:
        raise Refusal(
            f"I know no time zone called {quoted(text)}. Name a large city in yours, such as Berlin or New York, "
            "or write it as UTC+2."
        )
    return zone


async def _suggest_zones(typing: Typing) -> list[Choice[str]]:
    if zone := _known_at_once(typing.text):
        return matching([zone], "")
    return matching(_zones() if typing.text else _EVERYDAY_NAMES, typing.text)


Zone = Annotated[str, Suggested("Your time zone, such as Berlin, New York or UTC+2; or none", _suggest_zones)]


# Hours of the day


_FROM_AND_TO = re.compile(r"(?:from |between )?(.+?) ?(?:[-–—]|\b(?:to|until|till|and)\b) ?(.+)")


def clock_time(minute: int) -> str:
    return f"{minute // 60:02}:{minute % 60:02}"


async def read_quiet(call: TableCall, text: str) -> tuple[int, int]:
    """Read quiet hours, as the minutes of the day at which they start and end."""
    ends = _FROM_AND_TO.fullmatch(fold(text)) if len(text) <= LONGEST_TEXT else None
    times = []
    if ends:
        times = await call.in_worker(partial(dates.times_of_day, list(ends.groups())), _TOO_MUCH, expected=None)
    minutes = [each.hour * 60 + each.minute for each in times if each is not None]
    if len(minutes) != 2 or minutes[0] == minutes[1]:
        raise Refusal("Write quiet hours as 22:00-08:00 or 10pm to 8am, or as none.")
    start, end = minutes
    if (end - start) % MINUTES_A_DAY > LONGEST_QUIET:
        raise Refusal(
            f"I read that as {clock_time(start)} to {clock_time(end)}, and quiet hours last {LONGEST_QUIET // 60} at "
            "most. Write am and pm, as in 11pm to 7am."
        )
    return start, end
