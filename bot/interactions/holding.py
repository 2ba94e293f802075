"""A request's options as a draft holds them. Most are JSON already; a file and a picked user are not."""

import discord
from pydantic import TypeAdapter

from bot.interactions.people import Picked
from bot.interactions.replies import DirectReply, Reply

_PICKED = TypeAdapter(Picked)


def held(option: object) -> object:
    """An option as JSON, for a draft. Of a file, only Discord's own link to it is kept."""
    if isinstance(option, discord.Attachment):
        return {"attachment": {**option.to_dict(), "title": option.title}}
    if isinstance(option, Picked):
        return {"picked": _PICKED.dump_python(option)}
    return option


def _restored(option: object, reply: Reply | DirectReply) -> object:
    match option:
        case {"attachment": described} if isinstance(reply, Reply):
            return reply.attachment(described)
        case {"picked": picked}:
            return _PICKED.validate_python(picked)
    return option


def restored(options: dict[str, object], reply: Reply | DirectReply) -> dict[str, object]:
    return {name: _restored(option, reply) for name, option in options.items()}
