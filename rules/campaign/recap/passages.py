"""Picking the story out of the log."""

from dataclasses import dataclass, field

from rules.core.saved.events import EVERYONE, Event, Record, Room
from rules.core.saved.story_events import Arrived, SceneEnded, SceneResumed, SceneStarted
from rules.core.saved.table_events import Appeared, NPCsAdded
from rules.core.words.text import Words

RECENT = 500
"""Cards, and passages, that are kept in mind in case a result is told again."""
MOST_SEQUELS = 10


@dataclass(frozen=True)
class Passage:
    event: Event
    attempt: Words | None = None
    sequels: list[Event] = field(default_factory=list)
    """What the table went on to say had come of it."""
    chapter: int = 0
    """The number of its scene. Those of a party that is split take turns."""


def _entrants(event: Event) -> list[Words]:
    match event:
        case Appeared():
            return [event.who]
        case NPCsAdded():
            return event.names
        case _:
            return []


class Passages:
    """A story's passages. Each is held back a while, and dropped if a later one retells it, as luck does a result."""

    def __init__(self) -> None:
        self._count = 0
        self._held: dict[object, Passage] = {}
        self._attempts: dict[int, Words | None] = {}
        """By card. What a test attempts stands at the head of its card."""
        self._chapters: dict[Room, int] = {EVERYONE: 0}
        """By room, the one that its scene is in."""
        self._latest_chapter = 0
        self._names: dict[Room, Words | None] = {}

    def add(self, records: list[Record]) -> list[Passage]:
        """Take one move, and give the passages that are now too old to change."""
        passed_over: Record | None = None
        for record in records:
            self._note_attempt(record)
            self._follow_scenes(record)
            if retracted := record.event.retracts():
                self._drop(retracted)
            if not record.event.joins_the_story():
                passed_over = record
                continue
            if passed_over and record.type.needs_cause:
                self._hold(passed_over)
            passed_over = None
            self._hold(record)
        return self.release(keep=RECENT)

    def release(self, keep: int = 0) -> list[Passage]:
        released = []
        while len(self._held) > keep:
            released.append(self._held.pop(next(iter(self._held))))
        return released

    def _chapter_of(self, record: Record) -> int:
        return self._chapters.get(record.room or EVERYONE, self._chapters[EVERYONE])

    def _follow_scenes(self, record: Record) -> None:
        """Open a chapter where a scene starts, and where characters come back to it from one that is told later."""
        room = record.room or EVERYONE
        match event := record.event:
            case SceneStarted() | SceneResumed():
                self._latest_chapter += 1
                self._chapters[room] = self._latest_chapter
                self._names[room] = event.name
            case SceneEnded():
                self._names[room] = None
            case Arrived() if self._chapter_of(record) < self._latest_chapter:
                resumed = Record.of(SceneResumed(name=self._names.get(room)), [room])
                self._follow_scenes(resumed)
                self._hold(resumed)

    def _note_attempt(self, record: Record) -> None:
        if record.card:
            self._attempts.setdefault(record.card, record.event.attempt())
        if len(self._attempts) > RECENT:
            del self._attempts[next(iter(self._attempts))]

    def _drop(self, event: Event) -> None:
        for key, passage in reversed(self._held.items()):
            if passage.event == event:
                del self._held[key]
                return

    def _hold(self, record: Record) -> None:
        event = record.event
        if event.is_sequel and (test := self._test_before(event)):
            test.sequels.append(event)
            return
        if names := _entrants(event):
            event = self._entrance(names, self._chapter_of(record))
        self._count += 1
        subject = event.subject()
        key = self._count if subject is None else (record.card, subject)
        attempt = event.attempt() or self._attempts.get(record.card)
        self._held.pop(key, None)
        self._held[key] = Passage(event, attempt, chapter=self._chapter_of(record))

    def _test_before(self, sequel: Event) -> Passage | None:
        for passage in reversed(self._held.values()):
            if passage.event.tested() == sequel.tested():
                return passage if len(passage.sequels) < MOST_SEQUELS else None
        return None

    def _entrance(self, names: list[Words], chapter: int) -> NPCsAdded:
        """One entrance for these NPCs, and for any who came in just before them."""
        last = self._held.get(self._count)
        if last and last.chapter == chapter and isinstance(last.event, NPCsAdded) and len(last.event.names) < RECENT:
            del self._held[self._count]
            names = [*last.event.names, *names]
        return NPCsAdded(who=names[0], names=names, hidden=False)
