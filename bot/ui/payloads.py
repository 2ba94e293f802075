"""A message as it is drawn for Discord, on its way to being sent, and its translation for discord.py."""

from collections.abc import Awaitable, Callable
from io import BytesIO
from typing import Any, Literal, NotRequired, TypedDict

import discord

from bot.ui.controls import Component
from bot.ui.text import BLANK
from bot.worker.pictures import alt_of, is_covered

_ATTACHED = "attachment://"
_ENDING = ".webp"
_PICTURED: tuple[Literal["thumbnail", "image"], ...] = ("thumbnail", "image")


class Embed(TypedDict):
    color: int
    title: NotRequired[str]
    description: NotRequired[str]
    footer: NotRequired[dict[str, str]]
    thumbnail: NotRequired[dict[str, str]]
    image: NotRequired[dict[str, str]]


class Payload(TypedDict):
    content: str
    embeds: list[Embed]
    components: list[Component]
    pings: list[int]
    tidying: NotRequired[bool]
    """Whether it only tidies its message, and so is not worth sending anew if that cannot be edited."""
    lapses_with: NotRequired[tuple[int, int]]
    """For a panel that is true only while a card is open: the game, and the card."""
    thread: NotRequired[int]
    """Where it is posted, if not in its game's own channel."""
    pictures: NotRequired[dict[str, bytes]]
    """Those that its embeds name. `illustrated` adds them."""
    alts: NotRequired[dict[str, str]]
    """By picture, alt text for one whose sender gave none."""


class Arguments(TypedDict):
    """The keyword arguments for any of discord.py's ways of sending or editing a message."""

    content: Any  # Text or None, which some of those ways are not annotated to take.
    embeds: list[discord.Embed]
    view: discord.ui.View
    allowed_mentions: discord.AllowedMentions


class Controls(discord.ui.View):
    """Rows that are already JSON, which discord.py has no public way to send.

    It is stopped, so discord.py keeps nothing in memory. Clicks are routed by their identifiers.
    """

    def __init__(self, rows: list[Component]) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        self.stop()

    def to_components(self) -> list[Component]:
        return self._rows


def arguments(payload: Payload, ping: bool = True) -> Arguments:
    users = [discord.Object(person) for person in payload["pings"]] if ping else []
    return Arguments(
        content=payload["content"] or None,
        embeds=[discord.Embed.from_dict(embed) for embed in payload["embeds"]],
        view=Controls(payload["components"]),
        allowed_mentions=discord.AllowedMentions(everyone=False, roles=False, users=users or False),
    )


def shows(payload: Payload, text: str) -> bool:
    """Whether one of a payload's embeds has the whole of this text."""
    described = (embed.get("description", "") for embed in payload["embeds"])
    return any(text.replace(BLANK, "").strip() in each.replace(BLANK, "") for each in described)


def link_to(picture: str) -> dict[str, str]:
    """An embed's link to an attached picture, from the name under which the picture is kept."""
    return {"url": f"{_ATTACHED}{picture}{_ENDING}"}


def linked(link: dict[str, str]) -> str:
    """The name of the picture that an embed links to: the reverse of `link_to`."""
    return link["url"].removeprefix(_ATTACHED).removesuffix(_ENDING)


async def illustrated(payload: Payload, load: Callable[[str], Awaitable[bytes | None]]) -> Payload:
    """Add to a payload the pictures that it names, and take out any mention of one that has been erased.

    Discord cannot cover a picture inside an embed, so a spoiler is taken out of it and goes as a plain attachment.
    """
    embeds = [embed.copy() for embed in payload["embeds"]]
    pictures = {}
    for embed in embeds:
        for part in filter(embed.__contains__, _PICTURED):
            name = linked(embed[part])
            data = await load(name)
            if data:
                pictures[name] = data
            if not data or is_covered(data):
                del embed[part]
    return {**payload, "embeds": embeds, "pictures": pictures}


def files(payload: Payload) -> list[discord.File]:
    """A payload's pictures as files, each good for one sending. An edit with no files keeps those its message has."""
    alts = payload.get("alts", {})
    return [
        discord.File(
            BytesIO(data), f"{name}{_ENDING}", spoiler=is_covered(data), description=alt_of(data) or alts.get(name)
        )
        for name, data in payload.get("pictures", {}).items()
    ]
