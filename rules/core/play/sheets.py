"""A sheet on its way into or out of a game: as a command's options, or as a file."""

from dataclasses import dataclass, fields
from itertools import accumulate
from typing import Annotated, Literal, Self

from pydantic import Base64Bytes, Field

from rules.core.play.move import TableMove
from rules.core.play.viewer import TableViewer
from rules.core.saved.format import FORMAT
from rules.core.saved.pack import Pack
from rules.core.saved.state import MAX_NOTES, NOTE_LIMIT, Figure, Note
from rules.core.saved.table_events import Change
from rules.core.words.questions import AS_READ
from rules.core.words.refusals import MOST_MISTAKES, Refusal, first_few
from rules.core.words.text import Model, Name

MOST_LINES_SHOWN = 50
MOST_CHARACTERS_SHOWN = 1500
"""A sheet and the doubts about it must fit one message together."""


@dataclass(frozen=True)
class SheetOptions:
    """What was typed about a sheet. One command serves every game, so it offers the options of them all."""

    stats: str | None = None
    skills: str | None = None
    hp: int | None = None
    weapon: str | None = None
    armour: str | None = None
    direction: str | None = None
    combat_skill: str | None = None
    whole: bool = False
    """Whether the text is the whole sheet, as a form's is, and not only what should change."""

    def given(self) -> list[str]:
        return [each.name for each in fields(self) if getattr(self, each.name) != each.default]

    @property
    def has_sheet(self) -> bool:
        return bool(self.stats or self.skills)


class FileNote(Model):
    text: str
    secret: bool = False


class CharacterFile(Model):
    """An exported character, as far as every game has it. A game adds its sheet in a subclass."""

    diceless: Literal["character"] = "character"
    format: int = FORMAT
    system: str
    name: Name
    npc: bool = False
    hidden: bool = False
    description: str | None = None
    notes: Annotated[list[FileNote], Field(max_length=MAX_NOTES)] = []
    portrait: Base64Bytes | None = None

    @property
    def is_alive(self) -> bool:
        return True

    def setting_out(self, pack: Pack) -> Self:
        """This character as they begin an adventure: rested, and knowing nothing that it has yet to tell."""
        return self

    def for_others(self) -> Self:
        """This file, less whatever only the character's own player may know."""
        return self

    def shortened(self) -> Self | None:
        """This file less what it can best spare, for when it is too large. None if it can spare nothing."""
        return None

    def lacks(self, viewer: TableViewer, who: Figure) -> list[str]:
        """What the game knows of the character that is not in this file, as the viewer may be told it."""
        return []

    def in_brief(self) -> list[str]:
        """The sheet in a few plain lines, for a GM who is asked to accept it."""
        return []

    def unlike(self, remade: Self) -> list[str]:
        """The parts of this sheet that were otherwise when it was made afresh. Wear and tear do not count."""
        return []


class NeedsGM(Refusal):
    """A sheet breaks a rule that only the GM can waive. Its player can make a request of it."""

    def __init__(self, reason: str, changes: list[Change] | None = None, file: str = "") -> None:
        super().__init__(reason)
        self.changes = changes or []
        """For a character who is in play, the numbers that would change."""
        self.file = file
        """For one who was typed, the file that would bring them in."""


def needs_gm(viewer: TableViewer, reason: str, changes: list[Change] | None = None) -> Refusal:
    """The refusal of such a change to a sheet. It is final where no GM gives rulings."""
    if viewer.gm.gives_rulings:
        return NeedsGM(reason, changes)
    return Refusal(f"{reason}\nThat needs a GM to allow it, and an adventure has none.")


def not_admitted(viewer: TableViewer, reason: str, file: str = "") -> Refusal:
    """The refusal of a newcomer who breaks the creation rules."""
    if viewer.gm.gives_rulings:
        return NeedsGM(reason, file=file)
    if viewer.pack and viewer.pack.admits == "new":
        return Refusal(f"{reason}\nThis adventure admits only new characters.")
    return Refusal(f"{reason}\nIn an adventure, a new character must keep to those rules.")


def abridged(lines: list[str], most: int = MOST_LINES_SHOWN) -> list[str]:
    fitting = sum(size <= MOST_CHARACTERS_SHOWN for size in accumulate(map(len, lines[:most])))
    return first_few(lines, fitting)


def check_reading(move: TableMove, sheet: list[str], doubts: list[str]) -> None:
    """Before anything doubtful is saved, show the sheet as it was read."""
    if doubts:
        lines = ["Not saved yet. I read that as:", *abridged(sheet), "", *abridged(doubts, MOST_MISTAKES)]
        move.confirm("\n".join(lines), AS_READ)


SECRET_NOTE_LIMIT = 1000


def written_note(move: TableMove, text: str, secret: bool) -> Note:
    """Make a note. A secret one can be a paragraph, where any other must fit on the tracker."""
    if secret:
        return Note(words=move.prose(text, "A secret note", SECRET_NOTE_LIMIT), secret=True)
    return Note(words=move.words(text, "A note that is not secret", NOTE_LIMIT))
