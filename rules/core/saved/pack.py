"""A pack: ready-made characters, a shop, handouts and scenes, as a person writes them in one TOML file.

These models are the format. They are under both of the project's promises, so a key is never renamed or removed.
Their docstrings are what an editor shows, through the JSON Schema.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, WithJsonSchema

from rules.core.words.text import NAME_LIMIT, TEXT_LIMIT

PACK_FORMAT = 1
LABEL_LIMIT = 80
PROSE_LIMIT = 2000
DESCRIPTION_LIMIT = 1000
MAX_SEGMENTS = 12
MOST_SCENES = 100
MOST_ALIKE = 20
SECTIONS = frozenset({"pc", "npc", "shop", "handout", "clue", "clock", "scene", "deed", "test", "fight", "way"})
"""The keys whose parts each have a header, such as `[[scene]]`."""


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


Name = Annotated[str, StringConstraints(min_length=1, max_length=NAME_LIMIT)]
Label = Annotated[str, StringConstraints(min_length=1, max_length=LABEL_LIMIT)]
Line = Annotated[str, StringConstraints(min_length=1, max_length=TEXT_LIMIT)]
Prose = Annotated[str, StringConstraints(min_length=1, max_length=PROSE_LIMIT)]
Names = Annotated[list[Label], Field(max_length=20), BeforeValidator(_as_list, json_schema_input_type=str | list[str])]
"""One name, or a list of them."""
Difficulty = Annotated[Name, WithJsonSchema({"type": ["string", "integer"]})]
HouseRule = Annotated[Line | bool, WithJsonSchema({"type": ["string", "integer", "boolean"]})]

Grade = Literal["failure", "cost", "success", "style"]
"""How a test or a fight came out, for the party."""


class Part(BaseModel):
    # Not a `Model`, which stops at its first fault: a pack's writer wants them all, and its file is small.
    model_config = ConfigDict(
        extra="forbid",
        hide_input_in_errors=True,
        use_attribute_docstrings=True,
        str_strip_whitespace=True,
        coerce_numbers_to_str=True,
        defer_build=True,
    )


class ReadyMade(Part):
    name: Name
    about: Annotated[str, StringConstraints(max_length=100)] = ""
    """A line for the menu."""
    sheet: Annotated[str, StringConstraints(max_length=4000)] = ""
    """Stats or skills, as a player would type them."""
    gear: Names = []
    """Delta: from the shop."""
    hp: Annotated[int, Field(ge=1, le=9999)] | None = None
    """Delta: an NPC's HP, if not 10."""
    description: Annotated[str, StringConstraints(min_length=1, max_length=DESCRIPTION_LIMIT)] | None = None
    """What anyone can read on its sheet."""
    direction: Name | None = None
    """Delta: where an NPC is as it arrives, unless its scene says."""


class Ware(Part):
    """Delta: something that the shop sells."""

    name: Name
    kind: Literal["weapon", "gun", "ammunition", "armour", "shield", "cyber", "drug", "thing"] = "thing"
    cost: Annotated[float, Field(ge=0, le=10**6)] = 0
    power: Annotated[int, Field(ge=0, le=99)] = 0
    """Damage, damage absorbed, or levels added to a skill."""
    range: Annotated[int, Field(ge=0, le=5000)] = 0
    """In metres."""
    fires: Literal["", "arrows", "bullets"] = ""
    rounds: Annotated[int, Field(ge=0, le=9999)] = 0
    magazine: Annotated[int, Field(ge=0, le=9999)] = 0
    burst: bool = False
    stun: bool = False
    slows: Annotated[int, Field(ge=1, le=3)] = 1
    """What it divides a run by."""
    sold: bool = True
    """If not, it is only carried by a ready-made character, or given."""


class PackHandout(Part):
    title: Label
    text: Prose


class PackClue(Part):
    name: Label
    """For outcomes and conditions. Players never see it."""
    text: Annotated[str, StringConstraints(min_length=1, max_length=500)]


class Facts(Part):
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
    remembered: Names = []
    """Delta: some PC still has this memory."""


class Outcome(Part):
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
    reveal: Names = []
    """These NPCs come out of hiding, or arrive."""
    dismiss: Names = []
    """These NPCs go offstage."""
    then: Label | None = None
    """A deed, test or fight of this scene, to play next."""
    go: Label | None = None
    """The scene to go to."""
    hp: Annotated[int, Field(ge=-99, le=99)] = 0
    """Delta: healing, or damage, which never takes the last HP."""
    gear: Names = []
    """Delta: from the shop."""
    startle: Label | None = None
    """Delta: something that demands everyone's attention."""
    remember: Label | None = None
    """Delta: a memory to hold, with `hold` AP."""
    hold: Annotated[int, Field(ge=1, le=10)] = 2
    dice: dict[Literal["escalation", "trouble"], Annotated[int, Field(ge=-5, le=5)]] = {}
    """Escalation: what to add to each die."""
    hero_points: Annotated[int, Field(ge=-9, le=9)] = 0
    """Escalation: for each player."""


class PackClock(Part):
    name: Name
    segments: Annotated[int, Field(ge=2, le=MAX_SEGMENTS)]
    hidden: bool = False
    full: Outcome | None = None
    """The first time that it fills."""


class Presence(Part):
    npc: Name
    count: Annotated[int, Field(ge=0, le=MOST_ALIKE)] = 1
    per_player: Annotated[float, Field(ge=0, le=5)] = 0
    """How many more for each PC after the first, rounded down in all."""
    hidden: bool = False
    direction: Name | None = None
    """Delta: where it is."""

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


class Guarded(Part):
    name: Label
    """As its button says it."""
    when: Facts = Facts.model_construct()
    """All of these must be true."""
    unless: Facts = Facts.model_construct()
    """None of these may be true."""


class Beat(Guarded):
    """Something to play within a scene."""

    opens: Literal["chosen", "at once", "then"] = "chosen"
    """With no GM: when a player picks it, as soon as its conditions hold, or only from an outcome's `then`."""
    repeat: bool = False
    """Whether it can be chosen again."""
    text: Prose | None = None
    """Read out as it begins. "{who}" stands for those who take part."""


class Deed(Beat):
    """It needs no test."""

    outcome: Outcome = Outcome.model_construct()

    def outcomes(self) -> dict[Grade, Outcome]:
        return {"success": self.outcome}


class PackTest(Beat):
    kind: Literal["check", "contest", "research", "notice", "threat"] = "check"
    """In Delta, a notice is secret and uses the AP already on its focus. In Escalation, a threat is an NPC's roll."""
    who: Literal["one", "everyone"] = "one"
    """With everyone, half must pass; but one is enough for research or a notice."""
    skills: Names = []
    """The skills or stats that fit."""
    opponent: Name | None = None
    """The NPC of a contest or a threat."""
    difficulty: Difficulty | None = None
    """Delta: a target number or its name; for research, a rung."""
    focus: Name | None = None
    """Delta: the target whose AP count."""
    pace: Literal["free", "hurried", "sudden"] = "free"
    position: Literal["dominant", "daring", "desperate"] | None = None
    """Escalation: the roller's."""
    success: Outcome = Outcome.model_construct()
    failure: Outcome = Outcome.model_construct()
    cost: Outcome | None = None
    """Besides `success`: at a Cost in Escalation, or a narrow success in Delta."""
    style: Outcome | None = None
    """Besides `success`: with Style in Escalation, or a good success or better in Delta."""

    def outcomes(self) -> dict[Grade, Outcome]:
        given: dict[Grade, Outcome] = {"success": self.success, "failure": self.failure}
        if self.cost:
            given["cost"] = self.cost
        if self.style:
            given["style"] = self.style
        return given


class PackFight(Beat):
    """Delta only."""

    foes: Cast
    """Any who are not in the scene arrive."""
    distance: Annotated[int, Field(ge=0, le=9999)] = 5
    surprised: Literal["party", "foes"] | None = None
    success: Outcome = Outcome.model_construct()
    failure: Outcome = Outcome.model_construct()

    def outcomes(self) -> dict[Grade, Outcome]:
        return {"success": self.success, "failure": self.failure}


AnyBeat = Deed | PackTest | PackFight


class Way(Guarded):
    to: Label
    """A scene."""
    wise: Facts | None = None
    """For playtests alone: what tells a reader to take it. Careful players do so when it is true, and only then."""


class Scene(Part):
    name: Label
    text: Prose | None = None
    """Read out on arrival."""
    again: Prose | None = None
    """Read out in its place on coming back."""
    notes: Prose | None = None
    """For the GM alone."""
    watch: Names = []
    """Delta: things to put attention on."""
    new_day: bool = False
    """Delta: the day ends before it, so held memories become permanent."""
    cast: Cast = []
    """Who is there. Other NPCs of the pack go offstage."""
    clocks: Names = []
    """Those that start here."""
    deed: Annotated[list[Deed], Field(max_length=12)] = []
    test: Annotated[list[PackTest], Field(max_length=12)] = []
    fight: Annotated[list[PackFight], Field(max_length=4)] = []
    way: Annotated[list[Way], Field(max_length=8)] = []
    ending: Literal["good", "mixed", "bad"] | None = None

    @property
    def beats(self) -> list[AnyBeat]:
        return [*self.deed, *self.test, *self.fight]

    def beat(self, name: str) -> AnyBeat | None:
        return next((beat for beat in self.beats if beat.name == name), None)


class Pack(Part):
    format: Annotated[int, Field(ge=1)] = PACK_FORMAT
    title: Label
    game: Name
    """escalation or delta."""
    about: Annotated[str, StringConstraints(max_length=300)] = ""
    settings: Annotated[dict[Name, HouseRule], Field(max_length=30)] = {}
    """House rules, as /game settings takes them."""
    pc: Annotated[list[ReadyMade], Field(max_length=24)] = []
    npc: Annotated[list[ReadyMade], Field(max_length=100)] = []
    shop: Annotated[list[Ware], Field(max_length=100)] | None = None
    """Delta: it takes the place of the book's."""
    handout: Annotated[list[PackHandout], Field(max_length=40)] = []
    clue: Annotated[list[PackClue], Field(max_length=100)] = []
    clock: Annotated[list[PackClock], Field(max_length=10)] = []
    scene: Annotated[list[Scene], Field(max_length=MOST_SCENES)] = []
    """An adventure starts at the first."""

    @cached_property
    def scenes(self) -> dict[str, Scene]:
        return {scene.name: scene for scene in self.scene}

    def ready_made(self, name: str) -> ReadyMade | None:
        return next((each for each in [*self.pc, *self.npc] if each.name == name), None)

    def house_rules(self) -> dict[str, str]:
        """The pack's settings by name, each as it would be typed."""
        return {name: str(value) for name, value in self.settings.items()}


Place = tuple[str | int, ...]
"""The keys and positions that lead to something in a pack."""


def parts_of(part: Part, place: Place = ()) -> Iterator[tuple[Place, Part]]:
    """A part of a pack, and every part that the file gives inside it, each with its place."""
    yield place, part
    for key in type(part).model_fields:
        value = getattr(part, key) if key in part.model_fields_set else None
        if isinstance(value, Part):
            yield from parts_of(value, (*place, key))
        elif isinstance(value, list):
            for index, each in enumerate(value):
                if isinstance(each, Part):
                    yield from parts_of(each, (*place, key, index))
