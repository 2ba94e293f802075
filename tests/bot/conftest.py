"""The real bot on SimCord, with real SQLite."""

import asyncio
import logging
import pickle
from functools import cache, partialmethod

import pytest
from simcord import Env, _dpy_internals

from bot import create_bot
from bot.practice.live import is_intentional_or_sleep
from bot.worker.jobs import answer_to
from storage.sqlite import _migrate
from tests.bot.table import UNHINDERED, Errors, Table


@cache
def slash_commands():
    """Built once, as that takes longer than many tests. They answer through whichever bot got the interaction."""
    return create_bot("sqlite:///never-opened.db").tree.get_commands()


def piped(value):
    return pickle.loads(pickle.dumps(value))


async def attempt_here(job, limits):
    """Do a worker's job in this process, with no limits. A real worker takes most of a second to import the rules."""
    await asyncio.sleep(0)
    return piped(answer_to(piped(job)))


def migrate_and_stop_syncing(connection):
    """Only a power cut could tell. The tests of storage and hosting sync at every commit, as the bot does."""
    _migrate(connection)
    connection.execute("PRAGMA synchronous = OFF")


@pytest.fixture
def simcord_bot(sqlite_url, monkeypatch, request):
    """The only patches to SimCord in the tests: it polls more often, and never waits out a sleep in real time."""
    monkeypatch.setattr("storage.sqlite._migrate", migrate_and_stop_syncing)
    if not request.node.get_closest_marker("real_workers"):
        monkeypatch.setattr("bot.runtime.workers._attempt", attempt_here)
    monkeypatch.setattr(_dpy_internals, "is_intentional_wait_wakeup", is_intentional_or_sleep)
    monkeypatch.setattr(Env, "_settle_internal", partialmethod(Env._settle_internal, idle=0.001))
    with monkeypatch.context() as sharing:  # A bot that is restarted builds its own.
        commands = slash_commands()
        sharing.setattr("bot.app.client.commands_of", lambda cogs: [])
        bot = create_bot(sqlite_url, **UNHINDERED)
    for command in commands:
        bot.tree.add_command(command)
    return bot


@pytest.fixture
async def table(simcord_env, sqlite_url):
    errors = Errors()
    simcord_env.settle_timeout = 60
    logging.getLogger().addHandler(errors)
    try:
        yield Table(simcord_env, sqlite_url, errors)
    finally:
        logging.getLogger().removeHandler(errors)
        await simcord_env.bot.close()
