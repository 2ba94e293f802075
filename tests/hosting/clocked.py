"""The bot, on a clock that a test can move: the file that CLOCK names has the seconds skipped as its time stamp."""

import asyncio
import os
from datetime import UTC, datetime, timedelta
from pathlib import Path

import discord

from bot import cli

real_sleep = asyncio.sleep


def utcnow():
    return datetime.now(UTC) + timedelta(seconds=Path(os.environ["CLOCK"]).stat().st_mtime)


async def sleep(delay):
    end = utcnow().timestamp() + delay
    await real_sleep(0)
    while (left := end - utcnow().timestamp()) > 0:
        await real_sleep(min(left, 0.02))


if __name__ == "__main__":
    discord.utils.utcnow, asyncio.sleep = utcnow, sleep
    cli.main(["run"])
