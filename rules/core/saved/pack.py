"""A pack: ready-made characters, a shop, handouts and scenes, as a person writes them in one TOML file.

These models are the format. They are under both of the project's promises, so a key is never renamed or removed.
Their docstrings are what an editor shows, through the JSON Schema.

Here are the keys that every game has. `parts.py` says how a game adds its own.
"""

from abc import abstractmethod
from collections.abc import Sequence
from functools import cached_property
from typing import Annotated, ClassVar, Literal, Self

from pydantic import (
    BeforeValidator,
    Field,
    StringConstraints,
    WithJsonSchema,
)

from rules.core.saved.parts import OpenPart, Part, VaryingPart, following
from rules.core.words.text import NAME_LIMIT, TEXT_LIMIT

PACK_FORMAT = 1
LABEL_LIMIT = 80
PROSE_LIMIT = 2000
DESCRIPTION_LIMIT = 1000
MAX_SEGMENTS = 12
MOST_SCENES = 100
MOST_ALIKE = 20
MOST_DRAWS = 12
MOST_VALUES = 8
REMEMBERED_DRAWS = 8
"""How many ways of drawing a pack are kept in memory with it."""


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


PackName = Annotated[str, StringConstraints(min_length=1, max_length=NAME_LIMIT)]
Label = Annotated[str, StringConstraints(min_length=1, max_length=LABEL_LIMIT)]
ShortText = Annotated[str, StringConstraints(min_length=1, max_length=TEXT_LIMIT)]
Prose = Annotated[str, StringConstraints(min_length=1, max_length=PROSE_LIMIT)]
Names = Annotated[list[Label], Field(max_length=20), BeforeValidator(_as_list, json_schema_input_type=str | list[str])]
"""One name, or a list of them."""
HouseRule = Annotated[ShortText | bool, WithJsonSchema({"type": ["string", "number", "boolean"]})]

TestGrade = Literal["failure", "cost", "success", "style"]
Grade = Literal[TestGrade, "fled"]
"""How a test or a fight came out, for the party."""
EndingKind = Literal["good", "mixed", "bad"]


def is_a_win(grade: Grade) -> bool:
    return grade not in ("failure", "fled")


class ReadyMade(OpenPart):
    name: PackName
    about: Annotated[str, StringConstraints(max_length=100)] = ""
    """A line for the menu."""
    sheet: Annotated[str, StringConstraints(max_length=4000)] = ""
    """Stats or skills, as a player would type them."""
    description: Annotated[str, StringConstraints(min_length=1, max_length=DESCRIPTION_LIMIT)] | None = None
    """What anyone can read on its sheet."""
    hp: Annotated[int, Field(ge=1, le=9999)] | None = None
    """For an NPC: in Delta its HP, if not 10, and in Escalation its harm boxes, if not 6."""

    spare_keys = ["description"]

    def changeable_keys(self, npc: bool) -> list[str]:
        """The keys that follow the character at the table, when a game is saved as a pack."""
        keys = ["sheet", "description"]
        return [*keys, "hp"] if npc else keys


class Draw(Part):
    """A secret with a few values, of which one is drawn when the pack is loaded."""

    name: PackName
    """For the GM. Players never see it."""
    values: Annotated[list[PackName], Field(min_length=2, max_length=MOST_VALUES)]
    """For `drawn` and `if_drawn`. No two draws can share one."""

    def value_among(self, drawn: Sequence[str]) -> str:
        """The first of these that is one of its values; or, as only an edited export has none, its own first."""
        return next((value for value in drawn if value in self.values), self.values[0])


class PackHandout(VaryingPart):
    title: Label
    text: Prose


class PackClue(VaryingPart):
    name: Label
    """For outcomes and conditions. Players never see it."""
    text: Annotated[str, StringConstraints(min_length=1, max_length=500)]


class Facts(OpenPart):
    """Things that can be true of the story so far."""

    clues: Names = []
    """The party has found it."""
    items: Names = []
    """The party holds it."""
    full: Names = []
    """This clock is full."""
    passed: Names = []
    """This test or fight was won."""
    failed: Names = []
    done: Names = []
    """This deed, test or fight has been played, however it went."""
    visited: Names = []
    """This scene has been entered."""
    drawn: Names = []
    """This value was drawn. Of several values of one draw, any will do."""


class Outcome(OpenPart, VaryingPart):
    """What follows. Whatever befalls a character befalls those who took part, or in a failure those who failed."""

    text: Prose | None = None
    """Read out. "{who}" stands for those whom it befalls."""
    clues: Names = []
    handouts: Names = []
    gain: Names = []
    """Items of the story, which the party holds together."""
    lose: Names = []
    tick: dict[Label, Annotated[int, Field(ge=-MAX_SEGMENTS, le=MAX_SEGMENTS)]] = {}
    """Segments to add to each clock."""
    hp: Annotated[int, Field(ge=-99, le=99)] = 0
    """Healing, or damage, which never takes the last HP or harm box."""
    reveal: Names = []
    """These NPCs come out of hiding, or arrive."""
    dismiss: Names = []
    """These NPCs go offstage."""
    then: Label | None = None
    """A deed, test or fight of this scene, to play next."""
    go: Label | None = None
    """The scene to go to."""


class PackClock(Part):
    name: PackName
    segments: Annotated[int, Field(ge=2, le=MAX_SEGMENTS)]
    hidden: bool = False
    full: Outcome | None = None
    """The first time that it fills, unless the scene has an `if_full` for it."""

    spare_keys = ["full"]


class Presence(OpenPart, VaryingPart):
    npc: PackName
    count: Annotated[int, Field(ge=0, le=MOST_ALIKE)] = 1
    per_player: Annotated[float, Field(ge=0, le=5)] = 0
    """How many more for each PC after the first, rounded down in all."""
    hidden: bool = False

    def number(self, party: int) -> int:
        return min(self.count + int(self.per_player * max(0, party - 1)), MOST_ALIKE)


def _as_presences(value: object) -> object:
    if not isinstance(value, list):
        return value
    return [{"npc": each} if isinstance(each, str) else each for each in value]


Cast = Annotated[
    list[Presence],
    Field(max_length=10),
    BeforeValidator(_as_presences, json_schema_input_type=list[str | Presence]),
    BeforeValidator(_as_list, json_schema_input_type=str | list[str | Presence]),
]


class Guarded(VaryingPart):
    name: Label
    """As its button says it."""
    when: Facts = Facts.model_construct()
    """All of these must be true."""
    unless: Facts = Facts.model_construct()
    """None of these may be true."""
    wise: Facts | None = None
    """For playtests alone: what tells a reader to pick it. Careful players do so when it is true, and only then."""
    unwise: Facts | None = None
    """For playtests alone: what warns a reader off. Careful players leave it when that is true; with {}, always."""


class Beat(Guarded):
    """Something to play within a scene."""

    opens: Literal["chosen", "at once", "then"] = "chosen"
    """With no GM: when a player picks it, as soon as its conditions hold, or only from an outcome's `then`."""
    repeat: bool = False
    """Whether it can be chosen again."""
    text: Prose | None = None
    """Read out as it begins. "{who}" stands for those who take part."""

    noun: ClassVar[str]
    is_a_fight: ClassVar[bool] = False

    @abstractmethod
    def outcomes(self) -> dict[Grade, Outcome]: ...

    def following(self, grade: Grade) -> list[Outcome]:
        """The outcomes that follow from a grade. A cost and a style come on top of the success."""
        given = self.outcomes()
        if grade == "fled":
            return [given["fled"]] if "fled" in given else []
        if grade == "failure" and "failure" in given:
            return [given["failure"]]
        return [outcome for key, outcome in given.items() if key in ("success", grade)]

    def terms(self) -> list[str]:
        """What it asks, in brief, for the GM."""
        return []

    @property
    def takes_everyone(self) -> bool:
        return False

    @property
    def may_cut_short(self) -> bool:
        """Whether it may leave no time for the rest of its scene."""
        return False


class Deed(Beat):
    """It needs no test."""

    outcome: Outcome = Outcome.model_construct()

    noun = "Deed"

    def outcomes(self) -> dict[Grade, Outcome]:
        return {"success": self.outcome}

    @property
    def may_cut_short(self) -> bool:
        return bool(self.outcome.then or self.outcome.go)


class PackTest(Beat, OpenPart):
    kind: Literal["check", "contest", "research", "notice", "threat"] = "check"
    """In Delta, a notice is secret and uses the AP already on its focus. In Escalation, a threat is an NPC's roll."""
    who: Literal["one", "everyone"] = "one"
    """With everyone, half must pass; but one is enough for research or a notice."""
    skills: Names = []
    """The skills or stats that fit."""
    opponent: PackName | None = None
    """The NPC of a contest or a threat."""
    success: Outcome = Outcome.model_construct()
    failure: Outcome = Outcome.model_construct()
    cost: Outcome | None = None
    """Besides `success`: at a Cost in Escalation, or a narrow success in Delta."""
    style: Outcome | None = None
    """Besides `success`: with Style in Escalation, or a good success or better in Delta."""

    noun = "Test"

    def terms(self) -> list[str]:
        return [each for each in (self.kind, ", ".join(self.skills), self.opponent) if each]

    @property
    def takes_everyone(self) -> bool:
        return self.who == "everyone" or self.kind == "notice"

    def outcomes(self) -> dict[Grade, Outcome]:
        given: dict[Grade, Outcome] = {"success": self.success, "failure": self.failure}
        if self.cost:
            given["cost"] = self.cost
        if self.style:
            given["style"] = self.style
        return given


class PackFight(Beat, OpenPart):
    foes: Cast
    """Any who are not in the scene arrive."""
    surprised: Literal["party", "foes"] | None = None
    success: Outcome = Outcome.model_construct()
    failure: Outcome = Outcome.model_construct()
    fled: Outcome | None = None
    """In place of `failure`, if any PC got away. Without it, nobody can flee this fight in an adventure."""

    noun = "Fight"
    is_a_fight = True

    def outcomes(self) -> dict[Grade, Outcome]:
        given: dict[Grade, Outcome] = {"success": self.success, "failure": self.failure}
        if self.fled:
            given["fled"] = self.fled
        return given

    def terms(self) -> list[str]:
        return [presence.npc for presence in self.foes]

    @property
    def takes_everyone(self) -> bool:
        return True

    @property
    def may_cut_short(self) -> bool:
        return True


class Way(Guarded):
    to: Label
    """A scene."""


class Scene(OpenPart, VaryingPart):
    name: Label
    text: Prose | None = None
    """Read out on arrival."""
    again: Prose | None = None
    """Read out in its place on coming back."""
    notes: Prose | None = None
    """For the GM alone."""
    cast: Cast = []
    """Who is there. Other NPCs of the pack go offstage."""
    clocks: Names = []
    """Those that start here."""
    if_full: Annotated[dict[Label, Outcome], Field(max_length=10)] = {}
    """By a clock's name, what its filling does here, in place of its own `full`."""
    clocks_wait: Names = []
    """If one of these is full, nothing comes of it until a scene that does not list it."""
    deed: Annotated[list[Deed], Field(max_length=12)] = []
    test: Annotated[list[PackTest], Field(max_length=12)] = []
    fight: Annotated[list[PackFight], Field(max_length=4)] = []
    way: Annotated[list[Way], Field(max_length=8)] = []
    ending: EndingKind | None = None

    sections = ["deed", "test", "fight", "way"]
    spare_keys = ["clocks"]

    @property
    def beats(self) -> list[Beat]:
        return [*self.deed, *self.test, *self.fight]

    def beat(self, name: str) -> Beat | None:
        return next((beat for beat in self.beats if beat.name == name), None)

    def follow_renames(self, npcs: dict[str, str]) -> None:
        """Give NPCs their new names, wherever a game's own keys name them."""


class Pack(OpenPart):
    format: Annotated[int, Field(ge=1)] = PACK_FORMAT
    title: Label
    game: PackName
    """escalation or delta."""
    about: Annotated[str, StringConstraints(max_length=300)] = ""
    admits: Literal["anyone", "new", "ready-made"] = "anyone"
    """With no GM: anyone, with their growth and gear; only characters that could be new; or only the pack's own."""
    settings: Annotated[dict[PackName, HouseRule], Field(max_length=30)] = {}
    """House rules, as /game settings takes them."""
    draw: Annotated[list[Draw], Field(max_length=MOST_DRAWS)] = []
    pc: Annotated[list[ReadyMade], Field(max_length=24)] = []
    npc: Annotated[list[ReadyMade], Field(max_length=100)] = []
    handout: Annotated[list[PackHandout], Field(max_length=40)] = []
    clue: Annotated[list[PackClue], Field(max_length=100)] = []
    clock: Annotated[list[PackClock], Field(max_length=10)] = []
    scene: Annotated[list[Scene], Field(max_length=MOST_SCENES)] = []
    """An adventure starts at the first."""

    sections = ["draw", "pc", "npc", "handout", "clue", "clock", "scene"]
    nouns: ClassVar[dict[str, str]] = {"pc": "PC", "npc": "NPC", "settings": "house rule"}
    """What one entry under a key is called, if not by the key."""

    @cached_property
    def scenes(self) -> dict[str, Scene]:
        return {scene.name: scene for scene in self.scene}

    @cached_property
    def _as_drawn(self) -> dict[tuple[str, ...], Self]:
        return {}

    def as_drawn(self, drawn: Sequence[str]) -> Self:
        """The pack as it is played when these values are drawn, with no `if_drawn` left in it."""
        if not self.draw:
            return self
        played = self._as_drawn.get(tuple(drawn))
        if played is None:
            if len(self._as_drawn) >= REMEMBERED_DRAWS:
                self._as_drawn.clear()
            played = following(self, [draw.value_among(drawn) for draw in self.draw])
            self._as_drawn[tuple(drawn)] = played
        return played

    def some_draws(self) -> list[list[str]]:
        """A few ways in which the draws could fall, among which every value comes up."""
        most = max((len(draw.values) for draw in self.draw), default=1)
        return [[draw.values[turn % len(draw.values)] for draw in self.draw] for turn in range(most)]

    def __copy__(self) -> Self:
        return super().__copy__()._afresh()

    def __deepcopy__(self, memo: dict[int, object] | None = None) -> Self:
        return super().__deepcopy__(memo)._afresh()

    def _afresh(self) -> Self:
        """Drop what was worked out from the original, since a copy is made to be changed."""
        for cached in ("scenes", "_as_drawn"):
            vars(self).pop(cached, None)
        return self

    def ready_made(self, name: str) -> ReadyMade | None:
        return next((each for each in [*self.pc, *self.npc] if each.name == name), None)

    def contents(self) -> dict[str, list[str]]:
        """The names of its parts, by kind."""
        return {
            "Scenes": [each.name for each in self.scene],
            "PCs": [each.name for each in self.pc],
            "NPCs": [each.name for each in self.npc],
            "Handouts": [each.title for each in self.handout],
            "Clocks": [each.name for each in self.clock],
        }

    def house_rules(self) -> dict[str, str]:
        """The pack's settings by name, each as it would be typed."""
        return {name: str(value) for name, value in self.settings.items()}


def pack_from(data: object) -> Pack:
    """Read parsed TOML or JSON as a pack of the game that it names, or raise `ValidationError`."""
    game = data.get("game") if isinstance(data, dict) else None
    return Pack.model_validate(data, context=game.strip() if isinstance(game, str) else "")
