"""A session's whole story, as a Markdown file."""

import re

from bot.games.presenter import AnyPresenter
from bot.ui import named, typed
from rules.campaign.recap.passages import Passage
from rules.core.saved.story_events import AdventureEnded, ClueFound, HandoutGiven, Narrated, Said, SceneStarted
from rules.core.saved.table_events import NPCsAdded

LONGEST_STORY = 6 * 2**20
"""Bytes. With its head and foot, the file stays under the 10 MiB that Discord lets anyone attach."""

# What `escape` leaves alone, as it means nothing to Discord: an entity, a heading's underline and its closing marks.
_ONLY_IN_FILES = re.compile(r"&(?=#?\w+;)|^=|(?<= )#(?=#*$)", re.MULTILINE)


def _paragraphs(text: str) -> str:
    """Ready text for a Markdown file, which has more marks than Discord, and joins lines not ended by two spaces."""
    return re.sub(r"(?<=.)\n(?=.)", "  \n", _ONLY_IN_FILES.sub(r"\\\g<0>", text))


def _quoted(text: str) -> str:
    return "\n".join(f"> {line}" for line in _paragraphs(text).split("\n"))


def told(presenter: AnyPresenter, passage: Passage) -> str:
    sequels = [f"↳ {presenter.story_line(event, None)}" for event in passage.sequels]
    return "\n".join([presenter.story_line(passage.event, passage.attempt), *sequels])


class Manuscript:
    """A session in Markdown: scenes as headings, narration and speech as prose, finds quoted, and the rest listed."""

    def __init__(self, presenter: AnyPresenter) -> None:
        self._presenter = presenter
        self._story = bytearray()
        self._scenes = 0
        self._in_list = False

    def add(self, passages: list[Passage]) -> None:
        for passage in passages:
            if len(self._story) >= LONGEST_STORY:
                return
            if block := self._block(passage):
                self._story += f"\n{block}\n".encode()
                self._in_list = False
            elif line := told(self._presenter, passage):
                self._list(line)

    def _list(self, line: str) -> None:
        if not self._in_list:
            self._story += b"\n"
        indented = _paragraphs(line).replace("\n", "\n  ")
        self._story += f"- {indented}\n".encode()
        self._in_list = True

    def _block(self, passage: Passage) -> str | None:
        match event := passage.event:
            case SceneStarted():
                self._scenes += 1
                return _paragraphs(f"## {self._scenes}. {typed(event.name)}")
            case Said():
                return _paragraphs(f"{named(event.who)}: {typed(event.text)}")
            case Narrated() | AdventureEnded():
                return _paragraphs(self._presenter.line(event))
            case NPCsAdded():
                return _paragraphs(f"Enter {named(event.names)}.")
            case ClueFound() | HandoutGiven():
                return _quoted(self._presenter.line(event))
            case _:
                return None

    def file(self, title: str, figures: list[str]) -> bytes:
        foot = "\n---\n\n" + _paragraphs("\n".join(figures)) + "\n"
        if len(self._story) >= LONGEST_STORY:
            foot = "\nThat is all that fits in a file. /log has the rest.\n" + foot
        return _paragraphs(f"# {title}\n").encode() + self._story + foot.encode()
