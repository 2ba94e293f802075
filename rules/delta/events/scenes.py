"""Scenes, rest and fatigue, and feats such as running and jumping."""

from rules.core.saved.events import Event, Level, Mark
from rules.core.words.text import Model, Words
from rules.delta.model.terms import Feat, Unit


class FeatMade(Event, kind="feat"):
    """A run, jump or throw was made within the limit, so it needed no test."""

    in_recap = True

    who: Words
    feat: Feat
    distance: int
    unit: Unit


class TargetsNamed(Event, kind="targets_named"):
    reach = "tracker"
    of_the_scene = True

    names: list[Words]
    direction: Words | None


class Placed(Event, kind="placed"):
    """A hidden character was given a direction."""

    who: Words
    direction: Words | None


class Fatigued(Event, kind="fatigued"):
    reach = "table"
    of_the_scene = True

    who: Words
    cost: int
    hp: int
    max_hp: int


class Health(Model):
    character: int
    who: Words
    hp: int
    max_hp: int
    was: int | None = None


class HealthTaken(Event, kind="health_taken"):
    """The party's HP, as a scene or a round begins or ends, or after a change that no event gives.

    It is kept for the recap's chart.
    """

    reach = "table"
    of_the_scene = True
    undo_step = False
    cited_by_undo = False
    told = False

    party: list[Health]
    after_round: bool = False

    def plotted(self) -> list[Level]:
        levels = []
        for each in self.party:
            mark = Mark("round", each.hp) if self.after_round else None
            levels.append(Level(each.character, each.who.text, each.hp, each.max_hp, mark, each.was))
        return levels


SceneEvent = FeatMade | TargetsNamed | Placed | Fatigued | HealthTaken
