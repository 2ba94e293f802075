"""An Escalation game, as it is saved."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import Annotated, Literal, Self

from pydantic import Field

from rules.core.play.move import Move
from rules.core.play.viewer import Viewer
from rules.core.saved.amendments import Amendment
from rules.core.saved.events import EVERYONE, GM, Card, Room
from rules.core.saved.settings import Option, Settings, amount, choice, limit
from rules.core.saved.state import Figure, SceneState, State
from rules.core.words.text import NOBODY, Model, Name, Words, fold
from rules.escalation.dice import HIGHEST_FACE, LOWEST_FACE, USUAL_POSITION, Die, Position
from rules.escalation.events import EscalationEvent
from rules.escalation.fight_events import Camp
from rules.escalation.stats import HIGHEST_STAT, LOWEST_STAT, MAX_STATS, STANDARD_STATS, read_stat_names, write_stats

MAX_POINTS = 99
USUAL_BOXES = 6
MOST_BOXES = 60
BOXES_FOR_A_ROLL = 12
MAX_STAT_POINTS = MAX_STATS * HIGHEST_STAT

Points = Annotated[int, Field(ge=0, le=MAX_POINTS)]
Face = Annotated[int, Field(ge=LOWEST_FACE, le=HIGHEST_FACE)]
StatValue = Annotated[int, Field(ge=LOWEST_STAT, le=HIGHEST_STAT)]


class EscalationSettings(Settings):
    stats: Annotated[
        list[Name],
        Field(min_length=1, max_length=MAX_STATS),
        Option(
            "The stats that characters have",
            read=read_stat_names,
            examples=[", ".join(STANDARD_STATS)],
            show=", ".join,
            free_text=True,
        ),
    ] = STANDARD_STATS
    stat_points: Annotated[
        int | None,
        Field(ge=0, le=MAX_STAT_POINTS),
        limit("What a hero's stats may add up to without the GM", MAX_STAT_POINTS, [5, 7]),
    ] = None
    hero_points: Annotated[Points, amount("Hero Points each session", 0, 20, [3, 4, 5, 6], mid_test=True)] = 4
    at_six: Annotated[
        Literal["stays", "wraps"],
        choice("Whether a die used at 6 stays or wraps to 1", {"stays": "stays", "wraps": "wraps"}, mid_test=True),
    ] = "stays"

    @classmethod
    def for_a_new_game(cls) -> Self:
        return cls(stat_points=5, at_six="wraps")


class BroughtStat(Model):
    name: Words
    value: StatValue


class Hero(Figure):
    """A hero, or with the GM as its owner, the opposition."""

    stats: dict[Name, StatValue] = {}
    brought: Annotated[list[BroughtStat], Field(max_length=MAX_STATS)] = []
    """Those that they came to an adventure with, if it has others. Their roles then say what `stats` holds."""
    position: Position = USUAL_POSITION
    rolls: int = 0
    boxes: Annotated[int, Field(ge=1, le=MOST_BOXES)] = USUAL_BOXES
    """The length of their harm track."""
    harm: Annotated[int, Field(ge=0, le=MOST_BOXES)] = 0

    @property
    def left(self) -> int:
        """The boxes that harm has not taken."""
        return max(0, self.boxes - self.harm)

    @property
    def can_act(self) -> bool:
        return self.left > 0

    @property
    def rolls_a_round(self) -> int:
        return ceil(self.boxes / BOXES_FOR_A_ROLL)

    def restat(self, stats: dict[str, int]) -> None:
        """Take these stats, in the place of any that were brought."""
        self.stats = stats
        self.brought = []
        self.roles = []

    def stat(self, name: str) -> int:
        """The value of one stat. Our ruling is that a stat left out is 0."""
        return self.stats.get(name, 0)


class RollCall(Card):
    """The GM's call for one roll from each of some heroes."""

    heroes: list[int]
    """Those who have yet to roll."""
    stat: Name | None
    position: Position | None
    fits: list[Name] = []
    """The stats that a prepared test names."""
    unjudged: bool = False
    """Whether nobody could judge a reason for another stat. It is kept here, since a preview sees only the roller."""

    @property
    def is_for_several(self) -> bool:
        return len(self.heroes) > 1

    def stat_for(self, hero: Hero) -> str | None:
        """The stat that a hero is called on for: their best of those that fit, or else the one that was named."""
        return max(self.fits, key=hero.stat, default=self.stat)


class LooseEnd(Model):
    """What is still to be named of a roll."""

    ands: int
    """With none, it is the Cost."""
    number: int = 0
    """The roll's place among the session's, from 1. It is 0 where that was not saved."""
    action: Words | None = None
    room: Room = EVERYONE


class Skirmisher(Model):
    """A character's part in a fight."""

    team: Camp
    turns: Annotated[int, Field(ge=0, le=MOST_BOXES // BOXES_FOR_A_ROLL)]
    """Left in this round."""
    thrown: bool = False


class SkirmishRound(Card):
    number: int
    rolled: list[Camp] = []
    """The sides on which someone has rolled in this round."""


class Skirmish(Model):
    """A fight. Nothing in it is secret, so nobody in it is hidden."""

    round: SkirmishRound
    fighters: dict[int, Skirmisher]
    openings: dict[Camp, int] = {}
    """By side, who made one that no ally has used yet."""
    fled: list[Camp] = []
    """The sides from which someone has fled."""
    deserted: bool = False
    """Whether a deadline passed with no hero's answer, and none has acted since."""

    def team_of(self, who: Hero | None) -> Camp:
        """A fighter's side. The nameless opposition is with the foes."""
        return self.fighters[who.id].team if who else "foes"

    def has_opening(self, character: int) -> bool:
        """Whether an ally has made an opening for this fighter."""
        return self.openings.get(self.fighters[character].team, character) != character

    def position_of(self, who: Hero) -> Position:
        """A fighter's position for their next turn. An opening and a throw cancel out."""
        opening = self.has_opening(who.id)
        if opening == self.fighters[who.id].thrown:
            return who.position
        return "dominant" if opening else "desperate"


class EscalationSceneState(SceneState[Hero]):
    calls: dict[int, RollCall] = {}
    loose_ends: dict[int, LooseEnd] = {}
    """By roller, from their last roll."""
    fight: Skirmish | None = None


class Escalation(State[Hero], EscalationSceneState):
    system: Literal["escalation"] = "escalation"
    settings: EscalationSettings = EscalationSettings()
    stats_by: int = NOBODY
    """The seat that typed the list of stats."""
    dice: dict[Die, Face] = {"escalation": LOWEST_FACE, "trouble": LOWEST_FACE}
    points: dict[int, Points] = {GM: 1}
    """Hero Points by seat, for everyone counted this session; the GM's entry is the Trouble Points."""
    awards: dict[int, int] = {}
    """What the GM has added to or taken from each seat's points this session."""
    rolls: int = 0
    """Made this session."""
    nameless_rolls: int = 0
    """Made by the GM for nobody in particular, in any session."""
    names_consequences: bool = False
    """Whether this table has ever named a Cost."""
    elsewhere: Mapping[Room, EscalationSceneState] = Field(default_factory=dict)

    def new_scene(self) -> EscalationSceneState:
        return EscalationSceneState()

    def game_cards(self) -> list[Card]:
        if self.fight:
            return [*self.calls.values(), self.fight.round]
        return list(self.calls.values())

    def fight_of(self, hero: Hero | None) -> Skirmish | None:
        """The fight in which this character's next roll would be a turn. One that the GM calls for is not."""
        if hero is None or self.fight is None or hero.id not in self.fight.fighters or self.call_on(hero):
            return None
        return self.fight

    def amended(self, character: int, amendment: Amendment) -> str:
        stats = self.stats_of(self.characters[character])
        amendment.check(stats)
        asked = {fold(change.what.text): change.after or 0 for change in amendment.changes}
        return write_stats({name: asked.get(fold(name), value) for name, value in stats.items()})

    def stats_of(self, hero: Hero) -> dict[str, int]:
        """A character's value in each of the table's stats."""
        return {name: hero.stat(name) for name in self.settings.stats}

    def best_stat(self, hero: Hero, fitting: Sequence[str] = ()) -> str:
        """A character's highest stat of those that fit, or of all if the table uses none of those."""
        known = [stat for stat in fitting if stat in self.settings.stats]
        return max(known or self.settings.stats, key=hero.stat)

    def call_on(self, hero: Hero) -> RollCall | None:
        return next((call for call in self.calls.values() if hero.id in call.heroes), None)

    def points_of(self, owner: int) -> int:
        return self.points.get(owner, 0)

    def stat_words(self, stat: str | None) -> Words | None:
        """A stat's name for an event, credited to whoever typed the list."""
        if stat is None:
            return None
        return Words(text=stat, by=self.stats_by)


EscalationMove = Move[Escalation, Hero, EscalationEvent]
EscalationViewer = Viewer[Escalation, Hero]
