"""What a host is told when the bot cannot start. `diceless run` and `diceless doctor` say the same."""

import aiohttp
import discord

from bot.app.settings import BadSettings
from storage import Unavailable

GET_A_TOKEN = (
    "At https://discord.com/developers/applications, choose New Application > Bot > Reset Token,"
    " and put DISCORD_TOKEN=<the token> in a file named .env in this folder."
)
NO_TOKEN = f"DISCORD_TOKEN is not set. {GET_A_TOKEN}"
FROM_DISCORD = (
    discord.LoginFailure,
    discord.ConnectionClosed,
    discord.HTTPException,
    discord.RateLimited,
    aiohttp.ClientError,
    TimeoutError,
)


def explain(error: Exception) -> str:
    """One line for a fault in the settings, in the database or `FROM_DISCORD`."""
    match error:
        case BadSettings():
            return f"Check your settings. {error}"
        case Unavailable():
            return f"Cannot use the database: {error}"
        case discord.LoginFailure():
            return "Discord rejected DISCORD_TOKEN. Get a new one on your application's page, under Bot > Reset Token."
        case discord.ConnectionClosed():
            return f"Discord closed the connection with code {error.code}. Check DISCORD_TOKEN and SHARD_COUNT."
    first_line, _, _ = str(error).partition("\n")
    return f"Cannot connect to Discord: {first_line or 'it did not answer'}"
