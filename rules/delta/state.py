"""A Delta game, as it is saved."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field

from rules.core.events import Card
from rules.core.move import Move
from rules.core.state import Figure, State
from rules.core.text import Model, Words
from rules.core.viewer import Viewer
from rules.delta.board import AP, Board, Target, Wants
from rules.delta.settings import DeltaSettings
from rules.delta.sheet import Sheet

Pace = Literal["free", "hurried", "sudden"]
Action = Literal["attack", "aim", "cast", "reload", "move", "flee", "other", "hold"]
Team = Literal["party", "foes", "others"]
Effect = Literal["harm", "heal", "other"]
Faces = Annotated[list[Annotated[int, Field(ge=1, le=6)]], Field(max_length=3)]


class Score(Model):
    """One side's sum in a test."""

    skill: Words | None = None
    level: int = 0
    ap: int = 0
    dice: list[int] = []
    luck: int = 0
    tested: bool = True
    """False where no attention was on the target, so that no test could be made."""

    @property
    def total(self) -> int:
        return self.level + self.ap + sum(self.dice) + self.luck


class Bid(Model):
    skill: str | None
    wants: Wants


class Side(Model):
    character: int
    key: str
    passing: bool = False
    """Whether the target is a new task, whose AP go back to the pool afterwards."""
    faces: Faces = []
    """Thrown when the test opens, so that undoing the reveal cannot throw them again."""
    bid: Bid | None = None
    score: Score | None = None
    may_luck: bool = True


class Test(Card):
    kind: Literal["check", "contest", "research"]
    task: Words | None
    focus: Words | None = None
    number: int = 0
    pace: Pace = "free"
    hearing: bool = False
    skill: Words | None = None
    """The GM's suggestion."""
    sides: list[Side]


class Casting(Model):
    spell: str
    effect: Effect
    hp: int
    sustain: bool = False
    name: Words | None = None
    """What a general node is being used to cast."""


class Plan(Model):
    action: Action = "hold"
    target: str | None = None
    skill: str | None = None
    wants: Wants = {}
    luck: AP = 0
    text: Words | None = None
    casting: Casting | None = None
    finishing: bool = False
    """Chosen afresh against someone who had already fallen."""


class Fighter(Model):
    team: Team
    distance: int | None = None
    surprised: bool = False
    aim: str | None = None
    plan: Plan | None = None
    sealed: bool = False
    last: Plan | None = None
    attack_faces: Faces = []
    defence_faces: Faces = []


class Character(Figure):
    sheet: Sheet
    board: Board
    direction: Words | None = None
    fighter: Fighter | None = None


class Round(Card):
    number: int
    gm_sealed: bool = False
    idle: bool = False
    """A deadline passed with no answer at all."""
    queue: list[int] = []
    """Who has yet to act; while paused, the first is the one being ruled on."""
    bloodied: bool = False
    felled: bool = False


class Fight(Model):
    round: Round
    distance: int = 5
    quiet_rounds: int = 0

    @property
    def standoff(self) -> bool:
        return self.quiet_rounds >= 2


class Scene(Model):
    name: Words | None = None
    targets: dict[str, Target] = {}


class Delta(State[Character]):
    NAME: ClassVar[str] = "the Delta-System"
    INSTEAD: ClassVar[str] = "The GM opens a test with /check or /contest, and players answer with /bid."

    system: Literal["delta"] = "delta"
    settings: DeltaSettings = DeltaSettings()
    scene: Scene = Scene()
    tests: dict[int, Test] = {}
    """Open ones, and revealed ones that luck or a new source could still change."""
    fight: Fight | None = None

    def cards(self) -> list[Card]:
        return [*self.tests.values(), *([self.fight.round] if self.fight else [])]

    def open_tests(self) -> list[Test]:
        return [test for test in self.tests.values() if test.stage == "open"]

    def test_of(self, character: Character) -> tuple[Test, Side] | None:
        pairs = ((test, side) for test in self.open_tests() for side in test.sides)
        return next(((test, side) for test, side in pairs if side.character == character.id), None)

    def fighters(self) -> list[tuple[Character, Fighter]]:
        return [(each, each.fighter) for each in self.characters.values() if each.fighter]


DeltaMove = Move[Delta, Character]
DeltaViewer = Viewer[Delta, Character]
