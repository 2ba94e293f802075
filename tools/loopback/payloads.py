"""Ids, users, channels and guilds, in the shapes that Discord sends."""

import time
from dataclasses import dataclass, field
from datetime import UTC, datetime

TOKEN = "loopback.bot.token"
EPOCH_MS = 1_420_070_400_000
ALL_PERMISSIONS = (1 << 53) - 1
ADMINISTRATOR = 1 << 3
# View Channel, Send Messages, Read Message History and Use Application Commands.
MEMBER_PERMISSIONS = 1 << 10 | 1 << 11 | 1 << 16 | 1 << 31

_last_id = 0


def snowflake():
    """A new id that carries the current time and sorts after every earlier one."""
    global _last_id
    _last_id = max(_last_id + 1, (time.time_ns() // 1_000_000 - EPOCH_MS) << 22)
    return _last_id


def now():
    return datetime.now(UTC).isoformat()


def shard_of(guild_id, shard_count):
    """Discord's routing: a guild by its id, and DMs to shard 0."""
    return (guild_id >> 22) % shard_count if guild_id else 0


@dataclass(frozen=True)
class User:
    """A person who is a member of every guild."""

    name: str
    id: int = field(default_factory=snowflake)
    permissions: int = MEMBER_PERMISSIONS
    bot: bool = False

    def payload(self):
        return {"id": str(self.id), "username": self.name, "discriminator": "0", "avatar": None, "bot": self.bot}

    def member(self):
        return {
            "user": self.payload(),
            "roles": [],
            "flags": 0,
            "joined_at": "2020-01-01T00:00:00+00:00",
            "permissions": str(self.permissions),
        }


@dataclass(frozen=True)
class Channel:
    """A guild's text channel, a DM with `recipient`, or a private thread under `parent_id`."""

    id: int = field(default_factory=snowflake)
    guild_id: int | None = None
    recipient: User | None = None
    parent_id: int | None = None

    def payload(self):
        if self.recipient:
            return {"id": str(self.id), "type": 1, "recipients": [self.recipient.payload()]}
        channel = {"id": str(self.id), "type": 0, "guild_id": str(self.guild_id), "name": "table", "position": 0}
        if self.parent_id is None:
            return channel
        return channel | {
            "type": 12,
            "parent_id": str(self.parent_id),
            "owner_id": str(OWNER.id),
            "message_count": 0,
            "member_count": 1,
            "thread_metadata": {"archived": False, "auto_archive_duration": 10080, "archive_timestamp": now()},
        }


# A fixed id, so that a database outlives the server that it was made against.
BOT = User("Diceless", id=1 << 60, permissions=ALL_PERMISSIONS, bot=True)
OWNER = User("Owner")

APPLICATION = {
    "id": str(BOT.id),
    "name": BOT.name,
    "description": "",
    "icon": None,
    "bot_public": True,
    "bot_require_code_grant": False,
    "owner": OWNER.payload(),
    "verify_key": "",
    "flags": 0,
}


def listed_guild(guild_id, withheld):
    return {"id": str(guild_id), "name": "Guild", "permissions": str(ALL_PERMISSIONS & ~ADMINISTRATOR & ~withheld)}


def guild(guild_id, channels):
    return {
        "id": str(guild_id),
        "name": "Guild",
        "owner_id": str(OWNER.id),
        "unavailable": False,
        "member_count": 2,
        "roles": [{"id": str(guild_id), "name": "@everyone", "permissions": str(ALL_PERMISSIONS & ~ADMINISTRATOR)}],
        "members": [BOT.member()],
        "channels": [channel.payload() for channel in channels],
    }
