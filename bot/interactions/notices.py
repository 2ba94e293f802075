"""Private events that wait for a person, and go out with their next private answer."""

from bot.delivery.shown import ShownNotices
from bot.games.catalogue import Catalogue
from bot.ui import Route, Step
from bot.ui.controls import ROW_WIDTH
from rules.campaign.views import notices_view
from rules.core.play.move import TableMove
from rules.core.play.viewer import TableViewer
from rules.core.saved.events import Record
from rules.story import whispers

REPLY = "reply"
"""The action that opens a form for a private word, by or to one character."""


def replies(records: list[Record], gm: bool) -> list[Step]:
    """The Reply buttons for the private words among these records, which a GM or else a player has heard."""
    senders = list(whispers.to_answer(records, gm).items())[-ROW_WIDTH:]
    if not gm:
        return [Step("Reply", Route(REPLY, (str(id),)), "primary") for id, _ in senders[-1:]]
    return [Step(f"Reply to {name}", Route(REPLY, (str(id),)), "primary") for id, name in senders]


class Notices:
    """The private notices that one interaction's answer is to carry."""

    def __init__(self, shown: ShownNotices, catalogue: Catalogue, person: int) -> None:
        self._shown = shown
        self._catalogue = catalogue
        self._person = person
        self._game: int | None = None
        self._system = ""
        self._records: list[Record] = []

    def collect(self, game: int, viewer: TableViewer) -> None:
        """Begin with the notices that have been waiting, and that the person has not been shown."""
        self._game = game
        self._system = viewer.system.key
        word = self._catalogue.presenters[self._system].line
        self._records = self._shown.unseen(game, self._person, notices_view(viewer), word)

    def repeat(self, viewer: TableViewer) -> None:
        """Carry every notice since the person's last move, even those shown before."""
        self._records = notices_view(viewer) or self._records

    def add(self, game: int, move: TableMove) -> None:
        """Carry what the person's own move has told them privately. Any notices of another game are left to it."""
        if game != self._game:
            self.clear()
        self._game = game
        self._system = move.system.key
        self._shown.replace(game, self._person, [])
        self._records = self._records + [record for record in move.records if not record.aloud and move.hears(record)]

    def mark_shown(self, game: int, viewer: TableViewer) -> None:
        word = self._catalogue.presenters[viewer.system.key].line
        self._shown.replace(game, self._person, [word(record.event) for record in notices_view(viewer)])

    def clear(self) -> None:
        self._records = []

    def receipts(self) -> list[str]:
        """The notices that only acknowledge what the person did, in words."""
        return self.lines([record for record in self._records if record.type.receipt])

    def unread(self) -> list[Record]:
        """The notices that tell the person something new."""
        return [record for record in self._records if not record.type.receipt]

    def lines(self, records: list[Record]) -> list[str]:
        if not records:
            return []
        return self._catalogue.presenters[self._system].lines(records)
