"""Reading dates and times in English, with dateparser. It takes 20 MB, so only a worker loads it.

dateparser finds a date in almost anything. What is here keeps only the readings that account for the whole text.
"""

import re
from calendar import day_abbr
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo
from typing import Literal

TimeKind = Literal["length", "day", "time"]
"""What a text names: a length of time from now, a whole day, or a time of day."""

_Parser = Literal["relative-time", "absolute-time"]

NOON = time(12)

_LEAD_IN = re.compile(r"^(?:(?:back|until|till|til|for|by|to) )+")
_RESPELT = {
    r"\bhalf an hour\b": "30 minutes",
    r"\bhalf a day\b": "12 hours",
    r"\bthurs?\b": "thursday",
    r"\bweds\b": "wednesday",
}
_TOO_LITTLE = re.compile(r"\d+(?:[.,h]\d+)?|\w{,2}")
"""Such as 3, 10.30 or 1h30, each of which could be a length, a time or a date."""
_WEEKDAY = re.compile(r"\b(mon(?!th)|tue|wed|thu|fri|sat|sun)")
_NAMED_DAY = re.compile(r"today|tomorrow")
_DAY_AND_MONTH = re.compile(r"(?<![\d:])(\d\d?)[/-](\d\d?)(?![\d:])")
_DAY_ALONE = re.compile(r"(?:on )?(?:the )?(\d\d?)(?:st|nd|rd|th)(?: at .*)?")
_SHARED_ABBREVIATIONS = {"IST"}
"""India, Ireland and Israel all have one."""


@dataclass(frozen=True)
class Reading:
    kind: TimeKind
    at: datetime
    """For a day, its noon."""
    zone_typed: bool = False


def _parse(text: str, base: datetime, parser: _Parser, order: str = "DMY") -> tuple[datetime, str | None] | None:
    """What one of dateparser's parsers makes of a text, as a time on the wall clock, and how precise that is."""
    from dateparser.date import DateDataParser

    reader = DateDataParser(
        languages=["en"],
        settings={
            "PARSERS": [parser],
            "RELATIVE_BASE": base,
            "DATE_ORDER": order,
            "PREFER_DATES_FROM": "future",
            "RETURN_TIME_AS_PERIOD": True,
            "TIMEZONE": "UTC",
        },
    )
    found = reader.get_date_data(text)
    if found.date_obj is None or found.date_obj.tzinfo:
        return None
    return found.date_obj, found.period


def _on_the_wall(text: str, base: datetime, order: str) -> Reading | None:
    if relative := _parse(text, base, "relative-time"):
        at, _ = relative
        a_second_on = _parse(text, base + timedelta(seconds=1), "relative-time")
        if a_second_on and a_second_on[0] == at:
            return Reading("time", at)
        if _NAMED_DAY.search(text):
            return Reading("day", datetime.combine(at, NOON))
        return Reading("length", at)
    if absolute := _parse(text, base, "absolute-time", order):
        at, period = absolute
        if period == "day":
            return Reading("day", datetime.combine(at, NOON))
        if period in ("time", "part_of_day"):
            return Reading("time", at)
    return None


def _skips_a_number(text: str, base: datetime, order: str, reading: Reading) -> bool:
    """Whether a number could be another without changing the reading, as the 9 could in "tomorrow 9"."""
    for number in re.finditer(r"\d+", text):
        other = str(int(number[0]) + 1).zfill(len(number[0]))
        if _on_the_wall(text[: number.start()] + other + text[number.end() :], base, order) == reading:
            return True
    return False


def _whole_reading(text: str, base: datetime, order: str) -> Reading | None:
    with suppress(ValueError):
        return Reading("day", datetime.combine(date.fromisoformat(text.upper()), NOON))
    if _TOO_LITTLE.fullmatch(text):
        return None
    if (day := _DAY_ALONE.fullmatch(text)) and int(day[1]) < base.day:
        base = (base.replace(day=1) + timedelta(days=31)).replace(day=1)
    reading = _on_the_wall(text, base, order)
    if reading is None or _skips_a_number(text, base, order, reading):
        return None
    pair = _DAY_AND_MONTH.search(text)
    if pair and {int(pair[1]), int(pair[2])} != {reading.at.day, reading.at.month}:
        return None  # It has taken 2/28 for the 2nd, in 2028.
    weekday = _WEEKDAY.search(text)
    if weekday and weekday[1] != day_abbr[reading.at.weekday()].lower():
        return None
    return reading


def _without_zone(text: str, own: datetime) -> tuple[str, tzinfo | None]:
    """Take a typed zone off a text. An abbreviation of the person's own zone, summer's or winter's, means that zone."""
    from dateparser.timezone_parser import pop_tz_offset_from_string

    rest, zone = pop_tz_offset_from_string(text)
    if zone is None:
        return text, None
    name = zone.tzname(None)
    if name in (own.tzname(), (own + timedelta(weeks=26)).tzname()):
        return rest.strip(), own.tzinfo
    if name in _SHARED_ABBREVIATIONS:
        return "", None
    return rest.strip(), zone


def readings(text: str, now: datetime) -> list[Reading]:
    """Every way to read a text in lower case, for someone whose time is `now`. There are two if 3/4 is in it."""
    text = _LEAD_IN.sub("", text)
    for typed, known in _RESPELT.items():
        text = re.sub(typed, known, text)
    text, zone = _without_zone(text, now)
    here = now.astimezone(zone or now.tzinfo)
    base = here.replace(tzinfo=None, microsecond=0)
    found = []
    for order in ("DMY", "MDY"):
        with suppress(OverflowError):
            if reading := _whole_reading(text, base, order):
                at = reading.at.replace(tzinfo=here.tzinfo)
                if reading.kind == "length":
                    at = datetime.fromtimestamp(int(now.timestamp()) + (reading.at - base).total_seconds(), now.tzinfo)
                found.append(Reading(reading.kind, at, zone is not None))
    return list(dict.fromkeys(found))


def times_of_day(texts: list[str]) -> list[time | None]:
    """Read each text as a time on a clock, such as 22:30, 10pm or midnight."""
    base = datetime.combine(date(2001, 1, 1), time())
    found: list[time | None] = []
    for text in texts:
        text = f"{text}:00" if text.isdecimal() else text
        parsed = _parse(re.sub(r"^24:00$", "0:00", text), base, "absolute-time")
        on_a_clock = parsed and parsed[1] == "time" and parsed[0] - base <= timedelta(days=1)
        found.append(parsed[0].time() if parsed and on_a_clock else None)
    return found
