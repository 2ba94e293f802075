"""A Delta game, as it is saved."""

from collections.abc import Mapping
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from rules.core.play.move import Move
from rules.core.play.viewer import Viewer
from rules.core.saved.amendments import Amendment
from rules.core.saved.events import Card, Room
from rules.core.saved.settings import Foes
from rules.core.saved.state import Figure, SceneState, State
from rules.core.words.text import Model, Words
from rules.delta.events import DeltaEvent
from rules.delta.model.board import AP, Board, Target, Wants
from rules.delta.model.keys import TargetKey
from rules.delta.model.meanwhile import Meanwhile
from rules.delta.model.score import Score
from rules.delta.model.settings import DeltaSettings
from rules.delta.model.sheet import Sheet
from rules.delta.model.terms import Effect, Pace, PlanAction, Team
from rules.delta.skills import amendments

STANDOFF_ROUNDS = 2

Faces = Annotated[list[Annotated[int, Field(ge=1, le=6)]], Field(max_length=3)]


class Bid(Model):
    skill: str | None
    wants: Wants
    reason: Words | None = None
    price: int = 0
    """As it was shown when the bid was sealed."""


class Side(Model):
    character: int
    key: TargetKey
    passing: bool = False
    """Whether the target is a new task, whose AP go back to the pool afterwards."""
    faces: Faces = []
    """Thrown when the test opens, so that undoing the reveal cannot throw them again."""
    split: Wants = Field(default_factory=dict)
    """The AP that the bidder has asked for by hand, on the task or elsewhere. Any bid of theirs meets it first."""
    bid: Bid | None = None
    score: Score | None = None
    may_luck: bool = True
    """False from their next test on."""
    settled: bool = False
    """Whether their luck is settled: they have passed or let the result stand, or can call no more."""
    placed: int = 0
    """The AP on the target at the reveal, whether or not they all counted."""
    disallowed: list[Score] = []
    """Earlier results whose skills the GM did not accept."""


class LuckExchange(Card):
    """A call on blind luck in a contest, while it waits for its answer."""

    caller: int
    sealed: dict[int, AP] = {}
    """By character."""

    def least_for(self, character: int) -> int:
        return 1 if character == self.caller else 0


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
    fits: list[Words] = []
    """The skills that fit, by name. If there are any, another needs a reason."""
    success: Words | None = None
    failure: Words | None = None
    """The GM's sealed words for each outcome."""
    meanwhile: Meanwhile | None = None
    veiled: bool = False
    """Whether blind luck is keeping its number back, with all that follows from the number but passing or failing."""
    number_known: bool = False
    """Whether it is veiled again by an undo, after its number was told."""
    exchange: LuckExchange | None = None
    exchanged: bool = False
    """Whether a contest has had its one exchange of blind luck."""
    split_from: int | None = None
    """The card on which it began, if a disallowed skill has moved a bidder to this one."""

    @property
    def first_card(self) -> int:
        return self.split_from or self.id

    @property
    def bidding(self) -> list[Side]:
        """The sides with no result yet. When one picks another skill, its rival's result stands."""
        return [side for side in self.sides if side.score is None]


class Entrant(NamedTuple):
    """Someone's part in a test."""

    test: Test
    side: Side


class Casting(Model):
    spell: str
    effect: Effect
    hp: int
    sustain: bool = False
    name: Words | None = None
    """What a general node is being used to cast."""


class Plan(Model):
    action: PlanAction = "hold"
    target: TargetKey | None = None
    skill: str | None = None
    wants: Wants = Field(default_factory=dict)
    luck: AP = 0
    text: Words | None = None
    casting: Casting | None = None
    finishing: bool = False
    """Chosen afresh against someone who had already fallen."""
    undecided: bool = False
    """No action has been chosen, so it holds for want of one."""
    watching: bool = True
    """Whether spare AP go to the other foes."""
    by_hand: Wants = Field(default_factory=dict)
    """The shifts that were not merely proposed, which outlast the plan's other changes."""


class Shown(Model):
    """What the sums of a fight have given away about someone. It is all that the bot's foes know of their board."""

    on: dict[int, AP] = Field(default_factory=dict)
    """By character: the AP that counted in the last blow between them."""
    luck: AP = 0
    """What must still be in Luck, if it left as fast as it could."""
    most_luck: AP = 0
    """Used on one blow."""
    struck: int | None = None
    """Whom they last attacked."""


class Fighter(Model):
    team: Team
    distance: int | None = None
    """From where the other end of the fight started, once they have moved or been set apart."""
    surprised: bool = False
    aim: TargetKey | None = None
    plan: Plan | None = None
    sealed: bool = False
    last: Plan | None = None
    allowance: AP | None = None
    """The blind luck that they last chose. It outlasts a round that they miss, whose plan has none."""
    attack_faces: Faces = Field(default_factory=list)
    defence_faces: Faces = Field(default_factory=list)
    refused_skills: list[str] = Field(default_factory=list)
    shown: Shown = Field(default_factory=Shown)


class Character(Figure):
    sheet: Sheet
    board: Board
    direction: Words | None = None
    fighter: Fighter | None = None
    former_skill: str | None = None
    """A PC's combat skill before a change that the GM can still refuse."""

    @property
    def can_act(self) -> bool:
        return self.sheet.awake

    @property
    def secretive(self) -> bool:
        """Whether only the GM sees their skills' names: an NPC's outside fights, as "Lying 4" would unmask a liar."""
        return self.npc and self.fighter is None


class Round(Card):
    number: int
    gm_sealed: bool = False
    idle: bool = False
    """A deadline passed with no answer at all."""
    queue: list[int] = []
    """Who has yet to act; while paused, the first is the one being ruled on."""
    bloodied: bool = False
    felled: bool = False
    gap: int = 0
    """Between the nearest foes, before anyone acted."""
    foes: Foes | None = None
    """Who plans the NPCs, once the bot has sealed or the GM has said."""

    @property
    def with_bot(self) -> bool:
        return self.foes in ("simple", "cunning")


class Fight(Model):
    round: Round
    distance: int = 5
    quiet_rounds: int = 0

    @property
    def standoff(self) -> bool:
        return self.quiet_rounds >= STANDOFF_ROUNDS


class ToldWords(Model):
    """How a test with sealed words stands, over all of its cards. Those in its room know all of this."""

    room: Room
    passed: dict[int, bool] = {}
    """By character, each result that stands."""
    words: Words | None = None
    """Those that were last told, while they stand."""
    kept: bool = False
    """Whether the journal has them from this test, and had not already."""


class DeltaScene(Model):
    name: Words | None = None
    targets: dict[TargetKey, Target] = {}
    startled: bool = False
    """Whether the table has seen a startle in it, which is play that leaves no reading."""
    unsealed: dict[int, ToldWords] = {}
    """By the test's first card."""


class DeltaSceneState(SceneState[Character]):
    scene: DeltaScene = DeltaScene()
    tests: dict[int, Test] = {}
    """Open ones, and revealed ones that luck or a new source could still change."""
    fight: Fight | None = None


class Delta(State[Character], DeltaSceneState):
    system: Literal["delta"] = "delta"
    settings: DeltaSettings = DeltaSettings()
    elsewhere: Mapping[Room, DeltaSceneState] = Field(default_factory=dict)

    @property
    def scene_name(self) -> Words | None:
        return self.scene.name

    def new_scene(self) -> DeltaSceneState:
        return DeltaSceneState()

    def game_cards(self) -> list[Card]:
        cards: list[Card] = [*self.tests.values(), *self.exchanges()]
        if self.fight:
            cards.append(self.fight.round)
        return cards

    def amended(self, character: int, amendment: Amendment) -> str:
        return amendments.amended(self.characters[character].sheet, self.settings, amendment)

    def open_tests(self) -> list[Test]:
        return [test for test in self.tests.values() if test.stage == "open"]

    def finished_tests(self) -> list[Test]:
        return [test for test in self.tests.values() if test.stage == "done"]

    def cards_of(self, test: Test) -> list[Test]:
        """A test's cards. It has several if a skill was disallowed in a group, and they share one number."""
        return [card for card in self.tests.values() if card.first_card == test.first_card]

    def exchanges(self) -> list[LuckExchange]:
        return [test.exchange for test in self.tests.values() if test.exchange]

    def contest_of(self, exchange: LuckExchange) -> Test:
        return next(test for test in self.tests.values() if test.exchange and test.exchange.id == exchange.id)

    def exchanging(self, characters: list[Character]) -> list[Test]:
        """The contests in which any of these characters have called on blind luck, or are to answer."""
        ids = {who.id for who in characters}
        waiting = [test for test in self.tests.values() if test.exchange]
        return [test for test in waiting if any(side.character in ids for side in test.sides)]

    def test_of(self, character: Character) -> Entrant | None:
        """A character's part in an open test, if any. They are in one at most."""
        for test in self.open_tests():
            for side in test.bidding:
                if side.character == character.id:
                    return Entrant(test, side)
        return None

    def being_ruled_on(self) -> Character | None:
        """The character for whose action the round is paused, if any."""
        if self.fight is None or self.fight.round.stage != "paused":
            return None
        return self.characters.get(self.fight.round.queue[0])

    def fighters(self) -> list[tuple[Character, Fighter]]:
        return [(each, each.fighter) for each in self.characters.values() if each.fighter]


DeltaMove = Move[Delta, Character, DeltaEvent]
DeltaViewer = Viewer[Delta, Character]
