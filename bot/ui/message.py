"""A message, made to fit Discord's limits: long text and long menus are paged."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any

import discord

from bot.ui.controls import Menu, Row, Step, components, turn_page
from bot.ui.text import clip, count

# With a title, a footer and the aside, this stays within a message's 6,000 characters.
PAGE_SIZE = 3900
ASIDE_SIZE = 1500

Payload = dict[str, Any]
"""A rendered message, as JSON: content, embeds, components, and the people that it pings."""


class Colour(IntEnum):
    PLAIN = 0x5865F2
    WAITING = 0xE0A526
    GOOD = 0x3BA55C
    MIXED = 0xE67E22
    BAD = 0xD83C3E
    PRIVATE = 0x9B6BDF
    FADED = 0x80848E


def paged(lines: list[str], size: int = PAGE_SIZE) -> list[list[str]]:
    pages: list[list[str]] = [[]]
    used = 0
    for line in lines:
        line = clip(line, size - 1)
        if used + max(1, len(line)) >= size:
            pages.append([])
            used = 0
        pages[-1].append(line)
        used += max(1, len(line)) + 1
    return pages


def _first_page(lines: list[str], size: int, rest: str) -> list[str]:
    first = paged(lines, size - 100)[0]
    left = count(len(lines) - len(first) or 1, "more line")
    return first if first == lines else [*first, f"*… and {left}. {rest}*"]


@dataclass(slots=True)
class Message:
    """One embed and its controls. The title and lines are Markdown, so users' text must come escaped."""

    title: str = ""
    lines: list[str] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    colour: Colour = Colour.PRIVATE
    footer: str = ""
    content: str = ""
    pings: list[int] = field(default_factory=list)
    again: Step | None = None
    """The action that draws this message, through which its other pages are reached."""
    rest: str = "/log has them all."
    """Where the lines that do not fit are to be found, if there is no such action."""
    aside: list[str] = field(default_factory=list)
    """Private notices, shown above."""

    def _page(self, number: int) -> tuple[list[str], list[Row]]:
        pages, rows = paged(self.lines), list(self.rows)
        if len(pages) == 1:
            return pages[0], rows
        if sum(map(bool, rows)) < 5:
            rows.append([])
        spare = next((at for at in reversed(range(len(rows))) if _has_room(rows[at], at == len(self.rows))), None)
        if not self.again or spare is None or isinstance(row := rows[spare], Menu):
            return _first_page(self.lines, PAGE_SIZE, self.rest), rows
        number %= len(pages)
        rows[spare] = [*row, turn_page(f"More ({number + 1} of {len(pages)})", 0, number + 1, self.again)]
        return pages[number], rows

    def render(self, game: int, pages: dict[int, int] | None = None) -> Payload:
        pages = pages or {}
        lines, rows = self._page(pages.get(0, 0))
        embeds = []
        if self.aside:
            embeds.append(_embed("For you", _first_page(self.aside, ASIDE_SIZE, "/log has them all."), Colour.WAITING))
        if self.title or lines:
            embeds.append(_embed(self.title, lines, self.colour, self.footer))
        return {
            "content": clip(self.content, 2000),
            "embeds": embeds,
            "components": components(game, rows, self.again, pages),
            "pings": self.pings,
        }


def _has_room(row: Row, added: bool) -> bool:
    return added or (not isinstance(row, Menu) and 0 < len(row) < 5)


def _embed(title: str, lines: list[str], colour: Colour, footer: str = "") -> dict[str, Any]:
    # The practice table drops a line that is wholly empty.
    text = "\n".join(lines).strip().replace("\n\n", "\n\u200b\n")
    parts = {
        "title": clip(title, 256),
        "description": text,
        "color": int(colour),
        "footer": footer and {"text": clip(footer, 200)},
    }
    return {name: value for name, value in parts.items() if value}


class Controls(discord.ui.View):
    """Finished from the start, so discord.py keeps nothing in memory. Clicks are routed by their identifiers."""

    def __init__(self, rows: list[dict[str, Any]]) -> None:
        super().__init__(timeout=None)
        self._rows = rows

    def to_components(self) -> list[dict[str, Any]]:
        return self._rows

    def is_finished(self) -> bool:
        return True


def arguments(payload: Payload, ping: bool = True) -> dict[str, Any]:
    """For any of discord.py's ways of sending or editing a message."""
    users = [discord.Object(person) for person in payload["pings"]] if ping else []
    return {
        "content": payload["content"] or None,
        "embeds": [discord.Embed.from_dict(embed) for embed in payload["embeds"]],
        "view": Controls(payload["components"]),
        "allowed_mentions": discord.AllowedMentions(everyone=False, roles=False, users=users or False),
    }
