"""Reading a screen for its facts, whatever the wording around them."""

import re
from contextlib import contextmanager

import discord

from bot.delivery.attendance import LATELY
from tests.bot.table import labels_of

HOUR = 3600
DAY = 24 * HOUR


def says(text, *facts):
    """Assert that the text holds these facts, as whole words and in this order."""
    plain = re.sub(r"[*\\]", "", text).replace("−", "-")
    pattern = ".*?".join(rf"(?<!\w){re.escape(str(fact))}(?!\w)" for fact in facts)
    assert re.search(pattern, plain, re.DOTALL | re.IGNORECASE), f"{facts} are not in:\n{text}"


def line(text, name):
    """The last line that holds a name."""
    return next(each for each in reversed(text.splitlines()) if name in each)


def offered(player):
    """The controls on the answer that the player has just had."""
    answer = player.last.response
    return labels_of(answer) if answer else []


def offers(player, label):
    return any(each.startswith(label) for each in offered(player))


def form(player):
    """What each field of the open form comes filled with."""
    return {
        control["custom_id"]: control.get("value")
        or next((each["label"] for each in control.get("options", []) if each["default"]), None)
        for control in (label["component"] for label in player.last.modal["components"])
    }


def download(player):
    """The name and contents of the file that the player has just been given."""
    (file,) = [each for each in player.last.response.attachments if each.filename != "chart.png"]
    return file.filename, player.table.contents(file)


def pings(table, player):
    """Counted as they were sent, since SimCord forgets whom a message pinged once it is edited."""
    sent = (each.json for each in table.env.http_requests if each.method == "POST" and isinstance(each.json, dict))
    allowed = (body.get("data", body).get("allowed_mentions", {}).get("users", []) for body in sent)
    return sum(player.id in map(int, people) for people in allowed)


async def step_away(table):
    """Wait until nobody has just been at the table, so that whoever is awaited is pinged."""
    await table.wait(LATELY + 1)


def close_dms(table, player):
    path = f"/channels/{player.member.user.dm_channel.id}/messages"
    table.env.inject_error("POST", path, status=403, code=50007, times=None)


async def taps(player, *labels):
    """Press these in turn, and give the last answer."""
    return [await player.press(label) for label in labels][-1]


@contextmanager
def within(most, player):
    """Assert that the player makes no more than this many interactions in the block."""
    before = player.interactions
    yield
    assert player.interactions - before <= most


async def second_table(table, system, title):
    """The same five people in another channel, where Gwen has started a game."""
    channel = table.guild.create_text_channel("annex")
    people = [player.at(channel) for player in table.people]
    await people[0].do("game start", system=system, title=title)
    return people


async def thread_under(table, kind=discord.ChannelType.public_thread):
    await table.env.bot.get_channel(table.channel.id).create_thread(name="The cellar", type=kind)
    await table.env.settle()
    thread = table.channel.threads[-1]
    for player in table.people:
        table.env.backend.add_thread_member(thread.id, player.id)
    if kind is discord.ChannelType.private_thread:
        table.private_threads.add(thread.id)
    return thread
