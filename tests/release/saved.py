"""Bringing back what a release saved and posted. Each one's folder holds only what was new in it."""

import json
import shutil
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import asyncpg
import discord

from tests.bot.play.screens import HOUR

HERE = Path(__file__).parent
RELEASES = ["format1", "v1.1", "v1.2"]
FIRST = RELEASES[0]


def frozen(name, release=FIRST):
    return json.loads((HERE / release / name).read_text(encoding="utf-8"))


def upload(name, release=FIRST):
    return name, (HERE / release / name).read_bytes()


@contextmanager
def sqlite_of(table):
    with closing(sqlite3.connect(table.database_url.removeprefix("sqlite:///"))) as database, database:
        yield database


async def restore(table, name, release=FIRST):
    """Stop the bot, and put a frozen database in the place of its own."""
    await table.env.bot.close()
    if table.database_url.startswith("sqlite"):
        shutil.copyfile(HERE / release / f"{name}.db", table.database_url.removeprefix("sqlite:///"))
        return
    connection = await asyncpg.connect(table.database_url)
    try:
        await connection.execute((HERE / release / f"{name}.sql").read_text(encoding="utf-8"))
    finally:
        await connection.close()


async def reopen(table, name, downtime=HOUR, release=FIRST):
    """Some time must pass, or SimCord would use the ids of the frozen moves again."""
    await restore(table, name, release)
    await table.restart(downtime)


async def post(player, rows):
    """A message with controls as a release posted them, in this player's channel or direct messages."""
    place = player.channel or player.member.user.dm_channel
    route = discord.http.Route("POST", "/channels/{channel_id}/messages", channel_id=place.id)
    env = player.table.env
    await env.bot.http.request(route, json={"content": "From a release", "components": rows})
    await env.settle()
    return player.messages()[-1]


async def use_each(player, message, rows):
    """Press every button, and pick from every menu. The table fails a test if one goes unanswered or logs an error."""
    answers = []
    for control in (control for row in rows for control in row["components"]):
        value = control["options"][0]["value"] if "options" in control else None
        answers.append(await player.use(message, control["custom_id"], value))
    return answers
