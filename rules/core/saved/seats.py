"""Who sits at the table. All of it lives outside the snapshots, so undo never touches it."""

import zlib
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from rules.core.saved.events import EVERYONE, FIRST_OPEN_ROOM, GM, Record, Room, is_for_all, is_private
from rules.core.words.refusals import Refusal
from rules.core.words.text import NOBODY, Model, Name, Words

MAX_SEATS = 100
MAX_JOTTINGS = 20
MAX_REQUESTS = 5

Time = Annotated[int, Field(ge=0, lt=2**36)]
"""In Unix seconds, by the host's clock."""
Checksum = Annotated[int, Field(ge=0, lt=2**32)]

NO_GM = "This table has no GM. Someone with the Manage Server permission can appoint one, with /game gm transfer."


@dataclass(frozen=True)
class Person:
    """Whoever is looking or moving. The id is the host's own, and means nothing to the rules."""

    id: int
    name: str
    manager: bool = False
    """Whether the host lets them reassign the GM's seat."""
    elsewhere: bool = False
    """Whether they write from outside the table's server, where they may go by another name."""
    private_place: int | None = None
    """The host's id for where they write from, if only some of the table can see it."""
    open_place: int | None = None
    """The same, if all can see it but it is not the table's own."""
    scene: Room | None = None
    """The scene that they mean, if they have said. It counts only if they play there."""
    sent_to: Room | None = None
    """The scene to which an `Elsewhere` has pointed them."""


def _checksum_of(person: int) -> Checksum:
    """A checksum that knows a person again but cannot tell who they are, and so can outlast their erasure."""
    return zlib.crc32(str(person).encode())


class Seat(Model):
    id: int
    person: int | None
    name: Name
    gm: bool = False
    present: bool = True
    active: int | None = None
    """The character meant when this player names none."""
    notices: list[Record] = []
    """Private events since this seat's last move."""
    imported: bool = False
    """Seated by a file, and not yet seen here: never written to privately."""
    away: bool = False
    """Still at the table, which does not wait for them."""
    back_at: Time | None = None
    missed: int | None = None
    """If they have missed a deadline since they last played, the table's newest id at that time."""
    confiding: int | None = None
    """The character by or to whom their last private word went, until their next post."""
    jottings: Annotated[list[Words], Field(max_length=MAX_JOTTINGS)] = []
    """Their own notes."""
    requests: dict[int, Record] = {}
    """What they have asked of the GM with no answer yet, by the draft that the host holds for it."""

    rooms: list[Room] = []
    """The private ones in which they have taken part."""

    @property
    def words(self) -> Words:
        return Words(text=self.name, by=self.id)

    def appoint(self) -> None:
        """Make this seat a GM's. A GM is never away, or their coming back would announce a secret move."""
        self.gm = True
        self.away = False
        self.back_at = None

    def request(self, draft: int, asked: Record) -> None:
        """Keep a request to the GM until it is answered. Only the latest few are kept."""
        requests = [*self.requests.items(), (draft, asked)]
        self.requests = dict(requests[-MAX_REQUESTS:])

    def is_among(self, audience: list[int]) -> bool:
        """Whether this seat is in an audience. A GM is in every room."""
        if is_for_all(audience) or self.id in audience:
            return True
        if self.gm:
            return any(each <= GM for each in audience)
        return any(room in audience for room in self.rooms)

    def hears(self, record: Record) -> bool:
        return self.is_among(record.to)


class Adventure(Model):
    """The seats that run a game with no GM."""

    host: int
    """Whoever started it."""
    bot: int
    """It holds the GM's seat, and is nobody's."""
    exported: bool = False
    """Whether a host has had its secrets in a file, after which it goes on only with a person as its GM."""


class Table(Model):
    seats: dict[int, Seat] = {}
    last_id: int = 0
    """Counts only what is public, so that no gap betrays a secret."""
    ended: bool = False
    locked: list[int] = []
    """Cards on which the GM's seals are final, since the GM has seen behind a screen."""
    reopened: list[int] = []
    """Cards whose earlier seals are known, so that no further undo may bring those back."""
    acting: tuple[int, int] | None = None
    """The GM's seat and the PC that the table was last told it acts for."""
    undo_mark: int = 0
    """Rises whenever the move that a GM's undo would take back becomes another."""
    pack: str | None = None
    """The name under which the host keeps this game's pack."""
    pack_by: Annotated[int, Field(ge=0, lt=2**31)] = NOBODY
    """The seat that brought it, and whose erasure takes it away."""
    drawn: list[str] = []
    """The value of each of the pack's draws. Only a GM may know them."""
    pack_untold: bool = False
    """Whether it was begun through forms, so that the table was never told that there is one."""
    also_brought: dict[int, str] = {}
    """By seat, the pack that it had loaded when another loaded the same."""
    adventure: Adventure | None = None
    rooms: dict[Room, int | None] = {}
    """Those apart from the table's own, each with the host's id for its place. An imported game's have none."""
    barred: list[Checksum] = []
    """Those whom a GM has removed, and has not let back."""
    seed: int = 0
    """The secret behind the choices of the bot's foes, drawn when they first need it."""

    def next_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def seat_of(self, person: Person | None) -> Seat | None:
        if person is None:
            return None
        return next((seat for seat in self.seats.values() if seat.person == person.id), None)

    def bar(self, person: int) -> None:
        if not self.bars(person):
            self.barred.append(_checksum_of(person))

    def bars(self, person: int) -> bool:
        return _checksum_of(person) in self.barred

    def let_back(self, person: int) -> None:
        if self.bars(person):
            self.barred.remove(_checksum_of(person))

    def sit(self, person: Person) -> Seat:
        """Give someone a seat, or their old one back."""
        if self.bars(person.id):
            raise Refusal(
                f"{person.name} was removed from this table. "
                "Whoever runs it can let them back, with the readmit option of /game remove."
            )
        seat = self.seat_of(person)
        if seat is None:
            seat = self._new_seat(person)
        seat.present = True
        return seat

    def _new_seat(self, person: Person) -> Seat:
        """Erased seats make room. Their numbers are not used again, since the log's audiences still name them."""
        number = max(self.seats, default=0) + 1
        self.seats = {id: seat for id, seat in self.seats.items() if seat.person is not None or seat.present}
        if len(self.seats) >= MAX_SEATS:
            raise Refusal(f"This game has used all {MAX_SEATS} of its seats. Start another in a thread.")
        self.seats[number] = Seat(id=number, person=person.id, name=person.name)
        return self.seats[number]

    def room_of(self, place: int | None) -> Room | None:
        """The room of a place, if it has one."""
        if place is None:
            return None
        return next((room for room, known in self.rooms.items() if known == place), None)

    def room_at(self, place: int | None, private: bool = True) -> Room:
        """The room of a place, which is opened if need be; or with no such place, the whole table."""
        if place is None:
            return EVERYONE
        if room := self.room_of(place):
            return room
        alike = [room for room in self.rooms if is_private(room) == private]
        room = min(alike, default=EVERYONE if private else FIRST_OPEN_ROOM + 1) - 1
        self.rooms[room] = place
        return room

    def holders(self, owner: int) -> list[Seat]:
        """The seats that answer for an owner: one player, or every GM."""
        present = [seat for seat in self.seats.values() if seat.present]
        if owner == GM:
            return [seat for seat in present if seat.gm]
        return [seat for seat in present if seat.id == owner]

    def close_request(self, draft: int) -> None:
        for seat in self.seats.values():
            seat.requests.pop(draft, None)

    def expected(self) -> list[Seat]:
        """Those who are away, and have said when they will be back."""
        if self.ended:
            return []
        return [seat for seat in self.seats.values() if seat.present and seat.back_at]

    def here(self, owner: int) -> bool:
        """Whether the table waits for an owner: they are at it, and are not away."""
        if owner == GM:
            return True
        return self.seats[owner].present and not self.seats[owner].away
