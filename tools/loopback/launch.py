"""Run a bot against the loopback server: `python -m tools.loopback.launch <port> <module> [args]`."""

import asyncio
import runpy
import sys

import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route
from discord.state import ConnectionState


def point_at(port):
    Route.BASE = f"http://127.0.0.1:{port}/api/v10"
    # A client that is told its shard count connects here; any other asks /gateway/bot.
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")


def shorten_waits():
    """discord.py waits 5 s between shards, and 2 s after the last guild arrives."""
    initialise = ConnectionState.__init__

    def initialise_impatiently(self, **options):
        initialise(self, **options | {"guild_ready_timeout": 0.1})

    async def before_identify_hook(self, shard_id, *, initial=False):
        await asyncio.sleep(0 if initial else 0.01)

    ConnectionState.__init__ = initialise_impatiently
    discord.Client.before_identify_hook = before_identify_hook


def announce_readiness():
    """Print the line that `BotProcess` waits for, whatever the bot itself logs."""
    handle_ready = discord.Client._handle_ready

    def announce(self):
        handle_ready(self)
        print("loopback: ready", flush=True)

    discord.Client._handle_ready = announce


def prepare(port):
    point_at(int(port))
    shorten_waits()
    announce_readiness()


if __name__ == "__main__":
    port, *sys.argv = sys.argv[1:]
    prepare(port)
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
