"""Times as people type them, read in their own zone."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.runtime.zones import end_of_quiet
from bot.table.inputs.times import read_zone
from bot.worker.dates import readings
from rules.core.words.refusals import Refusal

LOS_ANGELES = ZoneInfo("America/Los_Angeles")
FRIDAY_NIGHT = datetime(2027, 3, 12, 21, 30, tzinfo=LOS_ANGELES)
"""It is Saturday in UTC, and the clocks go forward on Sunday."""


def read(text):
    return [f"{each.at.astimezone(LOS_ANGELES):%F %H:%M}" for each in readings(text, FRIDAY_NIGHT)]


@pytest.mark.parametrize(
    ("texts", "meant"),
    [
        ("tomorrow; sat; saturday; until tomorrow; mar 13; 2027-03-13; 20270313; 2027-w10-6", "2027-03-13 12:00"),
        ("friday; fri; on friday; the 19th; 19 march; 19/3; 3/19; friday 19 march", "2027-03-19 12:00"),
        ("tomorrow 9am; 9am; 9:00 tomorrow; 2027-03-13t09:00; 6pm cet; noon est; 9am pdt", "2027-03-13 09:00"),
        ("in 3 days; three days; for 72 hours", "2027-03-15 22:30"),
        ("half an hour; in 30 minutes", "2027-03-12 22:00"),
        ("the 5th; 5th of april; april 5", "2027-04-05 12:00"),
        ("2/28; feb 28", "2028-02-28 12:00"),
    ],
)
def test_ordinary_spellings_have_one_reading(texts, meant):
    for text in texts.split("; "):
        assert read(text) == [meant], text


def test_an_hour_is_kept_when_it_is_that_very_hour_now():
    assert read("tomorrow 9:30pm") == ["2027-03-13 21:30"]


def test_a_day_and_a_month_that_could_swap_have_two_readings():
    assert read("5/4") == ["2027-04-05 12:00", "2027-05-04 12:00"]
    assert read("5/5") == ["2027-05-05 12:00"]


def test_nonsense_and_what_is_only_partly_understood_have_none():
    texts = "banana; soon; a; we; 3; 10.30; 1h30; march; tomorrow 9; 3-4 days; sat 5; feb 30; 9pm ist; 99999999 years"
    for text in texts.split("; "):
        assert read(text) == [], text


def test_a_zone_is_typed_as_a_city_a_name_or_an_offset():
    typed = ["berlin", "New York", "Pacific/Auckland", "EST", "gmt+2", "UTC−3:30", "utc"]
    assert [read_zone(text) for text in typed] == [
        *["Europe/Berlin", "America/New_York", "Pacific/Auckland", "America/New_York"],
        *["UTC+02:00", "UTC-03:30", "UTC"],
    ]
    for text in ("Mordor", "America", "../../etc/passwd", "UTC+25"):
        with pytest.raises(Refusal):
            read_zone(text)


@pytest.mark.parametrize(
    ("time", "quiet", "end"),
    [
        ("2027-03-12T21:59-08:00", (22 * 60, 8 * 60), None),
        ("2027-03-12T22:00-08:00", (22 * 60, 8 * 60), "2027-03-13T08:00-08:00"),
        ("2027-03-13T08:00-08:00", (22 * 60, 8 * 60), None),
        ("2027-03-13T23:00-08:00", (22 * 60, 8 * 60), "2027-03-14T08:00-07:00"),
        ("2027-11-07T01:10-08:00", (0, 90), "2027-11-07T01:30-08:00"),
        ("2027-03-12T10:00-08:00", (9 * 60, 17 * 60), "2027-03-12T17:00-08:00"),
    ],
)
def test_quiet_hours_end_by_the_wall_clock_even_when_it_changes(time, quiet, end):
    expected = end and datetime.fromisoformat(end).timestamp()
    assert end_of_quiet(datetime.fromisoformat(time).timestamp(), LOS_ANGELES.key, quiet) == expected
