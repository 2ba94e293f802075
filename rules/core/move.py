"""A move in the making: a fresh state to change, and the events that say what changed."""

from collections.abc import Callable
from typing import Any

from pydantic_core import to_jsonable_python

from rules.core.events import EVERYONE, Card, Event
from rules.core.refusals import Refusal, Unconfirmed
from rules.core.seats import Person, Table
from rules.core.state import Figure
from rules.core.text import TEXT_LIMIT, Words, clean
from rules.core.viewer import F, Ref, S, Viewer

Chance = Callable[[int, int], int]
"""Gives a whole number between two bounds, both included, as `random.randint` does."""


def _fact(value: object) -> Any:
    if isinstance(value, list):
        return [_fact(each) for each in value]
    return to_jsonable_python(value.words() if isinstance(value, Figure) else value)


class Move(Viewer[S, F]):
    """With no person, the move is a deadline's."""

    def __init__(self, state: S, table: Table, person: Person | None, chance: Chance, confirmed: bool = False) -> None:
        super().__init__(state, table, person)
        self.chance = chance
        self.confirmed = confirmed
        self.events: list[Event] = []
        self.shown: dict[int, Card] = {}
        """The cards that this move opened or changed."""
        self.housekeeping = False
        """Set by a move that is about the game and not in it: it works after the end, and is never undone."""

    def whisper(self, kind: str, to: list[int], **facts: object) -> Event:
        """Record an event for an audience. Text that a person typed must come as `Words` or a character."""
        event = Event(kind=kind, to=to, facts={name: _fact(value) for name, value in facts.items()})
        self.events.append(event)
        return event

    def announce(self, kind: str, **facts: object) -> Event:
        return self.whisper(kind, [EVERYONE], **facts)

    def report(self, kind: str, who: Figure, **facts: object) -> Event:
        """An event about a sheet: a PC's is the table's to know, and an NPC's the GM's."""
        return self.whisper(kind, [who.owner if who.npc else EVERYONE], who=who, **facts)

    def mention(self, kind: str, who: Figure, **facts: object) -> Event:
        """An event that anyone would see, unless its subject is hidden."""
        return self.whisper(kind, [who.owner if who.hidden else EVERYONE], who=who, **facts)

    def tell(self, card: Card, kind: str, **facts: object) -> None:
        """Announce something as a line of a card."""
        self.pin(card, [self.announce(kind, **facts)])

    def pin(self, card: Card, events: list[Event]) -> None:
        """Make the public ones of these events lines of a card."""
        self.show(card)
        for event in events:
            if event.public and not event.card:
                event.card = card.id
                card.told.append(event)

    def show(self, card: Card) -> None:
        self.shown[card.id] = card

    def words(self, text: str, what: str, limit: int = TEXT_LIMIT) -> Words:
        return Words(text=clean(text, what, limit), by=self.seated().id)

    def acting(self, ref: Ref | None) -> F:
        """As `controlled`; when a GM moves for a player, the log names both."""
        character = self.controlled(ref)
        if not self.owns(character):
            self.announce("acted_for", seat=self.seated().words, who=character)
        return character

    def confirm(self, warning: str) -> None:
        if not self.confirmed:
            raise Unconfirmed(warning)

    def in_session(self) -> None:
        if not self.state.in_session:
            raise Refusal("This is between sessions. The GM starts the next with /session start.")


AnyMove = Move[Any, Any]
AnyViewer = Viewer[Any, Any]
