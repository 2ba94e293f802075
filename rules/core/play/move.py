"""A move in the making: a fresh state to change, and the events that say what changed."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Generic, NamedTuple, Never, TypeVar

from rules.core.play.viewer import Ref, Viewer
from rules.core.saved.events import EVERYONE, GM, Card, Event, Record, Room, is_private
from rules.core.saved.pack import Grade
from rules.core.saved.seats import Person, Seat
from rules.core.saved.state import F_co, Figure, S_co, State
from rules.core.saved.table_events import ActedFor, TableEvent
from rules.core.words.questions import GO_AHEAD, Meaning, Question, ask, going_ahead, is_agreed
from rules.core.words.refusals import Refusal
from rules.core.words.text import NOBODY, TEXT_LIMIT, Words, clean, paragraphs

Chance = Callable[[int, int], int]
"""Gives a whole number between two bounds, both included, as `random.randint` does."""

T = TypeVar("T")
E_contra = TypeVar("E_contra", bound=Event, contravariant=True)
"""The union of a game's own events. A move can record no others, and the game's wording must cover them all."""


def any_of(chance: Chance, things: Sequence[T]) -> T:
    return things[chance(0, len(things) - 1)]


class Happening(NamedTuple):
    """Something of a pack that was played: the entry into a scene, or with a beat, how that came out."""

    scene: str
    beat: str | None = None
    grade: Grade | None = None


class Strike(NamedTuple):
    """A full clock whose outcome was played."""

    clock: str
    scene: str | None
    """That whose `if_full` was played; or None, if it was the clock's own outcome."""


class Move(Viewer[S_co, F_co], Generic[S_co, F_co, E_contra]):
    """One change to a game, with the events that it records. With no person, it is the clock's or the host's."""

    def __init__(self, game: Viewer[S_co, F_co], person: Person | None, chance: Chance) -> None:
        super().__init__(game.system, game.state, game.table, person, game.packs)
        self.chance = chance
        self.room = self._room_of(person)
        """Where it is made: in its scene's room, unless it comes from a private one."""
        self.records: list[Record] = []
        self.shown: dict[int, Card] = {}
        """The cards that this move opened or changed."""
        self.strikes: list[Strike] = []
        self.happenings: list[Happening] = []
        """What it played of the pack, for a playtest to count."""
        self.housekeeping = False
        """Set by a move that is about the game and not in it: it works after the end, and is never undone."""
        self.asks_of_the_pack = False
        """Set by a move that is made to have the pack play something. The pack can refuse no other."""
        self.stalled = False
        """Set where a move is being made again, since the pack could not be played on from it."""
        self._quoted = NOBODY

    def _room_of(self, person: Person | None) -> Room:
        if person is None:
            return self.scene
        if person.private_place:
            return self.table.room_at(person.private_place)
        meant = person.scene or EVERYONE
        if is_private(meant) and meant not in self.state.scenes and self.is_among([meant]):
            return meant  # The scene has closed, and what was written for it is no less private.
        return self.scene

    @property
    def author(self) -> int:
        """The seat with whose erasure this move's text goes."""
        mover = self.seated().id
        return mover if self._quoted == NOBODY else self._quoted

    def whisper(self, to: list[int], event: E_contra | TableEvent) -> Record:
        """Record an event for an audience."""
        record = Record.of(event, to)
        self.records.append(record)
        return record

    def announce(self, event: E_contra | TableEvent) -> Record:
        """Record an event for all who are where the move is made, or further if it is the whole table's."""
        return self.whisper([self._carries_to(event)], event)

    def _carries_to(self, event: Event) -> Room:
        if event.reach == "room":
            return self.room
        if event.of_the_scene or (event.reach == "tracker" and not is_private(self.scene)):
            return self.scene
        return EVERYONE

    def report(self, who: Figure, event: E_contra | TableEvent) -> Record:
        """Record an event about a sheet: a PC's for the table, and an NPC's for the GM."""
        if who.npc:
            return self.whisper([who.owner], event)
        return self.announce(event)

    def mention(self, who: Figure, event: E_contra | TableEvent) -> Record:
        """Announce an event, or tell only the GM if its subject is hidden. An NPC is known only in its scene."""
        if who.hidden:
            return self.whisper([who.owner], event)
        if who.npc and event.reach != "room":
            return self.whisper([self.scene], event)
        return self.announce(event)

    def tell(self, card: Card, event: E_contra | TableEvent) -> None:
        """Announce something as a line of a card."""
        self.pin(card, [self.announce(event)])

    def pin(self, card: Card, records: list[Record]) -> None:
        """Make those of these records that are aloud lines of a card. They are then told in its room."""
        self.show(card)
        for record in records:
            if not record.aloud or record.card:
                continue
            if card.told and card.room != record.room:
                if record.type.reach != "room":
                    continue
                record.to = [card.room]
            record.card = card.id
            card.told.append(record)

    def show(self, card: Card) -> None:
        self.shown[card.id] = card

    def words(self, text: str, what: str, limit: int = TEXT_LIMIT) -> Words:
        return Words(text=clean(text, what, limit), by=self.author)

    def prose(self, text: str, what: str, limit: int) -> Words:
        """Typed text, tidied with its line breaks kept, and credited to the move's author."""
        return Words(text=paragraphs(text, what, limit), by=self.author)

    def is_quiet(self, who: Figure) -> bool:
        """Whether a PC who has not answered is spared the default: their player is away, or has missed a wait by post.

        An adventure's host who goes on means the story to move, and so spares only those who are away.
        """
        if who.npc:
            return False
        if not self.table.here(who.owner):
            return True
        return bool(self.state.settings.deadline) and (self.person is None or self.gm.leads)

    def as_gm(self) -> AbstractContextManager[None]:
        return self.as_seat(self.table.holders(GM)[0])

    @contextmanager
    def as_seat(self, seat: Seat) -> Iterator[None]:
        """Act from a seat, as the bot does in the course of anyone's move, with nothing to confirm."""
        mover = self.seat
        self.seat = seat
        try:
            with going_ahead():
                yield
        finally:
            self.seat = mover

    @contextmanager
    def within(self, room: Room) -> Iterator[None]:
        """Go on with something in the room where it began, wherever this move is made."""
        earlier = self.room
        self.room = room
        try:
            yield
        finally:
            self.room = earlier

    @contextmanager
    def in_scene(self, scene: Room) -> Iterator[None]:
        """Go on in another scene for a while, and in its room."""
        earlier = self.scene
        if scene == earlier:
            yield
            return
        self.state.turn_to(scene)
        try:
            with self.within(scene):
                yield
        finally:
            self.state.turn_to(earlier)

    def each_scene(self) -> Iterator[Room]:
        """Take up each scene in turn, the one at hand first, for a loop that does something in them all."""
        for scene in self.state.scenes:
            with self.in_scene(scene):
                yield scene

    @contextmanager
    def quoting_the_pack(self) -> Iterator[None]:
        """Credit text to the pack's uploader for a while, since it stays theirs whoever brings it into play."""
        earlier = self._quoted
        self._quoted = self.table.pack_by
        try:
            yield
        finally:
            self._quoted = earlier

    def sit_down(self) -> Seat:
        """Give the mover a seat, or their old one back."""
        assert self.person
        self.seat = self.table.sit(self.person)
        return self.seat

    def acting(self, ref: Ref | None) -> F_co:
        """The character that the mover acts as. When a GM moves for a player, the log names both."""
        character = self.controlled(ref)
        if not self.owns(character):
            self.announce(ActedFor(seat=self.seated().words, who=character.words()))
        return character

    def confirm(self, warning: str, key: str = GO_AHEAD) -> None:
        """Go on only once the mover has said yes to this."""
        if not is_agreed(key):
            raise Question(key, warning)

    def ask_to_make_public(self) -> None:
        """In a private room, ask before doing something that the whole table will see."""
        if not is_private(self.room):
            return
        question = (
            "That comes from a private thread, but clocks, the party's items, and the PCs' sheets and notes are the "
            "whole table's. Everyone would see it, on the tracker or on a sheet."
        )
        if self.room != self.scene:
            question += " So are NPCs and fights, unless this thread has their scene: see the who of /scene start."
        ask("make-public", question, [Meaning("yes", "Tell the whole table", True)])

    def ask_to_tell_the_scene(self) -> None:
        """In a private room that is not its scene's, ask before doing something that all in the scene will see."""
        if self.room != self.scene:
            self.ask_to_make_public()

    def in_session(self) -> None:
        """Refuse, if this is between sessions."""
        if not self.state.in_session:
            raise Refusal("This is between sessions. The GM starts the next with /session start.")


class UnattendedMove(Move[S_co, F_co, E_contra]):
    """A move with nobody to ask. It notes its warnings, where another would stop at them."""

    def __init__(self, game: Viewer[S_co, F_co], person: Person | None, chance: Chance) -> None:
        super().__init__(game, person, chance)
        self.warnings: list[str] = []

    def confirm(self, warning: str, key: str = GO_AHEAD) -> None:
        self.warnings.append(warning)


TableMove = Move[State[Figure], Figure, Never]
"""In any game. It reaches only what all of them have."""
