"""Scenes, and what there is to watch in them."""

from rules.core.events import Event
from rules.core.text import Words


class SceneStarted(Event, kind="scene_started"):
    name: Words

    def drama(self) -> int:
        return 1


class SceneEnded(Event, kind="scene_ended"):
    ends_scene = True

    name: Words | None
    day_ends: bool


class TargetsNamed(Event, kind="targets_named"):
    names: list[Words]
    direction: Words | None


class Placed(Event, kind="placed"):
    """A hidden character was given a direction."""

    who: Words
    direction: Words | None


class Fatigued(Event, kind="fatigued"):
    who: Words
    cost: int
    hp: int
    max_hp: int


SceneEvent = SceneStarted | SceneEnded | TargetsNamed | Placed | Fatigued
