"""A recap in the making."""

from collections import Counter
from dataclasses import dataclass

from rules.campaign.recap.course import Course, Plotting
from rules.campaign.recap.outline import Outline, Outlining
from rules.campaign.recap.passages import Passage, Passages
from rules.core.play.access import Who, view_for
from rules.core.play.system import Tally, system_of
from rules.core.play.viewer import TableViewer
from rules.core.saved.events import Level, Record, events_of
from rules.core.saved.table_events import Renamed
from rules.story.history import LogEntry


@dataclass(frozen=True)
class Recap:
    title: str
    session: int
    outline: Outline
    tally: Tally
    course: Course
    last_passages: list[Passage]
    """Those that `Recapping.add` had not given yet."""


class Recapping:
    """A recap being built from a session's entries, which it takes one at a time, and of which it keeps few.

    It is made to be shared, so it holds no whisper, and nothing that was undone.
    """

    def __init__(self, viewer: TableViewer, session: int) -> None:
        self._system = system_of(viewer)
        self._title = viewer.state.title.text
        self._session = session
        self._passages = Passages()
        self._outlining = Outlining()
        self._plotting = Plotting()
        self._now: list[Level] = []
        if session == viewer.state.session and viewer.state.in_session:
            for scene in viewer.state.scenes:
                self._now += system_of(viewer).plotted_now(viewer.anyone().at(scene))
        self._tests = 0
        self._attacks = 0
        self._spent: Counter[str] = Counter()

    def add(self, entry: LogEntry) -> list[Passage]:
        """Take one entry, and give the next passages of the story, which lag behind the entries."""
        if entry.undone:
            return []
        records = [record for record in entry.events if record.aloud]
        self._count(records)
        for record in records:
            self._plotting.add(record.event)
        return self._outlined(self._passages.add(records))

    def _count(self, records: list[Record]) -> None:
        tally = self._system.tally([records])
        self._tests += tally.tests
        self._attacks += tally.attacks
        self._spent.update(dict(tally.spent))
        for renamed in events_of(records, Renamed):
            # What a character spent follows them to a new name.
            if renamed.before.text in self._spent:
                self._spent[renamed.who.text] = self._spent.pop(renamed.before.text)

    def _outlined(self, passages: list[Passage]) -> list[Passage]:
        for passage in passages:
            self._outlining.add(passage)
        return passages

    def finish(self) -> Recap:
        last = self._outlined(self._passages.release())
        tally = Tally(self._tests, self._spent.most_common(), self._attacks)
        course = self._plotting.finish(self._now)
        return Recap(self._title, self._session, self._outlining.finish(), tally, course, last)


@view_for(Who.ANYONE)
def start_recap(viewer: TableViewer, session: int) -> Recapping:
    return Recapping(viewer, session)
