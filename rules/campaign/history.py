"""The log and the recap, as a viewer may know them."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import Field

from rules.core.events import Record, events_of
from rules.core.system import AnySystem, Tally
from rules.core.table_events import Renamed
from rules.core.text import Model, Words
from rules.core.viewer import TableViewer

TURNING_POINTS = 8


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
    entries: list[Entry]
    turning_points: list[TurningPoint]
    tally: Tally


def _keeping(entries: list[Entry], wanted: Callable[[Record], bool]) -> list[Entry]:
    """Each entry with only the wanted records, if it has any."""
    kept = []
    for entry in entries:
        if records := [record for record in entry.events if wanted(record)]:
            kept.append(entry.model_copy(update={"events": records}))
    return kept


def log_view(viewer: TableViewer, entries: list[Entry]) -> list[Entry]:
    """Audiences are resolved now, so a former GM reads no more of the GM's lines."""
    return _keeping(entries, viewer.hears)


def _last_tellings(records: list[Record]) -> list[int]:
    """The place of each record that a later one does not tell again, as luck does a result."""
    last: dict[object, int] = {}
    for place, record in enumerate(records):
        subject = record.event.subject()
        last[place if subject is None else (record.card, subject)] = place
    return sorted(last.values())


def _turning_points(records: list[Record]) -> list[TurningPoint]:
    """Each with what was being attempted, which for a test stands at the head of its card."""
    dramatic = [place for place in _last_tellings(records) if records[place].event.drama()]
    dramatic.sort(key=lambda place: records[place].event.drama(), reverse=True)
    chosen = [records[place] for place in sorted(dramatic[:TURNING_POINTS])]
    openings: dict[int, Words | None] = {}
    for record in records:
        if record.card:
            openings.setdefault(record.card, record.event.attempt())
    return [TurningPoint(record, record.event.attempt() or openings.get(record.card)) for record in chosen]


def _tally(system: AnySystem, moves: list[list[Record]]) -> Tally:
    """What a character spent follows them to a new name."""
    spent: Counter[str] = Counter()
    since_renaming: list[list[Record]] = []
    for records in moves:
        since_renaming.append(records)
        for renamed in events_of(records, Renamed):
            spent.update(dict(system.tally(since_renaming).spent))
            since_renaming = []
            if renamed.before.text in spent:
                spent[renamed.who.text] = spent.pop(renamed.before.text)
    spent.update(dict(system.tally(since_renaming).spent))
    return replace(system.tally(moves), spent=spent.most_common())


def recap_view(viewer: TableViewer, session: int, entries: list[Entry]) -> Recap:
    """It is made to be shared, so it holds only what the whole table knows, and nothing that was undone."""
    standing = [entry for entry in entries if not entry.undone]
    story = _keeping(standing, lambda record: record.public and record.type.in_recap)
    return Recap(
        title=viewer.state.title.text,
        session=session,
        entries=story,
        turning_points=_turning_points([record for entry in story for record in entry.events]),
        tally=_tally(viewer.system, [entry.events for entry in story]),
    )
