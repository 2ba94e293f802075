"""Typing times, and waiting out quiet hours."""

import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.bot.play.screens import DAY, HOUR, download, offered, pings, says, taps
from tests.bot.table import labels_of, text_of

TOKYO = ZoneInfo("Asia/Tokyo")


def stamp_in(text):
    return datetime.fromtimestamp(int(re.findall(r"<t:(\d+)", text)[-1]), UTC)


def tomorrow_at(table, hour, zone):
    today = table.env.now().astimezone(zone).replace(hour=hour, minute=0, second=0, microsecond=0)
    return today + timedelta(days=1)


@pytest.fixture
async def by_post(table):
    await table.start("delta", "Wren", "Fen")
    await table.gm.do("game settings", name="deadline", value="1d")


async def check(table, task="Keep up"):
    await table.gm.do("check", character="everyone", task=task, difficulty="6")


@pytest.mark.real_workers
async def test_a_time_is_read_in_ones_own_zone_and_without_one_the_bot_says_so(table, by_post):
    says(await table.ann.do("away", until="tomorrow 9am"), "UTC", "notify")
    assert stamp_in(text_of(table.find("Ann is away"))) == tomorrow_at(table, 9, UTC)
    await table.bob.do("notify", zone="Tokyo")
    assert "UTC" not in await table.bob.do("away", until="Tomorrow 9am")
    assert stamp_in(table.newest) == tomorrow_at(table, 9, TOKYO)
    stamp = tomorrow_at(table, 20, UTC)
    await table.bob.do("away", until=f"<t:{stamp.timestamp():.0f}:F>")
    assert stamp_in(table.newest) == stamp


async def test_a_day_and_a_month_that_could_swap_are_asked_about(table, by_post):
    await table.ann.do("away", until="3/4")
    assert not any("away" in text_of(message) for message in table.public())
    await table.ann.press(next(label for label in offered(table.ann) if "4 March" in label))
    assert f"{stamp_in(table.newest):%d %B %H:%M}" == "04 March 12:00"


async def test_a_deadline_is_set_in_words_and_put_off_to_a_time(table, by_post):
    says(await table.gm.do("game settings", name="deadline", value="two hours"), "2 hours")
    says(await table.gm.do("game settings", name="deadline", value="tomorrow"), "Write a deadline")
    await check(table)
    await table.gm.do("notify", zone="Tokyo")
    assert stamp_in(await table.gm.do("gm extend", time="tomorrow 6pm")) == tomorrow_at(table, 18, TOKYO)
    assert timedelta(0) <= stamp_in(table.tracker) - tomorrow_at(table, 18, TOKYO) < timedelta(minutes=1)
    sooner = table.env.now() + timedelta(hours=1)
    says(await table.gm.do("gm extend", time=f"<t:{sooner.timestamp():.0f}>"), "only be put off")


@pytest.fixture
async def night(table, by_post):
    """It is 23:00 in Tokyo, where Ann sleeps until 08:00."""
    says(await table.ann.do("notify", zone="Tokyo", quiet="10pm to 8am"), "Asia/Tokyo", "22:00", "08:00")
    await table.wait((tomorrow_at(table, 23, TOKYO) - table.env.now()).total_seconds())


async def test_a_prompt_waits_out_quiet_hours_and_a_restart(table, night):
    await check(table)
    await table.restart(downtime=HOUR)
    await table.wait(8 * HOUR - 60)
    assert [len(each.dm.messages()) for each in (table.ann, table.bob)] == [0, 1]
    assert pings(table, table.ann) == 1
    await table.wait(120)
    (prompt,) = table.ann.dm.messages()
    says(text_of(prompt), "Keep up", "waiting for you")
    says(await taps(table.ann.dm, "Bid", "Climbing"), "Sealed")


async def test_giving_up_quiet_hours_sends_what_was_waiting(table, night):
    await check(table)
    await table.ann.do("notify", quiet="none")
    await table.wait(5)
    assert len(table.ann.dm.messages()) == 1


@pytest.mark.parametrize(
    ("who", "command", "options"),
    [
        ("ann", "bid", {"ap": 1, "skill": "Climbing"}),
        ("ann", "notify", {"when": "never"}),
        ("gm", "undo", {}),
        ("gm", "gm resolve", {}),
    ],
)
async def test_a_prompt_that_is_stale_by_morning_is_not_sent(table, night, who, command, options):
    await check(table)
    await getattr(table, who).do(command, **options)
    await table.wait(DAY / 2)
    assert not any("waiting for you" in text_of(message) for message in table.ann.dm.messages())


async def test_of_a_nights_prompts_only_the_last_word_on_what_still_waits_is_sent(table, night):
    await table.gm.do("game settings", name="deadline", value="10h")
    await check(table, "Run")
    await table.gm.do("gm tell", character="Wren", text="The rope is cut")
    await table.gm.do("gm resolve")
    await check(table, "Hide")
    await table.wait(9 * HOUR + 60)
    morning = [text_of(message) for message in table.ann.dm.messages()]
    (prompt,) = [text for text in morning if "waiting for you" in text]
    says(prompt, "Hide", "deadline is near")
    assert any("The rope is cut" in text for text in morning)


async def test_of_two_waits_the_one_that_is_still_open_is_prompted(table, night):
    await table.gm.do("gm turn", character="Wren")
    await check(table)
    await table.ann.do("bid", ap=1, skill="Climbing")
    await table.wait(10 * HOUR)
    (prompt,) = table.ann.dm.messages()
    assert "Post" in labels_of(prompt)


@pytest.mark.real_workers
async def test_quiet_hours_that_could_be_misread_are_refused_and_change_nothing(table):
    says(await table.ann.do("notify", quiet="22-8"), "need your time zone")
    says(await table.ann.do("notify", when="never", zone="Tokyo", quiet="11-7"), "11:00", "07:00", "am and pm")
    says(await table.ann.dm.do("notify", zone="Tokyo", quiet="at night"), "22:00-08:00")
    says(await table.ann.do("notify"), "deadline", "no time zone")
    assert "Asia/Tokyo" in await table.ann.dm.suggestions("notify", "zone", "tok")


async def test_a_zone_and_quiet_hours_are_shown_to_their_owner_alone_and_are_erased(table, night):
    says(await table.ann.do("privacy show"), "Asia/Tokyo", "22:00", "08:00")
    await table.gm.do("game export")
    assert b"Tokyo" not in download(table.gm)[1]
    await table.ann.do("privacy erase")
    await table.ann.press("Erase my data")
    says(await table.ann.do("privacy show"), "no time zone")
