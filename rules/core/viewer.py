"""One person's reach into a game. Every view and every move finds its characters through this."""

from typing import Any, Generic, TypeVar, cast

from rules.core.events import GM, Event
from rules.core.refusals import NoCharacter, Refusal, Unannounced
from rules.core.seats import Person, Seat, Table
from rules.core.state import Figure, State
from rules.core.text import fold, parts, pick

S = TypeVar("S", bound=State[Any])
F = TypeVar("F", bound=Figure)

Ref = str | int
"""A character: the name that someone typed, or the id on a button."""

GROUP_NAMES = ("everyone", "pcs", "npcs")


class Viewer(Generic[S, F]):
    """A game as one person may see it. With no person, as anyone may."""

    def __init__(self, state: S, table: Table, person: Person | None) -> None:
        self.state = state
        self.table = table
        self.person = person
        self.seat = table.seat_of(person)

    @property
    def characters(self) -> dict[int, F]:
        return cast("dict[int, F]", self.state.characters)

    @property
    def is_gm(self) -> bool:
        return bool(self.seat and self.seat.gm)

    @property
    def present(self) -> bool:
        return bool(self.seat and self.seat.present)

    def anyone(self) -> "Viewer[S, F]":
        """The same game, as the whole table may see it."""
        return Viewer(self.state, self.table, None)

    def hears(self, event: Event) -> bool:
        return self.seat.hears(event) if self.seat else event.public

    def seated(self) -> Seat:
        if not self.seat or not self.seat.present:
            raise NoCharacter("You are not at this table. Press Join.")
        return self.seat

    def gm_only(self) -> None:
        if not self.is_gm:
            raise Refusal("Only the GM can do that.")

    def owns(self, character: Figure) -> bool:
        return self.is_gm if character.npc else bool(self.seat and self.seat.id == character.owner)

    def visible(self) -> list[F]:
        return [each for each in self.characters.values() if not each.hidden or self.is_gm]

    def own(self) -> list[F]:
        """The viewer's PCs, the active one first."""
        active = self.seat and self.seat.active
        return sorted((c for c in self.visible() if not c.npc and self.owns(c)), key=lambda c: c.id != active)

    def party(self) -> list[F]:
        return [each for each in self.characters.values() if not each.npc and self.table.here(each.owner)]

    def find(self, ref: Ref) -> F:
        if isinstance(ref, str):
            return pick(ref, ((each.name, each) for each in self.visible()), "character")
        found = self.characters.get(ref)
        if found is None or (found.hidden and not self.is_gm):
            raise Refusal("That character is no longer in this game.")
        return found

    def find_all(self, ref: Ref) -> list[F]:
        """A name, a group such as "Guard", "everyone" or "PCs", "NPCs", or a list of those with commas."""
        if isinstance(ref, int) or any(fold(each.name) == fold(ref) for each in self.visible()):
            return [self.find(ref)]
        if (names := parts(ref)) and names != [ref]:
            return list({each.id: each for name in names for each in self.find_all(name)}.values())
        if fold(ref) not in GROUP_NAMES:
            group = [each for each in self.visible() if each.group and fold(each.group) == fold(ref)]
            return [each for each in group if not each.hidden] or group or [self.find(ref)]
        found = [c for c in self.characters.values() if c.npc and not c.hidden] if fold(ref) == "npcs" else self.party()
        if not found:
            raise Refusal("There is nobody like that in this game yet.")
        return found

    def controlled(self, ref: Ref | None) -> F:
        """The character that the viewer plays: their own, or anyone's for a GM."""
        self.seated()
        if ref is None:
            if own := self.own():
                return own[0]
            if self.is_gm:
                raise Refusal("Name the character that you are acting for, with the character option.")
            raise NoCharacter("You have no character yet. Press Join, or use /character create.")
        character = self.find(ref)
        if not self.owns(character) and not self.is_gm:
            raise Refusal(f"{character.name} is not yours to play.")
        return character

    def behind_screen(self, ref: Ref | None) -> F:
        """As `controlled`, where secrets are in play: a GM reaches a PC only once the table has been told."""
        character = self.controlled(ref)
        if not self.owns(character) and self.table.acting != (self.seated().id, character.id):
            raise Unannounced(character.id)
        return character

    def answers_for(self, owner: int) -> bool:
        return self.is_gm if owner == GM else bool(self.seat and self.seat.id == owner)
