"""A table whose moves are kept, as a host keeps them for the log and for undo."""

from copy import copy
from dataclasses import dataclass, replace

from rules.campaign import erasure, undo
from rules.campaign.recap.recapping import start_recap
from rules.story import history, posts
from rules.story.history import LogEntry
from tests.rules.table import Table


@dataclass
class Row:
    entry: LogEntry
    seat: int | None
    weight: str
    before: bytes | None
    """None once an erasure has dropped it."""

    @property
    def move(self):
        return undo.PastMove(self.seat, self.entry.events)


class KeptTable(Table):
    def __init__(self, system, seed=0):
        super().__init__(system, seed)
        self.rows = []

    def play(self, person, rule, *args, **options):
        before = self.game.snapshot
        records = super().play(person, rule, *args, **options)
        move = self.played.move
        entry = LogEntry(at=0, session=move.state.session, events=records)
        seat = move.seat.id if move.seat else None
        self.rows.append(Row(entry, seat, self.played.weight, before))
        return records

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

    def undo(self, person, answers=()):
        row, private = self.undoable(person)
        step = None
        if row:
            before = self.game.systems.decode(row.before)
            step = undo.UndoStep(row.move, before, row.weight == "secret", [each.move for each in private])
        records = self.play(person, undo.undo, step, answers=answers)
        for each in [row, *private]:
            each.entry.undone = True
        row.entry.events = posts.once_undone(row.entry.events)
        return records

    def revise(self, person, rule, **options):
        """Edit or take back the newest post that undo can reach, preferring one of this person's own."""
        seat = self.game.seat_of(person)
        standing = [row for row in self.rows if row.before and not row.entry.undone]
        posted = [row for row in standing if any(map(posts.post_of, row.entry.events))]
        own = [row for row in posted if seat and row.seat == seat.id]
        row = next(reversed(own or posted), None)
        records = self.play(person, rule, row.entry.events if row else [], **options)
        row.entry.events = self.played.result.records
        row.entry.undone = self.played.result.is_void
        return records

    def erase(self, person):
        records = self.play(person, erasure.erase)
        if seat := self.played.result:
            for row in self.rows:
                row.before = None
                row.entry.events = [erasure.blanked(record, seat) for record in row.entry.events]
        return records

    @property
    def entries(self):
        return [row.entry for row in self.rows]

    def log(self, person):
        return [record for entry in self.look(person, history.log_view, self.entries) for record in entry.events]

    def recapping(self, person):
        """The recap of this session, and the passages of its story."""
        session = self.state.session
        recapping = self.look(person, start_recap, session)
        story = [passage for entry in self.entries if entry.session == session for passage in recapping.add(entry)]
        recap = recapping.finish()
        return recap, story + recap.last_passages

    def recap(self, person):
        return self.recapping(person)[0]
