"""A recap's chart: a lane for each die or character, across the session's scenes."""

from itertools import groupby

from bot.games.presenter import ChartLook
from bot.ui import File
from bot.ui.canvas import MARGIN, WIDTH, Canvas, Ink, Point, legible, width, wrapped
from rules.campaign.recap.course import Course, Series
from rules.core.words.text import NAME_LIMIT

LEFT = MARGIN + 30
RIGHT = WIDTH - MARGIN
HEAD = 36
LANE_HEAD = 32
LANE_FOOT = 10
ROW = 20
FEWEST_MOMENTS = 3
MOST_RULES = 6
"""A scale with more numbers is ruled only at its ends."""


def worth_drawing(course: Course) -> bool:
    return len(course.moments) >= FEWEST_MOMENTS and course.eventful


class _Chart:
    def __init__(self, look: ChartLook, course: Course) -> None:
        self._look = look
        self._course = course
        self._step = (RIGHT - LEFT) / len(course.moments)
        self._depth = 80 if len(course.lines) <= 2 else 44
        self._lane = LANE_HEAD + self._depth + LANE_FOOT
        self._has_scenes = course.moments[-1].scene > 0
        self._foot = HEAD + self._lane * len(course.lines)
        self._marked: set[str] = set()
        height = self._foot + ROW + MARGIN
        if self._has_scenes:
            height += ROW
        if course.one_in > 1:
            height += ROW
        self._canvas = Canvas(height)

    def draw(self) -> bytes:
        canvas = self._canvas
        canvas.text((MARGIN, 22), self._look.title, 15, bold=True)
        y = self._foot + ROW / 2
        if self._has_scenes:
            self._scenes(y - 3)
            y += ROW
        for number, line in enumerate(self._course.lines):
            self._draw_lane(line, number)
        self._key(y + 2)
        if self._course.one_in > 1:
            canvas.text(
                (MARGIN, y + ROW), f"A long session: one step in {self._course.one_in} is drawn.", 11, Ink.FAINT
            )
        return canvas.png()

    def _scenes(self, y: float) -> None:
        """Draw a band for every other scene, and number each as on the card, where there is room."""
        self._canvas.text((LEFT - 4, y), "Scene", 11, Ink.FAINT, align="right")
        left: float = LEFT
        for turn, (scene, moments) in enumerate(groupby(self._course.moments, lambda moment: moment.scene)):
            right = left + self._step * len(list(moments))
            if turn % 2 == 0:
                self._canvas.box((left, HEAD + 4), (right, y + ROW / 2), Ink.BAND)
            if scene and width(str(scene), 11) <= right - left:
                self._canvas.text(((left + right) / 2, y), str(scene), 11, Ink.FAINT, align="centre")
            left = right

    def _heading(self, line: Series, number: int, y: float) -> None:
        figures = self._look.summed_up(line)
        room = RIGHT - LEFT - width(figures, 12) - 20
        label = legible(line.last.label[:NAME_LIMIT], f"Number {number + 1} on the card")
        name, *rest = wrapped(label, room, 13, bold=True)
        self._canvas.text((LEFT, y), f"{name}…" if rest else name, 13, bold=True)
        self._canvas.text((RIGHT, y), figures, 12, Ink.FAINT, align="right")

    def _draw_lane(self, line: Series, number: int) -> None:
        canvas = self._canvas
        top = HEAD + self._lane * number + LANE_HEAD
        self._heading(line, number, top - 16)
        floor = self._look.floor
        ceiling = max(line.last.most, line.peak, floor + 1)

        def height(value: int) -> float:
            return top + self._depth * (ceiling - max(value, floor)) / (ceiling - floor)

        ruled = range(floor, ceiling + 1) if ceiling - floor < MOST_RULES else [floor, ceiling]
        for value in ruled:
            canvas.line([(LEFT, height(value)), (RIGHT, height(value))], Ink.RULE, 0.5)
            canvas.text((LEFT - 6, height(value)), str(value), 11, Ink.FAINT, align="right")

        path: list[Point] = []
        marks: list[tuple[str, Point]] = []
        for at, moment in enumerate(self._course.moments):
            if level := moment.levels.get(line.last.line):
                x = LEFT + self._step * (at + 0.5)
                if path:
                    path.append((x, path[-1][1]))
                if level.mark:
                    path.append((x, height(level.mark.value)))
                    marks.append((level.mark.kind, path[-1]))
                path.append((x, height(level.value)))
        if path:
            x, y = path[-1]
            canvas.line([*path, (x + self._step / 2, y)], Ink.BLUE, 1.7)
        radius = min(4.5, max(2.5, self._step / 1.8))
        for kind, point in marks:
            self._marked.add(kind)
            mark = self._look.marks[kind]
            canvas.shape(mark.shape, point, radius, mark.ink)

    def _key(self, y: float) -> None:
        x: float = MARGIN + 5
        for kind, mark in self._look.marks.items():
            if kind not in self._marked:
                continue
            self._canvas.shape(mark.shape, (x, y), 4.5, mark.ink)
            self._canvas.text((x + 10, y), mark.label, 12)
            x += width(mark.label, 12) + 28


def chart(look: ChartLook, course: Course) -> File:
    lines = [f"{line.last.label}: {look.summed_up(line)}." for line in course.lines]
    return File("chart.png", _Chart(look, course).draw(), alt=" ".join([f"A chart. {look.title}.", *lines]))
