"""What can happen in Escalation."""

from rules.core.saved.events import Event, Level, Mark
from rules.core.words.text import Words
from rules.escalation.chart import RollBand, for_the_party
from rules.escalation.dice import HIGHEST_FACE, Die, Position
from rules.escalation.fight_events import SkirmishEvent


def _levels(dice: dict[Die, int], marks: dict[Die, Mark]) -> list[Level]:
    return [Level(die, die.title(), face, HIGHEST_FACE, marks.get(die)) for die, face in dice.items()]


class Rolled(Event, kind="rolled"):
    who: Words | None
    """None where the GM rolled for nobody in particular."""
    opposition: bool
    ally: bool = False
    """Whether it was the GM's roll for an NPC who fights for the party."""
    action: Words | None
    stat: Words | None
    position: Position
    given: Position
    """The position that the GM had set, which the roller may have departed from."""
    die: Die
    face: int
    added: int
    """The stat and any bonus."""
    bonus: int = 0
    """The part of that which is not the roller's stat."""
    price: int = 0
    """Taken off for a stat that an adventure does not name, where nobody could judge the reason."""
    called_stat: Words | None = None
    """The stat that the GM had called for, if another was rolled."""
    called_position: bool = False
    """Whether a call named the given position."""
    points: int
    spared: int = 0
    """Further points that were asked for and not taken, since their Ands would have done nothing."""
    left: int
    """The points that the roller still holds."""
    total: int
    band: RollBand
    ands: int
    dice: dict[Die, int]
    """Both faces, after the roll."""
    kept: int | None = None
    """In a fight, the Ands that were kept to be spent afterwards."""
    naming: int | None = None
    """The roller, where the table is to be offered the spending of its Ands or the naming of its Cost."""
    key: str | None = None
    """Tells this roll from the roller's others, for that offer."""

    @property
    def by_a_foe(self) -> bool:
        return self.opposition and not self.ally

    @property
    def turned_over(self) -> bool:
        """Whether the die wrapped from its highest face to its lowest."""
        return self.dice[self.die] < self.face

    def joins_the_story(self) -> bool:
        """Whether a recap tells the roll. In a fight it does so only if it was described, or kept Ands for details."""
        in_a_fight = self.kept is not None
        if in_a_fight:
            return bool(self.action or self.kept)
        return True

    def drama(self) -> int:
        """The roll's weight in a recap: highest at the ends of the chart, and more so if points were spent."""
        if self.band in ("cost", "success"):
            return 1
        return 3 if self.points else 2

    def attempt(self) -> Words | None:
        return self.action

    def tested(self) -> str:
        return self.who.text if self.who else ""

    def plotted(self) -> list[Level]:
        band = for_the_party(self.band) if self.by_a_foe else self.band
        return _levels(self.dice, {self.die: Mark(band, self.face)})


class Consequence(Event, kind="consequence"):
    """A roll's Ands have been spent, or its Cost named."""

    in_recap = True
    is_sequel = True

    who: Words | None
    cost: bool
    text: Words | None
    naming: int | None
    """The roller, if they have more Ands to spend."""
    key: str | None = None
    """That of the roll."""
    ands: int = 1
    """How many were spent, unless it is a Cost."""
    by_a_foe: bool = False

    def tested(self) -> str:
        return self.who.text if self.who else ""


class Asked(Event, kind="asked"):
    """The GM calls for a roll."""

    names: list[Words]
    stat: Words | None
    position: Position | None
    task: Words | None = None
    """The name of a prepared test."""
    fits: list[Words] = []
    """The stats that it names."""

    def attempt(self) -> Words | None:
        return self.task


class Lapsed(Event, kind="lapsed"):
    """A call ends for these heroes, with nothing rolled."""

    names: list[Words]


class DieSet(Event, kind="die_set"):
    die: Die
    before: int
    face: int
    dice: dict[Die, int]
    """Both faces, after the change."""

    def plotted(self) -> list[Level]:
        return _levels(self.dice, {})


class DiceRestored(Event, kind="dice_restored"):
    dice: dict[Die, int]


class HeroPointsChanged(Event, kind="hero_points"):
    who: Words
    change: int
    points: int


class TroublePointsChanged(Event, kind="trouble_points"):
    change: int
    points: int


class RolledTogether(Event, kind="rolled_together"):
    """What several heroes' rolls for one prepared test come to."""

    passed: int
    rolled: int
    succeeded: bool
    covered: list[Words]
    """Those whose Cost is not paid, since another hero had none."""


class Positioned(Event, kind="positioned"):
    who: Words
    position: Position


class Refilled(Event, kind="refilled"):
    """A new session has reset the dice and the points."""

    reach = "table"

    hero_points: int
    trouble_points: int


EscalationEvent = (
    Rolled
    | RolledTogether
    | Consequence
    | Asked
    | Lapsed
    | DieSet
    | DiceRestored
    | HeroPointsChanged
    | TroublePointsChanged
    | Positioned
    | Refilled
    | SkirmishEvent
)
