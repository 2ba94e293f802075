"""A rendered message: the JSON that the outbox keeps, and its translation for discord.py."""

from typing import Any, NotRequired, TypedDict

import discord

from bot.ui.controls import Component


class Embed(TypedDict):
    color: int
    title: NotRequired[str]
    description: NotRequired[str]
    footer: NotRequired[dict[str, str]]


class Payload(TypedDict):
    content: str
    embeds: list[Embed]
    components: list[Component]
    pings: list[int]
    tidying: NotRequired[bool]
    """Whether it only tidies its message, and so is not worth sending anew if that cannot be edited."""
    lapses_with: NotRequired[tuple[int, int]]
    """For a panel that is true only while a card is open: the game, and the card."""


class Arguments(TypedDict):
    """For any of discord.py's ways of sending or editing a message."""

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
