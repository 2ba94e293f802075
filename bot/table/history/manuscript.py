"""A session's whole story, as a Markdown file."""

from collections import defaultdict
from dataclasses import dataclass, field

from bot.games.presenter import AnyPresenter
from bot.games.story_wording import edit_mark
from bot.table.history.commonmark import commonmark
from bot.ui import File, named, typed
from bot.ui.prose import SPOILER, prose, quoted
from rules.campaign.recap.passages import Passage
from rules.core.saved.story_events import (
    AdventureEnded,
    ClueFound,
    HandoutGiven,
    Narrated,
    Said,
    SceneResumed,
    SceneStarted,
)
from rules.core.saved.table_events import NPCsAdded

LONGEST_STORY = 6 * 2**20
"""Bytes. With its head and foot, the file stays under the 10 MiB that Discord lets anyone attach."""


def told(presenter: AnyPresenter, passage: Passage) -> str:
    sequels = [f"↳ {presenter.story_line(event, None)}" for event in passage.sequels]
    return "\n".join([presenter.story_line(passage.event, passage.attempt), *sequels])


def _speech(said: Said) -> str:
    """A line, as in a play. A longer speech is set under its speaker, so that none of it can pass for another's."""
    speaker = named(said.who) + edit_mark(said)
    text = prose(said.text.text)
    if "\n" in text:
        return f"{speaker}:\n{quoted(said.text.text)}"
    return f"{speaker}: {text}"


def _narration(narrated: Narrated) -> str:
    text = narrated.read_out()
    written = prose(text.text) if text else "*The GM shows a picture.*"
    if narrated.edited:
        return f"{written}\n\n{edit_mark(narrated).strip()}"
    return written


@dataclass
class _Section:
    text: bytearray = field(default_factory=bytearray)
    in_list: bool = False


class Manuscript:
    """A session in Markdown: scenes as headings, narration and speech as prose, finds quoted, and the rest listed."""

    def __init__(self, presenter: AnyPresenter) -> None:
        self._presenter = presenter
        self._sections: defaultdict[int, _Section] = defaultdict(_Section)
        """By chapter, so that scenes which were played at once are each told whole."""
        self._size = 0
        self._has_spoilers = False

    def add(self, passages: list[Passage]) -> None:
        for passage in passages:
            if self._size >= LONGEST_STORY:
                return
            section = self._sections[passage.chapter]
            if block := self._block(passage):
                self._write(section, f"\n{self._ready(block)}\n")
                section.in_list = False
            elif line := told(self._presenter, passage):
                self._list(section, line)

    def _write(self, section: _Section, text: str) -> None:
        written = text.encode()
        section.text += written
        self._size += len(written)

    def _ready(self, markdown: str) -> str:
        self._has_spoilers |= SPOILER in markdown
        return commonmark(markdown)

    def _list(self, section: _Section, line: str) -> None:
        if not section.in_list:
            self._write(section, "\n")
        indented = self._ready(line).replace("\n", "\n  ")
        self._write(section, f"- {indented}\n")
        section.in_list = True

    def _block(self, passage: Passage) -> str | None:
        match event := passage.event:
            case SceneStarted():
                return f"## {passage.chapter}. {typed(event.name)}"
            case SceneResumed():
                if event.name:
                    return f"## {passage.chapter}. {typed(event.name)}, continued"
                return f"## {passage.chapter}. Elsewhere"
            case Said():
                return _speech(event)
            case Narrated():
                return _narration(event)
            case NPCsAdded():
                return f"Enter {named(event.names)}."
            case ClueFound():
                return quoted(event.text.text, "🔎")
            case HandoutGiven(text=text) if text:
                return f"📜 {named(event.title)}\n{quoted(text.text)}"
            case HandoutGiven():
                return f"📜 {named(event.title)}, a picture."
            case AdventureEnded():
                return self._presenter.line(event)
            case _:
                return None

    def file(self, name: str, title: str, figures: list[str]) -> File:
        """The finished file. Discord shows the start of one in the channel, so it is covered if it holds a spoiler."""
        foot = "\n---\n\n" + commonmark("\n".join(figures)) + "\n"
        if self._size >= LONGEST_STORY:
            foot = "\nThat is all that fits in a file. /log has the rest.\n" + foot
        head = commonmark(f"# {title}") + "\n"
        if self._has_spoilers:
            name = f"SPOILER_{name}"
        story = b"".join(self._sections[chapter].text for chapter in sorted(self._sections))
        return File(name, head.encode() + story + foot.encode())
