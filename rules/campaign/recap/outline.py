"""The little of a story that fits on a card."""

from collections import deque
from dataclasses import dataclass, field

from rules.campaign.recap.passages import Passage
from rules.core.saved.story_events import AdventureEnded, ClueFound, HandoutGiven, Narrated, SceneResumed, SceneStarted
from rules.core.words.text import Words

TURNING_POINTS = 8
CLIMAX = 2
"""The last turning points, which are kept however they went."""
SCENES = 10
FINDS = 5


@dataclass
class Chapter:
    """A scene. Whatever comes before the first has the number 0, and no name."""

    number: int
    name: Words | None = None
    opening: Words | None = None
    """Its first narration."""
    turning_points: list[Passage] = field(default_factory=list)


@dataclass(frozen=True)
class Outline:
    chapters: list[Chapter]
    """The latest, and any others that hold a turning point."""
    finds: list[ClueFound | HandoutGiven]
    """The latest."""
    earlier_finds: int
    ending: AdventureEnded | None


@dataclass(frozen=True)
class _Point:
    place: int
    chapter: Chapter
    passage: Passage
    cause: Passage | None
    """Such as the blow before a fall, which would otherwise seem to follow from the last turning point."""


def _drama(passage: Passage) -> int:
    """A passage's drama, which is more where the table said what a test was for, and what came of it."""
    drama = passage.event.drama()
    if passage.attempt:
        drama += 1
    if passage.sequels:
        drama += 1
    return drama


def _upstages(passage: Passage, before: Passage) -> bool:
    """Whether a fall replaces the one before it. The last of several stands for all, unless an earlier fell harder."""
    return passage.event.needs_cause and before.event.needs_cause and _drama(passage) >= _drama(before)


def _weakest(points: list[_Point]) -> _Point:
    """The turning point to drop: the least dramatic; among equals, the most crowded, so the rest span the session."""

    def worth(at: int) -> tuple[int, float]:
        drama = _drama(points[at].passage)
        if at == 0:
            return drama, float("inf")
        return drama, points[at + 1].place - points[at - 1].place

    return points[min(range(len(points) - CLIMAX), key=worth)]


class Outlining:
    def __init__(self) -> None:
        self._chapters = deque([Chapter(0)], maxlen=SCENES)
        self._points: list[_Point] = []
        self._place = 0
        self._latest: Passage | None = None
        self._finds: deque[ClueFound | HandoutGiven] = deque(maxlen=FINDS)
        self._found = 0
        self._ending: AdventureEnded | None = None

    def add(self, passage: Passage) -> None:
        chapter = next((each for each in self._chapters if each.number == passage.chapter), self._chapters[-1])
        match event := passage.event:
            case SceneStarted() | SceneResumed():
                self._chapters.append(Chapter(passage.chapter, event.name))
            case Narrated():
                chapter.opening = chapter.opening or event.read_out()
            case ClueFound() | HandoutGiven():
                self._finds.append(event)
                self._found += 1
            case AdventureEnded():
                self._ending = event
            case _ if event.drama():
                self._weigh(passage, chapter)
        self._latest = passage

    def _weigh(self, passage: Passage, chapter: Chapter) -> None:
        if self._points and self._points[-1].chapter is chapter and _upstages(passage, self._points[-1].passage):
            self._points.pop()
        self._place += 1
        cause = self._latest if passage.event.needs_cause else None
        self._points.append(_Point(self._place, chapter, passage, cause))
        if len(self._points) > TURNING_POINTS:
            self._points.remove(_weakest(self._points))

    def finish(self) -> Outline:
        chapters = {chapter.number: chapter for chapter in self._chapters}
        for point in self._points:
            told = point.chapter.turning_points
            if point.cause and not any(point.cause is each for each in told):
                told.append(point.cause)
            told.append(point.passage)
            chapters[point.chapter.number] = point.chapter
        in_order = [chapters[number] for number in sorted(chapters)]
        return Outline(in_order, list(self._finds), self._found - len(self._finds), self._ending)
