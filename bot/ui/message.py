"""A message, made to fit Discord's limits: long text and long menus are paged."""

from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import Annotated

from pydantic import PlainSerializer, PlainValidator

from bot.ui.controls import MAX_ROWS, ROW_WIDTH, Menu, Pages, Route, Row, Step, components, row_in_scene
from bot.ui.cutting import PAGE_BYTES, PAGE_SIZE, paged
from bot.ui.mentions import tappable
from bot.ui.payloads import Embed, Payload, link_to
from bot.ui.sizes import MOST_BYTES, bytes_in, characters_within, squeezed
from bot.ui.text import clip, count

ASIDE_SIZE = 1500
SHORT_ASIDE = 500
"""Where there is news under it too."""
ROOM = 5950
"""For all of a message's embeds. Discord allows 6,000 characters."""
MOST_IN_EMBED = 4096
MOST_CONTENT = 2000
CONTENT_BYTES = 3000
MORE_BYTES = 200
"""For the button that turns a page."""
CONTROL_BYTES = 2500
CARD_BYTES = 2000
"""What its controls, and its own lines, can count on however much else a message has."""

IN_THE_LOG = "/log has them all."


class Colour(IntEnum):
    PLAIN = 0x5865F2
    WAITING = 0xE0A526
    GOOD = 0x3BA55C
    MIXED = 0xE67E22
    BAD = 0xD83C3E
    PRIVATE = 0x9B6BDF
    FADED = 0x80848E


_NamedColour = Annotated[Colour, PlainValidator(Colour.__getitem__), PlainSerializer(lambda colour: colour.name)]
"""Stored by its name, so that the palette can change."""


@dataclass(frozen=True)
class File:
    name: str
    data: bytes
    alt: str | None = None
    """A picture in words, for whoever cannot see it."""


def _first_page(lines: list[str], size: int, most_bytes: int, rest: str) -> list[str]:
    first = paged(lines, size - 100, most_bytes - 100)[0]
    if first == lines:
        return first
    left = count(len(lines) - len(first) or 1, "more line")
    return [*first, f"*… and {left}. {rest}*"]


def with_button(rows: list[Row], button: Step) -> list[Row] | None:
    """The rows with a button added, in a row of its own or else in the last with room. None if there is no room."""
    if sum(1 for row in rows if row) < MAX_ROWS:
        return [*rows, [button]]
    for at, row in reversed(list(enumerate(rows))):
        if not isinstance(row, Menu) and 0 < len(row) < ROW_WIDTH:
            return [*rows[:at], [*row, button], *rows[at + 1 :]]
    return None


def _embed(title: str, lines: list[str], colour: Colour, footer: str = "") -> Embed:
    embed = Embed(color=int(colour))
    if title:
        embed["title"] = clip(title, 256)
    if text := "\n".join(lines).strip():
        # The practice table drops a line that is wholly empty.
        embed["description"] = text.replace("\n\n", "\n\u200b\n")
    if footer:
        embed["footer"] = {"text": clip(footer, 200)}
    return embed


def _size(embed: Embed) -> int:
    footer = embed.get("footer", {}).get("text", "")
    return len(embed.get("title", "")) + len(embed.get("description", "")) + len(footer)


def _add_mentions(embeds: list[Embed], most_bytes: int) -> None:
    """Make the commands in these embeds tappable, as far as there is room. Titles and footers cannot show one."""
    for embed in embeds:
        text = embed.get("description", "")
        if "/" in text:
            spare = min(MOST_IN_EMBED - len(text), ROOM - sum(map(_size, embeds)), most_bytes - bytes_in(embeds))
            embed["description"] = tappable(text, spare)


@dataclass(slots=True)
class Message:
    """What the bot says in one message, and its controls. `render` draws it for Discord.

    The title and lines are Markdown, so users' text must come escaped. The outbox stores these fields by name.
    """

    title: str = ""
    lines: list[str] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    colour: _NamedColour = Colour.PRIVATE
    footer: str = ""
    content: str = ""
    pings: list[int] = field(default_factory=list)
    again: Route | None = None
    """The action that draws this message, through which its other pages are reached."""
    rest: str = IN_THE_LOG
    """Where the lines that do not fit are to be found, if there is no such action."""
    aside: list[str] = field(default_factory=list)
    """Private notices, shown above."""
    above: list["Message"] = field(default_factory=list)
    """News that leads up to it. Only their text and pictures are shown."""
    waiting: bool = False
    """Whether it is a card that waits for answers, and so is worth reading only while it does."""
    tidying: bool = False
    """Whether it only tidies an earlier version, and so is not worth sending anew if that cannot be edited."""
    reminder: bool = False
    """Whether it says that a deadline is near, and so pings even those who have just been at the table."""
    lapses_with: int | None = None
    """For a panel, the card that it answers. Once that takes no more answers, the panel says so."""
    wants: list[str] = field(default_factory=list)
    """For a direct message, the key of each answer that it asks for. If it must wait, it lapses with the last."""
    portrait: str | None = None
    """Shown small, beside the text. Like `picture`, it is the name under which its game keeps it."""
    picture: str | None = None
    alt: str = ""
    """What its portrait or picture is, for whoever cannot see it, if its sender did not say."""
    post: bool = False
    """Whether it holds someone's post, and nothing else."""
    gone: bool = False
    """Whether it is to be deleted."""
    thread: int | None = None
    """Where it is posted, if not in its game's own channel."""
    private: bool = False
    """Whether it may be shown only in that thread."""

    def _page(self, number: int, size: int, most_bytes: int) -> tuple[list[str], list[Row]]:
        pages = paged(self.lines, size, most_bytes)
        if len(pages) == 1:
            return pages[0], self.rows
        if self.again:
            number %= len(pages)
            more = Step(f"More ({number + 1} of {len(pages)})", self.again.at_page(0, number + 1))
            if rows := with_button(self.rows, more):
                return pages[number], rows
        return _first_page(self.lines, size, most_bytes, self.rest), self.rows

    def without_controls(self) -> "Message":
        """A copy of the message with nothing to press and nobody pinged."""
        return replace(self, rows=[], content="", pings=[])

    def in_scene(self, scene: int | None) -> "Message":
        """The message with controls that are for this scene, wherever they are used."""
        if scene is None:
            return self
        rows = [row_in_scene(row, scene) for row in self.rows]
        return replace(self, rows=rows, again=self.again.in_scene(scene) if self.again else None)

    def deleted(self) -> "Message":
        """What to save in the message's place, to have it deleted."""
        return Message(gone=True, thread=self.thread, private=self.private)

    def _alts(self) -> dict[str, str]:
        described = [each for each in (*self.above, self) if each.alt]
        return {name: each.alt for each in described for name in (each.portrait, each.picture) if name}

    def _embed_above(self, most_bytes: int) -> Embed:
        lines, _ = self._page(0, PAGE_SIZE, most_bytes - bytes_in(self.title))
        return self._own_embed(lines)

    def _own_embed(self, lines: list[str], footer: str = "") -> Embed:
        embed = _embed(self.title, lines, self.colour, footer)
        if self.portrait:
            embed["thumbnail"] = link_to(self.portrait)
        if self.picture:
            embed["image"] = link_to(self.picture)
        return embed

    def _aside_size(self) -> int:
        if self.above:
            return SHORT_ASIDE
        return ASIDE_SIZE if self.lines else PAGE_SIZE

    def _content(self) -> str:
        content = clip(self.content, min(MOST_CONTENT, characters_within(self.content, CONTENT_BYTES)))
        return tappable(content, MOST_CONTENT - len(content))

    def _wanted_bytes(self) -> int:
        """What its lines would take, with those of the news above it, if there were room for a page of each."""
        return sum(min(PAGE_BYTES, bytes_in("\n".join(each.lines))) for each in (*self.above, self))

    def _embeds(self, page: int, most_bytes: int) -> tuple[list[Embed], list[Row]]:
        """Draw a page of the text, and give the rows that go with it. Notices take the bytes that are left."""
        embeds: list[Embed] = []
        for news in self.above:
            embeds.append(news._embed_above(most_bytes - bytes_in(embeds) - min(CARD_BYTES, bytes_in(self.lines))))
        taken = sum(map(_size, embeds)) + len(clip(self.title, 256)) + len(clip(self.footer, 200))
        if self.aside:
            taken += self._aside_size()
        lines, rows = self._page(page, min(PAGE_SIZE, ROOM - taken), most_bytes - bytes_in(embeds))
        left = most_bytes - bytes_in([embeds, "\n".join(lines)])
        if self.title or lines:
            embeds.append(self._own_embed(lines, self.footer))
        if self.aside:
            notices = _first_page(self.aside, self._aside_size(), left, IN_THE_LOG)
            embeds.insert(0, _embed("For you", notices, Colour.WAITING))
        return embeds, rows

    def render(self, game: int, pages: Pages | None = None) -> Payload:
        if self.aside and self.above:
            return self._with_notices_in_its_news()._drawn(game, pages or {})
        return self._drawn(game, pages or {})

    def _with_notices_in_its_news(self) -> "Message":
        """The message, with each notice that only adds to a line of the news put in that line's place."""
        aside = list(self.aside)
        above = []
        for news in self.above:
            lines = []
            for line in news.lines:
                fuller = next((notice for notice in aside if f"{notice}\n".startswith(f"{line}\n")), None)
                if fuller:
                    aside.remove(fuller)
                lines.append(fuller or line)
            above.append(replace(news, lines=lines))
        return replace(self, aside=aside, above=above)

    def _drawn(self, game: int, pages: Pages) -> Payload:
        content = self._content()
        room = MOST_BYTES - bytes_in([content, clip(self.title, 256), clip(self.footer, 200)])
        # The text is cut to fit beside the menus' first pages, so that its own are the same whichever is shown.
        for_controls = max(CONTROL_BYTES, room - self._wanted_bytes())
        controls = squeezed(components(game, self.rows, self.again, {}), for_controls)
        for_text = room - bytes_in(controls)
        embeds, rows = self._embeds(pages.get(0, 0), for_text)
        _add_mentions(embeds, for_text)
        if pages or rows is not self.rows:
            left = MOST_BYTES + MORE_BYTES - bytes_in([content, embeds])
            controls = squeezed(components(game, rows, self.again, pages), left)
        payload = Payload(content=content, embeds=embeds, components=controls, pings=self.pings)
        if alts := self._alts():
            payload["alts"] = alts
        if self.lapses_with:
            payload["lapses_with"] = (game, self.lapses_with)
        if self.thread:
            payload["thread"] = self.thread
        if self.tidying:
            payload["tidying"] = True
        return payload
