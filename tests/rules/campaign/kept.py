"""A table whose moves are kept, as a host keeps them for the log and for undo."""

from copy import copy
from dataclasses import dataclass, replace

from rules.campaign import erasure, history, undo
from rules.campaign.archive import Entry
from rules.core.events import Event
from tests.rules.table import Table


@dataclass
class Row:
    entry: Entry
    seat: int | None
    weight: str
    before: bytes | None
    """None once an erasure has dropped it."""


class KeptTable(Table):
    def __init__(self, system, seed=0):
        super().__init__(system, seed)
        self.rows = []

    def play(self, person, rule, *args, **options):
        before = self.game.snapshot
        events = super().play(person, rule, *args, **options)
        move = self.played.move
        entry = Entry(at=0, session=move.state.session, events=events)
        self.rows.append(Row(entry, move.seat and move.seat.id, self.played.weight, before))
        return events

    def fork(self):
        """A table to try something on, leaving this one as it is."""
        other = copy(self)
        other.rows = [replace(row, entry=copy(row.entry)) for row in self.rows]
        return other

    def undoable(self, person):
        """The row that this person's undo would take back, and the private ones that would go with it."""
        weights = ("public", "secret") if self.game.viewer(person).is_gm else ("public",)
        private = []
        for row in reversed(self.rows):
            if row.before is None:
                break
            if not row.entry.undone and row.weight in weights:
                return row, private if row.weight == "public" else []
            if not row.entry.undone and row.weight == "private":
                private.append(row)
        return None, []

    def undo(self, person):
        row, private = self.undoable(person)
        since = [(each.seat, each.entry.events) for each in private]
        step = row and undo.Step(row.before, row.weight == "secret", row.seat, row.entry.events, since)
        events = self.play(person, undo.undo, step)
        for each in [row, *private]:
            each.entry.undone = True
        return events

    def erase(self, person):
        events = self.play(person, erasure.erase)
        for row in self.rows if self.played.result else []:
            row.before = None
            row.entry.events = [Event(**erasure.blanked(e.model_dump(), self.played.result)) for e in row.entry.events]
        return events

    @property
    def entries(self):
        return [row.entry for row in self.rows]

    def log(self, person):
        return [event for entry in self.look(person, history.log_view, self.entries) for event in entry.events]

    def recap(self, person):
        session = self.state.session
        return self.look(person, history.recap_view, session, [e for e in self.entries if e.session == session])
