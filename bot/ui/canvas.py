"""Drawing a picture for a phone. It has its own dark ground, so it looks the same in either theme.

Lengths are in a phone's points. Pillow is imported on first use, so that a bot that never draws does not hold it.
"""

from bisect import bisect_right
from collections.abc import Sequence
from enum import StrEnum
from functools import cache, lru_cache, partial
from importlib.resources import files
from io import BytesIO
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont

WIDTH = 320
"""About what Discord leaves to a picture on a screen of 390."""
MARGIN = 14
SCALE = 3
"""Pixels to a point."""

Point = tuple[float, float]
Shape = Literal["circle", "triangle", "cross", "diamond"]
Align = Literal["left", "centre", "right"]

_ANCHORS: dict[Align, str] = {"left": "lm", "centre": "mm", "right": "rm"}
_NO_GLYPH = "\U0010ffff"


class Ink(StrEnum):
    GROUND = "#1e2129"
    BAND = "#292d38"
    RULE = "#4a5061"
    FAINT = "#aab1c2"
    TEXT = "#f2f4f8"
    BLUE = "#8ab4ff"
    GREEN = "#5fd38d"
    GOLD = "#ffd75e"
    ORANGE = "#ffa14f"
    RED = "#ff6b6b"
    VIOLET = "#c9a2ff"


@cache
def _font(size: int, bold: bool) -> "FreeTypeFont":
    from PIL import ImageFont

    path = files("fontpkg_noto_sans") / "files" / "NotoSans[wdth,wght].ttf"
    font = ImageFont.truetype(str(path), size * SCALE)
    font.set_variation_by_name("Bold" if bold else "Regular")
    return font


def width(text: str, size: int, bold: bool = False) -> float:
    return _font(size, bold).getlength(text) / SCALE


@lru_cache(maxsize=1024)
def _glyph(character: str) -> bytes:
    return bytes(_font(8, False).getmask(character))


def legible(name: str, stand_in: str) -> str:
    """A name less any symbols that the font lacks, such as emoji; or `stand_in`, if it lacks some of the letters."""
    lacking = {character for character in name if _glyph(character) == _glyph(_NO_GLYPH)}
    kept = "".join(character for character in name if character not in lacking)
    if any(character.isalnum() for character in lacking) or not any(character.isalnum() for character in kept):
        return stand_in
    return " ".join(kept.split())


def _width_of_first(text: str, size: int, bold: bool, characters: int) -> float:
    return width(text[:characters], size, bold)


def wrapped(text: str, room: float, size: int, bold: bool = False) -> list[str]:
    """Break text into lines that fit `room`: between words, or inside one that is too long for a line."""
    lines = []
    while len(text) > 1 and width(text, size, bold) > room:
        end = max(1, bisect_right(range(1, len(text)), room, key=partial(_width_of_first, text, size, bold)))
        if (space := text.rfind(" ", 0, end + 1)) > 0:
            end = space
        lines.append(text[:end])
        text = text[end:].lstrip()
    return [*lines, text]


def _pixels(points: Sequence[Point]) -> list[Point]:
    return [(x * SCALE, y * SCALE) for x, y in points]


class Canvas:
    def __init__(self, height: float) -> None:
        from PIL import Image, ImageDraw

        self._image = Image.new("RGB", (WIDTH * SCALE, round(height * SCALE)), Ink.GROUND)
        self._draw = ImageDraw.Draw(self._image)

    def text(
        self, at: Point, text: str, size: int, ink: Ink = Ink.TEXT, bold: bool = False, align: Align = "left"
    ) -> None:
        """Draw a line of text, whose middle is level with `at`."""
        self._draw.text(_pixels([at])[0], text, fill=ink, font=_font(size, bold), anchor=_ANCHORS[align])

    def line(self, points: Sequence[Point], ink: Ink, weight: float = 1) -> None:
        self._draw.line(_pixels(points), fill=ink, width=round(weight * SCALE), joint="curve")

    def box(self, top_left: Point, bottom_right: Point, ink: Ink, radius: float = 0) -> None:
        self._draw.rounded_rectangle(_pixels([top_left, bottom_right]), radius * SCALE, fill=ink)

    def polygon(self, corners: Sequence[Point], ink: Ink) -> None:
        self._draw.polygon(_pixels(corners), fill=ink)

    def shape(self, shape: Shape, at: Point, radius: float, ink: Ink) -> None:
        x, y = at
        reach = radius * 1.3
        match shape:
            case "circle":
                self._draw.circle(_pixels([at])[0], radius * SCALE, fill=ink)
            case "triangle":
                self.polygon([(x, y - reach), (x + reach, y + radius), (x - reach, y + radius)], ink)
            case "diamond":
                self.polygon([(x, y - reach), (x + reach, y), (x, y + reach), (x - reach, y)], ink)
            case "cross":
                self.line([(x - radius, y - radius), (x + radius, y + radius)], ink, radius / 1.8)
                self.line([(x - radius, y + radius), (x + radius, y - radius)], ink, radius / 1.8)

    def png(self) -> bytes:
        file = BytesIO()
        self._image.save(file, "PNG")
        return file.getvalue()
