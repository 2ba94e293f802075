"""The log and the recap, as a viewer may know them."""

from collections import Counter
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from rules.core.events import Record, events_of
from rules.core.system import Tally
from rules.core.table_events import Renamed
from rules.core.text import Model, Words
from rules.core.viewer import TableViewer

TURNING_POINTS = 8
RECENT = 500
"""Cards, and results, that a recap keeps in mind in case they are told again."""


class Entry(Model):
    """One move of the log."""

    at: Annotated[int, Field(ge=0, lt=2**36)]
    session: Annotated[int, Field(ge=1, lt=2**31)]
    undone: bool = False
    events: list[Record]


@dataclass(frozen=True)
class TurningPoint:
    record: Record
    attempt: Words | None


@dataclass(frozen=True)
class Recap:
    title: str
    session: int
    turning_points: list[TurningPoint]
    tally: Tally


def log_view(viewer: TableViewer, entries: list[Entry]) -> list[Entry]:
    """Audiences are resolved now, so a former GM reads no more of the GM's lines."""
    heard = []
    for entry in entries:
        if records := [record for record in entry.events if viewer.hears(record)]:
            heard.append(entry.model_copy(update={"events": records}))
    return heard


@dataclass(frozen=True)
class _Telling:
    place: int
    point: TurningPoint


class _TurningPoints:
    """The most dramatic records, leaving out any that a later one tells again, as luck does a result."""

    def __init__(self) -> None:
        self._place = 0
        self._recent: dict[object, _Telling] = {}
        self._settled: list[_Telling] = []
        self._attempts: dict[int, Words | None] = {}
        """By card. What a test attempts stands at the head of its card."""

    def add(self, record: Record) -> None:
        event = record.event
        self._place += 1
        if record.card:
            self._attempts.setdefault(record.card, event.attempt())
        if len(self._attempts) > RECENT:
            del self._attempts[next(iter(self._attempts))]
        subject = event.subject()
        key = self._place if subject is None else (record.card, subject)
        self._recent.pop(key, None)
        if event.drama():
            attempt = event.attempt() or self._attempts.get(record.card)
            self._recent[key] = _Telling(self._place, TurningPoint(record, attempt))
        if len(self._recent) > RECENT:
            oldest = self._recent.pop(next(iter(self._recent)))
            self._settled = _most_dramatic([*self._settled, oldest])

    def chosen(self) -> list[TurningPoint]:
        return [telling.point for telling in _most_dramatic([*self._settled, *self._recent.values()])]


def _most_dramatic(tellings: list[_Telling]) -> list[_Telling]:
    """In the order of their telling."""
    ranked = sorted(tellings, key=lambda telling: telling.point.record.event.drama(), reverse=True)
    return sorted(ranked[:TURNING_POINTS], key=lambda telling: telling.place)


class Recapping:
    """A recap in the making, which takes a session's entries one at a time and keeps few of them.

    It is made to be shared, so it holds only what the whole table knows, and nothing that was undone.
    """

    def __init__(self, viewer: TableViewer, session: int) -> None:
        self._system = viewer.system
        self._title = viewer.state.title.text
        self._session = session
        self._turning_points = _TurningPoints()
        self._tests = 0
        self._spent: Counter[str] = Counter()
        self._dice: dict[str, list[int]] = {}

    def add(self, entry: Entry) -> list[Record]:
        """Gives the entry's part in the story."""
        records = [record for record in entry.events if record.public and record.type.in_recap]
        if entry.undone or not records:
            return []
        for record in records:
            self._turning_points.add(record)
        self._count(self._system.tally([records]))
        for renamed in events_of(records, Renamed):
            # What a character spent follows them to a new name.
            if renamed.before.text in self._spent:
                self._spent[renamed.who.text] = self._spent.pop(renamed.before.text)
        return records

    def _count(self, tally: Tally) -> None:
        self._tests += tally.tests
        self._spent.update(dict(tally.spent))
        for die, (starting_face, *faces) in tally.dice.items():
            self._dice.setdefault(die, [starting_face]).extend(faces)

    def recap(self) -> Recap:
        tally = Tally(self._tests, self._spent.most_common(), self._dice)
        return Recap(self._title, self._session, self._turning_points.chosen(), tally)
