"""What rose and fell over a session, in few enough steps to draw."""

from dataclasses import dataclass, field, replace

from rules.core.saved.events import Event, Level
from rules.core.saved.story_events import SceneStarted

MOST_STEPS = 120
MOST_LINES = 8


@dataclass(frozen=True)
class Moment:
    scene: int
    levels: dict[str | int, Level]
    """By line."""


@dataclass(frozen=True)
class Series:
    """One line of the chart. Its figures count every step, drawn or not."""

    last: Level
    lowest: int
    peak: int


@dataclass(frozen=True)
class Course:
    moments: list[Moment] = field(default_factory=list)
    lines: list[Series] = field(default_factory=list)
    one_in: int = 1
    """A long session keeps only one moment in so many, and its last."""

    @property
    def eventful(self) -> bool:
        """Whether any line has moved by more than a tenth of its scale."""
        return any(10 * (line.peak - line.lowest) > line.last.most for line in self.lines)

    def values(self, line: Series) -> list[int]:
        key = line.last.line
        return [moment.levels[key].value for moment in self.moments if key in moment.levels]


class Plotting:
    def __init__(self) -> None:
        self._scene = 0
        self._moments: list[Moment] = []
        self._lines: dict[str | int, Series] = {}
        self._count = 0
        self._one_in = 1
        self._latest: Moment | None = None
        """If it falls between two that are kept."""

    def add(self, event: Event) -> None:
        if isinstance(event, SceneStarted):
            self._scene += 1
        levels = event.plotted()
        unbegun = [level for level in levels if level.line not in self._lines]
        self._plot([replace(level, value=level.was) for level in unbegun if level.was is not None])
        self._plot(levels)

    def _plot(self, levels: list[Level]) -> None:
        if followed := {level.line: level for level in levels if self._follow(level)}:
            self._keep(Moment(self._scene, followed))

    def _follow(self, level: Level) -> bool:
        """Add a level to its line's figures, and say whether there was room for that line."""
        if level.line not in self._lines and len(self._lines) == MOST_LINES:
            return False
        values = [level.value]
        if level.mark:
            values.append(level.mark.value)
        if line := self._lines.get(level.line):
            values += [line.lowest, line.peak]
        self._lines[level.line] = Series(level, min(values), max(values))
        return True

    def _keep(self, moment: Moment) -> None:
        if len(self._moments) == MOST_STEPS and self._count % self._one_in == 0:
            self._moments = self._moments[::2]
            self._one_in *= 2
        if self._count % self._one_in == 0:
            self._moments.append(moment)
            self._latest = None
        else:
            self._latest = moment
        self._count += 1

    def finish(self, now: list[Level]) -> Course:
        self._plot(now)
        moments = [*self._moments, self._latest] if self._latest else self._moments
        return Course(moments, list(self._lines.values()), self._one_in)
