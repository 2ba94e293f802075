"""What a person asked for, in a form that a draft can hold and a button can ask again."""

import discord
from pydantic import BaseModel, TypeAdapter, field_serializer

from bot.interactions.people import Picked, PickedMessage
from bot.interactions.replies import DirectReply, Reply
from bot.ui.forms import Answers
from rules.core.words.questions import Chosen

PointInPlay = list[int | bool]
"""Where play stands: which tests, round and session have begun."""

_PICKED = TypeAdapter(Picked)
_MESSAGE = TypeAdapter(PickedMessage)


class Request(BaseModel, frozen=True):
    """A route or a command, with all that came with it."""

    route: str | None = None
    fields: Answers | None = None
    subject: str | None = None
    """That of the form in which the fields were typed, or which is being opened again."""
    command: str | None = None
    options: dict[str, object] = {}
    """A command's options, or a form's files."""
    chosen: Chosen = {}
    """In a draft, the answers to the questions that it has raised so far."""
    moment: PointInPlay | None = None
    """In a draft, where play stood when a warning was given. A yes to it holds only while play stands there."""

    @field_serializer("options")
    def _held(self, options: dict[str, object]) -> dict[str, object]:
        return {name: _held(option) for name, option in options.items()}

    def restored_options(self, reply: Reply | DirectReply) -> dict[str, object]:
        """Give a draft's options as a handler takes them."""
        return {name: _restored(option, reply) for name, option in self.options.items()}


def _held(option: object) -> object:
    """An option as JSON, for a draft. Of a file, only Discord's own link to it is kept."""
    if isinstance(option, discord.Attachment):
        return {"attachment": {**option.to_dict(), "title": option.title}}
    if isinstance(option, Picked):
        return {"picked": _PICKED.dump_python(option)}
    if isinstance(option, PickedMessage):
        return {"message": _MESSAGE.dump_python(option)}
    return option


def _restored(option: object, reply: Reply | DirectReply) -> object:
    match option:
        case {"attachment": described} if isinstance(reply, Reply):
            return reply.attachment(described)
        case {"picked": picked}:
            return _PICKED.validate_python(picked)
        case {"message": message}:
            return _MESSAGE.validate_python(message)
    return option
