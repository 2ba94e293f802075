"""Making a character in the book's order: a profession, then hobbies, then a history."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from rules.core.play.access import Who, view_for
from rules.core.words.refusals import refuse_all
from rules.core.words.text import Model
from rules.delta.skills import outline
from rules.delta.skills.branches import draw_skills, write_skills
from rules.delta.state import DeltaViewer


class GuideStep(Model):
    name: str
    asks: str
    suggestions: list[str]


@dataclass(frozen=True)
class SketchView:
    """A character who is not in the game yet."""

    tree: list[str]
    outline: str
    points: int
    left: int


@cache
def steps() -> list[GuideStep]:
    text = files("rules.delta").joinpath("guide.toml").read_text(encoding="utf-8")
    return [GuideStep(**each) for each in tomllib.loads(text)["step"]]


def tidied(text: str) -> tuple[str, list[str]]:
    """One step's skills as an outline, which can follow any other, and what was doubtful in reading them."""
    reading = outline.read(text)
    refuse_all(reading.mistakes)
    return write_skills(reading.skills), reading.doubts


@view_for(Who.ANYONE)
def sketch_view(viewer: DeltaViewer, outlines: list[str]) -> SketchView:
    """The character that the steps make so far. It is refused if together they break the creation rules."""
    settings = viewer.state.settings
    reading = outline.read("\n".join(outlines))
    tree = reading.skills
    refuse_all(reading.mistakes + reading.breaches(settings.skill_points, settings))
    left = settings.skill_points - sum(skill.level for skill in tree)
    return SketchView(draw_skills(tree), write_skills(tree), settings.skill_points, left)
