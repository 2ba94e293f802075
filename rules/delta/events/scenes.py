"""Scenes, and what there is to watch in them."""

from rules.core.events import Event
from rules.core.text import Words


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


SceneEvent = TargetsNamed | Placed | Fatigued
