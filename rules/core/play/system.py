"""What a game must provide. Seats, sessions, undo, the log, files and erasure reach a game only through this."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Any, Generic, Never, TypeVar, cast

from rules.core.play import naming
from rules.core.play.fighting import Fighting
from rules.core.play.move import Move, TableMove
from rules.core.play.sheets import CharacterFile, SheetOptions
from rules.core.play.staging import Staging
from rules.core.play.viewer import Ref, Rulebook, Viewer
from rules.core.saved.events import Card, Event, Level, Record
from rules.core.saved.state import Figure, State
from rules.core.saved.table_events import SettingChanged
from rules.core.words.refusals import Refusal
from rules.core.words.text import NOBODY, Words

S = TypeVar("S", bound=State[Figure])
F = TypeVar("F", bound=Figure)
E = TypeVar("E", bound=Event)


@dataclass(frozen=True)
class Tally:
    """A session in figures."""

    tests: int = 0
    spent: list[tuple[str, int]] = field(default_factory=list)
    """What each name spent of the game's currency, the most first."""
    attacks: int = 0
    """Those in a fight's rounds, which are not among the tests."""


class System(Rulebook[S, F], ABC, Generic[S, F, E]):
    """One game, by its saved state, its characters and the union of its events.

    Only `create_pc` must be written. Every other method does what suits a game with no such feature.
    """

    character_file: type[CharacterFile] = CharacterFile
    staging: Staging[S, F, E] = Staging()
    """How its scenes and packs are played."""
    fighting: Fighting[S, F, E] | None = None
    """Its fights, if it has any."""
    why_players_cannot_undo: str | None = None

    # Characters

    @abstractmethod
    def create_pc(self, move: Move[S, F, E], name: str | None, template: str | None, options: SheetOptions) -> None:
        """Create the mover's PC. Here and below, an option that the game does not have is refused, not dropped."""

    def excesses(self, viewer: Viewer[S, F], who: F) -> list[str]:
        """Why a PC who has just been typed or imported needs the GM, a sentence for each reason."""
        return []

    def add_npcs(
        self, move: Move[S, F, E], name: str, template: str | None, count: int, hidden: bool, options: SheetOptions
    ) -> None:
        raise Refusal(f"{self.name} has no NPCs.")

    def edit(self, move: Move[S, F, E], character: Ref | None, name: str | None, options: SheetOptions) -> None:
        who = move.acting(character)
        naming.rename(move, who, name or who.name)

    def reveal(self, move: Move[S, F, E], npc: F) -> None:
        naming.unhide(move, npc)

    def may_delete(self, viewer: Viewer[S, F], who: F) -> None:
        """Refuse, if the viewer may not delete a character that they otherwise control."""

    def dismiss(self, move: Move[S, F, E], people: list[F], cause: str) -> None:
        """Untie characters from everything, just before they are deleted. `cause` starts a warning's sentence."""

    def adopt(self, move: Move[S, F, E], who: F) -> None:
        """Adapt an NPC, who is in no test or fight, that has just become a PC."""

    def export_character(self, who: F, name: str) -> CharacterFile:
        return CharacterFile(system=self.key, name=name)

    def import_character(self, move: Move[S, F, E], file: CharacterFile, name: str, waived: bool) -> None:
        """Add a character from a `character_file`. Breaking the creation rules raises `NeedsGM`, unless `waived`."""
        self.create_pc(move, name, None, SheetOptions())

    def import_outline(self, move: Move[S, F, E], text: str, name: str | None, waived: bool) -> None:
        """Add a character as `import_character` does, from a sheet as a person would type it."""
        raise Refusal(f"{self.name} reads only exported characters.")

    # Seats, sessions and house rules

    def step_out(self, move: Move[S, F, E], people: list[F], cause: str) -> None:
        """Take characters out of play as their player leaves the table. They stay in the game."""

    def step_in(self, move: Move[S, F, E]) -> None:
        """Bring the mover's characters back into play, as they come back to the table."""

    def start_session(self, move: Move[S, F, E]) -> None:
        """Set a new session up, once it has been announced."""

    def end_session(self, move: Move[S, F, E]) -> None:
        """Wind a session up in the scene at hand, while it is still running."""

    def change_rule(self, move: Move[S, F, E], name: str) -> None:
        """Bring the game into line with a setting that has just changed."""

    # Scenes

    def scene_has_begun(self, state: S) -> bool:
        """Whether the scene at hand has anything that its end would wind up."""
        return state.scene_name is not None

    def leave_scene(self, move: Move[S, F, E], people: list[F]) -> None:
        """Untie characters from a scene that goes on without them, and have them pay what its end would cost."""
        self.dismiss(move, people, "Leaving the scene")

    # Waiting

    def go_on(self, move: Move[S, F, E], cards: list[Card], skill: str | None) -> None:
        """Stop waiting on these cards, and take the defaults. `skill` is the GM's pick for those who were silent."""

    def settle(self, move: Move[S, F, E]) -> None:
        """Resolve whatever has nobody left to wait for. It is called after any move in play."""

    def lock_screens(self, move: Move[S, F, E]) -> None:
        """Make the GM's seals final before they see players' secrets, or refuse if they have yet to seal."""

    # Previews

    def screened(self, viewer: Viewer[S, F], about: set[int]) -> S:
        """The state for a `Trial`, less whatever is secret from the viewer. It may share parts with the real one.

        A game with more secrets than hidden NPCs must take them out. Only the characters in `about` need be whole.
        """
        return viewer.state.model_copy(update={"characters": {who.id: who for who in viewer.visible()}})

    def stand_ins(self, viewer: Viewer[S, F], about: set[int]) -> dict[int, F]:
        """Stand-ins, by id, for any characters that `screened` leaves out and a tried move may meet.

        They are not copied, so they must share nothing with the real ones that a rule could change.
        """
        return {}

    # Undo

    def is_players_to_undo(self, records: list[Record]) -> bool:
        """Whether a player may take back their own move with these events."""
        return False

    def rewind_secret(self, now: S, before: S) -> None:
        """Before a secret move's NPCs come back from `before`, restore all else it touched, and keep what must stay."""

    def rewind_npc(self, now: F, before: F) -> None:
        """Restore what a player's move did to an NPC. A player's undo otherwise leaves NPCs as they are now."""

    def rewound(self, move: Move[S, F, E], undone: S, records: list[Record]) -> None:
        """Say where play is, after an earlier state has replaced `undone` under seats that may have changed.

        `records` are those of the move that was taken back.
        """

    def unseal(self, move: Move[S, F, E], card: Card) -> None:
        """Clear a card's seals, since they are known and everyone must seal afresh."""

    # The whole game

    def erase(self, move: Move[S, F, E], seat: int) -> None:
        """Replace whatever a seat typed that is not kept as `Words`, other than characters' names."""

    def is_sound(self, state: S) -> bool:
        """Whether an imported state could have come from play."""
        return True

    def tally(self, moves: list[list[Record]]) -> Tally:
        """A session's figures, from the public records of each of its moves."""
        return Tally()

    def plotted_now(self, viewer: Viewer[S, F]) -> list[Level]:
        """The last step of the chart of a session that is still running, if no event need have told it."""
        return []


AnySystem = System[Any, Any, Any]
"""For a list of games, which can say nothing of their types."""


def system_of(viewer: Viewer[S, F]) -> System[S, F, Never]:
    """The whole of the game that a viewer knows as a `Rulebook`."""
    return cast("System[S, F, Never]", viewer.system)


def set_house_rule(move: TableMove, name: str, value: str) -> None:
    """Change the setting of exactly this name, bring the game into line with it, and tell the table."""
    settings = move.state.settings
    before = settings.shown(name)
    settings.change(name, value)
    if settings.shown(name) == before:
        raise Refusal(f"The setting {name} is already {before}.")
    for _ in move.each_scene():
        system_of(move).change_rule(move, name)
    author = move.seated().id if settings.options()[name].free_text else NOBODY
    move.announce(SettingChanged(name=name, value=Words(text=settings.shown(name), by=author)))
