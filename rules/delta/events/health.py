"""Harm and healing."""

from rules.core.saved.events import Event, Level
from rules.core.words.text import Words
from rules.delta.model.terms import Condition


class HPChanged(Event, kind="hp"):
    reach = "tracker"
    of_the_scene = True

    who: Words
    change: int
    hp: int
    max_hp: int
    character: int | None = None
    """Whose line of the recap's chart it is. Older logs do not say."""

    def plotted(self) -> list[Level]:
        if self.character is None:
            return []
        return [Level(self.character, self.who.text, self.hp, self.max_hp, was=self.hp - self.change)]


class Looks(Event, kind="looks"):
    """An NPC's new condition, which is all that the table learns when its HP change."""

    reach = "tracker"
    of_the_scene = True

    who: Words
    condition: Condition


class Fell(Event, kind="fell"):
    reach = "tracker"
    of_the_scene = True
    in_recap = True
    needs_cause = True

    who: Words
    condition: Condition

    def drama(self) -> int:
        return 3 if self.condition == "dead" else 1


class Woke(Event, kind="woke"):
    reach = "tracker"
    of_the_scene = True
    in_recap = True

    who: Words


HealthEvent = HPChanged | Looks | Fell | Woke
