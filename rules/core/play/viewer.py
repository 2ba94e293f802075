"""One person's reach into a game. Every view and every move finds its characters through this."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, cast

from rules.core.play.finding import Finder
from rules.core.play.gm import GameMaster, gm_of
from rules.core.play.templates import Template, templates_of
from rules.core.saved.events import EVERYONE, GM, Card, Record, Room, is_for_all
from rules.core.saved.pack import Pack
from rules.core.saved.seats import Person, Seat, Table
from rules.core.saved.state import Awaited, F_co, Figure, S_co, State
from rules.core.saved.story import Prompt, StoryTurn
from rules.core.words.refusals import Elsewhere, NoCharacter, Refusal, Unannounced

Ref = str | int
"""A character: the name that someone typed, or the id on a button."""


Packs = Callable[[str], Pack | None]
"""The host's packs, by name. It is asked only when a rule needs one, so a pack costs other moves nothing."""


def no_packs(name: str) -> None:
    return None


class Rulebook(Generic[S_co, F_co]):
    """As much of a game as looking at it takes. The rest is in `System`, whose methods make moves."""

    key: str
    """As saved games, files and commands name it."""
    name: str
    """As a sentence names it."""
    instead: str
    """What to use at this table, for someone who tried another game's command."""
    state: type[S_co]

    def templates(self) -> Sequence[Template]:
        return []

    def awaited(self, viewer: "Viewer[S_co, F_co]", card: Card) -> list[Awaited]:
        """Those with a part in a card that is not done. It is the same for every viewer."""
        return []

    def timed(self, viewer: "Viewer[S_co, F_co]", card: Card) -> bool:
        """Whether a deadline may run on a card."""
        return True


class Viewer(Generic[S_co, F_co]):
    """A game as one person may see it. With no person, as anyone may."""

    def __init__(
        self,
        system: Rulebook[S_co, F_co],
        state: S_co,
        table: Table,
        person: Person | None,
        packs: Packs = no_packs,
    ) -> None:
        self.packs = packs
        self.system = system
        self.state = state
        self.table = table
        self.person = person
        self.seat = table.seat_of(person)
        self._rooms: tuple[Room, ...] = ()
        self._unveiled: S_co | None = None
        """The whole state, where `state` has only as much of a private scene as an outsider knows."""

    @property
    def scene(self) -> Room:
        """The room of the scene at hand. Characters and cards are only that scene's."""
        return self.state.room

    @property
    def is_split(self) -> bool:
        return bool(self.state.elsewhere)

    @property
    def is_outsider(self) -> bool:
        """Whether the scene at hand is private, and they know nothing of it but its PCs."""
        return self._unveiled is not None

    @property
    def characters(self) -> dict[int, F_co]:
        return cast("dict[int, F_co]", self.state.characters)

    @property
    def is_gm(self) -> bool:
        return self.seat is not None and self.seat.gm

    @property
    def present(self) -> bool:
        return self.seat is not None and self.seat.present

    @property
    def gm(self) -> GameMaster:
        return gm_of(self.table)

    @property
    def is_host(self) -> bool:
        return self.present and self.seat is self.gm.host

    @property
    def written_pack(self) -> Pack | None:
        """The pack as its writer made it, with every value of its draws. It is what is stored, changed and saved."""
        return self.packs(self.table.pack) if self.table.pack else None

    @property
    def pack(self) -> Pack | None:
        """The pack as it is played at this table, following what was drawn."""
        written = self.written_pack
        return written.as_drawn(self.table.drawn) if written else None

    def templates(self) -> list[Template]:
        """The pack's ready-mades, then the game's own. Only a GM knows the NPCs among them.

        Where the pack has PCs, only a GM who improvises offers others.
        """
        prepared = self._known(templates_of(self.pack)) if self.pack else []
        replaced = {each.name for each in prepared}
        usual = [each for each in self._known(self.system.templates()) if each.name not in replaced]
        if not self.gm.improvises and self.pack and self.pack.pc:
            usual = [each for each in usual if each.npc]
        return prepared + usual

    def _known(self, templates: Iterable[Template]) -> list[Template]:
        return [each for each in templates if self.is_gm or not each.npc]

    def awaited(self, card: Card) -> list[Awaited]:
        """Those with a part in a card that is not done. It is the same for every viewer."""
        if isinstance(card, StoryTurn):
            return [Awaited(who.name, who.owner, answered=False) for who in self.yet_to_post(card)]
        if not isinstance(card, Prompt):
            return self.system.awaited(self, card)
        asked = card.seats or list(dict.fromkeys(who.owner for who in self.party()))
        seats = [self.table.seats[id] for id in asked if id in self.table.seats and self.table.here(id)]
        return [Awaited(seat.name, seat.id, answered=seat.id in card.votes) for seat in seats]

    def yet_to_post(self, turn: StoryTurn) -> list[F_co]:
        return [who for who in self.party() if who.id in turn.characters]

    def timed(self, card: Card) -> bool:
        """Whether a deadline may run on a card."""
        if isinstance(card, StoryTurn):
            return True
        if isinstance(card, Prompt):
            return card.timed
        prompt = self.state.story.prompt
        if prompt and prompt.purpose == "allow":
            return False  # Whoever gave the reason cannot answer until it has been judged.
        return self.system.timed(self, card)

    def seen_by(self, person: Person | None) -> "Viewer[S_co, F_co]":
        return self._another(person, (), self.scene)

    def anyone(self, *rooms: Room) -> "Viewer[S_co, F_co]":
        """The same game, as the whole table may see it; or as all may who are in these rooms."""
        return self._another(None, rooms, self.scene)

    def at(self, scene: Room) -> "Viewer[S_co, F_co]":
        """The same game with the scene in this room at hand, or the table's own if there is none."""
        if scene == self.scene:
            return self
        return self._another(self.person, self._rooms, scene)

    def _another(self, person: Person | None, rooms: tuple[Room, ...], scene: Room) -> "Viewer[S_co, F_co]":
        state = (self._unveiled or self.state).turned_to(scene)
        viewer = Viewer(self.system, state, self.table, person, self.packs)
        viewer._rooms = rooms
        if not viewer.knows(state.room):
            viewer._unveiled = state
            viewer.state = state.veiled()
        return viewer

    def knows(self, scene: Room) -> bool:
        """Whether the viewer may know what is in a scene. Someone who writes from its place can see it there."""
        if scene == EVERYONE or self.is_among([scene]):
            return True
        return self.person is not None and self.table.room_of(self.person.private_place) == scene

    def known_scenes(self) -> list[Room]:
        """The scenes that the viewer may know of, the table's own first."""
        return sorted(filter(self.knows, self.state.scenes), reverse=True)

    def own_scenes(self) -> list[Room]:
        """Those in which the viewer has a character to play. A GM plays in them all."""
        if self.is_gm:
            return self.known_scenes()
        casts = self.state.casts()
        return [scene for scene in self.known_scenes() if any(map(self.owns, casts[scene].values()))]

    def is_among(self, audience: list[int]) -> bool:
        if self.seat is None:
            return is_for_all(audience) or any(room in audience for room in self._rooms)
        return self.seat.is_among(audience)

    def hears(self, record: Record) -> bool:
        return self.is_among(record.to)

    def cards(self) -> list[Card]:
        """The cards that the viewer may know of."""
        return [card for card in self.state.cards() if self.is_among([card.room])]

    def seated(self) -> Seat:
        """Give the viewer's seat, or refuse if they are not at the table."""
        if not self.seat or not self.seat.present:
            raise NoCharacter("You are not at this table. Press Join.")
        return self.seat

    def insider_only(self) -> None:
        if self.is_outsider:
            raise Refusal("That character is in a private scene. Only those in its thread can play there.")

    def gm_only(self) -> None:
        if not self.is_gm:
            raise self.gm.refusal()

    def gm_or_host(self) -> None:
        """Refuse anyone who does not look after the table."""
        host = self.gm.host
        if host is None:
            self.gm_only()
        elif not self.is_host and not self.is_gm:
            raise Refusal(f"Only the host, {host.name}, can do that.")

    def answers_for(self, owner: int) -> bool:
        if owner == GM:
            return self.is_gm
        return self.seat is not None and self.seat.id == owner

    def owns(self, character: Figure) -> bool:
        return self.answers_for(character.owner)

    def visible(self) -> list[F_co]:
        return [each for each in self.characters.values() if not each.hidden or self.is_gm]

    def visible_elsewhere(self) -> list[tuple[F_co, Room]]:
        """The characters of the other scenes whom the viewer may know of, each with their scene."""
        found = []
        for room, scene in self.state.elsewhere.items():
            for who in cast("Iterable[F_co]", scene.characters.values()):
                if self.is_gm or not who.npc or (self.knows(room) and not who.hidden):
                    found.append((who, room))
        return found

    def refuse_elsewhere(self, character: int) -> None:
        """Raise `Elsewhere`, if the viewer knows that this character is in another scene."""
        for who, scene in self.visible_elsewhere():
            if who.id == character:
                raise Elsewhere(who.name, scene)

    def own(self) -> list[F_co]:
        """The viewer's PCs, the active one first."""
        if self.seat is None:
            return []
        active = self.seat.active
        mine = [each for each in self.characters.values() if each.owner == self.seat.id]
        return sorted(mine, key=lambda each: each.id != active)

    def party(self) -> list[F_co]:
        return [each for each in self.characters.values() if not each.npc and self.table.here(each.owner)]

    def finder(self) -> Finder[F_co]:
        offstage = cast("list[F_co]", list(self.state.offstage.values())) if self.is_gm else []
        return Finder(self.visible(), self.table, offstage, self.visible_elsewhere())

    def find(self, ref: Ref) -> F_co:
        if isinstance(ref, str):
            return self.finder().one(ref)
        found = self.characters.get(ref)
        if found is None or (found.hidden and not self.is_gm):
            self.refuse_elsewhere(ref)
            raise Refusal("That character is no longer in this game.")
        return found

    def find_all(self, ref: Ref) -> list[F_co]:
        """The characters meant by a name, a group such as "Guard", "everyone", "PCs", "NPCs", or a list of those."""
        if isinstance(ref, int):
            return [self.find(ref)]
        return self.finder().several(ref)

    def controlled(self, ref: Ref | None) -> F_co:
        """The character that the viewer plays: their own, or anyone's for a GM."""
        self.seated()
        self.insider_only()
        if ref is None:
            if own := self.own():
                return own[0]
            if self.is_gm:
                raise Refusal("Name the character that you are acting for, with the character option.")
            for who, scene in self.visible_elsewhere():
                if self.owns(who):
                    raise Elsewhere(who.name, scene)
            raise NoCharacter("You have no character yet. Press Join, or use /character create.")
        character = self.find(ref)
        if not self.owns(character) and not self.is_gm:
            raise Refusal(f"{character.name} is not yours to play.")
        return character

    def behind_screen(self, ref: Ref | None) -> F_co:
        """The character played, where secrets are at stake: a GM reaches a PC only once the table has been told."""
        character = self.controlled(ref)
        if not self.owns(character) and self.table.acting != (self.seated().id, character.id):
            raise Unannounced(character.id)
        return character


TableViewer = Viewer[State[Figure], Figure]
"""Of any game. It reaches only what all of them have."""
