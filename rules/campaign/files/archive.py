"""A whole game as JSON files, written and read a piece at a time.

A file is one object: a head, then `log`, then `blobs` if it has any, and last a checksum. A game too long for one file
goes on in others. Each but the last then says `more`, and each but the first is headed by the checksum before it.
"""

import json
import re
from collections.abc import Callable, Iterator
from functools import cache
from hashlib import sha256
from typing import Annotated, Literal

from pydantic import Base64Bytes, Field, create_model

from rules.campaign.files import soundness
from rules.campaign.files.exports import DAMAGED, check_kind, read_model, refusing_faults
from rules.campaign.files.scanning import WINDOW, Scanner
from rules.campaign.game import Systems, TableGame
from rules.core.play.access import Who, move_by
from rules.core.play.gm import gm_of
from rules.core.play.move import Chance, TableMove
from rules.core.play.system import system_of
from rules.core.play.viewer import TableViewer
from rules.core.saved.events import EVERYONE, KINDS, Record
from rules.core.saved.format import FORMAT
from rules.core.saved.seats import Person, Table
from rules.core.saved.state import Figure, State
from rules.core.saved.table_events import Exported, Undone
from rules.core.words.refusals import Refusal
from rules.core.words.text import Model
from rules.story.history import LogEntry

MAX_FILE_BYTES = 512 * 2**20
"""Unpacked. Format 1 wrote a game of any length as one file."""
MAX_PIECES = 200_000
"""Moves and blobs in one file."""
MAX_STATE = 16 * 2**20
MAX_PIECE = 3 * 2**20
"""Both in characters."""
MAX_BLOB_BYTES = 2 * 2**20
MOVE_START = re.compile(rb'"at": ?\d+,\s*"session"')
"""For counting a file's moves without reading them. Within a string, its quotes would be escaped."""

DISAGREES = f"{DAMAGED}: its parts do not agree with each other."
_EDITED = f"{DAMAGED} since it was exported. Use the file as it came."
_HEAD_LIMITS = {"state": MAX_STATE, "table": MAX_STATE}


class _Head(Model):
    diceless: Literal["game"] = "game"
    format: int = FORMAT


class FirstHead(_Head):
    """The head of a game's first file."""

    state: State[Figure]
    table: Table


class Sequel(_Head):
    """The head of any file of a game but its first."""

    part: Annotated[int, Field(ge=2)]
    after: str


class Attached(Model):
    """A blob, with the seat that supplied it."""

    seat: Annotated[int, Field(ge=0, lt=2**31)]
    data: Annotated[Base64Bytes, Field(max_length=MAX_BLOB_BYTES)]


Piece = LogEntry | Attached

_LISTS: dict[str, type[Piece]] = {"log": LogEntry, "blobs": Attached}


@cache
def _opening_model(systems: Systems) -> type[FirstHead]:
    """A `FirstHead` whose state is that of any game on offer."""
    return create_model("Opening", __base__=FirstHead, state=(systems.state_annotation, ...))


class _Checksum:
    """A running checksum of a file's `json.dumps`, less its own value, so the file may be indented or saved again.

    It guards against accidents only, since anyone can work it out.
    """

    def __init__(self, head: str) -> None:
        """Start with a file's head. Here and below, a text is as `json.dumps` gives it."""
        self._hash = sha256(head.removesuffix("}").encode())
        self._separator = ""

    def begin_list(self, name: str) -> None:
        self._hash.update(f', "{name}": ['.encode())
        self._separator = ""

    def add(self, piece: str) -> None:
        self._hash.update(f"{self._separator}{piece}".encode())
        self._separator = ", "

    def end_list(self) -> None:
        self._hash.update(b"]")

    def finish(self, more: bool) -> str:
        if more:
            self._hash.update(b', "more": true')
        self._hash.update(b', "checksum": ""}')
        return self._hash.hexdigest()


@move_by(Who.HOST)
def announce_export(move: TableMove) -> None:
    """Tell the table of a full export, which shows every screen and so is for the GM or an adventure's host."""
    move.housekeeping = True
    move.gm.hand_over_secrets(move.state.story)
    if move.table.ended:
        # Nobody can seal in an ended game, so the GM is not asked to. Resuming it reopens what they had not sealed.
        move.table.locked += [card.id for card in move.state.all_cards() if card.id not in move.table.locked]
    else:
        for _ in move.each_scene():
            system_of(move).lock_screens(move)
    move.announce(Exported(seat=move.seated().words))


def opening_of(systems: Systems, game: TableViewer) -> FirstHead:
    return _opening_model(systems)(state=game.state.turned_to(EVERYONE), table=game.table)


class Writer:
    """A writer of one file of a game. Every entry must be added before any blob."""

    def __init__(self, head: FirstHead | Sequel, write: Callable[[bytes], object]) -> None:
        self.pieces = 0
        self._write = write
        self._list = ""
        self._separator = ""
        text = head.model_dump_json()
        self._checksum = _Checksum(json.dumps(json.loads(text)))
        write(text.removesuffix("}").encode())
        self._begin_list("log")

    def add(self, piece: Piece) -> None:
        if isinstance(piece, Attached) and self._list == "log":
            self._end_list()
            self._begin_list("blobs")
        text = piece.model_dump_json()
        self._write(f"{self._separator}{text}".encode())
        self._checksum.add(json.dumps(json.loads(text)))
        self._separator = ","
        self.pieces += 1

    def finish(self, more: bool) -> str:
        """End the file, and give its checksum, for the head of the next."""
        self._end_list()
        checksum = self._checksum.finish(more)
        if more:
            self._write(b',"more":true')
        self._write(f',"checksum":"{checksum}"}}'.encode())
        return checksum

    def _begin_list(self, name: str) -> None:
        self._write(f',"{name}":['.encode())
        self._checksum.begin_list(name)
        self._list = name
        self._separator = ""

    def _end_list(self) -> None:
        self._write(b"]")
        self._checksum.end_list()


def check_count(pieces: int) -> None:
    if pieces > MAX_PIECES:
        raise Refusal(f"One file can hold {MAX_PIECES:,} moves.")


def _check_events(records: list[Record]) -> None:
    """Validate the events of some records, which otherwise happens only when someone reads them."""
    for record in records:
        if record.kind not in KINDS:
            raise Refusal(f"{DAMAGED}, or comes from a newer Diceless: it tells of something that I do not know.")
        event = record.event
        if isinstance(event, Undone):
            _check_events(event.events)


class Reader:
    """A reader of one untrusted file: call `head`, and then go through `pieces`. Each is checked as it is reached."""

    def __init__(self, systems: Systems, read: Callable[[int], str]) -> None:
        self.more = False
        self.checksum = ""
        """Both are known once the last piece has been read."""
        self._systems = systems
        self._scanner = Scanner(read)
        self._keys = self._scanner.keys()
        self._key: str | None = None

    def head(self) -> FirstHead | Sequel:
        data = self._head_data()
        text = json.dumps(data)
        self._checksum = _Checksum(text)
        if "part" in data:
            return read_model(text, Sequel)
        return read_model(text, _opening_model(self._systems))

    def _head_data(self) -> dict[str, object]:
        data: dict[str, object] = {}
        if self._scanner.peek() == "[":
            check_kind(data, "game")
        self._key = next(self._keys, None)
        while self._key and self._key not in data and self._key in FirstHead.model_fields | Sequel.model_fields:
            data[self._key] = self._scanner.value(_HEAD_LIMITS.get(self._key, WINDOW))
            check_kind(data, "game")
            self._key = next(self._keys, None)
        check_kind(data, "game")
        if self._key != "log":
            raise Refusal(_EDITED)
        return data

    def pieces(self) -> Iterator[Piece]:
        count = 0
        for name, model in _LISTS.items():
            if self._key != name:
                continue
            self._checksum.begin_list(name)
            for place, data in enumerate(self._scanner.items(MAX_PIECE)):
                count += 1
                check_count(count)
                text = json.dumps(data)
                self._checksum.add(text)
                piece = read_model(text, model, name, place)
                if isinstance(piece, LogEntry):
                    with refusing_faults(name, place):
                        _check_events(piece.events)
                yield piece
            self._checksum.end_list()
            self._key = next(self._keys, None)
        self._read_end()

    def _read_end(self) -> None:
        if self._key == "more":
            self.more = self._scanner.value(WINDOW) is True
            self._key = next(self._keys, None)
        self.checksum = self._checksum.finish(self.more)
        if self._key != "checksum" or self._scanner.value(WINDOW) != self.checksum or next(self._keys, None):
            raise Refusal(_EDITED)
        self._scanner.end()


def arriving(systems: Systems, opening: FirstHead, importer: Person, chance: Chance) -> TableGame:
    """Check an imported game and make it playable. Players keep their seats, and the importer is a GM or the host."""
    state = opening.state
    table = opening.table
    with refusing_faults("state"):
        for card in state.all_cards():
            _check_events(card.told)
    with refusing_faults("table"):
        for seat in table.seats.values():
            _check_events(seat.notices)
    if not soundness.is_sound(systems.by_key[state.system], state, table):
        raise Refusal(DISAGREES)
    for seat in table.seats.values():
        seat.imported = seat.person is not None
        seat.requests = {}  # Their drafts stay with the game that was exported.
    table.let_back(importer.id)
    seat = table.sit(importer)
    gm_of(table).put_in_charge(seat)
    table.ended = False
    table.acting = None
    table.rooms = dict.fromkeys(table.rooms)  # Their threads stay with the game that was exported.
    return systems.game_of(state, table, chance)
