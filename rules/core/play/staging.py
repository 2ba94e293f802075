"""What a game must provide for its packs to be checked and played."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import ClassVar, Generic, Literal, ParamSpec, TypeVar

from rules.core.play.move import Move
from rules.core.play.viewer import Viewer
from rules.core.saved.events import Card, Event
from rules.core.saved.pack import LABEL_LIMIT, Beat, Facts, Grade, Outcome, Pack, PackTest, Presence, ReadyMade, Scene
from rules.core.saved.parts import Place
from rules.core.saved.state import Figure, State
from rules.core.saved.story import Running, Verdict
from rules.core.saved.story_events import SceneEnded, SceneStarted
from rules.core.words.refusals import Refusal

S = TypeVar("S", bound=State[Figure])
F = TypeVar("F", bound=Figure)
E = TypeVar("E", bound=Event)
P = ParamSpec("P")

Habit = Literal["careful", "random", "least bid", "same again", "free"]
"""How seeded players play. The last three are lazy: each is careful but for one choice, which it always makes alike."""

_BEST_FIRST: list[Grade] = ["style", "success", "cost"]


@dataclass(frozen=True)
class Fault:
    place: Place
    problem: str
    harmless: bool = False
    """Play would at worst refuse a move, so it does not stop an import. Any check that a later release adds is so."""
    lacking: str | None = None
    """The name that leads nowhere, if that is the fault."""


@dataclass(frozen=True)
class Trait:
    """One thing about something in play that a pack also gives, such as a handout's text or an NPC's HP."""

    key: str
    at_the_table: object
    prepared: object
    adopt: Callable[[], None] | None
    """Makes it as prepared, if the table's rules allow that."""

    @property
    def is_as_prepared(self) -> bool:
        return self.at_the_table == self.prepared


@dataclass(frozen=True)
class Knack:
    """The best that a character has for a test."""

    skill: str
    level: int
    signed: bool = False
    """Whether the game writes it with a plus."""


def refused(place: Place, read: Callable[P, object], *args: P.args, **options: P.kwargs) -> Iterator[Fault]:
    """Whatever one of the game's own readers has against something in a pack."""
    try:
        read(*args, **options)
    except Refusal as refusal:
        for line in str(refusal).splitlines():
            yield Fault(place, line, harmless=True)


def verdict_of(test: PackTest, grades: dict[int, Grade]) -> Verdict:
    """A test's verdict, at the best grade. Half must pass; but when they look for something, one is enough."""
    passed = [who for who, grade in grades.items() if grade != "failure"]
    needed = 1 if test.kind in ("research", "notice") else len(grades) / 2
    if not passed or len(passed) < needed:
        return Verdict(grade="failure", people=[who for who in grades if who not in passed])
    best = next(grade for grade in _BEST_FIRST if grade in grades.values())
    return Verdict(grade=best, people=passed)


class Staging(Generic[S, F, E]):
    """How a game plays packs, from the GM's seat. As it stands, it suits a game with scenes and no tests."""

    has_targets: ClassVar[bool] = False
    """Whether a scene has things to watch."""
    fills_every_role: ClassVar[bool] = False
    """Whether a character's own skills are given roles even where nothing suggests which."""
    test_kinds: ClassVar[tuple[str, ...]] = ()
    """Those that a GM can prepare."""

    # Checking

    def faults(self, pack: Pack) -> Iterable[Fault]:
        """The mistakes in a pack that only this game can judge: sheets, gear, difficulties."""
        return []

    def advice(self, pack: Pack) -> Iterable[Fault]:
        """What only this game can judge to be unmeant, in a pack that loads."""
        return []

    # Preparing through forms

    def skill_meant(self, viewer: Viewer[S, F], pack: Pack, typed: str) -> str:
        """The skill or stat that a GM means for one of this pack's tests, asking if need be."""
        return typed

    # Writing a game out as a pack

    def ready_made(self, who: F, name: str) -> ReadyMade:
        return ReadyMade(name=name)

    def watched(self, event: Event) -> list[str]:
        """The things to watch that an event names."""
        return []

    def sketched(self, scene: Scene, watched: list[str], directions: dict[str, str]) -> Scene:
        """Add this game's keys to a scene that was played by hand, from what the log told of it."""
        return scene

    def finish_pack(self, viewer: Viewer[S, F], pack: Pack, cast: list[F], npcs: dict[str, F]) -> None:
        """Write whatever else this game keeps in a pack. `npcs` has whoever stands for each ready-made, by name."""

    def unsaved(self, who: F, ready: ReadyMade, saved: Pack) -> list[str]:
        """The parts of a character, beyond its sheet, that the saved pack would not give back."""
        return []

    # Loading a pack again

    def traits(self, move: Move[S, F, E], who: F, ready: ReadyMade, pack: Pack) -> Iterable[Trait]:
        """What a character takes from one of a pack's ready-mades. Its stats or skills have the key "sheet"."""
        return []

    # Roles

    def standing_roles(self, viewer: Viewer[S, F]) -> list[str]:
        """The roles that there are whatever a pack's tests name."""
        return []

    def own_skills(self, who: F) -> dict[str, int]:
        """The skills or stats that can serve a character's roles, each with its level."""
        return {}

    def take_roles(self, who: F) -> None:
        """Bring a character's sheet into line with their roles."""

    def has_been_tested(self, viewer: Viewer[S, F], who: F) -> bool:
        return False

    # Scenes

    def start_scene(self, move: Move[S, F, E], name: str, prepared: Scene | None) -> None:
        """Start a scene, ending the one before it."""
        story = move.state.story
        story.scene = move.words(name, "A scene's name", LABEL_LIMIT)
        move.announce(SceneStarted(name=story.scene))

    def end_scene(self, move: Move[S, F, E], day_ends: bool) -> None:
        story = move.state.story
        if story.scene is None:
            raise Refusal("No scene is being played. Start one with /scene start.")
        move.announce(SceneEnded(name=story.scene, day_ends=day_ends))
        story.scene = None

    def name_targets(self, move: Move[S, F, E], names: str) -> None:
        """Add things to watch to the scene, as the GM typed them."""
        raise Refusal(f"{move.system.name} has no attention to put on things. Leave the targets out.")

    def rally(self, move: Move[S, F, E]) -> None:
        """With no GM to give rest, bring the fallen back into play as a scene begins."""

    def reward(self, move: Move[S, F, E]) -> None:
        """Give the party whatever reaching an adventure's ending earns."""

    # Tests and fights

    def open(self, move: Move[S, F, E], beat: Beat, running: Running, opponent: F | None) -> None:
        """Open a test or a fight. Give `running` its card; or its verdict, if nobody is asked anything."""
        raise Refusal(f"{move.system.name} has no prepared tests.")

    def verdict(self, move: Move[S, F, E], beat: Beat, running: Running) -> Verdict | None:
        """Say, after every move, how it came out. None while it is still being played, or if it was called off."""
        return None

    def stop(self, move: Move[S, F, E], beat: Beat, running: Running) -> None:
        """Call it off if it is still open, or see that nothing can change its result any more."""

    def befall(self, move: Move[S, F, E], part: Outcome | Presence, people: list[F]) -> None:
        """Play this game's own keys of an outcome on those whom it befalls, or of a presence on its NPCs."""

    def would_befall(self, viewer: Viewer[S, F], outcome: Outcome, people: list[F]) -> bool:
        """Whether this game's own keys of an outcome would change anything, if it befell these people."""
        return False

    def knack(self, who: F, test: PackTest) -> Knack | None:
        """A character's best skill or stat of those that a test names, if they have one."""
        return None

    def aptitude(self, who: F, test: PackTest) -> int:
        """How good a character is at a test. Higher is better."""
        knack = self.knack(who, test)
        return knack.level if knack else 0

    def position(self, test: PackTest) -> str | None:
        """The position from which a test is made, in a game that has those, unless it is the usual one."""
        return None

    def truths(self, viewer: Viewer[S, F], facts: Facts) -> Iterable[bool]:
        """Whether each of this game's own facts among these is true."""
        return []

    def play_gm(self, move: Move[S, F, E]) -> bool:
        """With no GM: do one thing that the table is waiting on the GM for, and say whether there was any."""
        return False

    # Playtesting

    def lazy_habits(self, pack: Pack) -> list[Habit]:
        """The fixed habits that careful play of this pack ought to beat."""
        return []

    def play_seeded(self, move: Move[S, F, E], card: Card, habit: Habit) -> bool:
        """In a playtest, do what the mover might while this card waits, and say whether that answers it.

        The story's own card is shown before a choice, and when a failure could still be turned.
        """
        return False
