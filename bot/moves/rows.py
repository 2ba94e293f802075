"""A move's row in the journal, to and from what the rules know."""

from collections.abc import AsyncIterator, Iterable

from pydantic import TypeAdapter

from rules.core.saved.events import Record
from rules.core.saved.format import FORMAT, readable
from rules.story.history import LogEntry
from storage.journal import Line

_RECORDS = TypeAdapter(list[Record], config=Record.model_config)


def stored(records: list[Record]) -> str:
    return _RECORDS.dump_json(records, exclude_defaults=True).decode()


def records_of(line: Line) -> list[Record]:
    readable(line.format)
    return _RECORDS.validate_json(line.events)


def entries_of(lines: Iterable[Line]) -> list[LogEntry]:
    """The log's entries for these rows, less any move that recorded nothing."""
    entries = []
    for line in lines:
        if records := records_of(line):
            entries.append(LogEntry(at=line.at, session=line.session, undone=line.undone, events=records))
    return entries


async def entries(lines: AsyncIterator[Line]) -> AsyncIterator[LogEntry]:
    """Stream the log's entries for these rows, less any move that recorded nothing."""
    async for line in lines:
        for entry in entries_of([line]):
            yield entry


def imported_line(seq: int, entry: LogEntry) -> Line:
    """The journal's row for an imported move, which can be read and cannot be undone."""
    return Line(
        seq=seq,
        cause=f"import:{seq}",
        seat=None,
        at=entry.at,
        session=entry.session,
        weight="aside",
        undone=entry.undone,
        format=FORMAT,
        events=stored(entry.events),
    )
