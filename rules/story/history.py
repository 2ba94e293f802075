"""The log, as a viewer may know it."""

from typing import Annotated

from pydantic import Field

from rules.core.play.access import Who, view_for
from rules.core.play.viewer import TableViewer
from rules.core.saved.events import Record
from rules.core.words.text import Model


class LogEntry(Model):
    """One move of the log."""

    at: Annotated[int, Field(ge=0, lt=2**36)]
    session: Annotated[int, Field(ge=1, lt=2**31)]
    undone: bool = False
    events: list[Record]


@view_for(Who.ANYONE)
def log_view(viewer: TableViewer, entries: list[LogEntry]) -> list[LogEntry]:
    """The entries as the viewer may read them. Audiences are resolved now, so a former GM loses the GM's lines."""
    heard = []
    for entry in entries:
        if records := [record for record in entry.events if viewer.hears(record)]:
            heard.append(entry.model_copy(update={"events": records}))
    return heard
